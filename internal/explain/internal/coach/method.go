package coach

import "budge/game"

// A Method is a way to finish any position by rules that a person can learn. Its line is seldom the shortest.
//
// A method has no memory: its move depends on the position alone. Following it from any
// position must win, so a player can take over, or hand back, at any move.
type Method interface {
	// Stages lists the parts of the method, in order.
	Stages() []MethodStage
	// Next returns the method's move in a position that is not solved.
	Next(p game.Position) MethodMove
	// Places reports whether a move from p gives [Places] as its reason. It is told whether the piece moves again.
	Places(p game.Position, m game.Move, isLast bool) bool
}

// A MethodStage is one part of a method.
type MethodStage struct {
	Title string
	Rule  string // how to do the stage without help, short enough for a side panel
	// Details is what a learner needs besides the rule, in paragraphs.
	Details []string
	// Map draws the order of the stage's cells, in rows of text. It is nil if the order is easy to say.
	Map []string
}

// A MethodMove is the move that a method makes, with its words. The fields are those of a [Step].
type MethodMove struct {
	Move             game.Move
	Stage            int // an index into [Method.Stages]
	Task, Idea, Text string
	Sketch           Sketch
}
