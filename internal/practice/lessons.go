package practice

import (
	"fmt"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/prose"
	"budge/levels/read"
)

// A Lesson shows one kind of mistake on one board. In its texts, [a] is the name of a piece.
// A test proves its moves and its numbers.
type Lesson struct {
	Code string
	Left int // the moves that the position needs

	Tempting string // a mistake of the lesson's kind
	Cost     int
	// Jam and Repair show what is wrong after the tempting move, and either may be empty.
	// Jam is a vehicle that is kept waiting, and Repair is an optimal move.
	Jam    []coach.Wait
	Repair string
	Better string // an optimal move

	Idea, WhyTempting, WhyItFails, WhyBetter, Advice string
}

// A Page is one step of a lesson.
type Page struct {
	Heading, Text string
	Position      game.Position
	Left          int
	Shown         game.Move // the move to point out, or the zero move
	Sketch        coach.Sketch
	Failed        bool // the tempting move has been made
}

// Pages returns the steps of the lesson.
func (l Lesson) Pages() []Page {
	start, err := read.Code(l.Code)
	if err != nil {
		panic(fmt.Sprintf("the lesson %s: %v", l.Code, err))
	}
	tempting, afterTempting := mustPlay(start, l.Tempting)
	better, afterBetter := mustPlay(start, l.Better)
	failure := Page{
		Heading: "Why it fails", Text: prose.MarkBracketed(l.WhyItFails), Position: afterTempting, Left: l.Left - 1 + l.Cost,
		Sketch: coach.Sketch{Waits: l.Jam}, Failed: true,
	}
	if l.Repair != "" {
		failure.Shown, _ = mustPlay(afterTempting, l.Repair)
	}
	return []Page{
		{Heading: "The mistake", Text: prose.MarkBracketed(l.Idea), Position: start, Left: l.Left},
		{Heading: "The trap", Text: prose.MarkBracketed(l.WhyTempting), Position: start, Left: l.Left, Shown: tempting},
		failure,
		{Heading: "Better", Text: prose.MarkBracketed(l.WhyBetter), Position: start, Left: l.Left, Shown: better},
		{Heading: "Next time", Text: prose.MarkBracketed(l.Advice), Position: afterBetter, Left: l.Left - 1},
	}
}

func mustPlay(p game.Position, notation string) (m game.Move, next game.Position) {
	m, err := p.ParseMove(notation)
	if err == nil {
		next, err = p.Apply(m)
	}
	if err != nil {
		panic(fmt.Sprintf("the lesson's move %s in %s: %v", notation, p.Code(), err))
	}
	return m, next
}
