package attempt

// Greeting returns what to tell the player when a game is resumed, or "" for a new game.
// howToRestart is the interface's own instruction, such as "Say restart". It is offered
// only for a level's saved game, since in practice a restart is counted against the player.
func (a *Attempt) Greeting(howToRestart string) string {
	const resumed = "Your unfinished game is back."
	switch {
	case a.MissesStreak():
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
