package ui

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/store"
	"budge/internal/testkit"
)

func writeFile(tb testing.TB, path, text string) {
	tb.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		tb.Fatal(err)
	}
}

const mixedPack = "pack: Mixed \x1b[31mbag\nname: 日本語の長い名前のレベルですよ é\n" + testkit.Lot8 + "\nname: Bent\nlot:aa....a.....xx......................\nname: Petals\n" + testkit.Garden3 + "\n"

func TestABadLevelDoesNotHideTheRest(t *testing.T) {
	d := playing(t, mixedPack).see("3 levels", "Par 8", "× vehicle a").hit("down").see("Bent, line 5", "not straight").hit("enter").see("3 levels")
	d.hit("up enter "+lot8Line).hit("enter").see("Petals", "Par 3").hit("J esc").see("★★★", "◐")
}

func TestFilter(t *testing.T) {
	d := playing(t, mixedPack).hit("/ gard").see("1 of 3", "Petals", "!vehicle").hit("x").see("No level matches")
	d.hit("backspace enter enter").see("Par 3", "Moves 0").hit("esc esc").see("3 levels", "vehicle")
}

func TestPaste(t *testing.T) {
	d := drive(t, Home).pasteText(testkit.Knights7 + "\n").see("Par 7")
	d.pasteText("  s h j\r r g i a\rq f b c k\r p e d l\r  o n m").see("Par 3")
	d.pasteText("9 0 2 3 4 5 6 7 1 8 10 11 12 13 14 15 16 17 18").see("The garden")
	d.pasteText("lot:xx").see("has 2 squares", "Par 3").hit(":").pasteText("j i").hit("enter").see("Moves 2")
}

func TestPickerAndOwnLevels(t *testing.T) {
	home := t.TempDir()
	writeFile(t, filepath.Join(dirsIn(home).Levels, "mine.txt"), mixedPack)
	t.Chdir(home)
	d := driveIn(t, Config{Solver: shared, Dirs: dirsIn(home)}, Home)
	d.click("More", 0, 0).click("Open a file", 0, 0).hit("enter").see("mine.txt").hit("enter").see("3 levels")
	d.hit("esc left").see("► levels/").hit("/ lot-2 enter").see("Mirror check").hit("esc esc esc")
	d.click("The lot", 0, 0).see("Gridlock", "Mixed", "0/3").hit("end enter").see("3 levels")
}

func TestDailyAndRandom(t *testing.T) {
	needsTables(t)
	d := drive(t, Home).click("Daily puzzles", 0, 0).hit("enter").see("Daily lot 2026-12-25", "Par 16")
	d.typeMoves(d.lineFrom(d.copied())...).see("Solved").hit("enter").see("✓ won").hit("esc").see("Streak 1 day", "knights, garden left")
	d.click("The lot", 0, 0).click("Random puzzle", 0, 0).hit("enter").see("Easy lot").hit("nnnnnnnnn").see("Solved").hit("enter").see("Easy lot", "Moves 0")
	d.again(Daily("garden", d.now().AddDate(0, 0, -4))).hit("nnnnnnnnn").see("Solved").again(Home).click("More", 0, 0).click("Statistics", 0, 0).see("1 day", "2 helped")
}

func TestEditor(t *testing.T) {
	d := drive(t, Edit).see("Par 1").hit("t").see("Par 2").hit("o").see("Trapped").hit("o").see("Par 2", "not saved")
	d.hit("enter left left left").see("overlaps").hit("u u u").see("Par 2").hit("r u enter")
	d.hit("left left left d").see("needs its red car")
	d.hit("p").see("Test play").hit("n n").see("Solved").hit("q").see("Quit anyway?").hit("n esc")
	d.hit("esc").see("Leave anyway?").hit("n s enter").see("needs a name").hit("Mine enter enter").see("Saved in", "!not saved")
	d.hit("tab").see("Mark the 12 black knights").pasteText("knights-1").see("Par 1").hit("s Hop enter enter esc").see("Daily puzzles")

	list := source(t, filepath.Join(d.services.Dirs.Levels, "my-levels.txt")).Levels
	if list.Len() != 2 || list.At(0).Name != "Mine" || list.At(1).Position.Puzzle() != "knights" || d.services.Store.Stats(d.now()).Solved != 0 {
		t.Errorf("the pack has %d levels, the first %+v", list.Len(), list.At(0))
	}
}

func TestEditorWithTheMouseAndTheHardestStart(t *testing.T) {
	d := drive(t, Edit).click("X►", 0, -6).hit("y").see("lot:xx....").hit("u").see("!not saved")
	d.click("╭", 0, 8).hit("y").see("lot:............xx.a.....a.....a")
	d.pasteText(testkit.Lot8).see("Par 8").hit("m").see("Par 9").hit("m").see("No start that sliding can reach is harder")
	d.pasteText("garden-1").click("C→", 10, 0).see("the goal itself")
}

func TestSettings(t *testing.T) {
	d := drive(t, Home).hit("end enter end enter right right").see("‹ light ›").hit("down down down down down down right").see("‹ vi ›")
	d.hit("j j j j j j j enter").see("new key for type").hit("u").see("undo gets another key").hit("enter ;")
	d = d.again(source(t, testkit.Lot8).Open).see("hjkl move", "i hint").hit("A l ;f-1 enter").see("Moves 2").event(tea.WindowSizeMsg{Width: 80, Height: 60}).hit("?").see("; type moves")
	if text, _ := os.ReadFile(d.settingsFile().Path()); d.sheet.Name != "light" || strings.Contains(string(text), "animation") {
		t.Errorf("the theme is %s, and the file has\n%s", d.sheet.Name, text)
	}
}

func TestMistakenSettings(t *testing.T) {
	for text, want := range map[string]string{
		"\ntheme = \"pink\"":                 "line 2: the theme is one of",
		"speed = 9":                          "line 1: the speed is from 1 to 5",
		"[keys]\nhint = \"u\"\nundo = \"u\"": "line 2: u is already the key for undo",
		"[keys]\nhint = \"H\"":               "line 2: H moves a piece",
		"[keys]\n\nhint = \"shift+tabs\"":    "line 3: \"shift+tabs\" is not a key",
	} {
		dirs := dirsIn(t.TempDir())
		writeFile(t, store.SettingsFile{Dir: dirs.Config}.Path(), text)
		driveIn(t, Config{Solver: shared, Dirs: dirs}, source(t, testkit.Garden3).Open).see(want, "h hint")
	}
}

func TestContinueSaysWhereTheGameStands(t *testing.T) {
	d := playing(t, "lot-12").hit("n").again(Home).see("Slow lane, in Driving School, after 1 move.")
	d.hit("enter u esc").see("Slow lane, in Driving School, from the start.")
}

func TestPuzzlesWithAMethodOfferAFullShuffle(t *testing.T) {
	drive(t, Home).click("The lot", 0, 0).see("Random", "!Full shuffle")
	d := drive(t, Home).click("The knights", 0, 0).click("Full shuffle", 0, 0).see("A full shuffle", "Moves 0")
	first := d.copied()
	if second := d.hit("esc enter").copied(); first == second {
		t.Errorf("both shuffles are %s", first)
	}
}
