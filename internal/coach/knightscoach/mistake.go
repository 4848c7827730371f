package knightscoach

import (
	"fmt"
	"slices"

	"budge/game/knights"
	"budge/internal/coach"
)

// MistakeKinds lists the kinds of mistake with the knights.
func (Coach) MistakeKinds() []coach.KindInfo {
	return []coach.KindInfo{
		{
			Kind: coach.Breaks, Title: "Leaves home", Did: "took a knight off its home",
			Meaning: "A knight that was home jumps to a square that does not want it, and nothing is gained.",
		},
		{
			Kind: coach.Greedy, Title: "Too greedy", Did: "brought a knight home at the wrong time",
			Meaning: "A knight comes home, but that leaves the gap badly placed for the others.",
		},
		{
			Kind: coach.Wanders, Title: "Gap wanders", Did: "sent the gap the wrong way",
			Meaning: "No knight comes home or leaves it, and the gap goes the wrong way.",
		},
	}
}

// Classify compares the knight's two squares with the goal.
func (Coach) Classify(m coach.Mistake, graph *coach.OptimalGraph) coach.Mistake {
	m.After = coach.Onward(m, graph)
	switch m.Before.(knights.Position).Gain(m.Move) {
	case -1:
		m.Kind = coach.Breaks
	case 1:
		m.Kind = coach.Greedy
	default:
		m.Kind = coach.Wanders
	}
	return m
}

// Critique says what the move did for its knight, and why it leaves the gap badly placed.
func (c Coach) Critique(m coach.Mistake) coach.Critique {
	played, best := analyse(m.Played()), analyse(coach.Replay(m.Before, m.Best))
	_, better := c.Describe(m.Before).Move(m.Better())
	return coach.GapCritique(m, "knight", whatItDid(played), whyWorse(played, best), better+whyBetter(best))
}

// whatItDid says whether the first move's knight was home, and is.
func whatItDid(line *analysis) string {
	switch {
	case line.leavesHome(0):
		return "This takes a " + line.colour(0) + " knight off its home"
	case line.Places[0]:
		return "This brings a " + line.colour(0) + " knight home"
	case line.staysHome(0):
		return "That knight was home already"
	}
	return "That knight is still wrong"
}

// whyWorse ends that sentence, and adds one on why the first move of played is worse than that of best, or "".
func whyWorse(played, best *analysis) string {
	gap, but := played.Moves[0].From, ". And"
	if played.Places[0] {
		but = ". But"
	}
	switch {
	case best.Places[0] && !played.Places[0]:
		return ". A wrong one could have come home instead."
	case played.leavesHome(0) && !best.leavesHome(0):
		return ". The best line has no need of that here."
	case gap == knights.Centre:
		return but + " the gap is in the centre too soon, so the next jump cannot bring one home."
	case played.canJumpHome(1) == 0 && best.canJumpHome(1) > 0:
		return fmt.Sprintf("%s no wrong %s knight can reach the gap on %s, so the next jump cannot bring one home.",
			but, colourName(knights.Wants(gap)), knights.Square(gap))
	case opensOnlyForTheCentre(played) && !opensOnlyForTheCentre(best):
		return but + " only the centre's knight can come home next, which would put the gap there with others still wrong."
	}
	return ""
}

// opensOnlyForTheCentre reports whether, after the first move, several knights are wrong and only
// the one in the centre can jump home.
func opensOnlyForTheCentre(line *analysis) bool {
	board := line.board(1)
	centreCanComeHome := slices.Contains(knights.Reach[board.Gap()], knights.Centre) && board.At(knights.Centre) == knights.Wants(board.Gap())
	return centreCanComeHome && line.canJumpHome(1) == 1 && board.CountWrong() > 1
}

// whyBetter returns a clause on which knight the first move brings home, or prepares for.
func whyBetter(line *analysis) string {
	switch next := line.NextPlacing[0]; {
	case line.WinsAt(0):
		return ", which wins"
	case next == 0 && line.Places[1]:
		return ", which brings it home and opens a square for another"
	case next == 0:
		return ", which brings it home"
	case line.NextOfPiece[0] == next:
		return ", on its way home to " + knights.Square(line.Moves[next].To)
	case next == 1:
		return ", which opens a square for " + line.knight(next, 0)
	default:
		return fmt.Sprintf(", which steers the gap towards %s, for a %s knight", knights.Square(line.Moves[next].To), line.colour(next))
	}
}
