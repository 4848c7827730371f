package attempt

// A HintStep is how much of a hint has been given.
type HintStep int

// The steps of a hint.
const (
	NoHint     HintStep = iota
	IdeaShown           // what to aim for, without the move
	MoveShown           // the move, with its reason
	MovePlayed          // only [Attempt.AskHint] returns this
)

// A Hint is advice, and how much of it the player has been given.
type Hint struct {
	Advice
	Given HintStep
}

// Hint returns the hint that is under way. Any move ends it.
func (a *Attempt) Hint() Hint { return a.hint }

// DropHint ends the hint that is under way.
func (a *Attempt) DropHint() { a.hint = Hint{} }

// AskHint gives the next step of a hint: the idea, then the move, and then it plays the move. It
// marks the game as helped.
func (a *Attempt) AskHint() (Hint, error) {
	if a.reviseHint() {
		return a.hint, nil
	}
	switch hint := a.hint; hint.Given {
	case NoHint:
		advice, err := a.Advise()
		if err != nil {
			return Hint{}, err
		}
		if advice.KnowsStage() {
			advice.Idea = advice.BriefIdea
		}
		a.hint = Hint{advice, IdeaShown}
	case IdeaShown:
		a.hint.Given = MoveShown
		a.plan.tell(a.Position())
	default:
		return Hint{hint.Advice, MovePlayed}, a.Play(hint.Move)
	}
	return a.hint, nil
}

// reviseHint updates a hint that was given before its position was proved, once the proof has
// come. It reports whether the recommended move has changed.
func (a *Attempt) reviseHint() (overturned bool) {
	if a.hint.Given == NoHint || a.hint.Proved || !a.Continuation().Exact() {
		return false
	}
	advice, err := a.advise()
	if err != nil {
		return false
	}
	overturned = advice.Move != a.hint.Move
	a.hint.Advice = advice
	if overturned {
		a.hint.Given = IdeaShown
	}
	return overturned
}

// Refresh picks up what the solver has found since the last call.
func (a *Attempt) Refresh() {
	a.storeMistakes()
	a.reviseHint()
	a.addParToRecord()
}
