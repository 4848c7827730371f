package attempt

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"budge/game"
	"budge/internal/course"
	"budge/internal/store"
	"budge/solver"
)

// Bounds holds the proved bounds on a number of moves.
type Bounds struct {
	AtLeast int
	AtMost  int // 0 while no winning line is known
	Trapped bool
}

// BoundsOf returns the bounds in an answer.
func BoundsOf(a solver.Answer) Bounds {
	return Bounds{AtLeast: a.AtLeast, AtMost: len(a.Line), Trapped: a.Trapped}
}

// Proved reports whether the bounds have met.
func (b Bounds) Proved() bool { return !b.Trapped && b.AtLeast == b.AtMost }

// String writes the bounds briefly: "12" if they have met, and otherwise "12–15", "12+" or "…".
// For a trapped position it writes "none".
func (b Bounds) String() string {
	switch {
	case b.Trapped:
		return "none"
	case b.Proved():
		return strconv.Itoa(b.AtLeast)
	case b.AtMost > 0:
		return fmt.Sprintf("%d–%d", b.AtLeast, b.AtMost)
	case b.AtLeast > 1:
		return fmt.Sprintf("%d+", b.AtLeast)
	}
	return "…"
}

// Words writes the bounds in a sentence: "12" if they have met, and otherwise "between 12 and 15" or "at least 12".
func (b Bounds) Words() string {
	switch {
	case b.Trapped, b.Proved():
		return b.String()
	case b.AtMost > 0:
		return fmt.Sprintf("between %d and %d", b.AtLeast, b.AtMost)
	}
	return fmt.Sprint("at least ", b.AtLeast)
}

// Par returns the optimum from the start, or 0 while it is not proved.
func (a *Attempt) Par() int {
	if par := a.ParBounds(); par.Proved() {
		return par.AtLeast
	}
	return 0
}

// ParBounds returns the bounds on par. Until the solver has proved it, par may be known from a
// built-in or generated level, or from the level's record.
func (a *Attempt) ParBounds() Bounds {
	known := a.services.Solver.Known(a.Level.Position)
	if par := max(a.Level.Par, a.Record.Par); par > 0 && !known.Exact() {
		return Bounds{AtLeast: par, AtMost: par}
	}
	return BoundsOf(known)
}

// LeftBounds returns the bounds on the moves left.
func (a *Attempt) LeftBounds() Bounds {
	if a.Position() == a.Level.Position {
		return a.ParBounds()
	}
	return BoundsOf(a.services.Solver.Known(a.Position()))
}

// A ParStatus says whether the game can still be won at par, as far as that is proved.
type ParStatus struct {
	State        ParState
	Over         int  // moves over par, or 0 if the number is not proved
	ExtendsSlide bool // the figures assume that the player continues the last slide
	Reverses     bool // that slide must continue in the opposite direction
}

// A ParState says whether a game is on an optimal line.
type ParState int

// The values of a [ParState].
const (
	NotBegun ParState = iota // or there is nothing to say
	Unproved
	OnOptimalLine
	OffOptimalLine
	OnMethod // the coach follows the method, so par is not the aim
)

// ParStatus returns whether the game can still be won at par.
func (a *Attempt) ParStatus() ParStatus {
	start, par, ahead := a.services.Solver.Known(a.Level.Position), a.Par(), a.Continuation()
	least := a.Count() + ahead.movesNeeded()
	reachesPar := ahead.Line != nil && a.Count()+len(ahead.Line) == par
	switch {
	case course.IsShuffle(a.Level):
		return ParStatus{State: NotBegun}
	case a.Hints.FollowsMethod():
		return ParStatus{State: OnMethod}
	case a.Count() == 0 && (ahead.Exact() || par > 0), ahead.Trapped:
		return ParStatus{State: NotBegun}
	case par > 0 && (reachesPar || least == par && ahead.Certain()):
		return ParStatus{State: OnOptimalLine, ExtendsSlide: ahead.ExtendsSlide, Reverses: ahead.Reverses}
	case par > 0 && ahead.Certain():
		return ParStatus{State: OffOptimalLine, Over: least - par, ExtendsSlide: ahead.ExtendsSlide, Reverses: ahead.Reverses}
	case par > 0 && least > par, start.Line != nil && least > len(start.Line):
		return ParStatus{State: OffOptimalLine}
	}
	return ParStatus{State: Unproved}
}

func (s ParStatus) String() string {
	slide := "slide on"
	if s.Reverses {
		slide = "slide back"
	}
	switch {
	case s.State == OnOptimalLine && s.ExtendsSlide:
		return "On an optimal line if you " + slide
	case s.State == OnOptimalLine:
		return "On an optimal line"
	case s.Over > 0 && s.ExtendsSlide:
		return fmt.Sprintf("Off the line: %d over par if you %s", s.Over, slide)
	case s.Over > 0:
		return fmt.Sprintf("Off the line: %d over par", s.Over)
	case s.State == OffOptimalLine:
		return "Off the line"
	case s.State == OnMethod:
		return "Hints follow the method"
	case s.State == Unproved:
		return "Not proved yet"
	}
	return ""
}

