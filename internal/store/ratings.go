package store

import (
	"maps"
	"math"
	"slices"
	"time"

	"budge/game"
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

type ratingFile struct {
	header
	RatingHistory
}

func sharedRating(puzzle string) sharedFile[ratingFile] {
	return sharedFile[ratingFile]{ratingsDir + "/" + puzzle + ".json", firstFormat, func(_ *Store, file *ratingFile) bool {
		plausible := math.Abs(file.Value) < 1e4 && file.Deviation > 0 && file.Deviation < 1e4 && file.Volatility > 0 && file.Volatility < 1
		return plausible && len(file.Chart) > 0 && file.Games >= max(file.Wins, 1)
	}}
}

// RatingHistory returns the player's rating at a puzzle, and its history.
func (s *Store) RatingHistory(puzzle string) RatingHistory {
	return sharedRating(puzzle).load(s).RatingHistory
}

// Rate counts a rated game's result and removes the game, in the background. rate computes the new
// rating from the one on disk at the time of writing, which another copy of budge may have
// changed. Of two results for one game, the first stands. first is the rating to start
// from, if no game has been rated.
func (s *Store) Rate(rated RatedGame, won bool, when time.Time, first Rating, rate func(Rating) Rating) {
	start := rated.Game.Start()
	sharedRating(start.Puzzle()).edit(s, func(file *ratingFile) {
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
	header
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

// SaveRatedGame keeps a rated puzzle, in the background. As with [Store.Save] and [Store.Mark],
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

// MaxMistakes is how many mistakes are kept. The oldest makes room for a new one.
const MaxMistakes = 200

// A Mistake is a position where the player made a move that was not optimal.
type Mistake struct {
	Position game.Position
	MistakeDetails
}

// MistakeDetails is where a [Mistake] came from, and how the player has done when asked about it.
type MistakeDetails struct {
	Name  string `json:"name"`  // of the level
	Left  int    `json:"left"`  // the moves that the position needs
	Seen  string `json:"seen"`  // the date on which it was last asked or made
	Asked int    `json:"asked"` // how often it has been asked
	Right int    `json:"right"` // the right answers since the last wrong one
}

type storedMistake struct {
	Level string `json:"level"` // the same under any lettering
	storedPosition
	MistakeDetails
}

type mistakeFile struct {
	header
	Mistakes []storedMistake `json:"mistakes"` // the oldest first
}

func (f *mistakeFile) find(level string) int {
	return slices.IndexFunc(f.Mistakes, func(m storedMistake) bool { return m.Level == level })
}

var sharedMistakes = sharedFile[mistakeFile]{"mistakes.json", firstFormat, func(s *Store, file *mistakeFile) bool {
	return every(slices.Values(file.Mistakes), func(m storedMistake) bool {
		p, err := s.position(m.storedPosition)
		return err == nil && !p.Solved() && isDate(m.Seen) && m.Left > 0 && min(m.Asked, m.Right) >= 0
	})
}}

// AddMistake stores the position of a mistake, in the background. If it is stored already, its
// schedule starts again from today.
func (s *Store) AddMistake(p game.Position, name string, left int, when time.Time) {
	made := storedMistake{levelID(p), encodePosition(p), MistakeDetails{Name: name, Left: left, Seen: when.Format(time.DateOnly)}}
	sharedMistakes.edit(s, func(file *mistakeFile) {
		if i := file.find(made.Level); i >= 0 {
			file.Mistakes[i].Right = 0
			file.Mistakes[i].Seen = made.Seen
			return
		}
		file.Mistakes = last(append(file.Mistakes, made), MaxMistakes)
	})
}

// Reschedule notes that a mistake has been asked once more, in the background. Of two
// copies of budge that asked the same question, the first to answer counts.
func (s *Store) Reschedule(m Mistake) {
	level := levelID(m.Position)
	sharedMistakes.edit(s, func(file *mistakeFile) {
		if i := file.find(level); i >= 0 && file.Mistakes[i].Asked < m.Asked {
			file.Mistakes[i].MistakeDetails = m.MistakeDetails
		}
	})
}

// RetireMistake drops a mistake that has been learnt, in the background.
func (s *Store) RetireMistake(p game.Position) {
	level := levelID(p)
	sharedMistakes.edit(s, func(file *mistakeFile) {
		file.Mistakes = slices.DeleteFunc(file.Mistakes, func(m storedMistake) bool { return m.Level == level })
	})
}

// Mistakes returns the mistakes that are not yet learnt, the oldest first.
func (s *Store) Mistakes() (mistakes []Mistake) {
	for _, m := range sharedMistakes.load(s).Mistakes {
		if p, err := s.position(m.storedPosition); err == nil {
			mistakes = append(mistakes, Mistake{p, m.MistakeDetails})
		}
	}
	return mistakes
}

const (
	mistakeCountsDir = "mistake-counts"
	// MaxCountedGames is how many of a puzzle's latest games have their mistakes counted.
	MaxCountedGames = 200
)

// A MistakeCount counts the mistakes of one game, or of the part of it that was played in one sitting.
type MistakeCount struct {
	ID  string `json:"id"`
	Par int    `json:"par"` // 0 if it is not proved
	// Moves counts the moves that were proved to be optimal or to be mistakes, also those taken back.
	Moves int `json:"moves"`
	// Kinds counts the mistakes among those moves, by the name of their kind.
	Kinds      map[string]int `json:"kinds,omitempty"`
	UnaidedWin bool           `json:"unaided_win,omitempty"`
}

// Mistakes returns the number of mistakes of all kinds.
func (c MistakeCount) Mistakes() (total int) {
	for _, n := range c.Kinds {
		total += n
	}
	return total
}

func (c MistakeCount) possible() bool {
	return every(maps.Values(c.Kinds), func(n int) bool { return n >= 0 && n <= c.Moves }) && c.Mistakes() <= c.Moves
}

type mistakeCountsFile struct {
	header
	Games []MistakeCount `json:"games"` // the oldest first
}

func sharedMistakeCounts(puzzle string) sharedFile[mistakeCountsFile] {
	return sharedFile[mistakeCountsFile]{mistakeCountsDir + "/" + puzzle + ".json", firstFormat, func(_ *Store, file *mistakeCountsFile) bool {
		return every(slices.Values(file.Games), MistakeCount.possible)
	}}
}

// SetMistakeCount stores a game's count, in the background. It replaces an earlier one with the same ID.
func (s *Store) SetMistakeCount(puzzle string, count MistakeCount) {
	count.Kinds = maps.Clone(count.Kinds)
	sharedMistakeCounts(puzzle).edit(s, func(file *mistakeCountsFile) {
		if i := slices.IndexFunc(file.Games, func(c MistakeCount) bool { return c.ID == count.ID }); i >= 0 {
			file.Games[i] = count
			return
		}
		file.Games = last(append(file.Games, count), MaxCountedGames)
	})
}

// MistakeCounts returns the counts of the latest games at a puzzle, the oldest first.
func (s *Store) MistakeCounts(puzzle string) []MistakeCount {
	return sharedMistakeCounts(puzzle).load(s).Games
}
