package attempt

import (
	"slices"

	"budge/internal/store"
)

// easyWins is how many steps in a row must be won at par for the offer of a jump. One of them may
// be a lesson, in which the coach helps, so three include at least two levels won alone.
const easyWins = 3

// Jump returns the lesson further along the path that is offered to a player who wins easily: one
// who has just won this level perfectly, and made par without help on the steps before it.
//
// The jump passes over the rest of this unit and all of the next. It stops at the lessons of a
// method, since the later levels need it.
func (p Place) Jump(s *store.Store, win Result) (Place, bool) {
	if !p.OnPath || IsLesson(p.Level()) || !win.Flawless() || p.Index+1 < easyWins {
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
