package knightscoach

import (
	"fmt"

	"budge/game/knights"
	"budge/internal/coach"
	"budge/internal/prose"
)

// longestListedRoute is the most jumps of the gap whose squares are listed. More are only counted.
const longestListedRoute = 5

// idea is the first part of a hint: which knight comes home next, and how far the gap has to go for it.
func (line *analysis) idea(i int) string {
	next := line.NextPlacing[i]
	switch {
	case line.WinsAt(i):
		return "One knight is still wrong. Bring it home, and the gap ends in the centre."
	case next == coach.None:
		return "No more knights come home."
	case next == i:
		return line.placingIdea(i)
	}
	landing, side := line.Moves[next].To, line.colour(next)
	opening := "Bring " + line.knight(next, i) + " home."
	route := fmt.Sprintf("Lead the gap to %s, where it can land, in %d jumps.", knights.Square(landing), next-i)
	switch {
	case line.CellBefore(next, i) == line.Moves[i].From:
		opening = fmt.Sprintf("A %s knight comes home in %s.", side, prose.Moves(next-i+1))
		route = "It makes more than one jump on the way."
	case line.CellBefore(next, i) != line.Moves[next].From:
		route = fmt.Sprintf("The plan takes %s, and it makes more than one of them itself.", prose.Moves(next-i+1))
	case next == i+1:
		route = "First open a square that wants " + side + ", one jump away from it."
	case landing == line.Moves[i].From:
		route = fmt.Sprintf("First lead the gap into place for it, in %d jumps.", next-i)
	}
	return prose.AppendWhatFits(line.TextLimit(i), opening+" "+route, line.warning(i))
}

// warning prepares a learner for a move that looks wrong.
func (line *analysis) warning(i int) string {
	switch {
	case line.needsSecondJump(i) && line.NextOfPiece[i] != line.NextPlacing[i]:
		return "On the way, help a knight that no one jump can bring home."
	case line.canJumpHome(i) > 0:
		return "A knight could go home at once, but this plan passes that by."
	case line.leavesHome(i) && line.Moves[i].To == centre:
		return "Any knight that fills the centre is wrong for a while."
	case line.leavesHome(i):
		return "A knight that is home gives way first."
	case line.staysHome(i):
		return "Move the gap with a knight that stays home."
	}
	return ""
}

// placingIdea is the idea for a move that brings a knight home.
func (line *analysis) placingIdea(i int) string {
	opening := fmt.Sprintf("The gap on %s wants a %s knight", knights.Square(line.Moves[i].To), line.colour(i))
	canJumpHome := line.canJumpHome(i)
	switch {
	case canJumpHome == 1:
		return opening + ". Find a wrong one that can jump straight in."
	case i+1 < len(line.Moves) && line.Places[i+1]:
		return fmt.Sprintf("%s, and %s wrong ones can jump in. Take one whose square another wrong knight can fill next.", opening, prose.Number(canJumpHome))
	}
	return fmt.Sprintf("%s, and %s wrong ones can jump in. Choose by where each would leave the gap.", opening, prose.Number(canJumpHome))
}

// text names move i and gives its reason.
func (line *analysis) text(i int) string {
	move, next := instruction(line.Line, i), line.NextPlacing[i]
	switch {
	case line.WinsAt(i):
		return move + ". That is the last one home, and the gap is in the centre."
	case next == coach.None:
		return move + ". No knight comes home after this."
	case next == i:
		return move + ", which brings it home. " + line.afterPlacing(i)
	}
	return prose.FirstThatFits(line.TextLimit(i), move+". "+line.effect(i)+line.gapRoute(i), move+". "+prose.Capital(line.gapRoute(i)))
}

// brief is text for someone who follows the stage. Only the stage's first move says where the gap is going.
func (line *analysis) brief(i int, stage coach.Span) string {
	knight, to := prose.Capital(line.knight(i, i)), knights.Square(line.Moves[i].To)
	switch {
	case line.WinsAt(i):
		return knight + " comes home to " + to + ", and the gap is in the centre."
	case line.Places[i] && i == stage.Last:
		return fmt.Sprintf("%s comes home to %s. That leaves %d wrong.", knight, to, line.board(i+1).CountWrong())
	case line.Places[i]:
		return knight + " comes home to " + to + "."
	case i == stage.First:
		return line.text(i)
	case line.staysHome(i):
		return knight + " jumps to " + to + ", and stays home."
	case line.leavesHome(i):
		return knight + " jumps to " + to + ", and leaves home for now."
	}
	return knight + " jumps to " + to + ", and is still wrong."
}

// afterPlacing says which knight can come home next or, if none does, how many are still wrong.
func (line *analysis) afterPlacing(i int) string {
	if i+1 < len(line.Moves) && line.Places[i+1] {
		return fmt.Sprintf("It also opens %s for %s.", knights.Square(line.Moves[i].From), line.knight(i+1, i+1))
	}
	return fmt.Sprintf("That leaves %d wrong.", line.board(i+1).CountWrong())
}

// effect says what a preparing move does for its own knight. It is the first half of a sentence that gapRoute ends.
func (line *analysis) effect(i int) string {
	switch again := line.NextOfPiece[i]; {
	case line.staysHome(i):
		return "It stays home, and "
	case line.leavesHome(i):
		return "It leaves home for now, but "
	case line.needsSecondJump(i):
		return "It needs a second jump to get home, and "
	case line.Moves[i].To == centre && again != line.NextPlacing[i]:
		return "It waits in the centre, and "
	case line.PlacedByNextMove(i) && again != line.NextPlacing[i]:
		return "From there it gets home later, and "
	}
	return "It is still wrong, but "
}

// gapRoute says where a preparing move is taking the gap, and for which knight.
func (line *analysis) gapRoute(i int) string {
	next := line.NextPlacing[i]
	landing, knight := knights.Square(line.Moves[next].To), line.knight(next, i+1)
	switch {
	case line.NextOfPiece[i] == next:
		return fmt.Sprintf("from there it jumps home to %s, %s later.", landing, prose.Moves(next-i))
	case next == i+1:
		return fmt.Sprintf("this opens %s for %s.", landing, knight)
	case next-i > longestListedRoute:
		return fmt.Sprintf("the gap goes on to %s in %d more jumps, for %s.", landing, next-i-1, knight)
	}
	var way []string
	for _, m := range line.Moves[i+1 : next-1] {
		way = append(way, knights.Square(m.From))
	}
	if way == nil {
		return fmt.Sprintf("the gap goes on to %s next, for %s.", landing, knight)
	}
	return fmt.Sprintf("the gap goes on by %s to %s, for %s.", prose.List(way), landing, knight)
}
