package lotboard

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach/lotcoach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/ui/board"
)

// controls let the player take a vehicle, with the cursor, its label or the mouse, and then slide it.
type controls struct {
	cursor int
	held   int    // a vehicle's index, or None
	typed  string // the start of a label, if the last key took a vehicle

	dragging bool
	grabbed  board.Pointer // where the drag began
	drag     float64       // how far the vehicle has been dragged, in squares
}

func (puzzle) Controls(p game.Position) board.Controls {
	l := lot.Of(p)
	return &controls{cursor: l.First(l.Vehicles[0]), held: board.None}
}

func (c *controls) Key(p game.Position, in board.Input) (game.Move, error) {
	l, typed := lot.Of(p), c.typed
	c.cancelInput()
	if in.Rune != 0 {
		found := c.selectByLabel(l, typed, in.Rune)
		if found {
			return game.Move{}, nil
		}
	}
	switch {
	case unicode.IsDigit(in.Rune):
		return c.slideToStop(l, in.Rune)
	case in.Rune != 0:
		return game.Move{}, fmt.Errorf("there is no vehicle %c", in.Rune)
	case in.Choose:
		return game.Move{}, c.takeOrLetGo(l)
	case in.Far && l.At(c.cursor) != board.None:
		return c.slideFar(l, in.Step)
	case c.held != board.None && liesAlong(l.Vehicles[c.held], in.Step):
		return l.Slide(l.Vehicles[c.held], in.Step.X+in.Step.Y), nil
	}
	c.held = board.None
	c.moveCursor(l, in.Step)
	return game.Move{}, nil
}

// cancelInput forgets a half-typed label and an unfinished drag.
func (c *controls) cancelInput() {
	c.typed = ""
	c.dragging = false
	c.drag = 0
}

// liesAlong reports whether an arrow key points along a vehicle's lane.
func liesAlong(v lot.Vehicle, step image.Point) bool { return v.Down == (step.Y != 0) }

// selectByLabel takes a vehicle by a key of its label, and reports whether any label matched.
// The key continues what has been typed if it can, and otherwise starts a new label.
// Repeating a first letter cycles through the labels that start with it: A, AB, AC, A.
func (c *controls) selectByLabel(l lot.Lot, typed string, key rune) bool {
	labels := labelsOf(l)
	longer, fresh := matchingLabels(labels, typed+string(key)), matchingLabels(labels, string(key))
	again := typed != "" && strings.Trim(typed, string(key)) == ""
	cycling := again && len(typed) == 1 && c.held != fresh[0]
	switch {
	case len(longer) > 0 && !cycling:
		c.held = longer[0]
		c.typed = typed + string(key)
	case again:
		c.held = fresh[(slices.Index(fresh, c.held)+1)%len(fresh)]
		c.typed = string(key)
	case len(fresh) > 0:
		c.held = fresh[0]
		c.typed = string(key)
	default:
		return false
	}
	c.cursor = l.First(l.Vehicles[c.held])
	return true
}

func (c *controls) takeOrLetGo(l lot.Lot) error {
	if c.held != board.None {
		c.held = board.None
		return nil
	}
	c.held = l.At(c.cursor)
	if c.held == board.None {
		return errors.New("there is no vehicle here: move the cursor onto one")
	}
	return nil
}

// moveCursor moves the cursor by one square or, if it is on a vehicle, to the first square beyond it.
func (c *controls) moveCursor(l lot.Lot, step image.Point) {
	leaving := l.At(c.cursor)
	for at := board.ColRow(c.cursor, l.Cols).Add(step); at.In(image.Rect(0, 0, l.Cols, l.Rows)); at = at.Add(step) {
		c.cursor = l.Cell(at.Y, at.X)
		if leaving == board.None || l.At(c.cursor) != leaving {
			return
		}
	}
}

func (c *controls) slideFar(l lot.Lot, step image.Point) (game.Move, error) {
	c.held = l.At(c.cursor)
	v := l.Vehicles[c.held]
	if !liesAlong(v, step) {
		return game.Move{}, prose.Errorf("%s slides only %s and %s", lotcoach.Vehicle(l, c.held), directionName(v, -1), directionName(v, 1))
	}
	// A vehicle with no room tries one square, so that the rules say what stops it.
	back, forth := l.Range(c.held)
	if step.X+step.Y < 0 {
		return l.Slide(v, min(back, -1)), nil
	}
	return l.Slide(v, max(forth, 1)), nil
}

