package review

import (
	"cmp"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/coach"
	"budge/solver"
)

// A judgedGame is a game with all that is proved about it.
type judgedGame struct {
	Positions []game.Position // the start, and then one after each move
	Moves     []game.Move
	Known     []solver.Answer   // for each position
	Mistakes  []NumberedMistake // in the order played
	Unjudged  int               // how many moves have no proved cost
}

// A NumberedMistake is a mistake with the number of its move.
type NumberedMistake struct {
	coach.Mistake
	Number int
}

// A Story is the short version of a game's review.
type Story struct {
	Summary string // one or two sentences
	// Findings is what the summary adds to the number of moves and the optimum, for a text that has given those. It may be empty.
	Findings string
	Moments  []NumberedMistake // the ones that mattered most, in the order played; none is in a detour
	Detours  []Detour
	Remarks  []Remark // at most one on the detours, and one on a shuffled vehicle
}

// HasMoment reports whether move n is one of the moments.
func (s Story) HasMoment(n int) bool {
	return slices.ContainsFunc(s.Moments, func(m NumberedMistake) bool { return m.Number == n })
}

// A Remark speaks of several moves at once.
type Remark struct {
	Number int    // the move to look at
	Title  string // a few words, for a list
	Text   string
}

// mostMoments is as many mistakes as a player will take away from one game.
const mostMoments = 3

// storyOf tells the story of a game.
func storyOf(g judgedGame) Story {
	s := Story{Detours: detoursOf(g.Positions)}
	if len(s.Detours) > 0 {
		s.Remarks = append(s.Remarks, detourRemark(s.Detours))
	}
	shuffled := noPiece
	if worst, found := worstShuffle(g, s.Detours); found {
		shuffled = worst.piece
		s.Remarks = append(s.Remarks, worst.remark(g))
	}
	s.Moments = momentsOf(g, s.Detours, shuffled)
	found := diagnosis(g, s.Detours)
	s.Summary = outcome(g) + found
	s.Findings = strings.TrimSpace(nearMiss(g) + found)
	return s
}

// momentsOf chooses the mistakes outside the detours that cost most. Of equal ones it prefers
// one that is not like those already chosen, and then that which began the worst run of
// mistakes. It takes only one mistake of a shuffled piece, since a remark covers the others.
func momentsOf(g judgedGame, detours []Detour, shuffled int) (moments []NumberedMistake) {
	lost, pieces := lostInRuns(g.Mistakes), piecesOf(g.Moves)
	pieceOf := func(m NumberedMistake) int { return pieces[m.Number-1] }
	likeness := func(m NumberedMistake) (n int) {
		for _, chosen := range moments {
			isNext := chosen.Number == m.Number-1 || chosen.Number == m.Number+1
			if isNext || pieceOf(chosen) == pieceOf(m) {
				n++
			}
		}
		return n
	}
	candidates := outside(g.Mistakes, detours)
	for len(moments) < mostMoments && len(candidates) > 0 {
		best := slices.MinFunc(candidates, func(a, b NumberedMistake) int {
			return cmp.Or(b.Cost-a.Cost, likeness(a)-likeness(b), lost[b.Number]-lost[a.Number])
		})
		moments = append(moments, best)
		candidates = slices.DeleteFunc(candidates, func(m NumberedMistake) bool {
			return m.Number == best.Number || pieceOf(best) == shuffled && pieceOf(m) == shuffled
		})
	}
	slices.SortFunc(moments, func(a, b NumberedMistake) int { return a.Number - b.Number })
	return moments
}

// lostInRuns gives, by the number of the first mistake of each run of consecutive ones, the cost of the whole run.
func lostInRuns(mistakes []NumberedMistake) map[int]int {
	lost, first := map[int]int{}, 0
	for i, m := range mistakes {
		if i == 0 || mistakes[i-1].Number != m.Number-1 {
			first = m.Number
		}
		lost[first] += m.Cost
	}
	return lost
}

// UndoneBy returns the number of the move that move n takes back, or 0. That is the
// last move of the same piece, if move n returns the piece to where that one found it.
func UndoneBy(moves []game.Move, n int) int {
	m := moves[n-1]
	for i, earlier := range slices.Backward(moves[:n-1]) {
		if earlier.To != m.From {
			continue
		}
		if earlier.From == m.To {
			return i + 1
		}
		break
	}
	return 0
}

const noPiece = -1

// piecesOf says which piece makes each move. A piece is known by the index of its first move.
func piecesOf(moves []game.Move) []int {
	pieces, on := make([]int, len(moves)), map[int]int{}
	for i, m := range moves {
		piece, hasMoved := on[m.From]
		if !hasMoved {
			piece = i
		}
		delete(on, m.From)
		on[m.To] = piece
		pieces[i] = piece
	}
	return pieces
}
