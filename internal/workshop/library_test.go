package workshop

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"budge/internal/atomicfile"
)

func TestAFileThatChangedIsLeftAlone(t *testing.T) {
	s := newShop(t)
	p, other := s.put("a.txt", sample), s.put("b.txt", sample)
	move := must(p.MoveTo(0, other))
	s.put("a.txt", sample+"# later\n")
	if err := s.Do(move); !errors.Is(err, ErrChanged) || contents(other.Path) != sample || s.CanUndo() {
		t.Errorf("the move was not refused whole: %v", err)
	}
	must(0, s.Do(must(other.Delete(0))))
	s.put("b.txt", sample+"# later\n")
	if _, err := s.Undo(other.Path); !errors.Is(err, ErrChanged) || contents(other.Path) != sample+"# later\n" {
		t.Errorf("the undo was not refused: %v", err)
	}
}

func TestAMoveThatCannotFinishIsTakenBack(t *testing.T) {
	s := newShop(t)
	p, fresh := s.put("a.txt", sample), must(s.NewPack("Fresh"))
	must(0, os.Chmod(p.Path, 0o444))
	if err := s.Do(must(p.MoveTo(0, fresh))); !errors.Is(err, atomicfile.ErrReadOnly) || exists(fresh.Path) {
		t.Errorf("got %v", err)
	}
}

func TestEachPackUndoesItsOwnEdits(t *testing.T) {
	s := newShop(t)
	a, b := s.put("a.txt", sample), s.put("b.txt", sample)
	deleted := must(a.Delete(0))
	must(0, s.Do(deleted))
	must(0, s.Do(must(b.Delete(1))))
	if e := must(s.Undo(a.Path)); e.Description != `deleted "Ferry" from Café` || contents(a.Path) != sample || contents(b.Path) == sample {
		t.Errorf("undid: %s", e.Description)
	}
	must(s.Redo(a.Path))
	if !must(Open(a.Path)).Same(deleted.Pack) {
		t.Error("the redo did not delete it again")
	}
	must(s.Undo(a.Path))
	must(0, s.Do(must(a.Rename(0, "Barge"))))
	if _, err := s.Redo(a.Path); err == nil {
		t.Error("a new edit left something to redo")
	}
}

func TestAMoveIsUndoneOnlyAfterWhatFollowedIt(t *testing.T) {
	s := newShop(t)
	a, b := s.put("a.txt", sample), s.put("b.txt", sample)
	must(0, s.Do(must(a.MoveTo(0, b))))
	must(0, s.Do(must(must(Open(b.Path)).Delete(1))))
	if _, err := s.Undo(a.Path); err == nil || !strings.Contains(err.Error(), `deleted "Quay"`) {
		t.Errorf("got %v", err)
	}
	must(s.Undo(b.Path))
	must(s.Undo(a.Path))
	if contents(a.Path) != sample || contents(b.Path) != sample {
		t.Error("the packs are not as they were")
	}
}

func TestPacksAreMadeRenamedAndDeleted(t *testing.T) {
	s := newShop(t)
	files := func(want ...string) {
		t.Helper()
		var got []string
		for _, path := range s.dirs.LevelFiles() {
			got = append(got, filepath.Base(path)+"="+contents(path))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the folder has %q", got)
		}
	}
	s.put("docks.txt", easyLot)
	made := must(s.MakePack("../Old port"))
	must(0, s.Do(made))
	files("docks.txt="+easyLot, "old-port.txt=pack: ../Old port\n")
	if _, err := s.NewPack("../old PORT"); err == nil {
		t.Error("two packs may share a name")
	}

	renamed := must(s.RenamePack(made.Pack, "Docks"))
	must(0, s.Do(renamed))
	must(0, s.Do(must(s.RenamePack(s.Packs()[1], "Berths"))))
	files("docks-2.txt=pack: Docks\n", "docks.txt=pack: Berths\n\n"+easyLot)
	must(0, s.Do(renamed.Pack.Remove()))
	files("docks.txt=pack: Berths\n\n" + easyLot)
	for range 3 {
		must(s.Undo(""))
	}
	files("docks.txt="+easyLot, "old-port.txt=pack: ../Old port\n")
}

func TestEveryPackGetsAFileName(t *testing.T) {
	for name, want := range map[string]string{"My levels": "my-levels", "Café, ½": "café", "???": "budge", "NUL": "nul-budge", "com1": "com1-budge"} {
		if got := FileStem(name); got != want {
			t.Errorf("%q is kept as %q", name, got)
		}
	}
}
