package workshop

import (
	"fmt"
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
		if _, err := parse("pack.txt", []byte(text)); !strings.Contains(fmt.Sprint(err), "not saved as UTF-8") {
			t.Errorf("%s: got %v", encoding, err)
		}
	}
}

func TestTheUndoHistoryIsBounded(t *testing.T) {
	var lib Library
	largest := fileState{data: make([]byte, maxSize)}
	for i := range 100 {
		lib.remember(Edit{After: i, changes: []fileChange{{"pack.txt", largest, largest}}})
	}
	if len(lib.done) != 32 || lib.done[31].After != 99 {
		t.Errorf("%d edits are kept", len(lib.done))
	}
}
