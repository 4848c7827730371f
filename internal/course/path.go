package course

import (
	"embed"
	"slices"
	"strings"
	"sync"
	"time"

	"budge/internal/store"
	"budge/levels"
)

// A puzzle's path is the order in which Play offers its built-in levels: a lesson, a few levels
// that use it, the next lesson. A lesson and its levels are a unit. Lessons that follow one
// another, as the steps of a method do, belong to one unit.
//
// Nothing about a path is stored. The player's place on it follows from their records.

// Each file is named after a puzzle, and lists the ids of its path. A # starts a comment.
//
//go:embed paths/*.txt
var pathFiles embed.FS

// paths holds the levels of every path, by puzzle.
var paths = sync.OnceValue(func() map[string][]levels.Level {
	byID := builtInByID()
	all := map[string][]levels.Level{}
	files, _ := pathFiles.ReadDir("paths")
	for _, file := range files {
		text, _ := pathFiles.ReadFile("paths/" + file.Name())
		puzzle := strings.TrimSuffix(file.Name(), ".txt")
		for line := range strings.Lines(string(text)) {
			ids, _, _ := strings.Cut(line, "#")
			for id := range strings.FieldsSeq(ids) {
				all[puzzle] = append(all[puzzle], *byID[id])
			}
		}
	}
	return all
})

// PathOf returns the levels of a puzzle's path, in order. It is empty if the puzzle has none.
func PathOf(puzzle string) *levels.List { return levels.ListOf(paths()[puzzle]...) }

// FarPar is the par above which a step is one of the far levels that end a path. Those belong to no one lesson.
const FarPar = 34

// LessonReminder says which lesson a level of a path uses, in a sentence. It returns "" for a
// lesson, for a far level and off the path.
func (p Place) LessonReminder() string {
	if !p.OnPath || IsLesson(p.Level()) || p.Level().Par > FarPar {
		return ""
	}
	for !IsLesson(p.Level()) {
		p.Index--
	}
	if TeachesMethod(p.Level()) {
		return "Try the method here. It may take more moves than par, but it always finishes."
	}
	return "This level uses " + p.Describe() + "."
}

// A pathProgress is a path, with the player's record on each of its steps.
type pathProgress struct {
	puzzle  string
	steps   []levels.Level
	records []store.Record
}

func progressOnPath(s Records, puzzle string) pathProgress {
	p := pathProgress{puzzle: puzzle, steps: paths()[puzzle]}
	for _, step := range p.steps {
		p.records = append(p.records, s.Record(step.Position))
	}
	return p
}

// place returns the place of a step, and false if the step is past the end.
func (p pathProgress) place(step int) (Place, bool) {
	if step >= len(p.steps) {
		return Place{}, false
	}
	return Place{List: PathOf(p.puzzle), Index: step, OnPath: true}, true
}

// firstUnwon returns the first step without a win from a step on, or the number of steps.
func (p pathProgress) firstUnwon(step int) int {
	for step < len(p.steps) && p.records[step].Won() {
		step++
	}
	return step
}

func (p pathProgress) isLesson(step int) bool { return step < len(p.steps) && IsLesson(p.steps[step]) }

func (p pathProgress) startsUnit(step int) bool {
	return step == 0 || p.isLesson(step) && !p.isLesson(step-1)
}

// nextUnit returns the first step of the unit after a step's own, or the number of steps.
func (p pathProgress) nextUnit(step int) int {
	step++
	for step < len(p.steps) && !p.startsUnit(step) {
		step++
	}
	return min(step, len(p.steps))
}

// passed counts the steps that the player has shown that they can do: those up to the last one
// that they won without help. A campaign level that is not on the path counts by its par.
func (p pathProgress) passed(s Records) int {
	passed := 0
	for step, record := range p.records {
		if record.Unaided > 0 {
			passed = step + 1
		}
	}
	hardest := p.hardestWinOffPath(s)
	for step, l := range p.steps {
		if IsLesson(l) {
			continue
		}
		if l.Par > hardest {
			break
		}
		passed = max(passed, step+1)
	}
	return passed
}

// hardestWinOffPath returns the highest par among the unaided wins of the campaign's other levels, or 0.
func (p pathProgress) hardestWinOffPath(s Records) int {
	campaign := Campaign(p.puzzle)
	for i := campaign.Len() - 1; i >= 0; i-- {
		l := campaign.At(i)
		if stepOf(l) < 0 && s.Record(l.Position).Unaided > 0 {
			return l.Par
		}
	}
	return 0
}