// addParToRecord stores par in the level's record, if the level was won before par was proved.
func (a *Attempt) addParToRecord() {
	if moves, _ := a.Record.Best(); moves == 0 || a.Record.Par > 0 || !a.SavedAsLevel() || a.Par() == 0 {
		return
	}
	a.services.Store.Add(a.Level.Position, store.Record{Par: a.Par()})
	a.Record.Par = a.Par()
}

// ProveMissingPars searches for par on every level that was won before its par was proved, and stores the
// proof or a better lower bound. Some may never be proved, so all share one time budget, and the
// order is shuffled to give each a turn.
func ProveMissingPars(ctx context.Context, services Services, budget time.Duration) {
	starts := services.Store.WonWithoutPar()
	rand.Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	deadline := services.Now().Add(budget)
	for _, start := range starts {
		left := min(deadline.Sub(services.Now()), budget)
		if left <= 0 {
			return
		}
		answer, err := services.Solver.Solve(ctx, start, solver.Limits{Time: left})
		if err != nil {
			return
		}
		par, _ := answer.Moves() // 0 unless it is proved
		services.Store.Add(start, store.Record{Par: par, AtLeast: answer.AtLeast})
	}
}

// A Continuation is the best known way to win from a game's position. It differs from the solver's
// answer in the lot, where consecutive slides of one vehicle count as one move: after a+1, a
// further a+2 is free.
type Continuation struct {
	solver.Answer
	// ExtendsSlide says that the line's first move continues the last slide, and so adds nothing to the count.
	ExtendsSlide bool
	// Reverses says that this first move goes in the opposite direction to the last slide.
	Reverses bool
	// UnprovedStops are the positions that continuing the last slide could reach, and that are not yet
	// proved to be closer to the goal or not.
	UnprovedStops []game.Position
}

// Continuation returns the best known way to win from the current position.
func (a *Attempt) Continuation() Continuation {
	s, g, p := a.services.Solver, a.game, a.Position()
	ahead := Continuation{Answer: s.Known(p)}
	if ahead.Line == nil && !ahead.Trapped {
		carryForward(s, g)
		ahead.Answer = s.Known(p)
	}
	// If the last slide came closer, a longer one cannot do better: it too is one move.
	last := g.Recent(1)
	if len(last.Moves) == 0 || solver.EffectOf(s.Known(last.Positions[0]), ahead.Answer) == solver.Closer {
		return ahead
	}
	var free Continuation
	for m, next := range game.Successors(p) {
		if g.Cost(m) != 0 {
			continue
		}
		switch after := s.Known(next); solver.EffectOf(ahead.Answer, after) {
		case solver.Closer:
			free = Continuation{Answer: ahead.Answer, ExtendsSlide: true, Reverses: !m.SameWay(last.Moves[0])}
			free.Line = append([]game.Move{m}, after.Line...)
			if !free.Reverses {
				return free
			}
		case solver.Pending:
			ahead.UnprovedStops = append(ahead.UnprovedStops, next)
		}
	}
	if free.ExtendsSlide {
		return free
	}
	return ahead
}

// carryForward brings a line from an earlier position of the game to the current one, by way of
// taking moves back. The solver does that by itself for one move at a time, but not if the line
// is found only after the player has moved on, as the search for par's may be.
func carryForward(s *solver.Solver, g *game.Game) {
	const lookBack = 16 // a search is cancelled by the next move, so only the start's can end much later
	line := g.Recent(lookBack)
	if start := s.Known(g.Start()); start.Line != nil || start.Trapped {
		line = g.Path()
	}
	s.CarryAlong(line.Positions)
}

// Certain reports whether the moves that the game still needs are proved.
func (c Continuation) Certain() bool { return c.Exact() && len(c.UnprovedStops) == 0 }

// movesNeeded returns a proved lower bound on what finishing the game adds to its move count.
func (c Continuation) movesNeeded() int {
	if c.ExtendsSlide || len(c.UnprovedStops) > 0 {
		return c.AtLeast - 1
	}
	return c.AtLeast
}

// Unproved lists the positions whose proofs would change what the player is shown. It leaves out
// the level's start, which the caller studies separately, so that a move does not cancel the
// search for par.
func (a *Attempt) Unproved() []game.Position {
	p := a.Position()
	var positions []game.Position
	if p != a.Level.Position || a.analysing {
		positions = append(positions, p)
	}
	if !a.analysing {
		return a.services.Solver.Unproved(slices.Concat(positions, a.Continuation().UnprovedStops, a.suspectPositions(), a.Daily.sharePositions())...)
	}
	for _, next := range game.Successors(p) {
		positions = append(positions, next)
	}
	return a.services.Solver.Unproved(positions...)
}
