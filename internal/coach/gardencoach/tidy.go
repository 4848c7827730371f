package gardencoach

import (
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/internal/coach"
)

const (
	stretchMoves = 12     // the length of the stretches that are rerouted
	searchBudget = 20_000 // the most moves that are tried for one line
)

// Tidy replaces each stretch of the line by another route between the same positions,
// if it finds one that is shorter or keeps more petals home. It makes no lookups,
// since the garden's solver knows only the positions along the one line that it found.
func (Coach) Tidy(replay coach.Line, _ coach.Lookup) []game.Move {
	line, p := slices.Clone(replay.Moves), replay.Positions[0].(garden.Position)
	s := routeSearch{movesLeft: searchBudget}
	for i := 0; i < len(line); i++ {
		end := min(i+stretchMoves, len(line))
		line = slices.Replace(line, i, end, s.reroute(p, line[i:end])...)
		if i < len(line) {
			p = p.Swap(line[i].From, line[i].To)
		}
	}
	return game.Follow(replay.Positions[0], line).Moves // a route may come to the goal early
}

// A routeSearch is a depth-first search, with branch and bound, for the best route to a position nearby.
type routeSearch struct {
	movesLeft  int
	target     [garden.Cells]int // the cell that each petal is to reach
	path, best []game.Move
	least      int // the misplacedSum of best
}

// reroute returns the best route that it finds to where a stretch of moves ends, which may be the stretch itself.
func (s *routeSearch) reroute(from garden.Position, stretch []game.Move) []game.Move {
	to, misplacedSum := from, 0
	for _, m := range stretch {
		to = to.Swap(m.From, m.To)
		misplacedSum += to.CountWrong()
	}
	distance := 0
	for petal := 1; petal < garden.Cells; petal++ {
		s.target[petal] = to.Find(petal)
		distance += garden.Distance(from.Find(petal), s.target[petal])
	}
	s.best, s.least = slices.Clone(stretch), misplacedSum
	s.search(from, from.Bee(), distance, 0)
	return s.best
}

// search extends the path in every way that could still beat the best route.
//
// Distance is the sum of the petals' distances from their targets. A move lowers it by
// one at most, so it is a lower bound on the moves left. MisplacedSum adds up the petals
// that are away from home after each of the path's moves.
func (s *routeSearch) search(p garden.Position, bee, distance, misplacedSum int) {
	if distance == 0 {
		if len(s.path) < len(s.best) || misplacedSum < s.least {
			s.best, s.least = slices.Clone(s.path), misplacedSum
		}
		return
	}
	for _, from := range garden.Neighbours(bee) {
		undoesLast := len(s.path) > 0 && from == s.path[len(s.path)-1].To
		if from < 0 || s.movesLeft == 0 || undoesLast {
			continue
		}
		s.movesLeft--
		m, petal := game.Move{From: from, To: bee}, p.At(from)
		left := distance + garden.Distance(bee, s.target[petal]) - garden.Distance(from, s.target[petal])
		if len(s.path)+1+left > len(s.best) {
			continue
		}
		next := p.Swap(from, bee)
		s.path = append(s.path, m)
		s.search(next, from, left, misplacedSum+next.CountWrong())
		s.path = s.path[:len(s.path)-1]
	}
}
