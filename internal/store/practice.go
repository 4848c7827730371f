package store

import (
	"errors"
	"time"
)

// DrillProgress is what the player has done in the drills of one kind of mistake.
type DrillProgress struct {
	LessonSeen bool `json:"lesson_seen"`
	BestStreak int  `json:"best_streak"` // the most right answers in a row
}

type drillsFile struct {
	header
	Drills map[string]DrillProgress `json:"drills"` // by puzzle and kind, as in "lot/early"
}

var sharedDrills = sharedFile[drillsFile]{"drills.json", drillsFormat, func(_ *Store, file *drillsFile) error {
	for _, progress := range file.Drills {
		if progress.BestStreak < 0 {
			return errors.New("the streak is impossible")
		}
	}
	return nil
}}

// AddDrillProgress merges progress into what is stored for a kind of mistake, in the background.
// A lesson that was seen stays seen, and the longer streak is kept.
func (s *Store) AddDrillProgress(puzzle, kind string, progress DrillProgress) {
	sharedDrills.edit(s, func(file *drillsFile) {
		if file.Drills == nil {
			file.Drills = map[string]DrillProgress{}
		}
		stored := file.Drills[puzzle+"/"+kind]
		file.Drills[puzzle+"/"+kind] = DrillProgress{
			LessonSeen: stored.LessonSeen || progress.LessonSeen,
			BestStreak: max(stored.BestStreak, progress.BestStreak),
		}
	})
}

// DrillProgress returns what the player has done in the drills of a kind of mistake.
func (s *Store) DrillProgress(puzzle, kind string) DrillProgress {
	return sharedDrills.load(s).Drills[puzzle+"/"+kind]
}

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
