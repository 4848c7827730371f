// Package practice is the training that has no screen: rated puzzles matched to the
// player, the return of their mistakes, and the sprint against the clock.
package practice

import (
	"math"

	"budge/internal/practice/profile"
	"budge/internal/store"
)

const (
	// puzzleDeviation is the doubt in a puzzle's difficulty, which is an estimate.
	puzzleDeviation = 100
	// handicap is how far below the player's rating a puzzle is chosen, so that two in three are won.
	handicap = 95
	// settledDeviation is the doubt below which a rating is no longer provisional.
	settledDeviation = 110
	// narrowWin is the score of a win that uses its whole allowance.
	narrowWin = 0.8
	// lowestRating keeps a run of losses from sinking far below the easiest puzzles.
	lowestRating = 200
)

var newcomer = store.Rating{Value: profile.BaseRating, Deviation: 350, Volatility: 0.06}

// RatingOf returns a standing's rating, which before any game is a newcomer's.
func RatingOf(s store.Standing) store.Rating {
	if s.Games == 0 {
		return newcomer
	}
	return s.Rating
}

// Provisional reports whether a rating rests on too few games to be trusted.
func Provisional(r store.Rating) bool { return r.Deviation > settledDeviation }

// Limit returns the most moves, take-backs included, that win a puzzle. It is what two stars take.
func Limit(par int) int { return store.NearPar(par) }

// score is 1 for par, a little less for each move up to the limit, and 0 beyond it.
func score(par, cost int) float64 {
	if cost > Limit(par) {
		return 0
	}
	return 1 - (1-narrowWin)*float64(max(cost-par, 0))/float64(Limit(par)-par)
}

// rated returns a rating after one puzzle. A win never lowers it.
func rated(r store.Rating, difficulty int, score float64) store.Rating {
	next := glicko(r, bout{float64(difficulty), puzzleDeviation, score})
	if score > 0 {
		next.Value = max(next.Value, r.Value)
	}
	next.Value = max(next.Value, lowestRating)
	return next
}

// match returns the difficulty to serve a player.
func match(r store.Rating) int { return int(math.Round(r.Value - handicap)) }
