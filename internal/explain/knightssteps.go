package explain

import (
	"slices"

	"budge/game/knights"
)

// A stage of the knights takes the gap to a square, and then brings home one
// knight or several in a row. A knight is home on any square that wants its colour.

// longestRun is the most knights that one stage brings home.
const longestRun = 3

// A knightsLine is a line of the knights, ready to be explained.
type knightsLine struct{ gapLine }

func knightsLineOf(w walk) *knightsLine {
	return &knightsLine{gapLineOf(w, func(i int, _ bool) bool {
		m := w.moves[i]
		piece := w.at[i].(knights.Position).At(m.From)
		return wants(m.From) != piece && wants(m.To) == piece
	})}
}

func (knightsCoach) steps(w walk) []Step {
	line := knightsLineOf(w)
	return w.staged(line.stages(), line.title, func(i int, stage span) Step {
		s := line.sketched(i, stage)
		s.Idea, s.Text = line.idea(i), line.text(i)
		return s
	})
}

func (line *knightsLine) stages() (stages []span) {
	first, placed := 0, 0
	for i, places := range line.places {
		if places {
			placed++
		}
		if i == len(line.moves)-1 || places && (!line.places[i+1] || placed == longestRun) {
			stages = append(stages, span{first, i})
			first, placed = i+1, 0
		}
	}
	return stages
}

// title names squares and not knights, which may move before they come home.
func (line *knightsLine) title(stage span) string {
	placings := line.placings(stage)
	squares := list(each(placings, func(i int) string { return knights.Square(line.moves[i].To) }))
	switch len(placings) {
	case 0:
		return "No knight comes home"
	case 1:
		return "Bring a " + line.colour(placings[0]) + " knight home to " + squares
	}
	return "Bring knights home to " + squares
}

func (line *knightsLine) board(i int) knights.Position { return line.at[i].(knights.Position) }

// jumper is the knight that makes move i.
func (line *knightsLine) jumper(i int) knights.Piece { return line.board(i).At(line.moves[i].From) }

func (line *knightsLine) colour(i int) string { return colour(line.jumper(i)) }

// knight names the knight that makes move i, as it stands before move now.
func (line *knightsLine) knight(i, now int) string {
	return "the " + line.colour(i) + " knight on " + knights.Square(line.standing(i, now))
}

// leavesHome reports whether a move takes a knight from a square that wants it to one that does not.
func (line *knightsLine) leavesHome(i int) bool {
	return wants(line.moves[i].From) == line.jumper(i) && wants(line.moves[i].To) != line.jumper(i)
}

// staysHome reports whether a move takes a knight between two squares that want it.
func (line *knightsLine) staysHome(i int) bool {
	return wants(line.moves[i].From) == line.jumper(i) && !line.leavesHome(i)
}

// digsOut reports whether a move takes a wrong knight from a square where no jump leads home, to one from which it goes home.
func (line *knightsLine) digsOut(i int) bool {
	from, jumps := line.moves[i].From, knights.Jumps(line.moves[i].From)
	isHome := func(cell int) bool { return cell >= 0 && wants(cell) == line.jumper(i) }
	return !isHome(from) && !slices.ContainsFunc(jumps[:], isHome) && line.again[i] != none && line.places[line.again[i]]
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
