package store

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"
)

// DrillProgress is what the player has done in the drills of one kind of mistake.
type DrillProgress struct {
	LessonSeen bool `json:"lesson_seen"`
	BestStreak int  `json:"best_streak"` // the most right answers in a row
}

type drillsFile struct {
	Drills map[string]DrillProgress `json:"drills"` // by puzzle and kind, as in "lot/early"
}

var sharedDrills = sharedFile[drillsFile]{"drills.json", firstFormat, func(_ *Store, file *drillsFile) bool {
	return every(maps.Values(file.Drills), func(p DrillProgress) bool { return p.BestStreak >= 0 })
}}

// AddDrillProgress merges progress into what is stored for a kind of mistake, in the background.
// A lesson that was seen stays seen, and the longer streak is kept.
func (s *Store) AddDrillProgress(puzzle, kind string, progress DrillProgress) {
	sharedDrills.edit(s, func(file *drillsFile) {
		stored := file.Drills[puzzle+"/"+kind]
		put(&file.Drills, puzzle+"/"+kind, DrillProgress{
			LessonSeen: stored.LessonSeen || progress.LessonSeen,
			BestStreak: max(stored.BestStreak, progress.BestStreak),
		})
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

type bestsFile[Figures any] struct {
	Best map[string]Figures `json:"best"` // by puzzle
}

var sharedSprints = sharedFile[bestsFile[Sprint]]{"sprints.json", firstFormat, func(_ *Store, file *bestsFile[Sprint]) bool {
	return every(maps.Values(file.Best), func(best Sprint) bool { return best.Solved > 0 })
}}

// AddSprint keeps a score if it is the best at its puzzle, in the background.
func (s *Store) AddSprint(puzzle string, solved int, when time.Time) {
	sharedSprints.edit(s, func(file *bestsFile[Sprint]) {
		if solved > file.Best[puzzle].Solved {
			put(&file.Best, puzzle, Sprint{solved, when.Format(time.DateOnly)})
		}
	})
}

// Sprints returns the best score at each puzzle.
func (s *Store) Sprints() map[string]Sprint { return sharedSprints.load(s).Best }

// A Shuffle is the figures of a full shuffle that was won without help, or the best of each. The zero value has none.
type Shuffle struct {
	Moves  int           `json:"moves"`
	Time   time.Duration `json:"time_ns"`
	Stages Stages        `json:"stages_ns"`
}

var sharedShuffles = sharedFile[bestsFile[Shuffle]]{"shuffles.json", firstFormat, func(_ *Store, file *bestsFile[Shuffle]) bool {
	return every(maps.Values(file.Best), func(best Shuffle) bool { return best.Moves > 0 && min(best.Time, slices.Min(best.Stages[:])) >= 0 })
}}

// AddShuffle keeps those of a shuffle's figures that are the best at its puzzle, in the background.
func (s *Store) AddShuffle(puzzle string, won Shuffle) {
	sharedShuffles.edit(s, func(file *bestsFile[Shuffle]) {
		best := file.Best[puzzle]
		best.Moves, best.Time = least(best.Moves, won.Moves), least(best.Time, won.Time)
		for i, stage := range won.Stages {
			best.Stages[i] = least(best.Stages[i], stage)
		}
		put(&file.Best, puzzle, best)
	})
}

// BestShuffle returns the best figures of a puzzle's full shuffles.
func (s *Store) BestShuffle(puzzle string) Shuffle { return sharedShuffles.load(s).Best[puzzle] }

type pathsFile struct {
	Jumps map[string]string `json:"jumps"` // by puzzle, the id of the level that was last jumped to
}

var sharedPaths = sharedFile[pathsFile]{"paths.json", firstFormat, func(*Store, *pathsFile) bool { return true }}

// SetJump notes a jump along a puzzle's path, in the background.
func (s *Store) SetJump(puzzle, id string) {
	sharedPaths.edit(s, func(file *pathsFile) { put(&file.Jumps, puzzle, id) })
}

// Jump returns the id of the level that the player last jumped to on a puzzle's path, or "".
func (s *Store) Jump(puzzle string) string { return sharedPaths.load(s).Jumps[puzzle] }

// put sets a key of a map that may be nil.
func put[M ~map[string]V, V any](m *M, key string, value V) {
	if *m == nil {
		*m = M{}
	}
	(*m)[key] = value
}

// least returns the lower of two figures, where 0 stands for none.
func least[T ~int | ~int64](a, b T) T { return cmp.Or(min(a, b), a, b) }

// A Reading is how the player chose to read an unclear level file. Each field is the value of the flag of its name.
type Reading struct {
	Skip    int    `json:"skip,omitempty"`
	Columns string `json:"columns,omitempty"`
	Symbols string `json:"symbols,omitempty"`
	Size    string `json:"size,omitempty"`
	Player  string `json:"player,omitempty"`
	Exit    string `json:"exit,omitempty"`
}

// maxReadings keeps the file small enough to be read whenever an unclear file is opened.
const maxReadings = 1000

type readingsFile struct {
	Readings []fileReading `json:"readings"` // the latest last
}

type fileReading struct {
	Hash string `json:"sha256"`
	Reading
}

var sharedReadings = sharedFile[readingsFile]{"readings.json", firstFormat, func(_ *Store, file *readingsFile) bool {
	return every(slices.Values(file.Readings), func(r fileReading) bool { return r.Skip >= 0 })
}}

// SetReading stores the reading of every file with some content, in the background.
func (s *Store) SetReading(content []byte, reading Reading) {
	hash := contentHash(content)
	sharedReadings.edit(s, func(file *readingsFile) {
		readings := slices.DeleteFunc(file.Readings, func(r fileReading) bool { return r.Hash == hash })
		file.Readings = last(append(readings, fileReading{hash, reading}), maxReadings)
	})
}

// Reading returns the reading that was chosen for a file with some content, if there is one.
func (s *Store) Reading(content []byte) (Reading, bool) {
	hash := contentHash(content)
	for _, r := range sharedReadings.load(s).Readings {
		if r.Hash == hash {
			return r.Reading, true
		}
	}
	return Reading{}, false
}

func contentHash(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }
