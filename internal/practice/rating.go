// Package practice runs the three kinds of training: rated puzzles matched to the player, drills
// on mistakes, and the sprint against the clock. It draws nothing.
package practice

import (
	"math"
	"slices"
	"strings"

	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/course"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/read"
)

const (
	// puzzleDeviation is the Glicko-2 deviation given to a puzzle's difficulty, which is only an
	// estimate.
	puzzleDeviation = 100
	// difficultyOffset is how far below the player's rating a puzzle is chosen, so that two in three are won.
	difficultyOffset = 95
	// A rating is provisional while its deviation is above settledDeviation.
	settledDeviation = 110
	// scoreAtLimit is the score of a win that takes as many moves as [store.NearPar] allows.
	scoreAtLimit = 0.8
	// lowestRating keeps a run of losses from sinking far below the easiest puzzles.
	lowestRating = 200
)

// score is 1 for par, a little less for each move up to the limit, and 0 beyond it. Two stars on a level have the same limit.
func score(par, cost int) float64 {
	if cost > store.NearPar(par) {
		return 0
	}
	return 1 - (1-scoreAtLimit)*float64(max(cost-par, 0))/float64(store.NearPar(par)-par)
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

// Glicko-2 is Mark Glickman's rating system. The one-letter names here are those of his description.
const (
	glickoScale = 173.7178
	// tau limits how fast the volatility changes.
	tau = 0.5
)

// A gameResult is one game against an opponent, who here is a puzzle.
type gameResult struct {
	rating, deviation float64
	score             float64 // from 0 for a loss to 1 for a win
}

// glicko returns a rating after one period of games.
func glicko(r store.Rating, games ...gameResult) store.Rating {
	var information, surprise float64
	for _, b := range games {
		spread := b.deviation / glickoScale / math.Pi
		g := 1 / math.Sqrt(1+3*spread*spread)
		e := 1 / (1 + math.Exp(-g*(r.Value-b.rating)/glickoScale))
		e = min(max(e, 1e-6), 1-1e-6) // a certainty would divide by zero
		information += g * g * e * (1 - e)
		surprise += g * (b.score - e)
	}
	phi := r.Deviation / glickoScale
	sigma := volatility(r.Volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return store.Rating{Value: r.Value + glickoScale*phi*phi*surprise, Deviation: glickoScale * phi, Volatility: sigma}
}

// volatility finds the new volatility by bisection, on the logarithm of its square.
func volatility(sigma, phi, v, delta float64) float64 {
	a := math.Log(sigma * sigma)
	f := func(x float64) float64 {
		spread := phi*phi + v + math.Exp(x)
		return math.Exp(x)*(delta*delta-spread)/(2*spread*spread) - (x-a)/(tau*tau)
	}
	low, high := a-1, a+1
	for high-low > 1e-7 {
		if middle := (low + high) / 2; f(middle) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Exp(low / 2)
}

// newcomer is the rating of a player of whom nothing is known. It is a little below that of the
// median person in the study of the lot, who then wins about two of their first three puzzles.
var newcomer = store.Rating{Value: 800, Deviation: 350, Volatility: 0.06}

const (
	// winsCounted is how many of a player's best wins set their first rating, so that one lucky win counts for little.
	winsCounted = 3
	// leftShownDiscount is taken off a win with Left on the screen, which shows every mistake at
	// once. It is a judgement: about the difference that half as many moves again would make.
	leftShownDiscount = 200
)

// RatingOf returns the player's rating at a puzzle. Until a game has been rated, it reads every
// record to choose a first one.
func RatingOf(s *store.Store, puzzle string) store.Rating {
	if history := s.RatingHistory(puzzle); history.Games > 0 {
		return history.Rating
	}
	return firstRating(puzzle, s.Records())
}

// firstRating is the mean difficulty of the player's best wins, counting only those that were
// unaided and short enough to win a rated puzzle. It is never below a newcomer's.
func firstRating(puzzle string, records []store.Record) store.Rating {
	lessons := map[string]bool{} // their wins are recorded as unaided, although the coach guides them
	for _, l := range levels.AllBuiltIn() {
		lessons[l.Position.Key()] = course.IsLesson(l)
	}
	strengths := slices.Repeat([]float64{newcomer.Value}, winsCounted)
	for _, r := range records {
		withinLimit := func(moves int) bool { return moves > 0 && r.Par > 0 && moves <= store.NearPar(r.Par) }
		if !strings.HasPrefix(r.Code, puzzle+":") || !withinLimit(r.Unaided) {
			continue
		}
		if start, err := read.Code(r.Code); err != nil || lessons[start.Key()] {
			continue
		}
		strength := Difficulty(puzzle, min(r.Par, mostMoves[puzzle]))
		if !withinLimit(r.Blind) {
			strength -= leftShownDiscount
		}
		strengths = append(strengths, float64(strength))
	}
	slices.Sort(strengths)
	first := newcomer
	first.Value = 0
	for _, strength := range strengths[len(strengths)-winsCounted:] {
		first.Value += strength
	}
	first.Value /= winsCounted
	return first
}

// pointsPerDoubling is the difficulty that twice the moves add, where that has not been measured on people.
const pointsPerDoubling = 400

// The pars that are served run from fewestMoves to a puzzle's mostMoves. Longer levels are too slow to generate.
const fewestMoves = 2

var mostMoves = map[string]int{lot.Name: 28, knights.Name: 36, garden.Name: 38}

// parAt1000 is the par that is to rate 1000, in the puzzles for which there are no people's games.
var parAt1000 = map[string]float64{knights.Name: 8.25, garden.Name: 10.25}

// Difficulty estimates how hard a level is, on the scale of the ratings. It depends on par alone:
// in a study of people playing the lot, no other trait of a level predicted their times better.
func Difficulty(puzzle string, par int) int {
	points := lotCurve(float64(par))
	if puzzle != lot.Name {
		points = 1000 + pointsPerDoubling*math.Log2(float64(par)/parAt1000[puzzle])
	}
	return int(math.Round(max(points, 0)))
}

// movesFor returns the par, of those served, whose difficulty is nearest to a given one.
func movesFor(puzzle string, difficulty int) int {
	par := fewestMoves
	for par < mostMoves[puzzle] && Difficulty(puzzle, par+1)-difficulty < difficulty-Difficulty(puzzle, par) {
		par++
	}
	return par
}

// lotCurve is fitted to the odds that people won within the limit, in a study whose lots had pars of
// 6 to 15 (see docs/benchmarks.md). Outside that range it goes on at the unmeasured rate. It is
// pinned at par 10, so that ratings which were earned before the fit mean about the same.
func lotCurve(par float64) float64 {
	const atPar10, measuredPerDoubling = 1200, 265
	measured := min(max(par, 6), 15)
	return atPar10 + measuredPerDoubling*math.Log2(measured/10) + pointsPerDoubling*math.Log2(par/measured)
}
