package levels_test

import (
	"errors"
	"os"
	"strconv"
	"strings"
	"testing"

	"budge/levels"
	"budge/solver"
)

// A verdict is what came of reading a file.
type verdict struct {
	moves    string // of the good levels
	problems []*levels.Problem
	warnings int
}

func verdictOf(t *testing.T, s *solver.Solver, path string, o levels.Options) (v verdict) {
	t.Helper()
	o.Warn = func(*levels.Problem) { v.warnings++ }
	for l, err := range levels.Load(path, o) {
		switch {
		case err != nil:
			problem, _ := errors.AsType[*levels.Problem](err)
			v.problems = append(v.problems, problem)
		case l.Problem != nil:
			v.problems = append(v.problems, l.Problem)
		default:
			answer, _ := s.Solve(t.Context(), l.Position, solver.Limits{})
			v.moves = strings.TrimSpace(v.moves + " " + strconv.Itoa(answer.AtLeast))
		}
	}
	return v
}

// TestUnclearFiles holds each file to more than its row asks: it is read right, or
// refused in one message whose first reading is right.
func TestUnclearFiles(t *testing.T) {
	table, _ := os.ReadFile("testdata/unclear/expected.tsv")
	s := solver.New("")
	for _, row := range strings.Split(strings.TrimRight(string(table), "\n"), "\n")[1:] {
		fields := strings.Split(row, "\t")
		name, want, flags, note := fields[0], fields[1], fields[2], fields[3]
		path := "testdata/unclear/" + name
		t.Run(name, func(t *testing.T) {
			if got := verdictOf(t, s, path, optionsOf(flags)); flags != "" && (got.moves != want || got.warnings > 0 || got.problems != nil) {
				t.Errorf("with %s: got %+v, want %s", flags, got, want)
			}
			got := verdictOf(t, s, path, levels.Options{})
			switch {
			case got.problems == nil && got.moves == want && (got.warnings == 0 || !strings.HasPrefix(note, "must be read")):
			case len(got.problems) != 1 || got.moves != "" || strings.HasPrefix(note, "must be read"):
				t.Errorf("got %+v, want %s", got, want)
			case name == "vehicle-paragraphs.txt":
				if reason := got.problems[0].Reason; strings.Contains(reason, "knight") || strings.Contains(reason, "garden") {
					t.Error(reason)
				}
			case want == "error":
				if p := got.problems[0]; p.Shape() != "list" || p.Row == "" || len(p.Readings()) == 0 {
					t.Errorf("%v has the shape %q and %d readings", p, p.Shape(), len(p.Readings()))
				}
			case len(got.problems[0].Candidates()) == 0:
				t.Errorf("no flags are offered: %v", got.problems[0])
			default:
				if again := verdictOf(t, s, path, got.problems[0].Readings()[0]); again.moves != want || again.warnings > 0 {
					t.Errorf("%v\nits first reading gives %+v, want %s", got.problems[0], again, want)
				}
			}
		})
	}
}
