//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// puzzlesWithRules lists the packages below game, so that writing a puzzle's rules enrols it here.
func puzzlesWithRules(t *testing.T) (puzzles []string) {
	t.Helper()
	entries, err := os.ReadDir("../../game")
	must(t, err)
	for _, entry := range entries {
		if entry.IsDir() {
			puzzles = append(puzzles, entry.Name())
		}
	}
	return puzzles
}

// A sample is a generated level of six moves, in the file level.txt of a home folder.
type sample struct {
	puzzle, home string

	Code    string
	Exact   bool
	Line    []string
	Reasons []struct{ Kind, Text string }
}

// output runs a command line that must succeed.
func (s sample) output(t *testing.T, line string) string {
	t.Helper()
	output, err := shell(s.home, line).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return string(output)
}

func (s sample) prints(t *testing.T, line, want string) {
	t.Helper()
	if got := s.output(t, line); !strings.Contains(got, want) {
		t.Errorf("%s does not print %q:\n%s", line, want, got)
	}
}

// TestEveryPuzzleConforms takes each puzzle through every layer, and so fails if a list leaves one out.
func TestEveryPuzzleConforms(t *testing.T) {
	t.Parallel()
	for _, puzzle := range puzzlesWithRules(t) {
		t.Run(puzzle, func(t *testing.T) {
			s := sample{puzzle: puzzle, home: t.TempDir()}
			s.output(t, "budge generate "+puzzle+" --moves 6 --seed 1 >level.txt")
			must(t, json.Unmarshal([]byte(s.output(t, "budge solve --explain --json level.txt")), &s))
			t.Run("solving and explaining", s.isSolvedAndExplained)
			t.Run("writing and reading", s.readsBack)
			t.Run("drawing and playing", s.isPlayable)
			t.Run("exporting", s.isExported)
			t.Run("practice", s.isPractised)
		})
	}
}

func (s sample) isSolvedAndExplained(t *testing.T) {
	if !s.Exact || len(s.Line) != 6 || len(s.Reasons) != 6 {
		t.Fatalf("the answer is %+v", s)
	}
	for i, reason := range s.Reasons {
		if reason.Kind == "" || reason.Text == "" {
			t.Errorf("move %d has no reason", i+1)
		}
	}
	s.prints(t, "budge verify level.txt "+strings.Join(s.Line, " "), "which is optimal")
	s.prints(t, "budge hint level.txt", s.Line[0])
}

func (s sample) readsBack(t *testing.T) {
	for _, format := range []string{"pack", "codes", "json"} {
		s.prints(t, "budge convert level.txt --to "+format+" | budge convert - --to codes", s.Code)
	}
	s.prints(t, "budge convert level.txt --to contest | budge judge "+s.puzzle, " 6 move")
}

func (s sample) isPlayable(t *testing.T) {
	line := strings.Join(s.Line, " ")
	run(t, s.home, "exec budge level.txt").see("Left 6").send(":", line, enter).see("Solved").send("q").ends(0)
	run(t, s.home, "exec budge edit "+s.Code).see("Par 6")
	s.prints(t, "echo "+line+" | budge play level.txt --fresh --plain", "Solved")
}

func (s sample) isExported(t *testing.T) {
	for name, signature := range map[string]string{"p.svg": "<svg", "p.png": "PNG", "p.gif": "GIF89a"} {
		s.output(t, "budge export level.txt --output "+name)
		picture, err := os.ReadFile(filepath.Join(s.home, name))
		must(t, err)
		if !strings.Contains(string(picture), signature) {
			t.Errorf("%s is not that kind of picture", name)
		}
	}
}

func (s sample) isPractised(t *testing.T) {
	for _, mode := range []string{"", " --sprint"} {
		s.prints(t, "budge practice --plain "+s.puzzle+mode, "Code "+s.puzzle+":")
	}
	s.output(t, "budge practice --plain --mistakes "+s.puzzle)
}
