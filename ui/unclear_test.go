package ui

import (
	"os"
	"path/filepath"
	"testing"

	"budge/internal/store"
	"budge/levels"
	"budge/levels/read"
	"budge/ui/browse"
)

const (
	twoPlayers = "......\n...G.K\nRRIG.K\n..I...\n..XX..\n......\n" // R needs 4 moves, and X one
	asking     = "Which board is it?"
	remembered = "read as you chose before"
)

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "jam.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAQuestionIsAChoiceAmongBoards(t *testing.T) {
	path := fileWith(t, twoPlayers)
	d := drive(t, Home).pasteText(path).see(asking, "R goes right", "X goes right", "--player R", "1 of 2")
	d.hit("right").see("--player X").hit("left enter").see("!"+asking, "Par 4")

	d = d.again(Home).pasteText(fileWith(t, twoPlayers)).see("Par 4", remembered)
	d.hit("esc").see(asking).click("X goes right", 0, 0).see("Par 1")
	d.again(Home).pasteText(path).see("Par 1", remembered)
}

func TestAnUnclearLevelOpensFromItsList(t *testing.T) {
	d := drive(t, Home).pasteText("garden:bicdefghjaklmnopqrs\n\n" + twoPlayers).see("unclear")
	d.hit("down enter").see(asking).hit("enter").see("Par 4").hit("esc").see("Level 2", "!unclear")
}

func TestTheEditorAsksToo(t *testing.T) {
	drive(t, Edit).pasteText(twoPlayers).see(asking).hit("enter").see("!"+asking, "Editor", "Par 4")
}

// A reading that the screen of release 0.3.0 stored may be one that no question would offer.
func TestAnyStoredReadingOpensItsFile(t *testing.T) {
	const text = "6 6 7 1 2\n3 1 2 h\n3 4 2 v\n"
	progress := store.Open(t.TempDir(), read.Code)
	progress.SetReading([]byte(text), store.Reading{Skip: 1, Columns: "row,col,length,dir,from1,top", Size: "6x7"})
	if err := progress.Close(); err != nil {
		t.Fatal(err)
	}
	for flag, want := range map[string]string{"": "lot:......./......./xx.a.../...a.../......./.......", "6x6": "lot:............xx.a.....a.............."} {
		var o read.Options
		if flag != "" {
			_ = o.Reading.Set("size", flag)
		}
		file, _ := levels.Open(t.Context(), fileWith(t, text), o)
		var source browse.Source
		source.Take(t.Context(), progress, file)
		if l := source.Levels.At(0); !source.Remembered || l.Position.Code() != want {
			t.Errorf("with --size %q: got %+v", flag, l)
		}
	}
}
