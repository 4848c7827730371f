package course

import (
	"embed"
	"slices"
	"strings"
	"sync"
	"time"

	"budge/game"
	"budge/internal/prose"
	"budge/internal/solution"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/generate"
)

// A puzzle's path is the order in which Play offers its built-in levels: a lesson, a few levels
// that use it, the next lesson. A lesson and its levels are a unit. Lessons that follow one
// another, as the steps of a method do, belong to one unit.
//
// The player's place on it is the first step without a win, from their last jump on.

// Each file is named after a puzzle, and lists the ids of its path. A # starts a comment.
//
//go:embed paths/*.txt
var pathFiles embed.FS

// paths holds the levels of every path, by puzzle.
var paths = sync.OnceValue(func() map[string][]levels.Level {
	all := map[string][]levels.Level{}
	for _, puzzle := range generate.Puzzles() {
		text, _ := pathFiles.ReadFile("paths/" + puzzle + ".txt")
		for line := range strings.Lines(string(text)) {
			ids, _, _ := strings.Cut(line, "#")
			for id := range strings.FieldsSeq(ids) {
				all[puzzle] = append(all[puzzle], levels.AllBuiltIn()[indexOf(levels.AllBuiltIn(), id)])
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

// placeOnPath returns the place of a step, and false if the step is past the end.
func placeOnPath(puzzle string, step int) (Place, bool) {
	if step >= len(paths()[puzzle]) {
		return Place{}, false
	}
	return Place{List: PathOf(puzzle), Index: step, OnPath: true}, true
}

// firstUnwon returns the first step without a win from a step on, or the number of steps.
func firstUnwon(s *store.Store, path []levels.Level, step int) int {
	for step < len(path) && s.Record(path[step].Position).Won() {
		step++
	}
	return step
}

// nextUnit returns the first step of the unit after a step's own, or the number of steps.
func nextUnit(path []levels.Level, step int) int {
	for next := step + 1; next < len(path); next++ {
		if IsLesson(path[next]) && !IsLesson(path[next-1]) {
			return next
		}
	}
	return len(path)
}

// stepOf returns a level's index on its puzzle's path, or -1.
func stepOf(l levels.Level) int { return indexOf(paths()[l.Position.Puzzle()], l.ID) }

// NextOnPath returns the player's place on a puzzle's path, and false if they have reached its end.
func NextOnPath(s *store.Store, puzzle string) (Place, bool) {
	path := paths()[puzzle]
	return placeOnPath(puzzle, firstUnwon(s, path, max(indexOf(path, s.Jump(puzzle)), 0)))
}

// JumpTo moves the player's place on to one that [Place.Jump] has offered.
func JumpTo(s *store.Store, p Place) { s.SetJump(p.Level().Position.Puzzle(), p.Level().ID) }

// NextToPlay returns the level that Play opens. It is on the path of the puzzle in which the player
// last won a step, or else on the first path that they have not finished. After the end of every
// path it is the longest built-in level that they have yet to win. It reports false if all are won.
func NextToPlay(s *store.Store) (Place, bool) {
	var next Place
	var latest time.Time
	for _, puzzle := range generate.Puzzles() {
		place, unfinished := NextOnPath(s, puzzle)
		if won := lastWinOnPath(s, puzzle); unfinished && (next.List == nil || won.After(latest)) {
			next, latest = place, won
		}
	}
	if next.List != nil {
		return next, true
	}
	unwon := slices.DeleteFunc(slices.Clone(levels.AllBuiltIn()), func(l levels.Level) bool { return s.Record(l.Position).Won() })
	if len(unwon) == 0 {
		return Place{}, false
	}
	return placeOfBuiltIn(slices.MaxFunc(unwon, func(a, b levels.Level) int { return a.Par - b.Par })), true
}

func lastWinOnPath(s *store.Store, puzzle string) (latest time.Time) {
	for _, step := range paths()[puzzle] {
		if won := s.LastWon(step.Position); won.After(latest) {
			latest = won
		}
	}
	return latest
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
	puzzle := p.Level().Position.Puzzle()
	path := paths()[puzzle]
	earlier := path[p.Index+1-easyWins : p.Index]
	if slices.ContainsFunc(earlier, func(l levels.Level) bool { return !s.Record(l.Position).Perfect() }) {
		return Place{}, false
	}
	target := nextUnit(path, p.Index)
	if after := nextUnit(path, target); after < len(path) && !TeachesMethod(path[target]) {
		target = after
	}
	target = firstUnwon(s, path, target)
	if target == firstUnwon(s, path, p.Index+1) {
		return Place{}, false // it would pass over nothing
	}
	return placeOnPath(puzzle, target)
}

// promptsText has its format at its top.
//
//go:embed prompts.txt
var promptsText string

// Prompts returns what a lesson says at its key moments, by position. It is empty for other levels.
func Prompts(l levels.Level) map[game.Position]string { return prompts()[l.ID] }

// prompts holds the prompts of every lesson, by its id.
var prompts = sync.OnceValue(func() map[string]map[game.Position]string {
	all := map[string]map[game.Position]string{}
	var id string
	var replay *game.Game
	for line := range strings.Lines(promptsText) {
		line = strings.TrimSpace(line)
		lesson := indexOf(levels.AllBuiltIn(), line)
		text, isPrompt := strings.CutPrefix(line, "> ")
		switch {
		case line == "" || strings.HasPrefix(line, "#"):
		case lesson >= 0:
			id, replay = line, game.New(levels.AllBuiltIn()[lesson].Position)
			all[id] = map[game.Position]string{}
		case isPrompt:
			all[id][replay.Position()] = prose.MarkBracketed(text)
		default:
			if _, _, err := solution.Play(replay, line); err != nil {
				panic("prompts.txt: " + id + ": " + err.Error()) // the file is part of the program, and a test reads it
			}
		}
	}
	return all
})
