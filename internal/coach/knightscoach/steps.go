package knightscoach

import (
	"fmt"
	"slices"

	"budge/game"
	"budge/game/knights"
	"budge/internal/coach"
	"budge/internal/prose"
)

// mostPlacedInStage is the most knights that one stage brings home.
const mostPlacedInStage = 3

// An analysis is a line of the knights with all that is needed to explain it.
type analysis struct{ coach.GapLine }

func analyse(replay coach.Line) *analysis { return &analysis{coach.AnalyseGapLine(replay, Coach{})} }

// Steps gives each move its reason, its words and its sketches.
func (Coach) Steps(replay coach.Line) []coach.Step {
	line := analyse(replay)
	return replay.StepsByStage(line.stages(), line.title, func(i int, stage coach.Span) coach.Step {
		s := line.Step(i, stage)
		s.Idea = line.idea(i)
		s.Text = line.text(i)
		s.Brief = line.brief(i, stage)
		return s
	})
}

// stages divides the line. A stage takes the gap to a square, and then brings home one knight or several in a row.
func (line *analysis) stages() (stages []coach.Span) {
	first, placed := 0, 0
	for i, places := range line.Places {
		if places {
			placed++
		}
		isLast := i == len(line.Moves)-1
		endsRun := !isLast && places && (!line.Places[i+1] || placed == mostPlacedInStage)
		if isLast || endsRun {
			stages = append(stages, coach.Span{First: first, Last: i})
			first, placed = i+1, 0
		}
	}
	return stages
}

// title names a stage by the squares that it fills, since the knights may move before they come home.
func (line *analysis) title(stage coach.Span) string {
	placings := line.Placings(stage)
	squares := prose.List(prose.Each(placings, func(i int) string { return knights.Square(line.Moves[i].To) }))
	switch len(placings) {
	case 0:
		return "No knight comes home"
	case 1:
		return "Bring a " + line.colour(placings[0]) + " knight home to " + squares
	}
	return "Bring knights home to " + squares
}

func (line *analysis) board(i int) knights.Position { return line.Positions[i].(knights.Position) }

// jumper is the knight that makes move i.
func (line *analysis) jumper(i int) knights.Piece { return line.board(i).At(line.Moves[i].From) }

func (line *analysis) colour(i int) string { return colourName(line.jumper(i)) }

// knight names the knight that makes move i, as it stands before move now.
func (line *analysis) knight(i, now int) string {
	return "the " + line.colour(i) + " knight on " + knights.Square(line.CellBefore(i, now))
}

// leavesHome reports whether a move takes a knight from a square that wants it to one that does not.
func (line *analysis) leavesHome(i int) bool { return line.board(i).Gain(line.Moves[i]) < 0 }

// staysHome reports whether a move takes a knight between two squares that want it.
func (line *analysis) staysHome(i int) bool {
	return knights.Wants(line.Moves[i].From) == line.jumper(i) && !line.leavesHome(i)
}

// needsSecondJump reports whether move i is the first of two that bring home a knight
// which no single jump could. A white knight on e5 is one: c4 and d3 both want black.
func (line *analysis) needsSecondJump(i int) bool {
	from := line.Moves[i].From
	isHome := func(cell int) bool { return knights.Wants(cell) == line.jumper(i) }
	outOfReach := !isHome(from) && !slices.ContainsFunc(knights.Reach[from], isHome)
	return outOfReach && line.PlacedByNextMove(i)
}

// canJumpHome counts the wrong knights that could jump home into the gap before move i.
func (line *analysis) canJumpHome(i int) int {
	p := line.board(i)
	return len(slices.DeleteFunc(p.Moves(), func(m game.Move) bool { return p.Gain(m) <= 0 }))
}

// mostLookups bounds how many positions are looked up for one line.
const mostLookups = 400

// Tidy picks, among the known optimal lines, the one that brings knights home soonest
// and keeps them there. It minimises the number of wrong knights, summed over the moves.
func (Coach) Tidy(replay coach.Line, known coach.Lookup) []game.Move {
	search := lineSearch{known: known, lookupsLeft: mostLookups, bestFrom: map[knights.Position]scoredLine{}}
	return search.from(replay.Positions[0].(knights.Position), replay.Moves).line
}

