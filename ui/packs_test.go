package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels"
)

const (
	ferry   = "name: Ferry\r\nnote: Mind B.\r\n......\r\n......\r\nXXAB..\r\n..AB..\r\n......\r\n......\r\n"
	harbour = "pack: Harbour\r\n# mine\r\n\r\nname: Wreck\r\nlot:xx\r\n\r\n" + ferry + "\r\nname: Quay\r\n" + testkit.Lot8 + "\r\n"
)

// designing starts on the pack above, in the editor on one of its levels or, for 0, on its list.
func designing(t *testing.T, level int) (d *driver, path string) {
	config := Config{Solver: shared, Dirs: dirsIn(t.TempDir()), Override: motionless}
	path = filepath.Join(config.Dirs.Levels, "harbour.txt")
	writeFile(t, path, harbour)
	return driveIn(t, config, editingPack(t, path, level)), path
}

func editingPack(t *testing.T, path string, level int) Start {
	s := source(t, path)
	s.Path, s.Level = path, level
	return s.Edit
}

// retype replaces the text of a prompt, and enters it.
func (d *driver) retype(text string) *driver {
	return d.event(tea.KeyMsg{Type: tea.KeyCtrlU}).pasteText(text).hit("enter")
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Fatalf("%s holds\n%q\nnot\n%q", filepath.Base(path), got, want)
	}
}

func levelsIn(t *testing.T, path string) (all []levels.Level) {
	list := source(t, path).Levels
	for i := range list.Len() {
		all = append(all, list.At(i))
	}
	return all
}

func wantNames(t *testing.T, path string, want ...string) {
	t.Helper()
	var got []string
	for _, l := range levelsIn(t, path) {
		got = append(got, l.Name)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%s has %q", filepath.Base(path), got)
	}
}

// walled is the pack with a wall added to the second level.
var walled = strings.Replace(harbour, "......\r\nXXAB", "#.....\r\nXXAB", 1)

func TestSavingAnOpenedLevelReplacesIt(t *testing.T) {
	d, path := designing(t, 2)
	d.hit("up w s").see("Name: Ferry", "Replaces level 2 of Harbour").hit("enter").see("Saved in", "!not saved", "!changed on disk")
	wantFile(t, path, walled)
	d.hit("w s").retype("Barge").see(`► In place of "Ferry"`).hit("enter esc").see("► 2 Barge", "Mind B.").hit("u u")
	wantFile(t, path, harbour)
	d.hit("e up w s").retype("Barge").hit("down enter esc").see("► 4 Barge")
	wantNames(t, path, "Wreck", "Ferry", "Quay", "Barge")
}

func TestAPackIsKeptFromItsList(t *testing.T) {
	d, path := designing(t, 0)
	d.hit("e").see("harbour.txt:5").hit("down n").retype(" ").see("needs a name").retype("a {b\nname: c").see("Press u to undo")
	d.hit("o").retype("Easy.").hit("c ] shift+up shift+up [ [").see("first already")
	wantNames(t, path, "a {b name: c (2)", "Wreck", "a {b name: c", "Quay")
	d.hit("/ quay enter m Spares enter").see(`Moved "Quay" to Spares`, "3 levels").hit("d d d d").see("This pack is empty")
	wantNames(t, filepath.Join(d.services.Dirs.Levels, "spares.txt"), "Quay")
	d.hit("u r").see("Done again", "This pack is empty").hit("uuuuuuuuuuu").see("► 2 Ferry").hit("u").see("nothing to undo")
	wantFile(t, path, harbour)
	if files := d.services.Dirs.LevelFiles(); len(files) != 1 {
		t.Errorf("undoing left %q", files)
	}
}

func TestPacksAreKeptFromTheirList(t *testing.T) {
	d := drive(t, Home).click("More", 0, 0).see("!Your packs").hit("esc").click("The lot", 0, 0).hit("d").see("Only your own packs")
	d.hit("a enter").see("name is empty").hit("Docks enter").see("► Docks", "empty").hit("enter a t s Crane enter").see("► Docks").hit("enter esc")
	d.see("► 1 Crane").hit("esc n").retype("Old docks").see("► Old docks")
	path := filepath.Join(d.services.Dirs.Levels, "old-docks.txt")
	wantNames(t, path, "Crane")
	d.hit("d").see(`Delete the pack "Old docks", with 1 level?`).hit("y esc").click("More", 0, 0).click("Your packs", 0, 0).see("You have no packs").hit("enter u enter").see("► 1 Crane")
	wantNames(t, path, "Crane")
}

func TestSavingAsksAboutTrapsAndRepeats(t *testing.T) {
	d, path := designing(t, 2)
	d.hit("right right right right w s").see("This lot is trapped").hit("n").see("Not saved")
	d.pasteText(testkit.Lot8).hit("s enter").see(`Harbour already has this puzzle, as "Quay"`).hit("n")
	wantFile(t, path, harbour)
	d.hit("s enter y").see("Saved in").hit("0 w s y enter").see("Saved in")
	wantNames(t, path, "Wreck", "Ferry", "Quay")
}

