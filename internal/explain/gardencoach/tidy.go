package gardencoach

import (
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/internal/explain/internal/coach"
)

const (
	detourMoves = 12     // the length of the stretches that are rerouted
	detourSteps = 20_000 // bounds the work for one line
)

// tidy looks for other routes between positions a few moves apart, and takes
// those that are shorter or that keep more petals home. It has no use for what is
// known, since the garden's search proves one line and nothing beside it.
func (Coach) Tidy(w coach.Line, _ coach.Lookup) []game.Move {
	line, p := slices.Clone(w.Moves), w.Positions[0].(garden.Position)
	d := detour{steps: detourSteps}
	for i := 0; i < len(line); i++ {
		end := min(i+detourMoves, len(line))
		line = slices.Replace(line, i, end, d.reroute(p, line[i:end])...)
		if i < len(line) {
			p = p.Swap(line[i].From, line[i].To)
		}
	}
	if tidied := coach.Replay(w.Positions[0], line); tidied.Wins() {
		return tidied.Moves
	}
	return w.Moves
}

// A detour is a search for the tidiest route to a position nearby.
type detour struct {
	steps      int
	target     [garden.Cells]int // the cell that each petal is to reach
	path, best []game.Move
	least      int // the mess of best
}

func (d *detour) reroute(from garden.Position, stretch []game.Move) []game.Move {
	to, mess, change := from, 0, 0
	for _, m := range stretch {
		change += unsettles(to.At(m.From), m)
		mess += change
		to = to.Swap(m.From, m.To)
	}
	for cell := range garden.Cells {
		d.target[to.At(cell)] = cell
	}
	apart := 0
	for cell := range garden.Cells {
		if petal := from.At(cell); petal != 0 {
			apart += garden.Distance(cell, d.target[petal])
		}
	}
	d.best, d.least = slices.Clone(stretch), mess
	d.search(from, from.Bee(), apart, 0, 0)
	return d.best
}

// unsettles is the change that a move makes in the number of petals away from home.
func unsettles(petal int, m game.Move) int {
	switch petal {
	case m.From:
		return 1
	case m.To:
		return -1
	}
	return 0
}

// search extends the path. Apart is the petals' total distance from their
// targets, which a move lowers by one at most. Mess sums change over the moves.
func (d *detour) search(p garden.Position, bee, apart, change, mess int) {
	if apart == 0 {
		if len(d.path) < len(d.best) || mess < d.least {
			d.best, d.least = slices.Clone(d.path), mess
		}
		return
	}
	for _, from := range garden.Neighbours(bee) {
		if from < 0 || d.steps == 0 || len(d.path) > 0 && from == d.path[len(d.path)-1].To {
			continue
		}
		d.steps--
		m, petal := game.Move{From: from, To: bee}, p.At(from)
		left := apart + garden.Distance(bee, d.target[petal]) - garden.Distance(from, d.target[petal])
		if len(d.path)+1+left > len(d.best) {
			continue
		}
		changed := change + unsettles(petal, m)
		d.path = append(d.path, m)
		d.search(p.Swap(from, bee), from, left, changed, mess+changed)
		d.path = d.path[:len(d.path)-1]
	}
}