// A lineSearch is a depth-first search of the known optimal lines, which remembers the best from each position.
type lineSearch struct {
	known       coach.Lookup
	lookupsLeft int
	bestFrom    map[knights.Position]scoredLine
}

// A scoredLine is a winning line, with the number of wrong knights summed over the positions after its moves.
type scoredLine struct {
	line     []game.Move
	wrongSum int
}

func (a scoredLine) beats(b scoredLine) bool {
	return len(a.line) < len(b.line) || len(a.line) == len(b.line) && a.wrongSum < b.wrongSum
}

// from returns the best line from p that it finds, given one that wins.
func (c *lineSearch) from(p knights.Position, line []game.Move) scoredLine {
	if len(line) == 0 {
		return scoredLine{}
	}
	if done, ok := c.bestFrom[p]; ok && len(done.line) <= len(line) {
		return done
	}
	best := c.through(p, line[0], line[1:])
	for _, m := range p.Moves() {
		if m == line[0] || c.lookupsLeft == 0 {
			continue
		}
		c.lookupsLeft--
		a := c.known(p.Swap(m.From, m.To))
		if !a.Exact() || len(a.Line) >= len(best.line) {
			continue
		}
		if other := c.through(p, m, a.Line); other.beats(best) {
			best = other
		}
	}
	c.bestFrom[p] = best
	return best
}

// through returns the best line from p that starts with m, given a rest that wins after m.
func (c *lineSearch) through(p knights.Position, m game.Move, rest []game.Move) scoredLine {
	next := p.Swap(m.From, m.To)
	after := c.from(next, rest)
	return scoredLine{append([]game.Move{m}, after.line...), after.wrongSum + next.CountWrong()}
}

// longestListedRoute is the most jumps of the gap whose squares are listed. More are only counted.
const longestListedRoute = 5

// idea is the first part of a hint: how far the gap has to go, and which knight then comes home.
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
	then := " Then " + line.knight(next, i) + " comes home."
	switch {
	case line.CellBefore(next, i) != line.Moves[next].From && line.CellBefore(next, i) != line.Moves[i].From:
		return fmt.Sprintf("Bring %s home in %s. It makes more than one of them itself.", line.knight(next, i), prose.Moves(next-i+1))
	case line.CellBefore(next, i) == line.Moves[i].From:
		return fmt.Sprintf("A %s knight comes home in %s. It makes more than one jump on the way.", side, prose.Moves(next-i+1))
	case next == i+1:
		return "Open a square that wants " + side + "." + then
	case landing == line.Moves[i].From: // naming the square would name the move
		return fmt.Sprintf("Lead the gap into place in %d jumps.", next-i) + then
	}
	return fmt.Sprintf("Lead the gap to %s in %d jumps.", knights.Square(landing), next-i) + then
}

// placingIdea is the idea for a move that brings a knight home.
func (line *analysis) placingIdea(i int) string {
	opening := fmt.Sprintf("The gap on %s wants a %s knight", knights.Square(line.Moves[i].To), line.colour(i))
	canJumpHome := line.canJumpHome(i)
	switch {
	case canJumpHome == 1:
		return opening + ". Find a wrong one that can jump straight in."
	case i+1 < len(line.Moves) && line.Places[i+1]:
		return fmt.Sprintf("%s, and %s wrong ones can jump in. Take one whose square another can fill next.", opening, prose.Number(canJumpHome))
	}
	return fmt.Sprintf("%s, and %s wrong ones can jump in. Choose by where each would leave the gap.", opening, prose.Number(canJumpHome))
}

// text names move i and gives its reason.
func (line *analysis) text(i int) string {
	move, next := line.Instruction(Coach{}, i), line.NextPlacing[i]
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
	case line.Moves[i].To == knights.Centre && again != line.NextPlacing[i]:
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
	case next == i+2:
		return fmt.Sprintf("the gap goes on to %s next, for %s.", landing, knight)
	case next-i > longestListedRoute:
		return fmt.Sprintf("the gap goes on to %s in %d more jumps, for %s.", landing, next-i-1, knight)
	}
	way := prose.Each(line.Moves[i+1:next-1], func(m game.Move) string { return knights.Square(m.From) })
	return fmt.Sprintf("the gap goes on by %s to %s, for %s.", prose.List(way), landing, knight)
}
