package lot_test

import (
	"strings"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/solution"
	"budge/internal/testkit"
)

func TestCodes(t *testing.T) {
	for code, want := range map[string]string{
		"lot:cca/x.a/x.a/.bb:up":                        "",
		"lot:cca/Q.a/Q.a/#bb:Q:down":                    "",
		"lot:..../xx.a/...a":                            "",
		"lot:aaaa../....../xx..../....../....../......": "",
		"lot:..../xx.a/...a:x:RIGHT":                    "lot:..../xx.a/...a",
		"lot:aa...b/c..d.b/cxxd.b/c..d../e...ff/e.ggg.": testkit.Lot8,
		"lot:oo..../BBB.../XX..../....../....../......": "lot:aa....bbb...xx......................",
	} {
		if want == "" {
			want = code
		}
		if got := testkit.Parse(t, code).Code(); got != want {
			t.Errorf("%s is written %s, not %s", code, got, want)
		}
	}
}

func TestBadCodes(t *testing.T) {
	for code, want := range map[string]string{
		"xx/..":                            "each side must have 3 to 16",
		strings.Repeat(".../", 16) + "xx.": "is 17x3",
		"xx./../...":                       "row 2 has 2 squares",
		"xx./a../.a.":                      "not straight",
		"xx./a../...":                      "only one square",
		"xx./?../...":                      "is not a square",
		"aa./.../...":                      "no vehicle x",
		"x../x../...":                      "must be up or down",
		"xx./.../...:up":                   "must be left or right",
		"xx./.../...:north":                "right, left, up or down",
	} {
		if _, err := lot.ParseCode(code, "", ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", code, err, want)
		}
	}
}

func TestLeavingByEachSide(t *testing.T) {
	for code, line := range map[string]string{
		"lot:xx./.../...": "x+1", "lot:.xx/.../...": "x+1", "lot:xx./.../...:left": "x-1", "lot:..xx/..../....:left": "x-1 x-1",
		"lot:x../x../...:up": "x+1 x-1", "lot:x../x../.../...:down": "x+2",
	} {
		g := game.New(testkit.Parse(t, code))
		if _, _, err := solution.Play(g, line); err != nil || !g.Position().Solved() || g.Count() != 1 {
			t.Errorf("%s: %s counts %d: %v", code, line, g.Count(), err)
		}
	}
	if _, err := game.Replay(testkit.Parse(t, "lot:..xx/..../....:left"), []string{"x-3"}, 1); err == nil || !strings.Contains(err.Error(), "to the edge: x-2") {
		t.Errorf("driving past the edge gives %v", err)
	}
}

func TestTurningKeepsTheRules(t *testing.T) {
	r := testkit.Rand(1)
	for range 20 {
		classic := testkit.Lot(r, 6)
		l, want := lot.Of(classic), testkit.Distance(classic)
		for range 4 {
			l = l.Turned()
			p, err := l.Position()
			if err != nil || len(p.Moves()) != len(classic.Moves()) || testkit.Distance(p) != want {
				t.Fatalf("%s plays differently when turned: %v", classic.Code(), err)
			}
		}
	}
}

func TestLongNames(t *testing.T) {
	for _, code := range []string{testkit.Lot8, "lot:cca/x.a/x.a/.bb:up"} {
		lettered := testkit.Parse(t, code)
		l := lot.Of(lettered)
		l.Vehicles[1].Name = "AB"
		named, err := l.Position()
		if err != nil || named.Key() != lettered.Key() {
			t.Fatalf("%s: a name changes the key: %v", code, err)
		}
		if m, err := named.ParseMove("ab+1"); err != nil || named.Notation(m) != "AB+1" {
			t.Errorf("%s: ab+1 is not read: %v", code, err)
		}
		if back, err := lot.WithNames(testkit.Parse(t, named.Code()), lot.LostNames(named)); err != nil || back != named {
			t.Errorf("%s: the names do not come back: %v", code, err)
		}
	}
}
