package gapline

import (
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
	"budge/internal/support/display"
	"budge/internal/support/piecename"
)

// NoShortReason ends the words for a mistake that only the two lines can explain.
const NoShortReason = "There is no short reason why that is slower."

// Onward returns an optimal line from after a mistake. If it can, it returns one that
// does not start by taking the mistake back, since that would show nothing of where the move leads.
func Onward(m coach.Mistake, graph *coach.OptimalGraph) []game.Move {
	takeBack := game.Move{From: m.Move.To, To: m.Move.From}
	if m.After[0] != takeBack {
		return m.After
	}
	after, _ := m.Before.Apply(m.Move)
	edges, _ := graph.Edges(after, len(m.After))
	for _, edge := range edges {
		if edge.Move != takeBack {
			return append([]game.Move{edge.Move}, graph.Known(edge.To).Line...)
		}
	}
	return m.After
}

// Branches plays the best line after a mistake beside the best line without it, move for
// move, until the second has fewer pieces wrong and keeps that lead for another move.
// The noun names a piece, and wrong counts those that are not home.
func Branches(m coach.Mistake, noun string, wrong func(game.Position) int) (played, best coach.Branch) {
	slow, fast := m.Played(), coach.Replay(m.Before, m.Best)
	leads := func(n int) bool { return n > len(fast.Moves) || wrong(fast.Positions[n]) < wrong(slow.Positions[n]) }
	longest := min(len(fast.Moves), coach.LongestBranch)
	shown := min(2, longest) // one move alone shows no consequence
	for shown < longest && (!leads(shown) || !leads(shown+1)) {
		shown++
	}
	branch := func(line coach.Line) coach.Branch {
		outcome := "Solved in " + prose.Moves(shown) + "."
		if left := len(line.Moves) - shown; left > 0 {
			outcome = fmt.Sprintf("%s not home, and %s to go.", display.Count(wrong(line.Positions[shown]), noun), prose.Moves(left))
		}
		return coach.Branch{Moves: line.Moves[:shown], Outcome: outcome}
	}
	played, best = branch(slow), branch(fast)
	if slow.Positions[shown] == m.Before {
		played.Outcome = "Back where it was, with " + prose.Moves(len(m.Best)) + " to go."
	}
	return played, best
}

// BothLines writes the start of the two lines, for a mistake that has no short reason.
// If namesPieces is set, a move is written as the name of its piece, and is marked as one.
func BothLines(m coach.Mistake, played, best coach.Branch, namesPieces bool) string {
	write := func(b coach.Branch, length int) string {
		words, _ := game.Notate(m.Before, b.Moves)
		if namesPieces {
			for i, word := range words {
				words[i] = piecename.Mark(word)
			}
		}
		if len(b.Moves) < length {
			words = append(words, "...")
		}
		return fmt.Sprintf("%s wins in %d", strings.Join(words, " "), length)
	}
	return fmt.Sprintf("The line %s, and %s.", write(best, len(m.Best)), write(played, len(m.After)+1))
}
