//go:build unix

package e2e

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"

	"budge/internal/testkit"
)

func TestWinningEachPuzzle(t *testing.T) {
	for _, c := range []struct {
		level string
		par   int
		keys  []string
	}{
		{"lot-1", 3, []string{"b", up, up, "A", up, up, enter}},
		{testkit.Knights7, 7, nil},
		{"knights-2", 2, []string{down, enter, up, right, enter}},
		{testkit.Garden3, 3, []string{up, enter, down, enter, down, enter}},
	} {
		t.Run(c.level[:5], func(t *testing.T) {
			t.Parallel()
			if c.keys != nil {
				play(t, c.level).send(c.keys...).see("Solved", "Perfect").send("q").ends(0)
			}
			play(t, c.level).send(strings.Repeat("hhh", c.par) + "h").see("Solved with help")
			play(t, c.level).send("++hh").see("Helped").send("p").see("Solved", "which is par")
		})
	}
}

func TestKeysWorkWithALevelFromAPipe(t *testing.T) {
	run(t, t.TempDir(), "echo "+testkit.Garden3+" | budge play -").see("Par 3").send(":j i b", enter).see("Solved").send("q").ends(0)
}

func TestNoCommandAsksTheTerminalAQuestion(t *testing.T) {
	if s := run(t, t.TempDir(), "exec budge --version").ends(0).see("budge"); strings.Contains(s.output(), esc) {
		t.Errorf("it wrote %q", s.output())
	}
}

func TestAutoThemeHearsALateAnswer(t *testing.T) {
	s := play(t, "garden-5").send("\x1b]11;rgb:ffff/ffff/FFFF\x1b\\")
	s.until("a light background", func() bool { return strings.Contains(s.output(), "48;5;231") }).see("Moves 0")
}

func TestACutMouseReportPlaysNothing(t *testing.T) {
	s := play(t, testkit.Garden3)
	for _, part := range []string{"\x1b[<35;", "6;5", "M"} {
		s.send(part)
		time.Sleep(30 * time.Millisecond)
	}
	s.send("y").see(testkit.Garden3, "Moves 0")
}

func TestDraggingAndResizing(t *testing.T) {
	s := play(t, testkit.Lot8)
	s.send(s.drag(" F ", -40, 1)).see("Moves 1", "Left 7")
	s.resize(50, 10).see("needs 60×20").resize(120, 40).see("Moves 1", "restart")
	s.send(s.drag(" A ", 60, 0)).see("Moves 2", "Left 6")
	s.resize(60, 20).until("a clean, small frame", func() bool {
		rows := strings.Split(s.text(), "\n")
		return len(rows) == 20 && strings.Contains(rows[0], "budge") && strings.Contains(rows[19], "quit") && strings.Count(s.text(), "Moves 2") == 1
	})
}

func TestAReview(t *testing.T) {
	s := play(t, testkit.Garden3).send("JJJIB").see("2 over par").send("v").see("Won in 5 moves")
	s.send("]", enter).see("Find a better move").send("I").see("Yes. Swap").send(enter).see("Moves 2", "Left 1")
}

func TestAnEditFromStartToSave(t *testing.T) {
	s := play(t, "edit").send("t").see("Par 2").send("q").see("Quit anyway?").send("n", "s", "Mine", enter, enter).see("Saved in").send("q").ends(0)
	s.again("solve data/budge/levels/my-levels.txt").see("Mine: 2 moves")
	s.again(`export "my levels" -o mine.svg`).see("Saved the position").ends(0)
}

func TestASCIIOutsideUTF8(t *testing.T) {
	s := run(t, t.TempDir(), "LANG=C exec budge knights-5").see("Moves 0").send("hha").see("Hint")
	if strings.ContainsFunc(s.output(), func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Error("it wrote outside ASCII")
	}
}

