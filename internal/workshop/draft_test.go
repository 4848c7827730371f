package workshop

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func anyDraft(Unsaved) bool { return true }

func TestADraftIsOfferedOnceItsEditorHasGone(t *testing.T) {
	s, now := newShop(t), time.Now()
	mine, older := s.NewDraftFile(), s.NewDraftFile()
	drafts := []Unsaved{{Puzzle: "lot", Board: "anything", Name: "Ferry", Origin: Origin{Path: "a.txt", Index: 2}}}
	older.Save([]Unsaved{{Puzzle: "garden"}}, now.Add(-time.Hour))
	mine.Save([]Unsaved{{Puzzle: "lot"}}, now)
	mine.Save(drafts, now)
	mine.writing.Stop()
	older.writing.Stop()
	if s.AbandonedDraftFile(anyDraft) != nil {
		t.Fatal("a draft in use was offered")
	}
	mine.Release()
	older.Release()
	left := s.AbandonedDraftFile(anyDraft)
	if left == nil || !slices.Equal(left.Drafts, drafts) {
		t.Fatalf("got %+v", left)
	}
	next := s.AbandonedDraftFile(anyDraft)
	for _, d := range []*DraftFile{left, next} {
		d.Save(nil, now)
		d.writing.Stop()
	}
	if files, _ := os.ReadDir(s.draftsDir()); len(files) != 0 {
		t.Errorf("discarding left %v", files)
	}
}

func TestADraftOfTheFirstVersionOpens(t *testing.T) {
	s := newShop(t)
	must(0, os.CopyFS(s.dirs.State, os.DirFS("testdata/v1")))
	defer s.Close()
	want := []Unsaved{
		{
			Puzzle: "lot", Board: "6x6 right x,2,0,2,across a,2,1,3,down #,5,5", Name: "Ferry", Note: "Mind the truck.",
			Origin: Origin{Path: "/packs/harbour.txt", Index: 1, Name: "Ferry", Code: easyLot},
		},
		{Puzzle: "garden", Board: "garden:bicdefghjaklmnopqrs"},
	}
	if left := s.AbandonedDraftFile(anyDraft); left == nil || !slices.Equal(left.Drafts, want) || left.Changed.Unix() != 1798200000 {
		t.Errorf("got %+v", left)
	}
}

func TestDraftsThatCannotBeReadAreLeftAlone(t *testing.T) {
	s := newShop(t)
	must(0, os.MkdirAll(s.draftsDir(), 0o755))
	for _, text := range []string{`{"version": 2, "drafts": [{"puzzle": "lot"}]}`, `{"version": 1, "drafts": [{`, ""} {
		path := filepath.Join(s.draftsDir(), "a.json")
		must(0, os.WriteFile(path, []byte(text), 0o600))
		if s.AbandonedDraftFile(anyDraft) != nil || contents(path) != text {
			t.Errorf("%q was offered or changed", text)
		}
	}
}

func TestADeskSaysWhenItCannotWrite(t *testing.T) {
	s := newShop(t)
	must(0, os.WriteFile(s.draftsDir(), nil, 0o600))
	d := s.NewDraftFile()
	d.Save([]Unsaved{{Puzzle: "lot"}}, time.Now())
	d.writing.Stop()
	if d.Err() == nil {
		t.Error("no error")
	}
}
