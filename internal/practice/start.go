package practice

import (
	"slices"
	"strings"

	"budge/internal/attempt"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/read"
)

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
	prof, lessons := profileOf(puzzle), lessonKeys()
	strengths := slices.Repeat([]float64{newcomer.Value}, winsCounted)
	for _, r := range records {
		withinLimit := func(moves int) bool { return moves > 0 && r.Par > 0 && moves <= Limit(r.Par) }
		if !strings.HasPrefix(r.Code, puzzle+":") || !withinLimit(r.Unaided) {
			continue
		}
		if start, err := read.Code(r.Code); err != nil || lessons[start.Key()] {
			continue
		}
		strength := prof.Difficulty(min(r.Par, prof.MaxMoves))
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

// lessonKeys lists the lessons, whose wins are recorded as unaided although the coach guides them.
func lessonKeys() map[string]bool {
	keys := map[string]bool{}
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if attempt.IsLesson(l) {
				keys[l.Position.Key()] = true
			}
		}
	}
	return keys
}
