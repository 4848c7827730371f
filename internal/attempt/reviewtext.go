package attempt

import (
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/explain/story"
	"budge/internal/support/display"
)

// Headline introduces mistake n, as in "Move 4, e-4, cost 1 move: too early."
func (r *Review) Headline(n int) string {
	cost, _ := r.Cost(n)
	text := fmt.Sprintf("Move %d, %s, ", n, r.MoveInSentence(n))
	const remembered = 6 // a move from longer ago is not felt to be undone
	if undone := story.UndoneBy(r.moves, n); undone > 0 && n-undone <= remembered {
		text += fmt.Sprintf("undid move %d and ", undone)
	}
	text += "cost " + display.Count(cost, "move")
	if kind, known := r.Kind(n); known {
		text += ": " + strings.ToLower(kind.Title)
	}
	return text + "."
}

// DescribeMistake returns the headline of mistake n, and as much of its explanation as would be no hint.
func (r *Review) DescribeMistake(n int) string {
	wrong, better := r.ExplainMistake(n)
	return strings.TrimSpace(r.Headline(n) + " " + wrong + " " + better)
}

// DescribeComparison returns the two lines of [Review.Compare] as text, and marks the game as that does.
func (r *Review) DescribeComparison(n int) (played, better string) {
	critique := r.Compare(n)
	describe := func(label string, b explain.Branch) string {
		words, _ := game.Notate(r.positions[n-1], b.Moves) // a branch is legal
		return fmt.Sprintf("%s: %s. %s", label, strings.Join(words, " "), b.Outcome)
	}
	return describe("With the mistake", critique.Played), describe("With the better move", critique.Best)
}

// MoveInSentence is [Review.Notation] for use in a sentence: see [explain.MoveInSentence].
func (r *Review) MoveInSentence(n int) string {
	return explain.MoveInSentence(r.positions[n-1], r.moves[n-1])
}
