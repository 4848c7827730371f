package lotboard

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach/lotcoach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/ui/board"
)

// controls let the player take a vehicle, with the cursor, its label or the mouse, and then slide it.
type controls struct {
	at    int    // the index of the vehicle under the cursor
	held  bool   // the arrows slide it
	typed string // the start of a label, if the last key took a vehicle

	grabbed *board.Pointer // where the drag began, or nil if there is none
	drag    float64        // how far the vehicle has been dragged, in squares
}

func (puzzle) Controls(game.Position) board.Controls { return new(controls) }

func (c *controls) Key(p game.Position, in board.Input) (game.Move, error) {
	l, typed := lot.Of(p), c.typed
	c.Moved(p)
	switch v := l.Vehicles[c.at]; {
	case in.Rune != 0:
		return game.Move{}, c.selectByLabel(l, typed, in.Rune)
	case in.Choose && isLaneClear(l):
		return wayOut(l), nil
	case in.Choose:
		c.held = !c.held
	case in.Far:
		return c.slideFar(l, in.Step)
	case c.held && liesAlong(v, in.Step):
		return l.Slide(v, in.Step.X+in.Step.Y), nil
	default:
		c.at, c.held = neighbour(l, c.at, in.Step), false
	}
	return game.Move{}, nil
}

// wayOut returns the slide by which the player's car leaves, if nothing is in its way.
func wayOut(l lot.Lot) game.Move {
	return l.Slide(l.Vehicles[0], cmp.Or(l.ToExit(), l.Exit.Sign()))
}

func isLaneClear(l lot.Lot) bool {
	back, forth := l.Range(0)
	return back <= l.ToExit() && l.ToExit() <= forth
}

func (c *controls) Choice(p game.Position) string {
	switch {
	case isLaneClear(lot.Of(p)):
		return board.DriveOut
	case c.held:
		return "let go"
	}
	return "take"
}

// neighbour returns the vehicle that an arrow leads to from another. That is the nearest, except that a vehicle
// which no arrow would reach is put on the way of one that passes it.
func neighbour(l lot.Lot, from int, step image.Point) int {
	arrows := make([]map[image.Point]int, len(l.Vehicles))
	for i := range arrows {
		arrows[i] = map[image.Point]int{}
		for _, way := range board.Steps {
			arrows[i][way] = nearest(l, i, way)
		}
	}
	press := func(from int, way image.Point) int { return arrows[from][way] }
	for start := range arrows {
		reached := board.Reachable(start, press)
		for missed := range arrows {
			for _, way := range board.Steps {
				if before := arrows[missed][way.Mul(-1)]; !reached[missed] && reached[before] {
					arrows[missed][way], arrows[before][way] = arrows[before][way], missed
					reached = board.Reachable(start, press)
				}
			}
		}
	}
	return arrows[from][step]
}

// nearest returns the nearest vehicle whose middle is further in a direction than another's, or else that one.
// Squares to the side of the arrow count for more than those along it.
func nearest(l lot.Lot, from int, step image.Point) int {
	here := squaresOf(l.Vehicles[from])
	best, least := from, math.MaxInt
	for i, v := range l.Vehicles {
		there := squaresOf(v)
		apart := board.NearestIn(there, here.Min)
		apart = apart.Sub(board.NearestIn(here, apart))
		middles := there.Min.Add(there.Max).Sub(here.Min.Add(here.Max))
		along := func(d image.Point) int { return d.X*step.X + d.Y*step.Y }
		aside := func(d image.Point) int { return board.Abs(d.X*step.Y - d.Y*step.X) }
		if cost := 4*(along(apart)+2*aside(apart)) + along(middles) + aside(middles); along(middles) > 0 && cost < least {
			best, least = i, cost
		}
	}
	return best
}

// liesAlong reports whether an arrow key points along a vehicle's lane.
func liesAlong(v lot.Vehicle, step image.Point) bool { return v.Down == (step.Y != 0) }