func TestTheGameSurvivesAKill(t *testing.T) {
	s := play(t, testkit.Lot8).send(":a+1 f-1 g-1", enter, "u").see("Moves 2")
	s.until("the save", func() bool { return strings.Contains(saves(s.cmd.Dir), `"at": 2`) })
	s.kill(syscall.SIGKILL)
	s.again("").see("Continue").send(enter).see("Moves 2").send("r").see("Moves 3")
}

func saves(home string) (all string) {
	paths, _ := filepath.Glob(home + "/state/budge/games/*.json")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		all += string(text)
	}
	return all
}

var kills = flag.Int("kills", 6, "how many times to kill the binary while it saves")

func TestKilledWhileSaving(t *testing.T) {
	r, s := testkit.Rand(1), play(t, testkit.Garden3).send("J").see("Moves 1").send("q").ends(0)
	for range *kills {
		s = s.again(testkit.Garden3).see("unfinished game is back")
		for end := time.Now().Add(time.Duration(r.IntN(40_000)) * time.Microsecond); time.Now().Before(end); time.Sleep(300 * time.Microsecond) {
			s.send([]string{"J", "Ju"}[r.IntN(2)])
		}
		s.kill(syscall.SIGKILL)
		if damaged, _ := filepath.Glob(s.cmd.Dir + "/state/budge/games/*.damaged*"); len(damaged) > 0 || !json.Valid([]byte(saves(s.cmd.Dir))) {
			t.Fatalf("the save is %q, beside %v", saves(s.cmd.Dir), damaged)
		}
	}
}

func TestTwoCopiesKeepBothRecords(t *testing.T) {
	first := play(t, testkit.Garden3)
	second := first.again("garden-1").see("Par 1")
	first.send("JIB").see("Solved")
	second.send("C").see("Solved").send("q").ends(0)
	first.send("q").ends(0).again("stats --json").see(`"solved":2,"perfect":2`)
}

func TestAFullDisk(t *testing.T) {
	s := play(t, testkit.Garden3).send("J").see("Moves 1").send("q").ends(0)
	full := run(t, s.cmd.Dir, "ulimit -f 0; exec budge "+testkit.Garden3).see("Moves 1").send("I").see("Not saving")
	full.send("B").see("Solved").send("q").ends(0).see("progress was not saved")
	s.again(testkit.Garden3).see("Moves 1")
}

func TestNoHomeFolder(t *testing.T) {
	run(t, t.TempDir(), "exec env -i TERM=xterm "+binary()+" garden-1").see("Not saving").send("C").see("Solved").send("q").ends(0)
}

func TestLongWorkShowsProgressAndCanBeInterrupted(t *testing.T) {
	run(t, t.TempDir(), "exec budge generate lot --moves 59").see("Generating").send("\x03").ends(130)
	run(t, t.TempDir(), "XDG_CACHE_HOME=$HOME exec budge garden:srqponmlkjihgfedcba").see("Building the garden table").send("q").ends(0)
}

func TestAmbiguousWidthsGetAWholeBoardInASCII(t *testing.T) {
	s := run(t, t.TempDir(), "RUNEWIDTH_EASTASIAN=1 exec budge "+testkit.Lot8).see("Left 8")
	plain := run(t, t.TempDir(), "exec budge --ascii "+testkit.Lot8).see("Left 8")
	s.until("the same screen", func() bool { return s.text() == plain.text() })
}

func TestHomeAndEndInApplicationMode(t *testing.T) {
	play(t, testkit.Garden3).send("JIBv").see("move 3 of 3").send("\x1bOH").see("move 0 of 3").send("\x1bOF").see("move 3 of 3")
}

func TestWithoutTheMouseTheWheelSendsNoArrows(t *testing.T) {
	out := play(t, "--no-mouse "+testkit.Lot8).send("q").ends(0).output()
	if off, back := strings.Index(out, "\x1b[?1007l"), strings.LastIndex(out, "\x1b[?1007r"); off < 0 || back < off {
		t.Errorf("it wrote %q", out)
	}
}
