package store

import (
	"errors"
	"time"
)

// A Sprint is the score of one race against the clock.
type Sprint struct {
	Solved int    `json:"solved"`
	Date   string `json:"date"`
}

type sprintFile struct {
	header
	Best map[string]Sprint `json:"best"` // by puzzle
}

var sharedSprints = sharedFile[sprintFile]{"sprints.json", sprintsFormat, func(_ *Store, file *sprintFile) error {
	for _, best := range file.Best {
		if best.Solved < 1 {
			return errors.New("the score is impossible")
		}
	}
	return nil
}}

// AddSprint keeps a score if it is the best at its puzzle, in the background.
func (s *Store) AddSprint(puzzle string, solved int, when time.Time) {
	sharedSprints.edit(s, func(file *sprintFile) {
		if file.Best == nil {
			file.Best = map[string]Sprint{}
		}
		if solved > file.Best[puzzle].Solved {
			file.Best[puzzle] = Sprint{solved, when.Format(time.DateOnly)}
		}
	})
}

// Sprints returns the best score at each puzzle.
func (s *Store) Sprints() map[string]Sprint { return sharedSprints.load(s).Best }
