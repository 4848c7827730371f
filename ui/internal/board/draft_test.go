package board

import (
	"image"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/anylot"
	"budge/internal/dev/testkit"
	"budge/solver"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
)

// edit presses keys in a draft, where a letter is a tool's default key. It stops at the first error.
func edit(t *testing.T, d Draft, presses string) (Draft, error) {
	t.Helper()
	for _, key := range presses {
		next, err := editOnce(t, d, key)
		if err != nil {
			return d, err
		}
		d = next
	}
	return d, nil
}

func editOnce(t *testing.T, d Draft, key rune) (Draft, error) {
	t.Helper()
	for _, tool := range d.Tools() {
		bound := slices.ContainsFunc(keys.Specs, func(s keys.Spec) bool {
			return s.Action == tool.Action && slices.Contains(strings.Fields(s.Keys), string(key))
		})
		switch {
		case !bound:
		case tool.Search != nil:
			return tool.Search(t.Context(), solver.New(""))
		default:
			return tool.Use()
		}
	}
	return d.Key(inputs[key])
}

func TestEditingALot(t *testing.T) {
	for _, c := range []struct{ from, keys, want, err string }{
		{"lot:xx../..../....", "z→↓↓ ", "lot:xx.../...../...../...../.....", ""},
		{"lot:xx.a/...a/#..#", "z← ", "lot:xx./.../#..", ""},
		{"lot:xx.a/...a/#..#", "z←→z", "lot:xx.a/...a/#..#", ""},
		{"lot:.axx/.a../....", "z← ", "lot:.xx/.../...", ""},
		{"lot:xx../..../....", "z↑", "", "3 to 16"},
		{"lot:xx../..../....", "e", "lot:xx../..../....:left", ""},
		{"lot:xx../..../....", "ee", "lot:x.../x.../....:down", ""},
		{"lot:xx../..../....", "eee", "lot:x.../x.../....:up", ""},
		{"lot:xx../..../....", "eeee", "lot:xx../..../....", ""},
		{"lot:xx../aa../....", "ee", "lot:xx../aa../....", ""},
		{"lot:xx../..../....", "o", "lot:x.../x.../....:down", ""},
		{"lot:xx../..../....", "↓→c++", "lot:xx../aaaa/....", ""},
		{"lot:xx../..../....", "↓t+++", "", "no room at either end"},
		{"lot:xx../aaaa/....", "↓⇒-", "lot:xx../.aaa/....", ""},
		{"lot:xx../..../....", "-", "", "2 squares or more"},
		{"lot:xx.a/...a/....", "⇒x", "lot:aa.x/...x/....:down", ""},
		{"lot:xx../..../....", "↓↓x", "lot:..../..../xx..", ""},
		{"lot:xx../..../....", "d", "", "needs its red car"},
		{"lot:QQ../AA../....:Q", "↓↓c", "lot:QQ../AA../BB..:Q", ""},
		{testkit.Trapped, "m", "", "trapped"},
		{"lot:xxaa/..../....", "m", "", "trapped"},
		{"lot:...a/xx.a/..../....", "m", "", "no start that sliding can reach is harder"},
	} {
		start := testkit.Parse(t, c.from)
		d, err := edit(t, Of(start).Draft(start), c.keys)
		if err != nil || c.err != "" {
			if err == nil || c.err == "" || !strings.Contains(err.Error(), c.err) {
				t.Errorf("%s after %q: got the error %v", c.from, c.keys, err)
			}
			continue
		}
		if p, err := d.Position(); err != nil || p.Code() != c.want || d.Puzzle() != Of(p) {
			t.Errorf("%s after %q: got %s, %v", c.from, c.keys, d.Text(), err)
		}
	}
}

func TestADragDrawsAVehicleOfAnyLength(t *testing.T) {
	start := testkit.Parse(t, "lot:xx.../...../.....")
	d := Of(start).Draft(start)
	for _, at := range []Pointer{{Gesture: Press, Cell: 9}, {Gesture: Pull, Cell: 8}, {Gesture: Pull, Cell: 5}, {Gesture: Release, Cell: 5}} {
		d = d.Point(at)
	}
	if p, err := d.Position(); err != nil || p.Code() != "lot:xx.../aaaaa/....." {
		t.Errorf("got %s, %v", d.Text(), err)
	}
}

func TestAnUntouchedDraftIsItsLevel(t *testing.T) {
	r := testkit.Rand(9)
	for _, p := range append(testkit.Positions(r, 9), crowdedLot(t, r, 16, 9), namedLot(t, "Red", "AB", "a")) {
		if got, err := Of(p).Draft(p).Position(); err != nil || got != p {
			t.Errorf("%s comes back as %v, %v", p.Code(), got, err)
		}
	}
}

// TestAnyKeysLeaveADraftThatCanBeDrawnAndKept presses keys at random.
func TestAnyKeysLeaveADraftThatCanBeDrawnAndKept(t *testing.T) {
	r, presses := testkit.Rand(10), []rune("→←↓↑→←↓↑⇒⇐⇓⇑  ccttwxodze+-")
	for _, start := range append([]game.Position{crowdedLot(t, r, 16, 16), crowdedLot(t, r, 3, 3)}, testkit.Positions(r, 9)...) {
		d := Of(start).Draft(start)
		for range 400 {
			before, text := d, d.Text()
			d, _ = edit(t, d, string(presses[r.IntN(len(presses))]))
			b := d.Puzzle()
			v := FitPlayable(b, colorful, 42, 15)
			if size := b.Size(v); r.IntN(4) == 0 {
				at := b.Locate(v, image.Pt(r.IntN(size.X), r.IntN(size.Y)))
				at.Gesture = Gesture(r.IntN(3))
				d = d.Point(at)
				d.Draw(canvas.New(size.X, size.Y, canvas.Style{}), v)
			}
			if read, err := b.ParseDraft(d.Text()); err != nil || !read.Same(d) || before.Text() != text {
				t.Fatalf("%q, after %q: %v", d.Text(), text, err)
			}
		}
	}
}

func TestTheTextOfALotsDraft(t *testing.T) {
	const text = "4x5 up x,1,0,2,down AB,1,0,3,across #,3,4"
	d, err := classicLot.ParseDraft(text)
	if err != nil || d.Text() != text || d.Puzzle() != (lotBoard{4, 5, anylot.Up}) {
		t.Fatalf("got %v, %v", d, err)
	}
	for _, b := range All {
		for _, junk := range []string{
			"", "4x5", "4x5 up #,0,0", "2x5 right x,0,0,2,across", "4x5 right x,0,0,2,down", "4x5 out x,0,0,2,across", "4x5 right x,0,4,2,across",
			"4x5 right x,0,0,1,across", "4x5 right x,0,0,2,across x,1,0,2,across", "4x5 right x,0,0,2,across #,9,9", "4x5 right x,-1,0,2,across",
		} {
			if _, err := b.ParseDraft(junk); err == nil {
				t.Errorf("%s reads %q", b.About().Name, junk)
			}
		}
	}
}
