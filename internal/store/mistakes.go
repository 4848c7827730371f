package store

import (
	"errors"
	"slices"
	"time"

	"budge/game"
)

// MostMistakes is how many mistakes are kept. Beyond it, the oldest that has never been asked goes.
const MostMistakes = 200

// A Mistake is a position where the player lost ground.
type Mistake struct {
	Position game.Position
	Schooling
}

// Schooling is what is kept about a [Mistake] besides its position.
type Schooling struct {
	Name  string `json:"name"`  // of the level
	Left  int    `json:"left"`  // the moves that the position needs
	Seen  string `json:"seen"`  // the date on which it was last made or asked
	Asked int    `json:"asked"` // how often it has been asked
	Right int    `json:"right"` // the right answers since the last wrong one
}

type writtenMistake struct {
	Level string `json:"level"` // the same under any lettering
	writtenPosition
	Schooling
}

type mistakeFile struct {
	header
	Mistakes []writtenMistake `json:"mistakes"` // the oldest first
}

func (f *mistakeFile) find(level string) int {
	return slices.IndexFunc(f.Mistakes, func(m writtenMistake) bool { return m.Level == level })
}

var mistakesLedger = ledger[mistakeFile]{"mistakes.json", mistakesFormat, func(s *Store, file *mistakeFile) error {
	for _, m := range file.Mistakes {
		p, badPosition := s.position(m.writtenPosition)
		_, badDate := time.Parse(time.DateOnly, m.Seen)
		if badPosition != nil || badDate != nil || p.Solved() || m.Left < 1 || min(m.Asked, m.Right) < 0 {
			return errors.New("the mistake is impossible")
		}
	}
	return nil
}}

// AddMistake keeps a position where the player lost ground, in the background. If it
// is kept already, its right answers no longer count.
func (s *Store) AddMistake(p game.Position, name string, left int, when time.Time) {
	made := writtenMistake{levelID(p), writePosition(p), Schooling{Name: name, Left: left, Seen: when.Format(time.DateOnly)}}
	mistakesLedger.edit(s, func(file *mistakeFile) {
		if i := file.find(made.Level); i >= 0 {
			file.Mistakes[i].Right = 0
			return
		}
		if len(file.Mistakes) >= MostMistakes {
			i := max(slices.IndexFunc(file.Mistakes, func(m writtenMistake) bool { return m.Asked == 0 }), 0)
			file.Mistakes = slices.Delete(file.Mistakes, i, i+1)
		}
		file.Mistakes = append(file.Mistakes, made)
	})
}

// Reschedule notes that a mistake has been asked once more, in the background. Of two
// copies of budge that asked the same question, the first to answer counts.
func (s *Store) Reschedule(m Mistake) {
	level := levelID(m.Position)
	mistakesLedger.edit(s, func(file *mistakeFile) {
		if i := file.find(level); i >= 0 && file.Mistakes[i].Asked < m.Asked {
			file.Mistakes[i].Schooling = m.Schooling
		}
	})
}

// RetireMistake drops a mistake that has been learnt, in the background.
func (s *Store) RetireMistake(p game.Position) {
	level := levelID(p)
	mistakesLedger.edit(s, func(file *mistakeFile) {
		file.Mistakes = slices.DeleteFunc(file.Mistakes, func(m writtenMistake) bool { return m.Level == level })
	})
}

// Mistakes returns the mistakes that are not yet learnt, the oldest first.
func (s *Store) Mistakes() (mistakes []Mistake) {
	for _, m := range mistakesLedger.load(s).Mistakes {
		if p, err := s.position(m.writtenPosition); err == nil {
			mistakes = append(mistakes, Mistake{p, m.Schooling})
		}
	}
	return mistakes
}
