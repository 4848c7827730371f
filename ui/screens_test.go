package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"

	"budge/game"
	"budge/game/garden"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
	"budge/ui/browse"
	"budge/ui/canvas"
	"budge/ui/play"
)

// screens reach each screen from the home screen.
var screens = map[string]func(d *driver){
	"home":       func(*driver) {},
	"packs":      func(d *driver) { d.hit("down enter") },
	"levels":     func(d *driver) { d.hit("down down enter enter enter 5 enter 1 esc") },
	"file":       func(d *driver) { d.pasteText(mixedPack).hit("down") },
	"lot":        func(d *driver) { d.pasteText(testkit.Lot8).hit(":a+1 enter F left h h") },
	"knights":    func(d *driver) { d.pasteText(testkit.Knights7).hit("2 left a") },
	"garden":     func(d *driver) { d.pasteText(testkit.Garden3).hit("J right h h") },
	"win":        func(d *driver) { d.pasteText("garden-3").hit("n n n n") },
	"review":     func(d *driver) { d.pasteText(testkit.Lot8).hit(":f-1,a+3,f-2,b+1 enter v down") },
	"editor":     func(d *driver) { d.hit("end enter down enter t down down w") },
	"help":       func(d *driver) { d.pasteText(testkit.Lot8).hit("?") },
	"settings":   func(d *driver) { d.hit("end enter end enter") },
	"more":       func(d *driver) { d.hit("end enter") },
	"statistics": func(d *driver) { d.pasteText(testkit.Garden3).hit("J J J I B esc end enter end up enter") },
	"daily":      func(d *driver) { d.hit("down down down down enter") },
	"practice":   func(d *driver) { d.hit("down down down down down enter") },
	"drills":     func(d *driver) { d.hit("down down down down down enter down down down enter") },
	"lesson":     func(d *driver) { d.hit("down down down down down enter down down down enter enter enter enter") },
	"mistakes": func(d *driver) {
		d.pasteText(testkit.Lot8).hit(":f-1,a+3,f-2,b+1 enter esc end enter end up enter enter")
	},
	"random": func(d *driver) { d.hit("down enter end enter") },
}

func TestScreens(t *testing.T) {
	needsTables(t)
	for name, reach := range screens {
		t.Run(name, func(t *testing.T) {
			d := drive(t, Home)
			reach(d)
			var all strings.Builder
			show := func(width, height int) {
				d.event(tea.WindowSizeMsg{Width: width, Height: height})
				all.WriteString(regexp.MustCompile(` +\n`).ReplaceAllString(d.text()+"\n", "\n") + "\n")
			}
			show(60, 20)
			show(80, 24)
			show(120, 40)
			d.terminal.Depth, d.settings.ASCII = canvas.NoColors, true
			d.applySettings()
			show(80, 24)
			golden.RequireEqual(t, []byte(all.String()))
		})
	}
}

// TestColours pins every escape sequence of a hint on each board.
func TestColours(t *testing.T) {
	for name, code := range map[string]string{"lot": testkit.Lot8, "knights": testkit.Knights7, "garden": testkit.Garden3} {
		t.Run(name, func(t *testing.T) {
			needsTables(t)
			golden.RequireEqual(t, []byte(playing(t, code).hit("h h").View()))
		})
	}
}

func TestAViewChangesNothingAndReadsNoDisk(t *testing.T) {
	needsTables(t)
	for name, reach := range screens {
		d := drive(t, Home)
		reach(d)
		before := d.View()
		d.close(false)
		if err := os.RemoveAll(d.services.Dirs.State); err != nil {
			t.Fatal(err)
		}
		if d.View() != before {
			t.Errorf("%s looks different when it is drawn again without its files", name)
		}
	}
}

func TestASmallWindowSaysWhatItNeeds(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("J").event(tea.WindowSizeMsg{Width: 59, Height: 30}).see("needs 60×20").hit("n I")
	d.event(tea.WindowSizeMsg{Width: 1, Height: 1}).event(tea.WindowSizeMsg{Width: 60, Height: 20}).see("Moves 1")
}

func TestPiecesMoveWithoutHoldingUpKeys(t *testing.T) {
	for _, code := range []string{testkit.Lot8, testkit.Knights7, testkit.Garden3} {
		d := driveIn(t, Config{Solver: shared, Dirs: dirsIn(t.TempDir())}, source(t, code).Open).hit("n n n").see("!Moves 0")
		leaving := d.View()
		if midway, arrived := d.pass(75*time.Millisecond).View(), d.pass(time.Second).View(); midway == leaving || midway == arrived {
			t.Errorf("nothing is on its way in %s", code)
		}
	}
}

