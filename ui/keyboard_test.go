package ui

import (
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/testkit"
	"budge/ui/play"
)

func TestKeysWithAltDoNothing(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("J")
	for _, key := range []tea.KeyMsg{{Type: tea.KeyLeft}, keyNamed("b"), keyNamed("n"), keyNamed("q")} {
		key.Alt = true
		if d.event(key).see("Moves 1", "!Helped"); d.quitting {
			t.Errorf("%s quits", key)
		}
	}
}

func TestCapsLock(t *testing.T) {
	playing(t, testkit.Lot8).hit("A right U").see("Moves 0", "!no vehicle").hit("R").see("Moves 1").hit("H").see("Hint: ")
	playing(t, testkit.Garden3).hit("J U").see("Moves 0")
	if d := drive(t, Home).hit("Q"); !d.quitting {
		t.Error("Q does not quit a menu")
	}
}

func TestAnotherAlphabetIsAnswered(t *testing.T) {
	playing(t, testkit.Lot8).hit("г").see("The key г does nothing", "layout")
	playing(t, testkit.Garden3).hit("é").see("hold Shift", "!layout")
}

func TestASmallLetterThatIsNoCommandTakesItsPiece(t *testing.T) {
	playing(t, testkit.Garden3).hit("j").see("Moves 1", "Left 2")
	playing(t, testkit.Lot8).hit("f left").see("Moves 1", "On an optimal")
	playing(t, "garden-lesson-1").hit("m").see("Moves 1")
	playing(t, testkit.Lot8).hit("c").see("Left is hidden", "Shift+C takes truck C")
}

func TestNoSingleKeySpoilsAGame(t *testing.T) {
	const everyLetter = "lot:aabbccdd/eeffgghh/iijjkkll/xx.....m/nnoopp.m/qqrrsstt/uuvvwwyy/zz......"
	for _, code := range []string{everyLetter, testkit.Garden3} {
		for _, letter := range "abcdefghijklmnoprstuvwxz" {
			d := playing(t, code)
			game := d.top().(*play.Screen).Attempt()
			d.hit(string(letter))
			if isPiece := code == everyLetter || letter != 'a'; isPiece && game.Details().Helped {
				t.Errorf("%c counts as help in %s", letter, code)
			}
		}
	}
	playing(t, testkit.Lot8).hit("a").see("press it again", "Shift+A takes car A", "!Helped").hit("a").see("Helped", "closer")
	playing(t, testkit.Lot8).hit("a F a").see("press it again", "!Helped")
}

func TestQuittingByAPetalsLetterGetsAReminder(t *testing.T) {
	for code, reminded := range map[string]bool{"garden:aqcdefghijklmnopbrs": true, testkit.Garden3: false} {
		d := playing(t, code).hit("q")
		if said := strings.Join(d.close(true), " "); !d.quitting || strings.Contains(said, "Shift+Q") != reminded {
			t.Errorf("on quitting %s it said %q", code, said)
		}
	}
}

func TestPastedMovesArePlayed(t *testing.T) {
	playing(t, testkit.Lot8).pasteText("f-3\na+3\n").see("Moves 2").pasteText("x+4").see("Moves 2", "no move was played")
	playing(t, testkit.Garden3).pasteText("j i b").see("Solved")
}

func TestDroppedPaths(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my (new) levels.txt")
	writeFile(t, path, testkit.Garden3)
	escaped := strings.NewReplacer(" ", `\ `, "(", `\(`, ")", `\)`).Replace(path)
	for _, dropped := range []string{path, escaped + " ", "'" + path + "'", "file://" + strings.ReplaceAll(path, " ", "%20")} {
		drive(t, Home).pasteText(dropped).see("Par 3")
	}
}

func TestThePromptRefusesWhatIsPastItsLimit(t *testing.T) {
	d := playing(t, testkit.Garden3).hit(":").pasteText(strings.Repeat("j j ", 5000)).see("the limit is 4096 characters")
	d.hit("enter").see("Moves:", "Moves 0").pasteText(strings.Repeat("j j ", 500)).hit("j space z backspace i enter").see("Moves 1002")
	d.pasteText(strings.Repeat("i i ", 5000)).see("Moves 11002") // without the prompt there is no limit
}

func BenchmarkTypedMoves(b *testing.B) {
	for _, size := range []struct {
		name  string
		moves int
	}{{"10,000 moves", 10_000}, {"100,000 moves", 100_000}, {"3 MB", 1_500_000}} {
		b.Run(size.name, func(b *testing.B) {
			text := strings.Repeat("j j ", size.moves/2)
			for b.Loop() {
				driveIn(b, Config{Solver: shared}, source(b, testkit.Garden3).Open).hit(":").pasteText(text).hit("enter").View()
			}
		})
	}
}
