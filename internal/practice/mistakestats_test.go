package practice

import (
	"math"
	"slices"
	"testing"

	"budge/internal/dev/testkit"
	"budge/internal/practice/drill"
	"budge/internal/store"
)

// wins returns unaided wins of 20 moves, with so many mistakes of one kind in each.
func wins(kind string, mistakes ...int) (games []store.MistakeCount) {
	for _, n := range mistakes {
		games = append(games, store.MistakeCount{Par: 10, Moves: 20, Kinds: map[string]int{kind: n}, UnaidedWin: true})
	}
	return games
}

func TestMannWhitney(t *testing.T) {
	// U is 13 of 16, the tied values give 6 + 6, and the variance is 16/12 × (9 - 12/56).
	want := (13 - 8 - 0.5) / math.Sqrt(16.0/12*(9-12.0/56))
	if got := mannWhitneyZ([]float64{1, 2, 3, 5}, []float64{3, 4, 5, 6}); math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestATrendNeedsEvidence(t *testing.T) {
	helped, easy := wins("early", 0, 0, 0, 0, 0, 0), wins("early", 0, 0, 0, 0, 0, 0)
	for i := range helped {
		helped[i].UnaidedWin = false
		easy[i].Par = 3
	}
	for want, games := range map[string][]store.MistakeCount{
		"A trend needs 1 more win without help, at par 6 or more.":                    wins("early", 9, 9, 9, 9, 9, 9, 0, 0, 0, 0, 0),
		"A trend needs 6 more wins without help, at par 6 or more.":                   slices.Concat(wins("early", 9, 9, 9, 9, 9, 9), helped, easy),
		"Getting fewer: 10 per 100 moves in your last 6 wins, and 30 before.":         wins("early", 6, 5, 7, 6, 8, 4, 2, 1, 3, 2, 4, 0),
		"Getting more frequent: 30 per 100 moves in your last 6 wins, and 10 before.": wins("early", 2, 1, 3, 2, 4, 0, 6, 5, 7, 6, 8, 4),
		"No clear change: 10 per 100 moves in your last 6 wins, and 25 before.":       wins("early", 18, 2, 3, 2, 4, 1, 2, 1, 3, 2, 4, 0),
	} {
		if got := mistakeStats("lot", games).TrendText(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWeaknessNeedsEvidence(t *testing.T) {
	often := []int{2, 1, 2, 1, 2, 1, 2, 1, 2, 1}
	for name, c := range map[string]struct {
		puzzle string
		games  []store.MistakeCount
		want   []string
	}{
		"game after game":   {"lot", wins("needless", often...), []string{"needless"}},
		"too few games":     {"lot", wins("needless", often[1:]...), nil},
		"one dreadful game": {"lot", slices.Concat(wins("needless", 20), wins("early", 1, 1, 1, 1, 1), wins("backwards", 1, 1, 1, 1)), nil},
		"no baseline":       {"garden", wins("greedy", often...), nil},
	} {
		if got := mistakeStats(c.puzzle, c.games).Weaknesses; !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAnOrdinaryPlayerIsSeldomToldAnything(t *testing.T) {
	const players, games = 400, 30
	r, trends, weaknesses := testkit.Rand(1), 0, 0
	for range players {
		played := wins("early", make([]int, games)...)
		for _, g := range played {
			for range r.IntN(9) {
				draw := r.Float64()
				i := slices.IndexFunc(Topics("lot"), func(t drill.Topic) bool {
					draw -= t.Share
					return draw < 0
				})
				g.Kinds[string(Topics("lot")[i].Kind)]++
			}
		}
		stats := mistakeStats("lot", played)
		weaknesses += len(stats.Weaknesses)
		if stats.Trend.Direction != Unclear {
			trends++
		}
	}
	if limit := players * 7 / 100; trends > limit || weaknesses > limit {
		t.Errorf("%d players with no trend and no weakness are told of %d trends and %d weaknesses", players, trends, weaknesses)
	}
}