// checkFrame fails unless the frame is exactly the window's size, and has only the characters that it may.
func (d *driver) checkFrame() {
	rows := strings.Split(d.View(), "\n")
	if len(rows) != d.terminal.Height {
		d.tb.Fatalf("%d rows in a window of %d", len(rows), d.terminal.Height)
	}
	for _, row := range rows {
		row = withoutColors.ReplaceAllString(row, "")
		if ansi.StringWidth(row) != d.terminal.Width || strings.ContainsFunc(row, func(r rune) bool {
			return unicode.IsControl(r) || d.settings.ASCII && r > unicode.MaxASCII
		}) {
			d.tb.Fatalf("in a window %d wide: %q", d.terminal.Width, row)
		}
	}
}

var withoutColors = regexp.MustCompile("\x1b\\[[0-9;]*m")

// outside reports whether the file picker has left a folder.
func (d *driver) outside(folder string) bool {
	title := d.top().Page(d.window()).Title
	return len(title) > 0 && title[0] == "Open a file" && !strings.Contains(d.top().View(d.window()), filepath.Base(filepath.Dir(folder))[:12])
}

func TestRandomInput(t *testing.T) {
	events := 24_000
	if testing.Short() {
		events = 1500
	}
	home := t.TempDir()
	writeFile(t, filepath.Join(home, "levels", "mixed.txt"), mixedPack)
	t.Chdir(filepath.Join(home, "levels"))
	names := strings.Fields("up down left right up down left right enter enter enter space esc tab backspace end home pgdown " +
		"shift+left shift+down h h n n p u r 0 c a v q ? : / + - [ ] t w x o d m s 1 2 3 4 5 6 7 8 9 A B C D E F G J X Z é 語")
	pastes := []string{testkit.Lot8, testkit.Trapped, testkit.Knights7, testkit.Garden3, garden.Goal().Code(), mixedPack, "lot-60", "\x1b[2J", "lot:....xx" + strings.Repeat(".", 30)}
	visited := map[string]bool{}

	r := testkit.Rand(1)
	var d *driver
	for i := range events {
		if i%1000 == 0 { // a new sitting, in another kind of terminal and without saved settings
			if d != nil {
				d.close(true)
			}
			d = driveIn(t, Config{Solver: shared, Dirs: store.Dirs{Levels: "."}, Override: func(s *store.Settings) { s.ASCII = r.IntN(3) == 0 }}, Home)
			d.terminal.Depth = canvas.NoColors + canvas.Depth(r.IntN(4))
			d.applySettings()
			for range i / 1000 % homeRows { // each row of the home screen gets its turn
				d.hit("down")
			}
			d.handle(keyNamed("enter"))
		}
		if d.outside(home) || len(d.stack) > 8 {
			d.stack, d.dialog = d.stack[:1], nil // it must not read the machine's files
		}
		d.quitting = false // the test plays on
		switch n := r.IntN(100); {
		case n < 75:
			d.handle(keyNamed(names[r.IntN(len(names))]))
		case n < 93:
			d.handle(tea.MouseMsg{X: r.IntN(d.terminal.Width+4) - 2, Y: r.IntN(d.terminal.Height+4) - 2,
				Action: tea.MouseAction(r.IntN(3)), Button: []tea.MouseButton{1, 1, 1, 1, 1, 3, 4, 5}[r.IntN(8)]})
		case n < 95:
			d.handle(tea.WindowSizeMsg{Width: 50 + r.IntN(100) - r.IntN(20)/19*49, Height: 16 + r.IntN(35) - r.IntN(20)/19*15})
		case n < 96:
			d.handle(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(pastes[r.IntN(len(pastes))]), Paste: true})
		default:
			d.setClock(d.now().Add(time.Duration(r.IntN(200)) * time.Millisecond))
			d.handle(tickMsg{d.due})
		}
		if w, waiting := d.dialog.(*busyDialog); waiting && w.doing != "Making a level" {
			d.until("the wait ends", func() bool { return d.dialog == nil })
		}
		d.pump()
		if i%4 == 0 {
			d.checkFrame()
		}
		visited[fmt.Sprintf("%T", d.top())] = true
		if s, ok := d.top().(*play.Screen); ok {
			g := s.Attempt().Game()
			steps, at := g.History()
			if again, err := game.Replay(g.Start(), steps, at); err != nil || again.Position() != g.Position() {
				t.Fatalf("event %d: the game is at %s after %v: %v", i, g.Position().Code(), steps, err)
			}
		}
	}
	if len(visited) < 11 && !testing.Short() {
		t.Errorf("it reached only %v", visited)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, id := range []string{"lot-60", "knights-10", "garden-20"} {
		b.Run(id, func(b *testing.B) {
			d := playing(b, id).event(tea.WindowSizeMsg{Width: 120, Height: 40}).hit("n n n a")
			for b.Loop() {
				d.View()
			}
		})
	}
}

func BenchmarkListOfMillions(b *testing.B) {
	file, _ := levels.OpenText(b.Context(), strings.NewReader(strings.Repeat("60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332\n", 2_600_000)), "f", read.Reading{})
	d := drive(b, browse.Source{Levels: file.Levels}.Open)
	for b.Loop() {
		d.handle(keyNamed("pgdown"))
		d.View()
	}
}

const homeRows = 8
