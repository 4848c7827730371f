package attempt

import "fmt"

// A Course says whether par can still be made, as far as that is proved.
type Course struct {
	Standing Standing
	Over     int  // moves over par, or 0 if the number is not proved
	SlideOn  bool // it counts on the slide in hand being finished
	Back     bool // which takes sliding the other way
}

// A Standing is where a game stands with the optimal lines.
type Standing int

// The standings.
const (
	NotBegun Standing = iota
	Unproved
	OnLine
	OffLine
)

// Course returns how the game stands.
func (a *Attempt) Course() Course {
	start, par, outlook := a.services.Solver.Known(a.level.Position), a.Par(), a.Outlook()
	least := a.Count() + outlook.needs()
	reachesPar := outlook.Line != nil && a.Count()+len(outlook.Line) == par
	switch {
	case a.Count() == 0 && (outlook.Exact() || par > 0), outlook.Trapped:
		return Course{Standing: NotBegun}
	case par > 0 && (reachesPar || least == par && outlook.certain()):
		return Course{Standing: OnLine, SlideOn: outlook.Free, Back: outlook.Back}
	case par > 0 && outlook.certain():
		return Course{Standing: OffLine, Over: least - par, SlideOn: outlook.Free, Back: outlook.Back}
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
