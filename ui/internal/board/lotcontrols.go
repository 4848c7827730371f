package board

import (
	"errors"
	"fmt"
	"math"
	"unicode"

	"budge/game"
	"budge/game/lot"
)

// lotControls have a cursor that takes a vehicle, and then slides it.
type lotControls struct {
	cursor int
	held   byte // a vehicle's letter, or 0

	dragging bool
	grabbed  Pointer
	drag     float64
}

func (lotBoard) Controls(p game.Position) Controls {
	return &lotControls{cursor: int(p.(lot.Position).Vehicles()[0].First)}
}

func (c *lotControls) Key(position game.Position, in Input) (game.Move, error) {
	p := position.(lot.Position)
	c.dragging, c.drag = false, 0
	v, over := p.VehicleAt(c.cursor)
	switch {
	case unicode.IsUpper(in.Rune):
		return game.Move{}, c.take(p, byte(in.Rune))
	case in.Rune != 0:
		return game.Move{}, errors.New("digits are not used in the lot: Shift and a letter takes a vehicle")
	case in.Choose && c.held != 0:
		c.held = 0
	case in.Choose && over:
		c.held = v.Letter
	case in.Choose:
		return game.Move{}, errors.New("there is no vehicle here: move the cursor onto one")
	case c.held == 0:
		// One step leaves a vehicle, however long it is.
		for c.cursor != stepOn(c.cursor, in.Step, lot.Side) {
			if c.cursor = stepOn(c.cursor, in.Step, lot.Side); !over || !covers(v, c.cursor) {
				break
			}
		}
	case v.Down != (in.Step.Y != 0):
		return game.Move{}, fmt.Errorf("%s slides only %s and %s: {choose} lets it go", vehicleName(p, v), direction(v, -1), direction(v, 1))
	default:
		return v.Slide(in.Step.X + in.Step.Y), nil
	}
	return game.Move{}, nil
}

// take holds the vehicle with a letter. Where both cases are in use, it takes them in turn.
func (c *lotControls) take(p lot.Position, letter byte) error {
	if c.held == letter {
		letter |= 0x20
	}
	v, err := p.Named(letter)
	if err == nil {
		c.held, c.cursor = v.Letter, int(v.First)
	}
	return err
}

func (c *lotControls) Point(position game.Position, at Pointer) (game.Move, error) {
	p := position.(lot.Position)
	if at.Gesture == Press {
		c.held, c.dragging, c.drag = 0, false, 0
		if at.Cell != None {
			v, over := p.VehicleAt(at.Cell)
			c.cursor, c.held, c.dragging, c.grabbed = at.Cell, v.Letter, over, at
		}
	}
	if !c.dragging {
		return game.Move{}, nil
	}
	v, _ := p.VehicleAt(c.cursor)
	back, forth := p.Range(v)
	if c.drag = at.X - c.grabbed.X; v.Down {
		c.drag = at.Y - c.grabbed.Y
	}
	if c.drag = min(max(c.drag, float64(back)), float64(forth)); at.Gesture != Release {
		return game.Move{}, nil
	}
	n := int(math.Round(c.drag))
	if c.dragging, c.drag = false, 0; n == 0 {
		return game.Move{}, nil
	}
	return v.Slide(n), nil
}

// Moved keeps the cursor on the vehicle in hand.
func (c *lotControls) Moved(p game.Position) {
	c.dragging, c.drag = false, 0
	if v, err := p.(lot.Position).Named(c.held); err == nil && !covers(v, c.cursor) {
		c.cursor = int(v.First)
	}
}

func (c *lotControls) Mark(s *Scene) { s.Cursor, s.Held, s.Drag = c.cursor, c.held != 0, c.drag }

func (c *lotControls) Coach(position game.Position, best game.Move) string {
	p := position.(lot.Position)
	v, _ := p.VehicleAt(best.From)
	piece, move := lotBoard{}.Describe(p, best)
	switch {
	case c.held == v.Letter:
		return "Use the {arrows} to " + move + "."
	case c.held != 0:
		return "Press {choose} to let go. Next comes " + piece + "."
	case covers(v, c.cursor):
		return "Press {choose} to take " + piece + "."
	}
	return fmt.Sprintf("Use the {arrows} to reach %s, or take it with Shift+%c.", piece, unicode.ToUpper(rune(v.Letter)))
}
