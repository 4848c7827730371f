package coachtest

import (
	"context"
	"regexp"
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
	Optimal Sample // the whole line that starts with the better move
	Worse   Sample // the whole of the best line that starts with the mistake
	// The two short lines that are shown.
	PlayedBranch, BestBranch Sample
}

// Next returns the position after the mistake.
func (m Mistake) Next() game.Position { return m.Worse.Positions[1] }

// End returns the position after the last move.
func (s Sample) End() game.Position { return s.Positions[len(s.Moves)] }

// A MistakeClaim is a [Claim] that the words for a mistake can make. Its pattern is matched
// against four lines: what was wrong, what was better, "played: " with that branch's outcome, and "best: " with the other's.
type MistakeClaim struct {
	Pattern string
	Holds   func(m Mistake, said []string) bool
}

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

// CheckMistakeClaims makes random mistakes from a puzzle's starts. It checks each claim wherever
// it is made, that each is made somewhere, and that none of the four lines is without a claim.
func CheckMistakeClaims(t *testing.T, puzzle string, claims []MistakeClaim) {
	t.Helper()
	claims = slices.Concat(claims, branchClaims)
	patterns, made := make([]*regexp.Regexp, len(claims)), make([]bool, len(claims))
	for i, c := range claims {
		patterns[i] = regexp.MustCompile(c.Pattern)
	}
	for _, found := range RandomMistakes(puzzle) {
		mistake, lines := critiqueOf(t, found)
		for _, line := range lines {
			isChecked := false
			for i, c := range claims {
				said := patterns[i].FindStringSubmatch(line)
				if said == nil {
					continue
				}
				made[i], isChecked = true, true
				if !c.Holds(mistake, said[1:]) {
					t.Fatalf("%v\nbeside %v\n%q is not true in %q", mistake.Worse, mistake.Optimal, said[0], lines)
				}
			}
			if !isChecked {
				t.Fatalf("%v: no claim checks %q", mistake.Worse, line)
			}
		}
	}
	for i, c := range claims {
		if !made[i] {
			t.Errorf("no mistake is told as %q", c.Pattern)
		}
	}
}

// Proved is a lookup for a classifier that searches until it knows.
func Proved(p game.Position) solver.Answer {
	if known := Solver.Known(p); known.Exact() {
		return known
	}
	if err := Solver.Study(context.Background(), p); err != nil {
		panic(err)
	}
	return Solver.Known(p)
}

// RandomMistakes returns seeded mistakes on the optimal lines from a puzzle's starts. In the lot, each
// that is not short or far is also given with an unknown kind, as in a lot that is too large to search.
func RandomMistakes(puzzle string) (mistakes []coach.Mistake) {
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
		classifier, positions := explain.NewClassifier(Proved), replayed(start, best).Positions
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

// replayed returns a sample without steps. It panics if the line is illegal.
func replayed(start game.Position, line []game.Move) Sample {
	s := Sample{Moves: line, Positions: []game.Position{start}}
	for _, m := range line {
		next, err := s.Positions[len(s.Positions)-1].Apply(m)
		if err != nil {
			panic(err)
		}
		s.Positions = append(s.Positions, next)
	}
	return s
}

// critiqueOf returns a mistake's four lines of words, and checks what must hold of them in every puzzle.
func critiqueOf(t *testing.T, m coach.Mistake) (Mistake, []string) {
	t.Helper()
	c := explain.CritiqueOf(m)
	mistake := Mistake{
		Mistake: m, Optimal: replayed(m.Before, m.Best), Worse: replayed(m.Before, append([]game.Move{m.Move}, m.After...)),
		PlayedBranch: replayed(m.Before, c.Played.Moves), BestBranch: replayed(m.Before, c.Best.Moves),
	}
	lines := []string{c.Wrong, c.Better, "played: " + c.Played.Outcome, "best: " + c.Best.Outcome}
	for i := range lines {
		lines[i] = prose.Unmarked(lines[i])
	}
	const longestSentences = 160 // three rows of a narrow window
	_, instruction := explain.Move(m.Before, m.Better())
	instruction = prose.Unmarked(instruction)
	switch {
	case !mistake.Optimal.End().Solved() || len(m.Best) != len(Proved(m.Before).Line):
		t.Fatalf("%v is not optimal", mistake.Optimal)
	case !mistake.Worse.End().Solved() || len(mistake.Worse.Moves) != len(m.Best)+m.Cost:
		t.Fatalf("%v does not cost %d", mistake.Worse, m.Cost)
	case c.Played.Moves[0] != m.Move || !slices.Equal(c.Best.Moves, m.Best[:len(c.Best.Moves)]):
		t.Fatalf("%v: the branches are %v and %v", mistake.Worse, mistake.PlayedBranch, mistake.BestBranch)
	case strings.HasPrefix(lines[1], "Better") && !strings.Contains(lines[1], instruction):
		t.Fatalf("%v: %q does not say %q", mistake.Worse, lines[1], instruction)
	case strings.Contains(strings.ToLower(lines[0]), strings.ToLower(instruction)):
		t.Fatalf("%v: %q gives the better move away", mistake.Worse, lines[0])
	case len(lines[0]) > longestSentences || len(lines[1]) > longestSentences:
		t.Fatalf("%v: too long: %q", mistake.Worse, lines)
	}
	return mistake, lines
}

// BothLinesClaim checks the two lines that stand in for a reason in the knights and the garden.
var BothLinesClaim = MistakeClaim{
	Pattern: `^The line (.*?)(?: \.\.\.)? wins in (\d+), and (.*?)(?: \.\.\.)? wins in (\d+)\.$`,
	Holds: func(m Mistake, said []string) bool {
		startsAndWins := func(line Sample, moves, length string) bool {
			return strings.HasPrefix(Notated(m.Before, line.Moves), moves) && len(line.Moves) == Count(length)
		}
		return startsAndWins(m.Optimal, said[0], said[1]) && startsAndWins(m.Worse, said[2], said[3])
	},
}

// TakenBackClaim checks the outcome of a mistake in the knights or the garden whose best reply is to take it back.
var TakenBackClaim = MistakeClaim{
	Pattern: `played: Back where it was`,
	Holds:   func(m Mistake, _ []string) bool { return m.PlayedBranch.End() == m.Before },
}
