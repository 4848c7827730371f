package store

import (
	"errors"
	"math"
	"path"
	"slices"
	"strings"
	"time"
)

const (
	ratingsDir = "ratings"
	// mostPoints bounds a rating's chart. Beyond it, the older half loses every other point.
	mostPoints = 400
	// mostRecent is how many rated puzzles are remembered, so that none is served or rated twice.
	mostRecent = 100
)

// A Rating is a player's strength at one puzzle, in the terms of Glicko-2.
type Rating struct {
	Value      float64 `json:"rating"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Points returns the rating as it is shown.
func (r Rating) Points() int { return int(math.Round(r.Value)) }

// A Standing is a rating and how it came about. The zero Standing has no games.
type Standing struct {
	Rating
	Games  int           `json:"games"`
	Wins   int           `json:"wins"`
	Run    int           `json:"run"` // the wins since the last loss
	Chart  []RatingPoint `json:"chart"`
	Recent []RatedPuzzle `json:"recent"`
}

// A RatingPoint is the rating after one game.
type RatingPoint struct {
	Game   int    `json:"game"` // counted from 1
	Date   string `json:"date"`
	Points int    `json:"rating"`
}

// A RatedPuzzle is a [Hand] that has had its result.
type RatedPuzzle struct {
	ID  string `json:"id"`
	Key string `json:"key"`
}

// Rated reports whether a hand has had its result.
func (s Standing) Rated(id string) bool {
	return slices.ContainsFunc(s.Recent, func(p RatedPuzzle) bool { return p.ID == id })
}

type ratingFile struct {
	header
	Standing
}

func ratingLedger(puzzle string) ledger[ratingFile] {
	return ledger[ratingFile]{ratingsDir + "/" + puzzle + ".json", ratingFormat, func(_ *Store, file *ratingFile) error {
		plausible := math.Abs(file.Value) < 1e4 && file.Deviation > 0 && file.Deviation < 1e4 && file.Volatility > 0 && file.Volatility < 1
		if !plausible || len(file.Chart) == 0 || file.Games < max(file.Wins, 1) {
			return errors.New("the rating is impossible")
		}
		return nil
	}}
}

// Standing returns the player's standing at a puzzle.
func (s *Store) Standing(puzzle string) Standing { return ratingLedger(puzzle).load(s).Standing }

// Rate gives a hand its result and puts it away, in the background. The new rating is
// worked out by rate, from the standing as it is when written, which another copy of
// budge may have changed. Of two results for one hand, the first stands.
func (s *Store) Rate(hand Hand, won bool, when time.Time, rate func(Standing) Rating) {
	start := hand.Game.Start()
	ratingLedger(start.Puzzle()).edit(s, func(file *ratingFile) {
		if !file.Rated(hand.ID) {
			file.add(RatedPuzzle{hand.ID, start.Key()}, won, when, rate(file.Standing))
		}
	})
	// A copy of budge that played on after another's result has left its hand behind, so all that are rated go.
	standing := s.Standing(start.Puzzle())
	handLedger(start.Puzzle()).edit(s, func(file *handFile) {
		file.Hands = slices.DeleteFunc(file.Hands, func(h writtenHand) bool { return h.ID == hand.ID || standing.Rated(h.ID) })
	})
}

func (s *Standing) add(puzzle RatedPuzzle, won bool, when time.Time, rating Rating) {
	s.Rating = rating
	s.Games++
	if won {
		s.Wins++
		s.Run++
	} else {
		s.Run = 0
	}
	s.Recent = last(append(s.Recent, puzzle), mostRecent)
	s.Chart = append(s.Chart, RatingPoint{s.Games, when.Format(time.DateOnly), rating.Points()})
	if len(s.Chart) > mostPoints {
		s.Chart = thinned(s.Chart)
	}
}

func thinned(chart []RatingPoint) (kept []RatingPoint) {
	for i, point := range chart {
		if i%2 == 0 || i > len(chart)/2 {
			kept = append(kept, point)
		}
	}
	return kept
}

func last[T any](all []T, n int) []T { return all[max(len(all)-n, 0):] }

func (s *Store) ratedPuzzles() (puzzles []string) {
	for _, name := range s.filesAndUnwritten(ratingsDir) {
		puzzles = append(puzzles, strings.TrimSuffix(path.Base(name), ".json"))
	}
	return puzzles
}
