// Package course is the order in which the built-in levels are played: each puzzle's campaign, its
// path of lessons, and the player's place on those.
package course

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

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
	if id := list.At(index).ID; id != "" {
		if place, ok := findBuiltIn(func(l levels.Level) bool { return l.ID == id }); ok {
			return place
		}
	}
	return Place{List: list, Index: index}
}

// PlaceOf returns the level of a saved game, whether or not its file is still there. It is placed
// on its path if the player has got that far.
func PlaceOf(s *store.Store, saved store.Saved) Place {
	start := saved.Game.Start()
	place, isBuiltIn := findBuiltIn(func(l levels.Level) bool { return l.Position == start })
	if !isBuiltIn {
		return Place{List: levels.ListOf(levels.Level{Name: prose.Safe(saved.Name), Pack: prose.Safe(saved.Pack), Position: start})}
	}
	next, unfinished := NextOnPath(s, start.Puzzle())
	if step := stepOf(place.Level()); step >= 0 && (step <= next.Index || !unfinished) {
		return Place{List: PathOf(start.Puzzle()), Index: step, OnPath: true}
	}
	return place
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
	return Place{List: PathOf(puzzlesInOrder()[0]), OnPath: true}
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
		path := progressOnPath(s, level.Position.Puzzle())
		if next, ok := path.place(path.firstUnwon(p.Index + 1)); ok {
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
	if l.ID == "" {
		return false
	}
	_, err := strconv.Atoi(strings.TrimPrefix(l.ID, l.Position.Puzzle()+"-"))
	return err == nil
}

// IsLesson reports whether a level is a built-in lesson, which is played with the coach.
func IsLesson(l levels.Level) bool { return strings.Contains(l.ID, "-lesson-") }

// IsExercise reports whether a level was made to practise a lesson, where the campaign has too few that use its idea.
func IsExercise(l levels.Level) bool { return strings.Contains(l.ID, "-exercise-") }

// IsFirstLesson reports whether a level starts its puzzle's path. Its note gives the rules.
func IsFirstLesson(l levels.Level) bool { return IsLesson(l) && stepOf(l) == 0 }

// LevelsOf returns the levels of some packs that belong to one puzzle.
func LevelsOf(puzzle string, packs ...levels.Pack) (own []levels.Level) {
	for _, pack := range packs {
		for _, l := range pack.Levels {
			if l.Position.Puzzle() == puzzle {
				own = append(own, l)
			}
		}
	}
	return own
}

// Campaign returns the numbered levels of one puzzle, in order.
func Campaign(puzzle string) *levels.List { return cmp.Or(campaigns()[puzzle], levels.ListOf()) }

var campaigns = sync.OnceValue(func() map[string]*levels.List {
	lists, packs := map[string]*levels.List{}, levels.BuiltIn()
	for _, puzzle := range puzzlesInOrder() {
		lists[puzzle] = levels.ListOf(slices.DeleteFunc(LevelsOf(puzzle, packs...), func(l levels.Level) bool { return !InCampaign(l) })...)
	}
	return lists
})

func builtInByID() map[string]*levels.Level {
	byID := map[string]*levels.Level{}
	for _, pack := range levels.BuiltIn() {
		for i, l := range pack.Levels {
			byID[l.ID] = &pack.Levels[i]
		}
	}
	return byID
}

func findBuiltIn(matches func(levels.Level) bool) (Place, bool) {
	for _, pack := range levels.BuiltIn() {
		i := slices.IndexFunc(pack.Levels, matches)
		if i < 0 {
			continue
		}
		l := pack.Levels[i]
		if !InCampaign(l) {
			return Place{List: levels.ListOf(pack.Levels...), Index: i}, true
		}
		place := Place{List: Campaign(l.Position.Puzzle())}
		for place.List.At(place.Index).ID != l.ID {
			place.Index++
		}
		return place, true
	}
	return Place{}, false
}

// Progress is how far the player has got through some levels.
type Progress struct {
	Levels, Won, Stars int
	Next               int // the first level without a win, or else the first
}

// ProgressAt is [ProgressIn] for all the built-in levels of a puzzle. It leaves Next at 0.
func ProgressAt(records *store.Store, puzzle string) (p Progress) {
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if l.Position.Puzzle() == puzzle {
				p.Levels++
				p.add(records.Record(l.Position))
			}
		}
	}
	return p
}

// add counts a level's win, if it has one.
func (p *Progress) add(record store.Record) {
	if record.Won() {
		p.Won++
		p.Stars += record.UnaidedStars()
	}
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
		p.add(record)
		if !record.Won() {
			p.Next = i
		}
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