func TestARepeatOfAPacksFirstLevelIsNoticed(t *testing.T) {
	drive(t, Edit).hit("t s One enter enter 0 t s Two enter enter").see(`already has this puzzle, as "One"`)
}

func TestANewLevelDoesNotReplaceTheLast(t *testing.T) {
	d := drive(t, Edit).hit("t s One enter enter 0 up c s").see("!Replaces").hit("Two enter enter")
	d.hit("down down w s").retype("Three").hit("enter w s enter").see("already has").hit("y")
	wantNames(t, filepath.Join(d.services.Dirs.Levels, "my-levels.txt"), "One", "Two", "Three")
}

func TestOtherLevelsAreSavedAsCopies(t *testing.T) {
	const foreign = "1\nxx....\n......\n......\n......\n......\n......\n1\n.xx...\n......\n......\n......\n......\n......\n0\n"
	path := filepath.Join(t.TempDir(), "contest.in")
	writeFile(t, path, foreign)
	d := drive(t, editingPack(t, path, 0)).see("edit a copy", "!rename").hit("d e down w s").see("saved as a copy").hit("Mine enter enter")
	d.again(editingPack(t, "famous-1", 0)).hit("s").see("built-in").hit("enter enter")
	wantFile(t, path, foreign)
	wantNames(t, filepath.Join(d.services.Dirs.Levels, "my-levels.txt"), "Mine", "Traffic Jam I")
}

func TestAChangeOnDiskIsNoticed(t *testing.T) {
	d, path := designing(t, 2)
	const added = "name: Early\r\n" + testkit.Garden3 + "\r\n\r\n"
	writeFile(t, path, added+harbour)
	d.hit("up w s enter").see("had changed on disk")
	wantFile(t, path, added+walled)

	writeFile(t, path, harbour)
	d.hit("right w s enter").see("no longer has the level", "!In place of").hit("esc esc y")
	writeFile(t, path, added+harbour)
	d.hit("d").see("has changed on disk, so nothing was written", "Early")
	wantFile(t, path, added+harbour)
}

func TestADraftIsOfferedNextTime(t *testing.T) {
	d, path := designing(t, 2)
	d.hit("up w down enter right").see("overlaps").hit("tab enter")
	d = d.again(editingPack(t, path, 3)).see("!draft").again(Home).see("a draft waits").click("More", 0, 0).click("Level editor", 0, 0).see("25 Dec, 12:00", "The knights")
	d.hit("n").see("kept for next time", "The lot")
	d = d.again(editingPack(t, path, 2)).see("Go on with this unsaved draft", "Ferry").hit("y").see("overlaps").hit("u").see("!not saved").hit("r")
	d.again(Edit).hit("d").see("discarded").again(Edit).see("!draft")
}

func TestARestoredDraftStillReplacesItsLevel(t *testing.T) {
	d, path := designing(t, 2)
	d = d.hit("up w").again(Edit).hit("enter s enter").see("Saved in")
	wantFile(t, path, walled)
	d.hit("w esc y").again(Home).see("!draft")
}

func TestTheReviewExportsTheGame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.svg")
	d := playing(t, "lot:............xxab....ab..............").hit(": a-2 space b+1 space b-3 enter n v e").see("level-1.gif")
	d.retype("game.jpg").see("must end in").retype(path).see("Exported to")
	if svg, _ := os.ReadFile(path); !strings.Contains(string(svg), "In 3 moves, which is optimal.") {
		t.Errorf("the picture is\n%s", svg)
	}
	writeFile(t, path, "mine")
	d.hit("e").retype(path).see("Overwrite it?").hit("n esc")
	wantFile(t, path, "mine")
}

func TestShowFitsTheTerminal(t *testing.T) {
	all := levelsIn(t, "../levels/packs/90-famous.txt")
	config := Config{Dirs: dirsIn(t.TempDir()), Override: func(s *store.Settings) { s.ASCII = true }}
	text := strings.Join(slices.Collect(Show(config, slices.Values(all))), "\n")
	for _, l := range all {
		if !strings.Contains(text, l.Name) {
			t.Errorf("%s is not shown", l.Name)
		}
	}
	for row := range strings.Lines(ansi.Strip(text)) {
		if len(strings.TrimSuffix(row, "\n")) != 80 {
			t.Fatalf("this row is not 80 plain characters: %q", row)
		}
	}
}

func TestADragThatStartsOffTheBoardDrawsNothing(t *testing.T) {
	d, _ := designing(t, 2)
	before := d.hit("up").text()
	for y := 2; y < 20; y++ {
		d.event(tea.MouseMsg{Y: y, Button: tea.MouseButtonLeft})
		for x := range 50 {
			d.event(tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion})
		}
		d.event(tea.MouseMsg{X: 50, Y: y, Action: tea.MouseActionRelease})
	}
	if after := d.text(); after != before {
		t.Errorf("the editor went from\n%s\nto\n%s", before, after)
	}
}
