package coachtest

import (
	"context"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/testkit"
	"budge/solver"
)

// A Mistake is a move that costs something, with the lines that its words speak of. They all start before it.
type Mistake struct {
	coach.Mistake
	Optimal game.Line // the whole line that starts with the better move
	Worse   game.Line // the whole of the best line that starts with the mistake
	// The two short lines that are shown.
	PlayedBranch, BestBranch game.Line
}

// Next returns the position after the mistake.
func (m Mistake) Next() game.Position { return m.Worse.Positions[1] }

// branchClaims are what the outcomes of the branches say in every puzzle.
var branchClaims = []MistakeClaim{
	{Pattern: `played: .*?(\d+)(?: moves?)? to go`, Holds: func(m Mistake, said []string) bool {
		return len(Shortest(m.PlayedBranch.End())) == Count(said[0])
	}},
	{Pattern: `best: .*?(\d+)(?: moves?)? to go`, Holds: func(m Mistake, said []string) bool {
		return len(Shortest(m.BestBranch.End())) == Count(said[0])
	}},
	{Pattern: `best: (?:Out|Solved) in (\d+)`, Holds: func(m Mistake, said []string) bool {
		return m.BestBranch.End().Solved() && len(m.BestBranch.Moves) == Count(said[0])
	}},
}

// gapClaims are what the knights and the garden both say: the two lines that stand in for a reason,
// and the outcome of a mistake whose best reply is to take it back.
var gapClaims = []MistakeClaim{
	{Pattern: `^The line (.*?)(?: \.\.\.)? wins in (\d+), and (.*?)(?: \.\.\.)? wins in (\d+)\.$`, Holds: func(m Mistake, said []string) bool {
		startsAndWins := func(line game.Line, moves, length string) bool {
			return strings.HasPrefix(line.Text(), moves) && len(line.Moves) == Count(length)
		}
		return startsAndWins(m.Optimal, said[0], said[1]) && startsAndWins(m.Worse, said[2], said[3])
	}},
	{Pattern: `played: Back where it was`, Holds: func(m Mistake, _ []string) bool { return m.PlayedBranch.End() == m.Before }},
}

// CheckMistakeClaims makes random mistakes from a puzzle's starts. It checks each claim wherever
// it is made, that each is made somewhere, and that none of the four lines is without a claim.
func CheckMistakeClaims(t *testing.T, puzzle string, claims []MistakeClaim) {
	t.Helper()
	if puzzle != lot.Name {
		claims = slices.Concat(claims, gapClaims)
	}
	all := checkerOf(slices.Concat(claims, branchClaims))
	for _, found := range randomMistakes(puzzle) {
		mistake, lines := critiqueOf(t, found)
		for _, line := range lines {
			if checked, err := all.check(mistake, line); err != nil || !checked {
				t.Fatalf("%s %s\nbeside %s\n%q is false or has no claim: %v", found.Before.Code(), mistake.Worse.Text(), mistake.Optimal.Text(), line, err)
			}
		}
	}
	all.requireEachMade(t)
}

// Proved is a lookup for a classifier that searches until it knows.
func Proved(p game.Position) solver.Answer {
	if err := Solver.Study(context.Background(), p); err != nil {
		panic(err)
	}
	return Solver.Known(p)
}

// randomMistakes returns seeded mistakes on the optimal lines from a puzzle's starts. In the lot, each
// that is not short or far is also given with an unknown kind, as in a lot that is too large to search.
func randomMistakes(puzzle string) (mistakes []coach.Mistake) {
	const movesPerStart, mostWithoutTable = 10, 12
	r := testkit.Rand(13)
	for _, start := range Starts() {
		if start.Puzzle() != puzzle || isSparseLot(start) {
			continue
		}
		best := Shortest(start)
		if best == nil || puzzle == knights.Name && len(best) > mostWithoutTable {
			continue
		}
		classifier, positions := explain.NewClassifier(Proved), game.Follow(start, best).Positions
		for range movesPerStart {
			p := positions[r.IntN(len(best))]
			m, isMistake := classifier.Classify(p, p.Moves()[r.IntN(len(p.Moves()))])
			if !isMistake {
				continue
			}
			mistakes = append(mistakes, m)
			if puzzle == lot.Name && m.Kind != coach.Short && m.Kind != coach.Far {
				m.Kind = ""
				mistakes = append(mistakes, m)
			}
		}
	}
	return mistakes
}

// isSparseLot reports whether p is a lot with so many legal moves that it has too many positions to list in a quick test.
func isSparseLot(p game.Position) bool {
	const mostMoves = 13
	return p.Puzzle() == lot.Name && len(p.Moves()) > mostMoves
}

// critiqueOf returns a mistake's four lines of words, and checks what must hold of them in every puzzle.
func critiqueOf(t *testing.T, m coach.Mistake) (Mistake, []string) {
	t.Helper()
	c := explain.CritiqueOf(m)
	mistake := Mistake{
		Mistake: m, Optimal: game.Follow(m.Before, m.Best), Worse: m.Played().Line,
		PlayedBranch: game.Follow(m.Before, c.Played.Moves), BestBranch: game.Follow(m.Before, c.Best.Moves),
	}
	lines := prose.Each([]string{c.Wrong, c.Better, "played: " + c.Played.Outcome, "best: " + c.Best.Outcome}, prose.Unmarked)
	const longestSentences = 160 // three rows of a narrow window
	_, instruction := explain.Describe(m.Before).Move(m.Better())
	instruction = prose.Unmarked(instruction)
	switch {
	case !mistake.Optimal.End().Solved() || len(m.Best) != len(Proved(m.Before).Line):
		t.Fatalf("%v is not optimal", mistake.Optimal.Text())
	case !mistake.Worse.End().Solved() || len(mistake.Worse.Moves) != len(m.Best)+m.Cost:
		t.Fatalf("%v does not cost %d", mistake.Worse.Text(), m.Cost)
	case c.Played.Moves[0] != m.Move || !slices.Equal(c.Best.Moves, m.Best[:len(c.Best.Moves)]):
		t.Fatalf("%v: the branches are %v and %v", mistake.Worse.Text(), mistake.PlayedBranch.Text(), mistake.BestBranch.Text())
	case strings.HasPrefix(lines[1], "Better") && !strings.Contains(lines[1], instruction):
		t.Fatalf("%v: %q does not say %q", mistake.Worse.Text(), lines[1], instruction)
	case strings.Contains(strings.ToLower(lines[0]), strings.ToLower(instruction)):
		t.Fatalf("%v: %q gives the better move away", mistake.Worse.Text(), lines[0])
	case len(lines[0]) > longestSentences || len(lines[1]) > longestSentences:
		t.Fatalf("%v: too long: %q", mistake.Worse.Text(), lines)
	}
	return mistake, lines
}
