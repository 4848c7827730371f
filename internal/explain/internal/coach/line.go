package coach

import (
	"cmp"

	"budge/game"
)

// None is the index of a move that the line does not have.
const None = -1

// Unproved ends the words for each move of a winning line that is not proved optimal.
const Unproved = " Not proved shortest."

// longestText is the most characters in an idea or a text. With a label before
// it, that fills three rows of a 60-column window.
const longestText = 160

// A Line is a sequence of legal moves, with the positions along it. Its moves
// are indexed from 0, unlike the move numbers in a [Step].
type Line struct {
	Moves     []game.Move
	Positions []game.Position // before each move, and then after the last
	Proved    bool            // it wins, and no shorter line does
}

// Replay plays moves from a position, and stops before the first that is illegal.
func Replay(start game.Position, moves []game.Move) Line {
	line := Line{Positions: append(make([]game.Position, 0, len(moves)+1), start)}
	for i, m := range moves {
		next, err := line.Positions[i].Apply(m)
		if err != nil {
			break
		}
		line.Moves = moves[:i+1]
		line.Positions = append(line.Positions, next)
	}
	return line
}

// Wins reports whether the line ends with the puzzle solved.
func (line Line) Wins() bool { return line.Positions[len(line.Moves)].Solved() }

// WinsAt reports whether move i ends the game.
func (line Line) WinsAt(i int) bool { return i == len(line.Moves)-1 && line.Wins() }

// StepsByStage calls explain for every move of the stages, which must cover the
// line. To each step it adds the move, the stage, and any caveat about the line.
// A step that has no brief wording gets its full one.
func (line Line) StepsByStage(stages []Span, title func(Span) string, explain func(i int, stage Span) Step) []Step {
	steps := make([]Step, len(line.Moves))
	for index, span := range stages {
		stage := Stage{Title: title(span), Number: index + 1, Of: len(stages), First: span.First + 1, Last: span.Last + 1}
		for i := span.First; i <= span.Last; i++ {
			step := explain(i, span)
			step.Move = line.Moves[i]
			step.Stage = stage
			step.BriefIdea = cmp.Or(step.BriefIdea, step.Idea)
			step.Brief = cmp.Or(step.Brief, step.Text)
			if i == span.First {
				step.Brief += line.caveat(i)
			}
			step.Idea += line.caveat(i)
			step.Text += line.caveat(i)
			steps[i] = step
		}
	}
	return steps
}

// caveat warns that the line is not proved optimal, or does not win. The move
// that wins needs no warning, since nothing could be shorter.
func (line Line) caveat(i int) string {
	switch {
	case line.Proved || line.WinsAt(i):
		return ""
	case line.Wins():
		return Unproved
	}
	return " This line does not win."
}

// TextLimit is how many characters the idea or the text of move i may have, before its caveat is added.
func (line Line) TextLimit(i int) int { return longestText - len(line.caveat(i)) }
