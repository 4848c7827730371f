package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"
)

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

// take removes the game with an id, and returns it.
func (f *ratedGamesFile) take(id string) (storedRatedGame, bool) {
	i := slices.IndexFunc(f.Games, func(h storedRatedGame) bool { return h.ID == id })
	if i < 0 {
		return storedRatedGame{}, false
	}
	rated := f.Games[i]
	f.Games = slices.Delete(f.Games, i, i+1)
	return rated, true
}

func sharedRatedGames(puzzle string) sharedFile[ratedGamesFile] {
	return sharedFile[ratedGamesFile]{ratedGamesDir + "/" + puzzle + ".json", ratedGamesFormat, func(s *Store, file *ratedGamesFile) error {
		for _, rated := range file.Games {
			g, err := s.replay(rated.storedGame)
			if err := errors.Join(err, rated.check()); err != nil {
				return err
			}
			if rated.Par < 1 || rated.ID == "" || g.Start().Puzzle() != puzzle {
				return errors.New("the puzzle is impossible")
			}
		}
		return nil
	}}
}

// SaveRatedGame keeps a rated puzzle, in the background. As with [Store.Save] and [Store.Mark],
// marks are merged, and the stored moves are replaced only if a move was made.
func (s *Store) SaveRatedGame(rated RatedGame, moved bool) {
	written := storedRatedGame{rated.RatedInfo, encodeGame(rated.Game), rated.Details}
	sharedRatedGames(rated.Game.Start().Puzzle()).edit(s, func(file *ratedGamesFile) {
		next := written
		if stored, ok := file.take(rated.ID); ok {
			next.Details = next.WithMarks(stored.Details)
			if !moved {
				next.storedGame = stored.storedGame
			}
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

// RatedGameSavedAt returns when a rated puzzle of a kind was last saved.
func (s *Store) RatedGameSavedAt(puzzle string) (time.Time, bool) {
	name := sharedRatedGames(puzzle).name
	if i := slices.Index(s.unwrittenNames(), name); i >= 0 {
		return s.now().Add(time.Duration(i+1) * time.Second), true // a pending write counts as later than any file, and than earlier pending ones
	}
	info, err := os.Stat(filepath.Join(s.dir, name))
	if err != nil || s.dir == "" {
		return time.Time{}, false
	}
	return info.ModTime(), true
}
