package lotboard

import (
	"image"
	"strings"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/testkit"
	"budge/ui/board"
	"budge/ui/board/boardtest"
)

// A testGame plays a lot through its controls.
type testGame struct {
	board.Controls
	game *game.Game
	err  error // of the last key or click
}

func newTestGame(p game.Position) *testGame {
	return &testGame{Controls: Of(p).Controls(p), game: game.New(p)}
}

func (h *testGame) play(m game.Move, err error) {
	if err == nil && m != (game.Move{}) {
		err = h.game.Play(m)
		h.Moved(h.game.Position())
	}
	h.err = err
}

func (h *testGame) press(keys string) {
	for _, key := range keys {
		h.play(h.Key(h.game.Position(), boardtest.InputOf(key)))
	}
}

func (h *testGame) point(gesture board.Gesture, square image.Point) {
	b := Of(h.game.Position()).(puzzle)
	v := board.FitPlayable(b, boardtest.Colorful, 60, 19)
	at := b.Locate(v, board.Middle(b.layout(v).squareArea(square)))
	at.Gesture = gesture
	h.play(h.Point(h.game.Position(), at))
}

func (h *testGame) moves() string {
	steps, _ := h.game.History()
	return strings.Join(steps, " ")
}

// holding returns the name of the held vehicle.
func (h *testGame) holding() string {
	s := board.Scene{Position: h.game.Position()}
	h.Mark(&s)
	l := lot.Of(h.game.Position())
	if !s.Held {
		return ""
	}
	return l.Vehicles[l.At(s.Cursor)].Name
}

const roomyLot = "lot:.aa.../....b./.xx.b./....../......"

func TestKeysSlideVehicles(t *testing.T) {
	for _, c := range []struct{ keys, moves, err string }{
		{"A⇒", "a+3", ""},
		{"A⇒←", "a+2", ""},
		{"⇐", "x-1", ""},
		{"B⇓X⇒", "b+2 x+3", ""},
		{" ↑ →", "a+1", ""},      // a crosswise arrow lets go
		{"→ ↓↓ ", "b+2 x+3", ""}, // with the lane clear, one key drives out
		{"A⇓", "", "car a slides only left and right"},
		{"⇒⇒", "x+1", "blocked by b"},
		{"Q", "", "there is no vehicle Q"},
	} {
		h := newTestGame(testkit.Parse(t, roomyLot))
		h.press(c.keys)
		if h.moves() != c.moves || (h.err == nil) != (c.err == "") || h.err != nil && !strings.Contains(h.err.Error(), c.err) {
			t.Errorf("%q: got %q and %v", c.keys, h.moves(), h.err)
		}
	}
}

func TestTheArrowsReachEveryVehicle(t *testing.T) {
	r := testkit.Rand(8)
	for i := range 2000 {
		l := lot.Of(testkit.Lot(r, 2+i%11))
		if i%400 == 0 {
			l = lot.Of(boardtest.CrowdedLot(t, r, 4+r.IntN(13), 4+r.IntN(13)))
		}
		from := r.IntN(len(l.Vehicles))
		reached := board.Reachable(from, func(from int, step image.Point) int { return neighbour(l, from, step) })
		if len(reached) != len(l.Vehicles) {
			t.Fatalf("%s: from %s they reach only %v", boardtest.PositionOf(t, l).Code(), l.Vehicles[from].Name, reached)
		}
	}
}

func TestTypingALabelTakesItsVehicle(t *testing.T) {
	p := boardtest.NamedLot(t, "X", "A", "a", "B", "AB", "AC", "c", "car1", "car12", "car2", "V10", "V20")
	for keys, want := range map[string]string{
		"A": "A", "AA": "a", "AB": "AB", "AC": "AC", "ABB": "B", "ABA": "A", "AAA": "AB", "AAAA": "AC", "AAAAA": "A", "BA": "A",
		"C": "c", "C1": "car1", "C12": "car12", "C2": "car2", "CAR2": "car2", "V": "V10", "V2": "V20", "VV": "V20",
	} {
		h := newTestGame(p)
		h.press(keys)
		if h.holding() != want || h.err != nil {
			t.Errorf("%q takes %q, not %q: %v", keys, h.holding(), want, h.err)
		}
	}
	p = boardtest.CrowdedLot(t, testkit.Rand(1), 16, 16)
	l := lot.Of(p)
	for i, label := range labelsOf(l) {
		h := newTestGame(p)
		h.press(strings.ToUpper(label))
		if h.holding() != l.Vehicles[i].Name {
			t.Errorf("%s takes %s", label, h.holding())
		}
	}
}

func TestTheMouseMovesVehicles(t *testing.T) {
	a, b, x := image.Pt(1, 0), image.Pt(4, 1), image.Pt(1, 2)
	for _, c := range []struct {
		clicks []image.Point
		moves  string
	}{
		{[]image.Point{a, {4, 0}}, "a+2"},
		{[]image.Point{a, {0, 0}}, "a-1"},
		{[]image.Point{a, {3, 3}, {4, 0}}, ""}, // a click outside its lane lets go
		{[]image.Point{a, b, {4, 4}, x, {6, 2}}, "b+2 x+3"},
		{[]image.Point{x, {5, 2}}, ""},
	} {
		h := newTestGame(testkit.Parse(t, roomyLot))
		for _, square := range c.clicks {
			h.point(board.Press, square)
			h.point(board.Release, square)
		}
		if h.moves() != c.moves {
			t.Errorf("%v: got %q, want %q", c.clicks, h.moves(), c.moves)
		}
	}
	h := newTestGame(testkit.Parse(t, roomyLot))
	h.point(board.Press, x)
	h.point(board.Drag, image.Pt(5, 3))
	h.point(board.Release, image.Pt(5, 3))
	if h.moves() != "x+1" {
		t.Errorf("a drag against another car plays %q", h.moves())
	}
}

func TestEachExitIsReachedByKeyAndByClick(t *testing.T) {
	for _, code := range []string{"lot:..../xx../..../aa..", "lot:..../..xx/..../aa.."} {
		l := lot.Of(testkit.Parse(t, code))
		for range 4 {
			l = l.Turned()
			car := l.Vehicles[0]
			byKey, byClick := newTestGame(boardtest.PositionOf(t, l)), newTestGame(boardtest.PositionOf(t, l))
			byKey.press(string([]rune("⇒⇐⇓⇑")[l.Exit]))
			byClick.point(board.Press, squaresOf(car).Min)
			byClick.point(board.Release, squaresOf(car).Min)
			byClick.point(board.Press, leadingSquare(car, l.ToExit()+l.Exit.Sign()))
			if !byKey.game.Position().Solved() || !byClick.game.Position().Solved() {
				t.Errorf("%s, exit %s: the key plays %q and the click %q", code, l.Exit, byKey.moves(), byClick.moves())
			}
		}
	}
}