// selectByLabel takes a vehicle by a key of its label. The key continues what has been typed if it can, and otherwise
// starts a new label. Repeating a first letter cycles through the labels that start with it: A, AB, AC, A.
func (c *controls) selectByLabel(l lot.Lot, typed string, key rune) error {
	labels := labelsOf(l)
	longer, fresh := matchingLabels(labels, typed+string(key)), matchingLabels(labels, string(key))
	again := typed != "" && strings.Trim(typed, string(key)) == ""
	cycling := again && len(typed) == 1 && c.at != fresh[0]
	switch {
	case len(longer) > 0 && !cycling:
		c.at, c.typed = longer[0], typed+string(key)
	case again:
		c.at, c.typed = fresh[(slices.Index(fresh, c.at)+1)%len(fresh)], string(key)
	case len(fresh) > 0:
		c.at, c.typed = fresh[0], string(key)
	default:
		return fmt.Errorf("there is no vehicle %c", key)
	}
	c.held = true
	return nil
}

func (c *controls) slideFar(l lot.Lot, step image.Point) (game.Move, error) {
	c.held = true
	v := l.Vehicles[c.at]
	if !liesAlong(v, step) {
		return game.Move{}, prose.Errorf("%s slides only %s and %s", lotcoach.Vehicle(l, c.at), v.Heading(-1), v.Heading(1))
	}
	// A vehicle with no room tries one square, so that the rules say what stops it.
	back, forth := l.Range(c.at)
	if step.X+step.Y < 0 {
		return l.Slide(v, min(back, -1)), nil
	}
	return l.Slide(v, max(forth, 1)), nil
}

func (c *controls) Point(p game.Position, at board.Pointer) (game.Move, error) {
	l := lot.Of(p)
	if at.Gesture == board.Press {
		c.Moved(p)
		return c.press(l, at), nil
	}
	if c.grabbed == nil {
		return game.Move{}, nil
	}
	v, pulled := l.Vehicles[c.at], at.X-c.grabbed.X
	if v.Down {
		pulled = at.Y - c.grabbed.Y
	}
	back, forth := l.Range(c.at)
	c.drag = board.Clamp(pulled, float64(back), float64(forth))
	if at.Gesture == board.Drag {
		return game.Move{}, nil
	}
	n := board.Round(c.drag)
	c.Moved(p)
	if n == 0 {
		return game.Move{}, nil
	}
	return l.Slide(v, n), nil
}

// press takes a vehicle, sends the held one to a square of its lane, or sends the player's car to the exit road.
func (c *controls) press(l lot.Lot, at board.Pointer) game.Move {
	const road = 2 // squares beyond the edge
	pressed := l.At(at.Cell)
	square := image.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y))) // it may be outside the lot
	beyond := (slideTo(l.Vehicles[0], square) - l.ToExit()) * l.Exit.Sign()
	switch n := slideTo(l.Vehicles[c.at], square); {
	case pressed != board.None:
		c.at, c.held, c.grabbed = pressed, true, &at
	case at.Cell == board.None && beyond > 0 && beyond <= road:
		return wayOut(l)
	case at.Cell != board.None && c.held && n != 0:
		return l.Slide(l.Vehicles[c.at], n)
	default:
		c.held = false
	}
	return game.Move{}
}

// Moved forgets a half-typed label and an unfinished drag.
func (c *controls) Moved(game.Position) { *c = controls{at: c.at, held: c.held} }

func (c *controls) Mark(s *board.Scene) {
	l := lot.Of(s.Position)
	s.Cursor, s.Held, s.Drag = l.First(l.Vehicles[c.at]), c.held, c.drag
}

func (c *controls) Coach(p game.Position, best game.Move) string {
	l := lot.Of(p)
	i, _ := l.SlideOf(best)
	piece, move := explain.Describe(p).Move(best)
	switch {
	case c.at == i && c.held:
		return "Use the {arrows} or the mouse to " + move + "."
	case c.at == i:
		return "Press {choose} to take " + piece + "."
	case c.held:
		return fmt.Sprintf("Next comes %s: take it with %s.", piece, keysFor(l, i))
	}
	return fmt.Sprintf("Take %s with %s or the {arrows}, or drag it.", piece, keysFor(l, i))
}
