package store

import (
	"errors"
	"slices"
	"time"

	"budge/game"
)

// MaxMistakes is how many mistakes are kept. A new one is kept only if there is room, so a stored
// mistake stays until it is learnt.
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

var sharedMistakes = sharedFile[mistakeFile]{"mistakes.json", mistakesFormat, func(s *Store, file *mistakeFile) error {
	for _, m := range file.Mistakes {
		p, badPosition := s.position(m.storedPosition)
		_, badDate := time.Parse(time.DateOnly, m.Seen)
		if badPosition != nil || badDate != nil || p.Solved() || m.Left < 1 || min(m.Asked, m.Right) < 0 {
			return errors.New("the mistake is impossible")
		}
	}
	return nil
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
		if len(file.Mistakes) < MaxMistakes {
			file.Mistakes = append(file.Mistakes, made)
		}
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
