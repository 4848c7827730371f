// Package course is the order in which the built-in levels are played: each puzzle's campaign, its
// path of lessons, and the player's place on those.
package course

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"budge/game"
	"budge/game/lot"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/levels"
)

// A Place is a level's index in the list of levels that the player is going through.
type Place struct {
	List  *levels.List
	Index int
	// OnPath says that the list is a puzzle's path.
	OnPath bool
}

// PlaceIn returns the place of a level of a list. A built-in level is placed in its own campaign
// or pack instead, so that Next follows that order.
func PlaceIn(list *levels.List, index int) Place {
	if l := list.At(index); l.ID != "" {
		return placeOfBuiltIn(l)
	}
	return Place{List: list, Index: index}
}

// PlaceOf returns the level of a saved game, whether or not its file is still there. It is placed
// on its path if the player has got that far.
func PlaceOf(s *store.Store, saved store.Saved) Place {
	start := saved.Game.Start()
	i := slices.IndexFunc(levels.AllBuiltIn(), func(l levels.Level) bool { return l.Position == start })
	if i < 0 {
		return Place{List: levels.ListOf(levels.Level{Name: prose.Safe(saved.Name), Pack: prose.Safe(saved.Pack), Position: start})}
	}
	next, unfinished := NextOnPath(s, start.Puzzle())
	if step := stepOf(levels.AllBuiltIn()[i]); step >= 0 && (step <= next.Index || !unfinished) {
		return Place{List: PathOf(start.Puzzle()), Index: step, OnPath: true}
	}
	return placeOfBuiltIn(levels.AllBuiltIn()[i])
}

// Resume returns the level of the last unfinished game or, if there is none, the one that Play opens.
// A player who has won everything starts again from the first step of the first path.
func Resume(s *store.Store) Place {
	if saved, ok := s.LastGame(); ok {
		return PlaceOf(s, saved)
	}
	if next, ok := NextToPlay(s); ok {
		return next
	}
	return Place{List: PathOf(lot.Name), OnPath: true}
}

// Level returns the level, with its list's name if it has no pack.
func (p Place) Level() levels.Level {
	l := p.List.At(p.Index)
	l.Pack = cmp.Or(l.Pack, p.List.Name())
	return l
}

// Next returns the next level that can be played, if there is one.
func (p Place) Next() (Place, bool) {
	for p.Index++; p.Index < p.List.Len(); p.Index++ {
		if p.List.At(p.Index).Position != nil {
			return p, true
		}
	}
	return Place{}, false
}

// After returns the level to offer after a win. On a path that is the next step without a win, if
// there is one. After a full shuffle it is another.
func (p Place) After(s *store.Store) (Place, bool) {
	level := p.Level()
	if IsShuffle(level) {
		return Place{List: levels.ListOf(Shuffle(level.Position))}, true
	}
	if p.OnPath {
		puzzle := level.Position.Puzzle()
		if next, ok := placeOnPath(puzzle, firstUnwon(s, paths()[puzzle], p.Index+1)); ok {
			return next, true
		}
	}
	return p.Next()
}

// Describe names the level for a player who is about to open it, as in: the lesson "Back up".
func (p Place) Describe() string {
	level := p.Level()
	if IsLesson(level) {
		return `the lesson "` + level.Name + `"`
	}
	return `"` + level.Name + `"`
}

// InCampaign reports whether a level is one of its puzzle's numbered ones, such as lot-12.
func InCampaign(l levels.Level) bool {
	prefix, number, _ := strings.Cut(l.ID, "-")
	_, err := strconv.Atoi(number)
	return err == nil && prefix == l.Position.Puzzle()
}

// IsLesson reports whether a level is a built-in lesson, which is played with the coach.
func IsLesson(l levels.Level) bool { return strings.Contains(l.ID, "-lesson-") }

// IsExercise reports whether a level was made to practise a lesson, where the campaign has too few that use its idea.
func IsExercise(l levels.Level) bool { return strings.Contains(l.ID, "-exercise-") }

// IsFirstLesson reports whether a level starts its puzzle's path. Its note gives the rules.
func IsFirstLesson(l levels.Level) bool { return IsLesson(l) && stepOf(l) == 0 }

// LevelsOf returns those of some built-in levels that belong to one puzzle.
func LevelsOf(puzzle string, all []levels.Level) []levels.Level {
	return slices.DeleteFunc(slices.Clone(all), func(l levels.Level) bool { return l.Position.Puzzle() != puzzle })
}

// Campaign returns the numbered levels of one puzzle, in order.
func Campaign(puzzle string) []levels.Level {
	return slices.DeleteFunc(LevelsOf(puzzle, levels.AllBuiltIn()), func(l levels.Level) bool { return !InCampaign(l) })
}

func indexOf(all []levels.Level, id string) int {
	return slices.IndexFunc(all, func(l levels.Level) bool { return l.ID == id })
}

// placeOfBuiltIn places a built-in level in its campaign, or else in its pack.
func placeOfBuiltIn(l levels.Level) Place {
	all := Campaign(l.Position.Puzzle())
	if !InCampaign(l) {
		all = slices.DeleteFunc(slices.Clone(levels.AllBuiltIn()), func(other levels.Level) bool { return other.Pack != l.Pack })
	}
	return Place{List: levels.ListOf(all...), Index: indexOf(all, l.ID)}
}

// Progress is how far the player has got through some levels.
type Progress struct {
	Levels, Won, Stars int
	Next               int // the first level without a win, or else the first
}

// ProgressIn reads the record of every level of a list.
func ProgressIn(s *store.Store, list *levels.List) Progress {
	p := Progress{Levels: list.Len()}
	for i := list.Len() - 1; i >= 0; i-- {
		l := list.At(i)
		if l.Position == nil {
			continue
		}
		record := s.Record(l.Position)
		if !record.Won() {
			p.Next = i
			continue
		}
		p.Won++
		p.Stars += record.UnaidedStars()
	}
	return p
}

// TeachesMethod reports whether a level is a lesson in which the coach always follows the method.
func TeachesMethod(l levels.Level) bool { return strings.Contains(l.ID, "-lesson-method-") }

const shuffleName = "A full shuffle"

// IsShuffle reports whether a level is one that [Shuffle] made. A level from a file has a pack.
func IsShuffle(l levels.Level) bool {
	return l.Name == shuffleName && l.Pack == "" && l.Position.Puzzle() != lot.Name
}

// Shuffle returns the end of a long random walk from a garden or knights that are not solved.
func Shuffle(p game.Position) levels.Level {
	const steps = 5000               // each piece moves about 200 times, so no trace of the start is left
	for range steps + rand.IntN(2) { // a knights' gap changes its colour of square at every move
		moves := p.Moves()
		if next, _ := p.Apply(moves[rand.IntN(len(moves))]); !next.Solved() {
			p = next
		}
	}
	return levels.Level{Name: shuffleName, Position: p}
}
