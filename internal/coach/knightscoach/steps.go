package knightscoach

import (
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

func analyse(replay coach.Line) *analysis {
	return &analysis{coach.AnalyseGapLine(replay, func(i int, isLast bool) bool { return Method{}.Places(replay.Positions[i], replay.Moves[i], isLast) })}
}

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
	from, jumps := line.Moves[i].From, knights.Jumps(line.Moves[i].From)
	isHome := func(cell int) bool { return cell >= 0 && knights.Wants(cell) == line.jumper(i) }
	outOfReach := !isHome(from) && !slices.ContainsFunc(jumps[:], isHome)
	return outOfReach && line.PlacedByNextMove(i)
}

// canJumpHome counts the wrong knights that could jump home into the gap before move i.
func (line *analysis) canJumpHome(i int) (n int) {
	p := line.board(i)
	for _, cell := range knights.Jumps(p.Gap()) {
		if cell >= 0 && p.At(cell) == knights.Wants(p.Gap()) && p.IsWrong(cell) {
			n++
		}
	}
	return n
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
