package lot

import (
	"strings"
	"testing"
)

func TestLetters(t *testing.T) {
	const rest = ".................."
	for _, c := range []struct {
		name, cells string
		named       byte
		want        string // the code's cells, or a part of the error
	}{
		{"lower case", "oo----______xx...." + rest, 0, "oo..........xx...." + rest},
		{"o is empty among capitals", "OOooooooooooXXoooo" + rest, 0, "OO..........XX...." + rest},
		{"Fogleman's", "xoBBooooooooAAooox" + rest, 0, "#.BB........AA...#" + rest},
		{"x among capitals", "AA..........xx...." + rest, 0, "AA..........xx...." + rest},
		{"X outranks A", "XX..........AA...." + rest, 0, "XX..........AA...." + rest},
		{"a red car", "AA..........rr...." + rest, 0, "AA..........rr...." + rest},
		{"named", "AA..........QQ...." + rest, 'q', "AA..........QQ...." + rest + ":Q"},
		{"never a guess", "AA..........QQ...." + rest, 0, "player: Q"},
		{"two candidates", "............RRPP.." + rest, 0, "--player Q"},
		{"named but absent", "AA..........QQ...." + rest, 'Z', "no vehicle has that letter"},
		{"bent", "aa....a.....xx...." + rest, 0, "vehicle a is not straight"},
		{"wrapped", ".....aa.....xx...." + rest, 0, "vehicle a is not straight"},
		{"too long", "aaaa........xx...." + rest, 0, "4 squares long"},
		{"too short", "a...........xx...." + rest, 0, "only one square"},
		{"player lies down", "x.....x..........." + rest, 0, "must lie across"},
		{"foreign", "é...........xx...." + rest, 0, "is not a square"},
		{"short", "xx", 0, "has 2 squares"},
	} {
		p, err := Parse(c.cells, c.named)
		if err != nil && !strings.Contains(err.Error(), c.want) || err == nil && p.Code() != "lot:"+c.want {
			t.Errorf("%s: got %v, want %s", c.name, err, c.want)
		}
	}
}

func TestKeyIgnoresLettering(t *testing.T) {
	a, _ := Parse("aa...bc..d.bcxxd.bc..d..e...ffe.ggg.", 0)
	b, _ := Parse("ZZoooYCooDoYCAADoYCooDooEoooFFEoGGGo", 0)
	if a.Key() != b.Key() || a.Code() == b.Code() {
		t.Errorf("keys %s and %s", a.Key(), b.Key())
	}
}
