// Package practice runs the three kinds of training: rated puzzles matched to the player, drills
// on mistakes, and the sprint against the clock. It draws nothing. What it knows about
// each puzzle is in that puzzle's package below this one.
package practice

import (
	"math"

	"budge/internal/store"
)

const (
	// puzzleDeviation is the Glicko-2 deviation given to a puzzle's difficulty, which is only an
	// estimate.
	puzzleDeviation = 100
	// difficultyOffset is how far below the player's rating a puzzle is chosen, so that two in three are won.
	difficultyOffset = 95
	// A rating is provisional while its deviation is above settledDeviation.
	settledDeviation = 110
	// scoreAtLimit is the score of a win that takes as many moves as [Limit] allows.
	scoreAtLimit = 0.8
	// lowestRating keeps a run of losses from sinking far below the easiest puzzles.
	lowestRating = 200
)

// Provisional reports whether a rating rests on too few games to be trusted.
func Provisional(r store.Rating) bool { return r.Deviation > settledDeviation }

// Limit returns the most moves, take-backs included, that win a puzzle. Two stars on a level have the same limit.
func Limit(par int) int { return store.NearPar(par) }

// score is 1 for par, a little less for each move up to the limit, and 0 beyond it.
func score(par, cost int) float64 {
	if cost > Limit(par) {
		return 0
	}
	return 1 - (1-scoreAtLimit)*float64(max(cost-par, 0))/float64(Limit(par)-par)
}

// ratingAfter returns a rating after one puzzle. A win never lowers it.
func ratingAfter(r store.Rating, difficulty int, score float64) store.Rating {
	next := glicko(r, gameResult{float64(difficulty), puzzleDeviation, score})
	if score > 0 {
		next.Value = max(next.Value, r.Value)
	}
	next.Value = max(next.Value, lowestRating)
	return next
}

// targetDifficulty returns the difficulty to serve a player.
func targetDifficulty(r store.Rating) int { return int(math.Round(r.Value - difficultyOffset)) }
