package workshop

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

func TestANewBoardKeepsTheOldOnesComments(t *testing.T) {
	const head = "pack: Mine\n\nname: A\n"
	for name, c := range map[string]struct{ old, code, want string }{
		"after a code": {"knights:1011001.11101110100100000  # from Ann\n", easyLot, easyLot + "  # from Ann\n"},
		"between rows": {
			"aa...b\nc..d.b\n# the lane\n# twice\ncxxd.b\nc..d..\ne...ff\ne.ggg.\n", easyLot,
			"......\n......\n# the lane\n# twice\nxxab..\n..ab..\n......\n......\n",
		},
		"after a row": {"aa...b # top: a\nc..d.b\ncxxd.b\nc..d..\ne...ff\ne.ggg.\n", easyLot, strings.Replace(easyRows, "\n", " # top: a\n", 1)},
		"walls":       {"# # . . . b\n. . . d . b\n. x x d . b\n. . . d # .\n. . . . f f\n. . g g g .\n", easyLot, easyRows},
		"a row that is gone": {
			"aa...b\nc..d.b\ncxxd.b\nc..d..\ne...ff\n# the last row\ne.ggg.\n", "knights:1011001.11101110100100000",
			"# the last row\n10110\n01.11\n10111\n01001\n00000\n",
		},
	} {
		e, err := must(parse("pack.txt", []byte(head+c.old))).Replace(0, level("A", c.code))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := string(e.Pack.data); got != head+c.want {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestOnlyUTF8IsEdited(t *testing.T) {
	for encoding, text := range map[string]string{
		"Shift-JIS":    "# \x92\x93\x8e\xd4\x8f\xea\nname: A\n" + easyLot + "\n",
		"Windows-1252": "pack: Caf\xe9\n\nname: A\n" + easyLot + "\n",
		"UTF-16":       "\xff\xfe" + strings.Join(strings.Split("name: A\n"+easyLot+"\n", ""), "\x00") + "\x00",
	} {
		if _, err := parse("pack.txt", []byte(text)); !errors.Is(err, ErrNotUTF8) {
			t.Errorf("%s: got %v", encoding, err)
		}
	}
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestUndoKeepsOnlyWhatChanged(t *testing.T) {
	var text strings.Builder
	for i := range 100 {
		fmt.Fprintf(&text, "name: Level %d\nnote: %s\n%s\n\n", i, strings.Repeat("long ", 200), easyLot)
	}
	lib := newShop(t)
	path := lib.put("a.txt", text.String()).Path
	const edits = 20
	before := liveBytes()
	for i := range edits {
		must(0, lib.Do(must(must(Open(path)).Shift(i, 1))))
	}
	if kept := liveBytes() - before; kept > 4*int64(text.Len()) {
		t.Errorf("%d edits of %d bytes keep %d", edits, text.Len(), kept)
	}
	for range edits {
		must(lib.Undo(path))
	}
	if contents(path) != text.String() {
		t.Error("undoing them all does not give the file back")
	}
}