// stepOf returns a level's index on its puzzle's path, or -1.
func stepOf(l levels.Level) int {
	return slices.IndexFunc(paths()[l.Position.Puzzle()], func(step levels.Level) bool { return step.ID == l.ID })
}

// NextOnPath returns where the player goes on along a puzzle's path, and false if they have reached
// its end. That is the first step without a win after those that they have passed, unless they are
// owed a lesson before it.
func NextOnPath(s Records, puzzle string) (Place, bool) {
	p := progressOnPath(s, puzzle)
	next := p.firstUnwon(p.passed(s))
	if next == len(p.steps) {
		return Place{}, false
	}
	return p.place(p.lessonOwedBefore(next))
}

// lessonOwedBefore returns the earliest lesson that a player should have before a step, or else the
// step itself. Of the lessons after the last one that they have won, they are owed those of the
// step's own unit, and those of the method, without which the far levels are out of reach.
func (p pathProgress) lessonOwedBefore(step int) int {
	owed, inOwnUnit := step, true
	for i := step; i >= 0; i-- {
		if p.isLesson(i) && p.records[i].Won() {
			break
		}
		if p.isLesson(i) && (inOwnUnit || TeachesMethod(p.steps[i])) {
			owed = i
		}
		inOwnUnit = inOwnUnit && !p.startsUnit(i)
	}
	return owed
}

// NextToPlay returns the level that Play opens. It is on the path of the puzzle in which the player
// last won a step, or else on the first path that they have not finished. After the end of every
// path it is the longest built-in level that they have yet to win. It reports false if all are won.
func NextToPlay(s Records) (Place, bool) {
	var next Place
	var latest time.Time
	for _, puzzle := range puzzlesInOrder() {
		place, unfinished := NextOnPath(s, puzzle)
		if !unfinished {
			continue
		}
		if won := lastWinOnPath(s, puzzle); next.List == nil || won.After(latest) {
			next, latest = place, won
		}
	}
	if next.List != nil {
		return next, true
	}
	return longestUnwon(s)
}

func longestUnwon(s Records) (Place, bool) {
	var longest levels.Level
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if l.Par > longest.Par && !s.Record(l.Position).Won() {
				longest = l
			}
		}
	}
	return findBuiltIn(func(l levels.Level) bool { return l.ID == longest.ID })
}

func lastWinOnPath(s Records, puzzle string) (latest time.Time) {
	for _, step := range paths()[puzzle] {
		if !s.Record(step.Position).Won() {
			continue
		}
		if won := s.LastWon(step.Position); won.After(latest) {
			latest = won
		}
	}
	return latest
}

// puzzlesInOrder lists the puzzles in the order of their packs.
func puzzlesInOrder() (puzzles []string) {
	for _, pack := range levels.BuiltIn() {
		if puzzle := pack.Levels[0].Position.Puzzle(); !slices.Contains(puzzles, puzzle) {
			puzzles = append(puzzles, puzzle)
		}
	}
	return puzzles
}

// easyWins is how many steps in a row must be won at par for the offer of a jump. One of them may
// be a lesson, in which the coach helps, so three include at least two levels won alone.
const easyWins = 3

// Jump returns the lesson further along the path that is offered to a player who wins easily: one
// who has just won this level perfectly, and made par without help on the steps before it.
//
// The jump passes over the rest of this unit and all of the next. It stops at the lessons of a
// method, since the later levels need it.
func (p Place) Jump(s *store.Store, flawless bool) (Place, bool) {
	if !p.OnPath || IsLesson(p.Level()) || !flawless || p.Index+1 < easyWins {
		return Place{}, false
	}
	path := progressOnPath(s, p.Level().Position.Puzzle())
	earlier := path.records[p.Index+1-easyWins : p.Index]
	if slices.ContainsFunc(earlier, func(r store.Record) bool { return !r.Perfect() }) {
		return Place{}, false
	}
	target := path.nextUnit(p.Index)
	if after := path.nextUnit(target); after < len(path.steps) && !TeachesMethod(path.steps[target]) {
		target = after
	}
	target = path.firstUnwon(target)
	if target == path.firstUnwon(p.Index+1) {
		return Place{}, false // it would pass over nothing
	}
	return path.place(target)
}
