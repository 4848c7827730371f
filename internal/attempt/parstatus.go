package attempt

import "fmt"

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
	NotBegun ParState = iota
	Unproved
	OnOptimalLine
	OffOptimalLine
	OnMethod // the coach follows the method, so par is not the aim
)

// ParStatus returns whether the game can still be won at par.
func (a *Attempt) ParStatus() ParStatus {
	start, par, ahead := a.services.Solver.Known(a.level.Position), a.Par(), a.Continuation()
	least := a.Count() + ahead.movesNeeded()
	reachesPar := ahead.Line != nil && a.Count()+len(ahead.Line) == par
	switch {
	case a.FollowsMethod():
		return ParStatus{State: OnMethod}
	case a.Count() == 0 && (ahead.Exact() || par > 0), ahead.Trapped:
		return ParStatus{State: NotBegun}
	case par > 0 && (reachesPar || least == par && ahead.certain()):
		return ParStatus{State: OnOptimalLine, ExtendsSlide: ahead.ExtendsSlide, Reverses: ahead.Reverses}
	case par > 0 && ahead.certain():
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
		return "On an optimal line: " + slide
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
