package cli

import (
	"fmt"
	"strconv"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/support/display"
	"budge/solver"
)

// A verdict is what verify has found out about a solution.
type verdict struct {
	game       *game.Game
	typed      int
	illegal    error
	best, left solver.Answer   // from the start, and from where the moves end
	review     *attempt.Review // nil unless it was asked for, and the moves are legal
}

func (v verdict) wins() bool { return v.illegal == nil && v.game.Position().Solved() }

func (v verdict) String() string {
	count := v.game.Count()
	played := display.Count(count, "move")
	if v.typed != count {
		played += fmt.Sprintf(" (%d slides, as consecutive ones of a vehicle are one move)", v.typed)
	}
	switch {
	case v.illegal != nil:
		return "Illegal: " + display.Text(v.illegal.Error()) + "."
	case v.best.Trapped, v.left.Trapped:
		return "Legal, but it does not win: the level has no solution."
	case !v.wins():
		return fmt.Sprintf("Legal, but it does not win: after %s, the goal is %s away. The optimum is %s.", played, distance(v.left), distance(v.best))
	case count == v.best.AtLeast:
		return fmt.Sprintf("Legal, and it wins in %s, which is optimal.", played)
	case v.best.Exact():
		return fmt.Sprintf("Legal, and it wins in %s: %d more than the optimum of %d.", played, count-v.best.AtLeast, v.best.AtLeast)
	}
	return fmt.Sprintf("Legal, and it wins in %s. The optimum is not proved: it is %s.", played, distance(v.best))
}

// distance words an answer as a number if it is proved, and else as what is known.
func distance(a solver.Answer) string {
	switch {
	case a.Exact():
		return strconv.Itoa(a.AtLeast)
	case a.Line == nil:
		return fmt.Sprintf("at least %d", a.AtLeast)
	}
	return fmt.Sprintf("between %d and %d", a.AtLeast, len(a.Line))
}

// A verdictObject is a verdict in JSON. What is not known is null.
type verdictObject struct {
	Name    string `json:"name"`
	Code    string `json:"code"`
	Legal   bool   `json:"legal"`
	Wins    bool   `json:"wins"`
	Moves   *int   `json:"moves"`
	Optimal *bool  `json:"optimal"`
	Optimum *int   `json:"optimum"`
	AtLeast int    `json:"at_least,omitempty"`
	AtMost  int    `json:"at_most,omitempty"`
	Left    *int   `json:"left,omitempty"`
	Trapped bool   `json:"trapped,omitempty"`
	Error   string `json:"error,omitempty"`
	*reviewFields
}

func (v verdict) object(name string) verdictObject {
	o := verdictObject{Name: name, Code: v.game.Start().Code(), Legal: v.illegal == nil, Wins: v.wins(), Optimal: new(false)}
	if v.illegal != nil {
		o.Error = display.Text(v.illegal.Error())
		return o
	}
	count := v.game.Count()
	o.Moves, o.Trapped = &count, v.best.Trapped || v.left.Trapped
	if optimum, proved := v.best.Moves(); proved {
		o.Optimum, o.Optimal = &optimum, new(o.Wins && count == optimum)
	} else if !o.Trapped {
		o.AtLeast, o.AtMost = v.best.AtLeast, len(v.best.Line)
	}
	if o.Wins && o.AtMost == count && o.Optimum == nil {
		o.Optimal = nil
	}
	if left, proved := v.left.Moves(); proved {
		o.Left = &left
	}
	if v.review != nil {
		o.reviewFields = reviewFieldsOf(v.review)
	}
	return o
}
