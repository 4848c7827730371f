package lotboard

import (
	"strings"
	"testing"

	"budge/game/lot"
	"budge/internal/testkit"
	"budge/solver"
	"budge/ui/board"
	"budge/ui/board/boardtest"
)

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
		d, err := boardtest.Edit(t, Of(start).Draft(start), c.keys)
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
	for _, at := range []board.Pointer{{Gesture: board.Press, Cell: 9}, {Gesture: board.Drag, Cell: 8}, {Gesture: board.Drag, Cell: 5}, {Gesture: board.Release, Cell: 5}} {
		d = d.Point(at)
	}
	if p, err := d.Position(); err != nil || p.Code() != "lot:xx.../aaaaa/....." {
		t.Errorf("got %s, %v", d.Text(), err)
	}
}

func TestTheTextOfALotsDraft(t *testing.T) {
	const text = "4x5 up x,1,0,2,down AB,1,0,3,across #,3,4"
	d, err := New().ParseDraft(text)
	if err != nil || d.Text() != text || d.Puzzle() != (puzzle{4, 5, lot.Up}) {
		t.Fatalf("got %v, %v", d, err)
	}
}

func TestAVehicleAddedBeforeTheExitDoesNotTrapThePlayer(t *testing.T) {
	for _, presses := range []string{" ", "t", "→ ", "→→t"} {
		d, err := boardtest.Edit(t, New().Draft(nil), presses)
		if err != nil {
			t.Fatal(err)
		}
		p, _ := d.Position()
		if answer, err := solver.New("").Solve(t.Context(), p, solver.Limits{}); err != nil || len(answer.Line) != 2 {
			t.Errorf("%q makes %s, with the line %v (%v)", presses, p.Code(), answer.Line, err)
		}
	}
}
