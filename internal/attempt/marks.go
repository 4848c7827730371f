package attempt

import "errors"

// ErrLeftHidden is why a game that is played without Left has no review before its end.
var ErrLeftHidden = errors.New("that would show how many moves are left, which is hidden until this game ends")

// ShowLeft says whether the player can see how many moves are left.
func (a *Attempt) ShowLeft(shown bool) {
	a.showsLeft = shown
	if a.seesLeft() {
		a.markLeftSeen()
	}
}

// seesLeft is false at the start, where Left tells no more than par does.
func (a *Attempt) seesLeft() bool { return a.showsLeft && a.game.Count() > 0 }

// Analysing reports whether the player is shown the effect of every legal move.
func (a *Attempt) Analysing() bool { return a.analysing }

// Analyse switches the analysis on or off. It is help.
func (a *Attempt) Analyse(on bool) {
	a.analysing = on
	if on {
		a.markHelped()
	}
}

func (a *Attempt) markLeftSeen() { a.mark(false) }
func (a *Attempt) markHelped()   { a.mark(true) }

// mark never changes the result of a game that is won.
func (a *Attempt) mark(helped bool) {
	before := a.details
	a.details.LeftSeen = true
	a.details.Helped = a.details.Helped || helped
	if a.details != before && !a.Solved() {
		a.keeper.Marked(a.saved())
	}
}
