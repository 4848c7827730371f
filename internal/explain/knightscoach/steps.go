package knightscoach

import (
	"slices"

	"budge/game/knights"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/gapline"
	"budge/internal/explain/internal/prose"
)

// A stage of the knights takes the gap to a square, and then brings home one
// knight or several in a row. A knight is home on any square that wants its colour.

// longestRun is the most knights that one stage brings home.
const longestRun = 3

// A knightsLine is a line of the knights, ready to be explained.
type knightsLine struct{ gapline.Analysis }

func knightsLineOf(w coach.Line) *knightsLine {
	return &knightsLine{gapline.Of(w, func(i int, _ bool) bool {
		m := w.Moves[i]
		piece := w.Positions[i].(knights.Position).At(m.From)
		return wants(m.From) != piece && wants(m.To) == piece
	})}
}

func (Coach) Steps(w coach.Line) []coach.Step {
	line := knightsLineOf(w)
	return w.StepsByStage(line.stages(), line.title, func(i int, stage coach.Span) coach.Step {
		s := line.Step(i, stage)
		s.Idea, s.Text = line.idea(i), line.text(i)
		return s
	})
}

func (line *knightsLine) stages() (stages []coach.Span) {
	first, placed := 0, 0
	for i, places := range line.Places {
		if places {
			placed++
		}
		if i == len(line.Moves)-1 || places && (!line.Places[i+1] || placed == longestRun) {
			stages = append(stages, coach.Span{First: first, Last: i})
			first, placed = i+1, 0
		}
	}
	return stages
}

// title names squares and not knights, which may move before they come home.
func (line *knightsLine) title(stage coach.Span) string {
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

func (line *knightsLine) board(i int) knights.Position { return line.Positions[i].(knights.Position) }

// jumper is the knight that makes move i.
func (line *knightsLine) jumper(i int) knights.Piece { return line.board(i).At(line.Moves[i].From) }

func (line *knightsLine) colour(i int) string { return colour(line.jumper(i)) }

// knight names the knight that makes move i, as it stands before move now.
func (line *knightsLine) knight(i, now int) string {
	return "the " + line.colour(i) + " knight on " + knights.Square(line.CellBefore(i, now))
}

// leavesHome reports whether a move takes a knight from a square that wants it to one that does not.
func (line *knightsLine) leavesHome(i int) bool {
	return wants(line.Moves[i].From) == line.jumper(i) && wants(line.Moves[i].To) != line.jumper(i)
}

// staysHome reports whether a move takes a knight between two squares that want it.
func (line *knightsLine) staysHome(i int) bool {
	return wants(line.Moves[i].From) == line.jumper(i) && !line.leavesHome(i)
}

// digsOut reports whether a move takes a wrong knight from a square where no jump leads home, to one from which it goes home.
func (line *knightsLine) digsOut(i int) bool {
	from, jumps := line.Moves[i].From, knights.Jumps(line.Moves[i].From)
	isHome := func(cell int) bool { return cell >= 0 && wants(cell) == line.jumper(i) }
	return !isHome(from) && !slices.ContainsFunc(jumps[:], isHome) && line.NextOfPiece[i] != coach.None && line.Places[line.NextOfPiece[i]]
}

// takers counts the wrong knights that could jump home before move i.
func (line *knightsLine) takers(i int) (n int) {
	p := line.board(i)
	for _, cell := range knights.Jumps(p.Gap()) {
		if cell >= 0 && p.At(cell) == wants(p.Gap()) && p.At(cell) != wants(cell) {
			n++
		}
	}
	return n
}
