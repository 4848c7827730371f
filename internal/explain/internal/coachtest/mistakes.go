package coachtest

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/knights"
	"budge/internal/dev/testkit"
	"budge/internal/explain"
	"budge/internal/support/piecename"
)

// A Mistake is a move that costs something. Both moments are at the position before it.
type Mistake struct {
	Played Moment // of the best line that starts with the mistake
	Best   Moment // of an optimal line
}

// A MistakeClaim is a [Claim] that the words for a mistake can make.
type MistakeClaim struct {
	Pattern string
	Holds   func(s Mistake, said []string) bool
}

// CheckMistakeClaims plays random moves from a puzzle's starts. It checks each claim
// wherever it is made of them, and that it is made somewhere.
func CheckMistakeClaims(t *testing.T, puzzle string, claims []MistakeClaim) {
	t.Helper()
	patterns, made := make([]*regexp.Regexp, len(claims)), make([]bool, len(claims))
	for i, c := range claims {
		patterns[i] = regexp.MustCompile(c.Pattern)
	}
	for p, played := range randomMoves(puzzle) {
		mistake, words, isMistake := explainMistake(t, p, played)
		if !isMistake {
			continue
		}
		for i, c := range claims {
			said := patterns[i].FindStringSubmatch(words)
			if said == nil {
				continue
			}
			made[i] = true
			if !c.Holds(mistake, said[1:]) {
				t.Errorf("%v: %q is not true in: %s", mistake.Played.Sample, said[0], words)
			}
		}
	}
	if i := slices.Index(made, false); i >= 0 {
		t.Errorf("no mistake is told as %q", claims[i].Pattern)
	}
}

// randomMoves yields a few legal moves from each start of a puzzle that can be won.
func randomMoves(puzzle string) iter.Seq2[game.Position, game.Move] {
	const movesPerStart = 3
	return func(yield func(game.Position, game.Move) bool) {
		r := testkit.Rand(13)
		for _, p := range Starts() {
			if p.Puzzle() != puzzle {
				continue
			}
			best := Shortest(p)
			needsTable := puzzle == knights.Name && len(best) > 12
			if best == nil || needsTable {
				continue
			}
			legal := p.Moves()
			for _, i := range r.Perm(len(legal))[:min(movesPerStart, len(legal))] {
				if !yield(p, legal[i]) {
					return
				}
			}
		}
	}
}

// explainMistake returns both sentences for a move, and checks what must hold of them in every puzzle.
func explainMistake(t *testing.T, p game.Position, played game.Move) (mistake Mistake, words string, isMistake bool) {
	t.Helper()
	next, _ := p.Apply(played)
	best, after := Shortest(p), Shortest(next)
	if len(after) < len(best) {
		return Mistake{}, "", false
	}
	wrong, better := explain.Why(explain.Mistake{Before: p, Move: played, Best: best, After: after})
	wrong, better = piecename.Plain(wrong), piecename.Plain(better)
	taken, optimal := SampleOf(p, append([]game.Move{played}, after...), false), SampleOf(p, best, true)
	_, instruction := explain.Move(p, best[0])
	givesAway := strings.Contains(strings.ToLower(wrong), piecename.Plain(instruction))
	if wrong == "" || better == "" || len(wrong)+len(better) > 150 || givesAway {
		t.Errorf("%v: %q %q", taken, wrong, better)
	}
	return Mistake{Played: Moment{taken, taken.Steps[0], 0}, Best: Moment{optimal, optimal.Steps[0], 0}}, wrong + " " + better, true
}
