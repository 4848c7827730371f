package workshop

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"budge/internal/store"
	"budge/levels"
	"budge/levels/read"
)

// The parts of a pack that its owner has laid out with care, and damaged.
const (
	top    = "# by me\nPack:   Café\n\n"
	first  = "NAME:\tFerry  \n# keep the trucks\nnote: Easy.\nplayer: Q\n  AA...B\n  C..D.B\n  CQQD.B\n  C..D..\n  E...FF\n  E.GGG.\n"
	second = "# too hard?\nname: Quay\nknights:1011001.11101110100100000\n"
	broken = "name: Wreck\n10110\n01.11\n101\n01001\n00000\n"
	last   = "  s h j\n r g i a\nq f b c k\n p e d l\n  o n m\n"
	sample = top + first + "\n\n" + second + "\n" + broken + "\n# the end\n\n" + last

	easyLot  = "lot:............xxab....ab.............."
	easyRows = "......\n......\nxxab..\n..ab..\n......\n......\n"
	smallLot = "lot:cca/x.a/x.a/.bb:up"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func level(name, code string) levels.Level {
	return levels.Level{Name: name, Position: must(read.Code(code))}
}

func newShop(t *testing.T) *Library {
	return NewLibrary(store.Dirs{Levels: t.TempDir(), State: t.TempDir()})
}

func (s *Library) put(name, contents string) *Pack {
	path := filepath.Join(s.dirs.Levels, name)
	must(0, os.WriteFile(path, []byte(contents), 0o644))
	return must(Open(path))
}

func contents(path string) string { return string(must(os.ReadFile(path))) }

func TestAnEditChangesOnlyItsLevel(t *testing.T) {
	swap := func(old, fresh string) string { return strings.Replace(sample, old, fresh, 1) }
	edits := map[string]struct {
		edit func(*Pack) (Edit, error)
		want string
	}{
		"rename":         {func(p *Pack) (Edit, error) { return p.Rename(0, "Pontón") }, swap("Ferry  ", "Pontón")},
		"rename damaged": {func(p *Pack) (Edit, error) { return p.Rename(2, "Raft") }, swap("Wreck", "Raft")},
		"first name":     {func(p *Pack) (Edit, error) { return p.Rename(3, "Bed") }, swap(last, "name: Bed\n"+last)},
		"note":           {func(p *Pack) (Edit, error) { return p.Annotate(1, "Hard.") }, swap("Quay\n", "Quay\nnote: Hard.\n")},
		"no note":        {func(p *Pack) (Edit, error) { return p.Annotate(0, " ") }, swap("note: Easy.\n", "")},
		"replace":        {func(p *Pack) (Edit, error) { return p.Replace(0, level("Ferry", easyLot)) }, swap(first, "NAME:\tFerry  \n# keep the trucks\n"+easyRows)},
		"replace a code": {func(p *Pack) (Edit, error) { return p.Replace(1, level("Quay", easyLot)) }, swap("knights:1011001.11101110100100000", easyLot)},
		"keep unnamed":   {func(p *Pack) (Edit, error) { return p.Replace(3, level("Level 4", easyLot)) }, swap(last, easyRows)},
		"add":            {func(p *Pack) (Edit, error) { return p.Add(level("Pier", easyLot)) }, sample + "\nname: Pier\n" + easyRows},
		"delete":         {func(p *Pack) (Edit, error) { return p.Delete(2) }, swap(broken+"\n", "")},
		"delete last":    {func(p *Pack) (Edit, error) { return p.Delete(3) }, swap("\n"+last, "")},
		"duplicate":      {func(p *Pack) (Edit, error) { return p.Duplicate(0) }, swap(first, first+"\n"+strings.Replace(first, "Ferry  ", "Ferry (2)", 1))},
		"shift":          {func(p *Pack) (Edit, error) { return p.Shift(1, -1) }, swap(first+"\n\n"+second, second+"\n\n"+first)},
		"shift last":     {func(p *Pack) (Edit, error) { return p.Shift(2, 1) }, swap(broken+"\n# the end\n\n"+last, last+"\n# the end\n\n"+broken)},
	}
	forms := map[string]func(string) string{
		"plain":   func(text string) string { return text },
		"unended": func(text string) string { return strings.TrimSuffix(text, "\n") },
		"old Mac": func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"Notepad": func(text string) string { return byteOrderMark + strings.ReplaceAll(text, "\n", "\r\n") },
	}
	for form, written := range forms {
		for name, c := range edits {
			e, err := c.edit(must(parse("pack.txt", []byte(written(sample)))))
			if err != nil {
				t.Errorf("%s, %s: %v", form, name, err)
			} else if got := string(e.Pack.data); got != written(c.want) {
				t.Errorf("%s, %s: got\n%q\nwant\n%q", form, name, got, written(c.want))
			}
		}
	}
}

func TestAnyNameReadsBack(t *testing.T) {
	p := must(parse("pack.txt", []byte(sample)))
	for typed, want := range map[string]string{
		"two\r\nlines": "two lines", "x\nname: y": "x name: y", easyLot: easyLot, "..xx..": "..xx..", "# 7": "# 7",
		"pack: Mine": "pack: Mine", "10110": "10110", `"a", b;`: `"a", b;`, "駐車場": "駐車場", "\x1b[2J": "\ufffd[2J",
	} {
		added := must(p.Add(level(typed, smallLot))).Pack
		renamed := must(added.Rename(0, typed)).Pack
		noted := must(renamed.Annotate(1, typed)).Pack
		if got := []string{noted.At(4).Name, noted.At(0).Name, noted.At(1).Note}; !slices.Equal(got, []string{want, want, want}) {
			t.Errorf("%q reads back as %q", typed, got)
		}
	}
	if _, err := p.Rename(0, " \n"); !errors.Is(err, ErrNoName) {
		t.Errorf("an empty name: %v", err)
	}
	if _, err := p.Annotate(0, strings.Repeat("long ", 20_000)); !strings.Contains(fmt.Sprint(err), "too long") {
		t.Errorf("an endless note: %v", err)
	}
}

func TestALevelTakesItsPlayerAlong(t *testing.T) {
	s := newShop(t)
	rows := strings.ToUpper(strings.ReplaceAll(easyRows, "x", "q"))
	from := s.put("from.txt", "player: Q\n\nname: One\n"+rows+"\nname: Two\n"+rows)
	to := s.put("to.txt", strings.ReplaceAll(sample, "\n", "\r\n"))
	must(0, s.Do(must(from.MoveTo(1, to))))
	moved := must(Open(to.Path))
	if got := moved.At(4); got.Name != "Two" || got.Position != from.At(1).Position || !strings.HasPrefix(string(moved.data), string(to.data)) {
		t.Errorf("the pack has become\n%s", moved.data)
	}
	if got := contents(from.Path); got != "player: Q\n\nname: One\n"+rows {
		t.Errorf("it left\n%s", got)
	}
}

// Boards that touch, a pack line out of place and a footnote all make an edit able to spoil its neighbours.
func TestRandomEditsWorkAndAreUndoneToTheByte(t *testing.T) {
	const cramped = "name: A\npack: Late\n" + easyRows + easyRows + easyLot + "\n" + last + "\nQQ.A..\n...A..\n......\n......\n......\n......\nplayer: Q\n\npack: Two\n" + smallLot
	s, random := newShop(t), rand.New(rand.NewPCG(3, 4))
	paths := []string{s.put("a.txt", sample).Path, s.put("b.txt", cramped).Path}
	for step := range 120 {
		side := random.IntN(2)
		p, other := must(Open(paths[side])), must(Open(paths[1-side]))
		i, fresh := random.IntN(max(p.Len(), 1)), level("New", []string{easyLot, smallLot}[step%2])
		edits := []func() (Edit, error){
			func() (Edit, error) { return p.Add(fresh) },
			func() (Edit, error) { return p.Replace(i, fresh) },
			func() (Edit, error) { return p.Duplicate(i) },
			func() (Edit, error) { return p.Delete(i) },
			func() (Edit, error) { return p.MoveTo(i, other) },
			func() (Edit, error) { return p.Shift(max(i, 1), -1) },
		}
		e, err := edits[random.IntN(min(len(edits), 1+p.Len()*p.Len()))]()
		if err != nil {
			t.Fatalf("step %d, level %d: %v\n%s", step, i, err, p.data)
		}
		must(0, s.Do(e))
	}
	for s.CanUndo() {
		must(s.Undo(""))
	}
	if contents(paths[0]) != sample || contents(paths[1]) != cramped {
		t.Errorf("undoing all left\n%s\n%s", contents(paths[0]), contents(paths[1]))
	}
}

func TestALevelMayDifferFromWhatTheTopOfTheFileSays(t *testing.T) {
	for _, text := range []string{
		"player: Q\n\nname: A\n" + strings.ToUpper(strings.ReplaceAll(easyRows, "x", "q")),
		"pack: Small\nsize: 4x4\nexit: left\n\nname: A\n..xx\n....\n....\n....\n",
	} {
		added := must(must(parse("pack.txt", []byte(text))).Add(level("B", easyLot))).Pack
		if shifted, err := added.Shift(1, -1); err != nil || shifted.Pack.At(0).Position.Code() != easyLot {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestOtherFormatsAreNotEdited(t *testing.T) {
	s := newShop(t)
	s.put("bare.txt", easyRows+"\n"+last+"\nlot:xx\n"+smallLot)
	path := filepath.Join(s.dirs.Levels, "other")
	for _, text := range []string{
		"2\n" + easyRows + "0\n",
		"car,orientation,col,row,length\nX,H,1,3,2\n",
		"60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332\n",
		"x,x,.,.,.,.\n" + strings.Repeat(".,.,.,.,.,.\n", 5),
	} {
		must(0, os.WriteFile(path, []byte(text), 0o600))
		if _, err := Open(path); !strings.Contains(fmt.Sprint(err), "not in budge's own pack format") {
			t.Errorf("%q: %v", text, err)
		}
	}
	if _, err := parse("file", []byte("Dear diary\n")); err == nil {
		t.Error("a file with no level was taken for an empty pack")
	}
}

func TestALevelIsFoundAgain(t *testing.T) {
	p := must(parse("pack.txt", []byte(sample)))
	origin := p.Origin(1)
	for want, e := range map[int]Edit{
		0: must(p.Delete(0)), 1: must(p.Rename(1, "Wharf")), 2: must(p.Duplicate(0)), -1: must(p.Replace(1, level("Quay", easyLot))),
	} {
		if got := e.Pack.Find(origin); got != want {
			t.Errorf("having %s, it is at %d", e.Description, got)
		}
	}
	relettered := level("", "lot:aa...bc..d.bcxxd.bc..d..e...ffe.ggg.")
	if p.IndexOfBoard(relettered, -1) != 0 || p.IndexOfBoard(relettered, 0) != -1 {
		t.Error("a repeat under other letters is missed, or a level repeats itself")
	}
}

func TestALevelIsNotMovedToItsOwnPackUnderAnotherName(t *testing.T) {
	p := newShop(t).put("a.txt", sample)
	link := filepath.Join(t.TempDir(), "link.txt")
	if err := os.Symlink(p.Path, link); err != nil {
		t.Skip(err)
	}
	if _, err := p.MoveTo(0, must(Open(link))); err == nil {
		t.Error("the move would write the pack twice, the second time without the level")
	}
}
