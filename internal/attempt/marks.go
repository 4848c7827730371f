package attempt

import (
	"errors"
)

// ErrLeftHidden refuses a review of an unfinished game in which Left is hidden.
var ErrLeftHidden = errors.New("that would show how many moves are left, which is hidden until this game ends")

// ShowLeft tells the attempt whether the player can see how many moves are left.
func (a *Attempt) ShowLeft(shown bool) {
	a.showsLeft = shown
	if a.seesLeft() {
		a.MarkLeftSeen()
	}
}

// seesLeft is false at the start, where Left tells no more than par does.
func (a *Attempt) seesLeft() bool { return a.showsLeft && a.game.Count() > 0 }

// Analysing reports whether the player is shown the effect of every legal move.
func (a *Attempt) Analysing() bool { return a.analysing }

// Analyse switches the analysis on or off. Switching it on marks the game as helped.
func (a *Attempt) Analyse(on bool) {
	a.analysing = on
	if on {
		a.MarkHelped()
	}
}

// MarkLeftSeen records that the player has been shown how many moves are left.
func (a *Attempt) MarkLeftSeen() { a.mark(false) }

// MarkHelped records that the player has been shown a part of a solution.
func (a *Attempt) MarkHelped() { a.mark(true) }

// mark records that the player has seen Left, and had help if helped is set. After a win it stores
// nothing, so the result stands.
func (a *Attempt) mark(helped bool) {
	before := a.details
	a.details.LeftSeen = true
	a.details.Helped = a.details.Helped || helped
	if a.details != before && !a.Solved() {
		a.recorder.Marked(a.saved())
	}
}

// Greeting returns what to tell the player when a game is resumed, or "" for a new game.
// howToRestart is the interface's own instruction, such as "Say restart". It is offered
// only for a level's saved game, since in practice a restart is counted against the player.
func (a *Attempt) Greeting(howToRestart string) string {
	const resumed = "Your unfinished game is back."
	switch {
	case a.missesStreak():
		return "This game was begun on another day. For the streak, finish it and win a new one."
	case !a.Begun() && a.isOtherDaysDaily() && a.details.Daily == "":
		return notTodaysDaily
	case !a.Begun():
		return ""
	case a.SavedAsLevel():
		return resumed + " " + howToRestart + " to start again."
	}
	return resumed
}
