package coach

import (
	"fmt"

	"budge/game"
	"budge/internal/support/piecename"
)

// A Kind is a sort of reason for a move.
type Kind string

// The kinds of reason. Each can be checked from the line alone.
const (
	Wins     Kind = "wins"     // it is the last move
	Clears   Kind = "clears"   // move For drives over a square that this one left
	Passes   Kind = "passes"   // move For parks on a square that this one drove over
	Places   Kind = "places"   // it puts a piece where the goal wants it
	Prepares Kind = "prepares" // move For is the next that places
)

// A Step is one move of a line, explained.
type Step struct {
	Move game.Move
	Kind Kind
	For  int // the number of a later move, counted from 1, or 0 if the kind has none

	// Idea is the first part of a hint. It does not give the move away.
	Idea       string
	IdeaSketch Sketch
	// Text names the move and gives its reason.
	Text   string
	Sketch Sketch
	// BriefIdea and Brief are Idea and Text for someone who has been told the stage's title and
	// its earlier moves. They say only what is new.
	BriefIdea, Brief string
	// Stage is what this part of the line is for, in a few words.
	Stage Stage
	// Task is the part of the stage that is under way, such as carrying one petal. Only a method's steps have one.
	Task string
}

// A Stage is a run of moves with one aim, such as getting a truck out of the way.
type Stage struct {
	Title       string
	Number, Of  int // counted from 1
	First, Last int // its moves, counted from 1
}

// Heading returns the stage's title, after its number if there are several.
func (s Stage) Heading() string {
	if s.Of == 1 {
		return s.Title
	}
	return fmt.Sprintf("Stage %d of %d: %s", s.Number, s.Of, s.Title)
}

// A Sketch is what an explanation draws on the board, in cells of the position before the move.
type Sketch struct {
	Waits  []Wait // in the lot, from the exit backwards
	Free   []int  // in the lot, the squares that must be freed
	Route  []int  // the cells that the gap or the bee goes to, in order
	Placed []int  // the pieces that the stage will put home

	// A method's sketch has these alone.
	Locked []int // the finished cells
	InHand []int // the pieces that are being taken home
	Homes  []int // the cells that they are going to
}

// A Wait says that one vehicle cannot go until another has. Each is given by its first cell.
type Wait struct{ Who, For int }

// Plain returns the step with no marks round the names in its words.
func (s Step) Plain() Step {
	s.Idea = piecename.Plain(s.Idea)
	s.Text = piecename.Plain(s.Text)
	s.BriefIdea = piecename.Plain(s.BriefIdea)
	s.Brief = piecename.Plain(s.Brief)
	s.Stage.Title = piecename.Plain(s.Stage.Title)
	return s
}
