package attempt

import "fmt"

// A Course says whether the game can still be won at par, as far as that is proved.
type Course struct {
	Standing Standing
	Over     int  // moves over par, or 0 if the number is not proved
	SlideOn  bool // the figures assume that the player continues the last slide
	Back     bool // that slide must continue in the opposite direction
}

// A Standing says whether a game is on an optimal line.
type Standing int

// The values of a [Standing].
const (
	NotBegun Standing = iota
	Unproved
	OnLine
	OffLine
)

// Course returns whether the game can still be won at par.
func (a *Attempt) Course() Course {
	start, par, ahead := a.services.Solver.Known(a.level.Position), a.Par(), a.Outlook()
	least := a.Count() + ahead.movesNeeded()
	reachesPar := ahead.Line != nil && a.Count()+len(ahead.Line) == par
	switch {
	case a.Count() == 0 && (ahead.Exact() || par > 0), ahead.Trapped:
		return Course{Standing: NotBegun}
	case par > 0 && (reachesPar || least == par && ahead.certain()):
		return Course{Standing: OnLine, SlideOn: ahead.Free, Back: ahead.Back}
	case par > 0 && ahead.certain():
		return Course{Standing: OffLine, Over: least - par, SlideOn: ahead.Free, Back: ahead.Back}
	case par > 0 && least > par, start.Line != nil && least > len(start.Line):
		return Course{Standing: OffLine}
	}
	return Course{Standing: Unproved}
}

func (c Course) String() string {
	slide := "slide on"
	if c.Back {
		slide = "slide back"
	}
	switch {
	case c.Standing == OnLine && c.SlideOn:
		return "On an optimal line: " + slide
	case c.Standing == OnLine:
		return "On an optimal line"
	case c.Over > 0 && c.SlideOn:
		return fmt.Sprintf("Off the line: %d over par if you %s", c.Over, slide)
	case c.Over > 0:
		return fmt.Sprintf("Off the line: %d over par", c.Over)
	case c.Standing == OffLine:
		return "Off the line"
	case c.Standing == Unproved:
		return "Not proved yet"
	}
	return ""
}
