package store

import (
	"errors"
	"maps"
	"slices"
)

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
	for _, n := range c.Kinds {
		if n < 0 || n > c.Moves {
			return false
		}
	}
	return c.Mistakes() <= c.Moves
}

type mistakeCountsFile struct {
	header
	Games []MistakeCount `json:"games"` // the oldest first
}

func sharedMistakeCounts(puzzle string) sharedFile[mistakeCountsFile] {
	return sharedFile[mistakeCountsFile]{mistakeCountsDir + "/" + puzzle + ".json", mistakeCountsFormat, func(_ *Store, file *mistakeCountsFile) error {
		for _, count := range file.Games {
			if !count.possible() {
				return errors.New("the count of mistakes is impossible")
			}
		}
		return nil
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
