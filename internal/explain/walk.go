package explain

import (
	"slices"

	"budge/game"
)

// none stands for a move that the line does not have.
const none = -1

// A walk is a legal line with the positions along it. Within the package, its
// moves are counted from 0.
type walk struct {
	moves  []game.Move
	at     []game.Position // before each move, and then after the last
	proved bool
}

// walkOf follows a line for as long as it is legal.
func walkOf(start game.Position, line []game.Move) walk {
	w := walk{at: append(make([]game.Position, 0, len(line)+1), start)}
	for i, m := range line {
		next, err := w.at[i].Apply(m)
		if err != nil {
			break
		}
		w.moves, w.at = line[:i+1], append(w.at, next)
	}
	return w
}

func (w walk) wins() bool { return w.at[len(w.moves)].Solved() }

// winsAt reports whether move i ends the game.
func (w walk) winsAt(i int) bool { return i == len(w.moves)-1 && w.wins() }

// A span is a run of moves, with both ends included.
type span struct{ first, last int }

func (s span) length() int { return s.last - s.first + 1 }

// cut divides n moves into the spans whose costs add up to the least. A span has
// at most longest moves, and cost may refuse any but one of a single move.
func cut(n, longest int, cost func(span) (int, bool)) (spans []span, total int) {
	least, lastSpan := make([]int, n+1), make([]span, n+1)
	for end := 1; end <= n; end++ {
		for first := end - 1; first >= max(end-longest, 0); first-- {
			s := span{first, end - 1}
			c, allowed := cost(s)
			if s.length() == 1 || allowed && least[first]+c <= least[end] {
				least[end], lastSpan[end] = least[first]+c, s
			}
		}
	}
	for end := n; end > 0; end = lastSpan[end].first {
		spans = append(spans, lastSpan[end])
	}
	slices.Reverse(spans)
	return spans, least[n]
}

// staged explains every move of some stages, and fills in what all puzzles share.
func (w walk) staged(stages []span, title func(span) string, explain func(i int, stage span) Step) []Step {
	steps := make([]Step, len(w.moves))
	for number, s := range stages {
		stage := Stage{Title: title(s), Number: number + 1, Of: len(stages), First: s.first + 1, Last: s.last + 1}
		for i := s.first; i <= s.last; i++ {
			step := explain(i, s)
			step.Move, step.Stage = w.moves[i], stage
			step.Idea += w.caveat(i)
			step.Text += w.caveat(i)
			steps[i] = step
		}
	}
	return steps
}

// Unproved ends the words for each move of a winning line that is not proved optimal.
const Unproved = " Not proved shortest."

// caveat is what the words for move i must add about the line. A winning move needs no proof.
func (w walk) caveat(i int) string {
	switch {
	case w.proved || w.winsAt(i):
		return ""
	case w.wins():
		return Unproved
	}
	return " This line does not win."
}

// room is how many characters the words for move i may take.
func (w walk) room(i int) int { return longestText - len(w.caveat(i)) }

// order names move i, to start a sentence.
func (w walk) order(i int) string {
	_, move := Move(w.at[i], w.moves[i])
	return capital(move)
}