// stopsOf returns the slides that the digits stand for while a vehicle is held: the 8
// shortest, in order along its lane. Here they are -2, -1 and +1:
//
//	1 2 A A 3 B
func stopsOf(l lot.Lot, index int) (slides []int) {
	const digits = 8
	back, forth := l.Range(index)
	for forth-back > digits {
		if forth > -back {
			forth--
		} else {
			back++
		}
	}
	for n := back; n <= forth; n++ {
		if n != 0 {
			slides = append(slides, n)
		}
	}
	return slides
}

func (c *controls) slideToStop(l lot.Lot, digit rune) (game.Move, error) {
	if c.held == board.None {
		return game.Move{}, errors.New("take a vehicle first, with Shift and its letter")
	}
	stops, i := stopsOf(l, c.held), int(digit-'1')
	if i < 0 || i >= len(stops) {
		return game.Move{}, fmt.Errorf("no square carries a %c just now", digit)
	}
	return l.Slide(l.Vehicles[c.held], stops[i]), nil
}

func (c *controls) Point(p game.Position, at board.Pointer) (game.Move, error) {
	l := lot.Of(p)
	if at.Gesture == board.Press {
		return c.press(l, at), nil
	}
	if !c.dragging {
		return game.Move{}, nil
	}
	v, pulled := l.Vehicles[c.held], at.X-c.grabbed.X
	if v.Down {
		pulled = at.Y - c.grabbed.Y
	}
	back, forth := l.Range(c.held)
	c.drag = board.Clamp(pulled, float64(back), float64(forth))
	if at.Gesture == board.Drag {
		return game.Move{}, nil
	}
	n := board.Round(c.drag)
	c.dragging = false
	c.drag = 0
	if n == 0 {
		return game.Move{}, nil
	}
	return l.Slide(v, n), nil
}

// press takes a vehicle, or sends the held one to a square of its lane.
func (c *controls) press(l lot.Lot, at board.Pointer) game.Move {
	c.cancelInput()
	pressed := vehicleAt(l, at.Cell)
	if pressed == board.None && c.held != board.None {
		if n := c.slideFor(l, at); n != 0 {
			return l.Slide(l.Vehicles[c.held], n)
		}
	}
	c.held = pressed
	c.dragging = pressed != board.None
	c.grabbed = at
	if at.Cell != board.None {
		c.cursor = at.Cell
	}
	return game.Move{}
}

// slideFor returns the slide that takes the held vehicle to a clicked square, or 0.
// A click outside the lot counts only if it sends the player's car to the exit road.
func (c *controls) slideFor(l lot.Lot, at board.Pointer) int {
	n, out := slideTo(l.Vehicles[c.held], squareUnder(at)), l.Exit.Sign()
	beyond := n*out - l.ToExit()*out
	playerSentToRoad := c.held == 0 && beyond > 0 && beyond <= 2
	switch {
	case at.Cell != board.None:
		return n
	case playerSentToRoad:
		return out * max(l.ToExit()*out, 1)
	}
	return 0
}

// Moved keeps the cursor on the held vehicle.
func (c *controls) Moved(p game.Position) {
	c.cancelInput()
	if l := lot.Of(p); c.held != board.None && l.At(c.cursor) != c.held {
		c.cursor = l.First(l.Vehicles[c.held])
	}
}

func (c *controls) Mark(s *board.Scene) {
	s.Cursor = c.cursor
	s.Held = c.held != board.None
	s.Drag = c.drag
}

func (c *controls) Coach(p game.Position, best game.Move) string {
	l := lot.Of(p)
	i, _ := l.SlideOf(best)
	piece, move := explain.Move(p, best)
	switch {
	case c.held == i:
		return "Use the {arrows} to " + move + "."
	case l.At(c.cursor) == i:
		return "Press {choose} to take " + piece + "."
	case c.held != board.None:
		return fmt.Sprintf("Next comes %s: take it with %s.", piece, keysFor(l, i))
	}
	return fmt.Sprintf("Take %s with %s, or reach it with the {arrows}.", piece, keysFor(l, i))
}
