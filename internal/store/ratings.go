package store

import (
	"math"
	"slices"
	"time"
)

const (
	ratingsDir = "ratings"
	// maxChartPoints bounds a rating's chart. Beyond it, the older half loses every other point.
	maxChartPoints = 400
	// maxRecent is how many rated puzzles are remembered, so that none is served or rated twice.
	maxRecent = 100
)

// A Rating is a player's strength at one puzzle, in the terms of Glicko-2.
type Rating struct {
	Value      float64 `json:"rating"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Points returns the rating as it is shown.
func (r Rating) Points() int { return int(math.Round(r.Value)) }

// A RatingHistory is the player's rating at one puzzle, and its history. The zero value has no games.
type RatingHistory struct {
	Rating
	Games     int           `json:"games"`
	Wins      int           `json:"wins"`
	WinStreak int           `json:"run"` // the wins since the last loss
	Chart     []RatingPoint `json:"chart"`
	Recent    []CountedGame `json:"recent"`
}

// A RatingPoint is the rating after one game.
type RatingPoint struct {
	Game   int    `json:"game"` // counted from 1, with 0 for the rating before the first game
	Date   string `json:"date"`
	Points int    `json:"rating"`
}

// A CountedGame identifies a [RatedGame] whose result has been counted.
type CountedGame struct {
	ID  string `json:"id"`
	Key string `json:"key"`
}

// FromStart returns the chart with a point for the rating before the first game. Files from
// version 0.2.0 have no such point, and there every rating started at 1000.
func (s RatingHistory) FromStart() []RatingPoint {
	if len(s.Chart) == 0 || s.Chart[0].Game == 0 {
		return s.Chart
	}
	return slices.Concat([]RatingPoint{{0, s.Chart[0].Date, 1000}}, s.Chart)
}

// Rated reports whether the result of the game with an id has been counted.
func (s RatingHistory) Rated(id string) bool {
	return slices.ContainsFunc(s.Recent, func(p CountedGame) bool { return p.ID == id })
}

func sharedRating(puzzle string) sharedFile[RatingHistory] {
	return sharedFile[RatingHistory]{ratingsDir + "/" + puzzle + ".json", firstFormat, func(_ *Store, file *RatingHistory) bool {
		plausible := math.Abs(file.Value) < 1e4 && file.Deviation > 0 && file.Deviation < 1e4 && file.Volatility > 0 && file.Volatility < 1
		return plausible && len(file.Chart) > 0 && file.Games >= max(file.Wins, 1)
	}}
}

// RatingHistory returns the player's rating at a puzzle, and its history.
func (s *Store) RatingHistory(puzzle string) RatingHistory { return sharedRating(puzzle).load(s) }

// Rate counts a rated game's result and removes the game, in the background. rate computes the new
// rating from the one on disk at the time of writing, which another copy of budge may have
// changed. Of two results for one game, the first stands. first is the rating to start
// from, if no game has been rated.
func (s *Store) Rate(rated RatedGame, won bool, when time.Time, first Rating, rate func(Rating) Rating) {
	start := rated.Game.Start()
	sharedRating(start.Puzzle()).edit(s, func(file *RatingHistory) {
		if file.Games == 0 {
			file.Rating = first
			file.Chart = []RatingPoint{{0, when.Format(time.DateOnly), first.Points()}}
		}
		if !file.Rated(rated.ID) {
			file.add(CountedGame{rated.ID, start.Key()}, won, when, rate(file.Rating))
		}
	})
	// Remove every game that has a result, not only this one: a copy of budge that played on after
	// another copy finished a game will have stored it again.
	standing := s.RatingHistory(start.Puzzle())
	sharedRatedGames(start.Puzzle()).edit(s, func(file *ratedGamesFile) {
		file.Games = slices.DeleteFunc(file.Games, func(h storedRatedGame) bool { return h.ID == rated.ID || standing.Rated(h.ID) })
	})
}

func (s *RatingHistory) add(puzzle CountedGame, won bool, when time.Time, rating Rating) {
	s.Rating = rating
	s.Games++
	if won {
		s.Wins++
		s.WinStreak++
	} else {
		s.WinStreak = 0
	}
	s.Recent = last(append(s.Recent, puzzle), maxRecent)
	s.Chart = append(s.Chart, RatingPoint{s.Games, when.Format(time.DateOnly), rating.Points()})
	if len(s.Chart) > maxChartPoints {
		for i := maxChartPoints/2 - 1; i > 0; i -= 2 {
			s.Chart = slices.Delete(s.Chart, i, i+1)
		}
	}
}

func last[T any](all []T, n int) []T { return all[max(len(all)-n, 0):] }

const (
	ratedGamesDir = "practice"
	// maxRatedGames bounds the unfinished rated games of one puzzle. There is more than one only when
	// two copies of budge each start one at the same time.
	maxRatedGames = 8
)

// A RatedGame is a puzzle that rated practice has served, and the game on it so far.
type RatedGame struct {
	RatedInfo
	Saved
}

// A RatedInfo is the part of a [RatedGame] that is fixed when the puzzle is served.
type RatedInfo struct {
	ID         string `json:"id"`
	Par        int    `json:"par"`
	Difficulty int    `json:"difficulty"`
}

type storedRatedGame struct {
	RatedInfo
	storedGame
	Details
}

type ratedGamesFile struct {
	Games []storedRatedGame `json:"hands"` // the one played last is last
}

func sharedRatedGames(puzzle string) sharedFile[ratedGamesFile] {
	return sharedFile[ratedGamesFile]{ratedGamesDir + "/" + puzzle + ".json", firstFormat, func(s *Store, file *ratedGamesFile) bool {
		return every(slices.Values(file.Games), func(rated storedRatedGame) bool {
			g, err := s.replay(rated.storedGame)
			return err == nil && rated.possible() && rated.Par > 0 && rated.ID != "" && g.Start().Puzzle() == puzzle
		})
	}}
}

// SaveRatedGame keeps a rated puzzle, in the background. As with [Store.Save],
// marks are merged, and the stored moves are replaced only if a move was made.
func (s *Store) SaveRatedGame(rated RatedGame, moved bool) {
	written := storedRatedGame{rated.RatedInfo, encodeGame(rated.Game), rated.Details}
	sharedRatedGames(rated.Game.Start().Puzzle()).edit(s, func(file *ratedGamesFile) {
		next := written
		if i := slices.IndexFunc(file.Games, func(h storedRatedGame) bool { return h.ID == rated.ID }); i >= 0 {
			next.Details = next.WithMarks(file.Games[i].Details)
			if !moved {
				next.storedGame = file.Games[i].storedGame
			}
			file.Games = slices.Delete(file.Games, i, i+1)
		}
		file.Games = last(append(file.Games, next), maxRatedGames)
	})
}

// RatedGames returns the rated puzzles of a kind that have no result yet, the latest first.
func (s *Store) RatedGames(puzzle string) (games []RatedGame) {
	standing := s.RatingHistory(puzzle)
	for _, rated := range slices.Backward(sharedRatedGames(puzzle).load(s).Games) {
		if g, err := s.replay(rated.storedGame); err == nil && !standing.Rated(rated.ID) {
			games = append(games, RatedGame{rated.RatedInfo, Saved{g, rated.Details}})
		}
	}
	return games
}

// RatedGameSavedAt returns when a rated puzzle of a kind was last saved, or the zero time.
func (s *Store) RatedGameSavedAt(puzzle string) time.Time {
	return s.savedAt(sharedRatedGames(puzzle).name)
}
