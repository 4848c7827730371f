package store

import (
	"maps"
	"slices"
	"time"

	"budge/game"
)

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
