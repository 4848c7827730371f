//go:build unix

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"budge/game"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels/read"
	"budge/solver"
)

// practiseUntilKilled answers each code with a mistake and then a solution, and kills budge a while after the third.
func practiseUntilKilled(t *testing.T, home, flags string, while time.Duration) {
	t.Helper()
	cmd := shell(home, "exec budge practice garden --plain "+flags)
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	prover, puzzles := solver.New(""), 0
	for lines := bufio.NewScanner(out); lines.Scan(); {
		code, isCode := strings.CutPrefix(lines.Text(), "Code ")
		if !isCode {
			continue
		}
		start := testkit.Parse(t, code)
		answer, err := prover.Solve(context.Background(), start, solver.Limits{})
		must(t, err)
		line := game.Follow(start, answer.Line).Words()
		_, _ = fmt.Fprintf(in, "restart\n%s\n%[1]s\n%[1]s\nundo\n%s\n", line[0], strings.Join(line, " "))
		puzzles++
		if puzzles == 3 {
			time.AfterFunc(while, func() { _ = cmd.Process.Kill() })
		}
	}
	if err := cmd.Wait(); puzzles < 3 {
		t.Fatalf("it ended after %d puzzles: %v", puzzles, err)
	}
}

func TestKilledWhilePractising(t *testing.T) {
	r, home, games := testkit.Rand(1), t.TempDir(), 0
	for n := range *kills {
		practiseUntilKilled(t, home, []string{"", "--sprint"}[n%2], time.Duration(r.IntN(20_000))*time.Microsecond)
		s := store.Open(home+"/state/budge", read.Code)
		s.RatedGames("garden")
		s.Mistakes()
		s.Sprints()
		for _, entry := range s.History() {
			s.Finished(entry)
		}
		now := s.RatingHistory("garden").Games
		if notices := s.Notices(); len(notices) > 0 || now < games {
			t.Fatalf("%d rated games have become %d: %q", games, now, notices)
		}
		games = now
		must(t, s.Close())
	}
	if games == 0 {
		t.Error("no rated game was ever stored")
	}
}

func BenchmarkFirstFrameWithHistory(b *testing.B) {
	for _, games := range []int{0, store.HistoryLength} {
		home := b.TempDir()
		history := home + "/state/budge/history/"
		must(b, os.MkdirAll(history, 0o700))
		for i := range games {
			text := `{"version":1,"code":"` + testkit.Garden3 + `","steps":["j","i","b"],"at":3,"finished":"2026-12-25T12:00:00Z"}`
			must(b, os.WriteFile(fmt.Sprintf("%s%015d_garden-%016x_a0000003_aaaaaa.json", history, i, i), []byte(text), 0o600))
		}
		for name, args := range map[string]string{"home": "", "practice": "practice garden"} {
			b.Run(fmt.Sprint(name, "-", games), func(b *testing.B) {
				for b.Loop() {
					run(b, home, "exec budge "+args).shown(0, "quit").kill(syscall.SIGKILL)
				}
			})
		}
	}
}
