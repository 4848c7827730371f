package course_test

import (
	"context"
	"slices"

	"budge/game"
	"budge/solver"
)

// prover is shared, so that its tables are built once.
var prover = solver.New("")

// An optimal is the graph of all the optimal lines from a start.
type optimal struct {
	start game.Position
	par   int
	moves map[game.Position][]game.Move // the optimal moves of each position on those lines
}

// A step is a move, with the position before it.
type step struct {
	before game.Position
	game.Move
}

func (s step) after() game.Position {
	p, _ := s.before.Apply(s.Move)
	return p
}

func optimalFrom(start game.Position) *optimal {
	_ = prover.Study(context.Background(), start) // it has no deadline
	o := &optimal{start: start, par: len(prover.Known(start).Line), moves: map[game.Position][]game.Move{}}
	o.explore(start, o.par)
	return o
}

func (o *optimal) explore(p game.Position, left int) {
	if _, seen := o.moves[p]; seen {
		return
	}
	o.moves[p] = nil
	for _, m := range p.Moves() {
		if next := (step{p, m}).after(); winsWithin(next, left-1) {
			o.moves[p] = append(o.moves[p], m)
			o.explore(next, left-1)
		}
	}
}

func winsWithin(p game.Position, moves int) bool {
	if p.Solved() || moves == 0 {
		return p.Solved()
	}
	answer := prover.Known(p)
	if !answer.Exact() && answer.AtLeast <= moves {
		answer, _ = prover.Solve(context.Background(), p, solver.Limits{Moves: moves})
	}
	return answer.Line != nil && len(answer.Line) <= moves
}

func (o *optimal) has(s step) bool { return slices.Contains(o.moves[s.before], s.Move) }

// always reports whether every optimal line has a step that matches.
func (o *optimal) always(matches func(step) bool) bool {
	seen := map[game.Position]bool{}
	var winsWithout func(p game.Position) bool
	winsWithout = func(p game.Position) bool {
		if p.Solved() || seen[p] {
			return p.Solved()
		}
		seen[p] = true
		return slices.ContainsFunc(o.moves[p], func(m game.Move) bool {
			return !matches(step{p, m}) && winsWithout(step{p, m}.after())
		})
	}
	return !winsWithout(o.start)
}

// ever reports whether some optimal line has a step that matches.
func (o *optimal) ever(matches func(step) bool) bool {
	for p, moves := range o.moves {
		if slices.ContainsFunc(moves, func(m game.Move) bool { return matches(step{p, m}) }) {
			return true
		}
	}
	return false
}

// tempts reports whether a position has a legal move that matches, and is a mistake.
func (o *optimal) tempts(p game.Position, matches func(step) bool) bool {
	return slices.ContainsFunc(p.Moves(), func(m game.Move) bool { return matches(step{p, m}) && !o.has(step{p, m}) })
}

// lines lists every optimal line. A lot has too many, since its slides can be reordered.
func (o *optimal) lines() (all [][]step) {
	var extend func(p game.Position, line []step)
	extend = func(p game.Position, line []step) {
		if p.Solved() {
			all = append(all, slices.Clone(line))
		}
		for _, m := range o.moves[p] {
			extend(step{p, m}.after(), append(line, step{p, m}))
		}
	}
	extend(o.start, nil)
	return all
}

func (o *optimal) someLine(matches func([]step) bool) bool {
	return slices.ContainsFunc(o.lines(), matches)
}

func (o *optimal) everyLine(matches func([]step) bool) bool {
	return !o.someLine(func(line []step) bool { return !matches(line) })
}

// mostInARow returns the greatest number of consecutive steps that match.
func mostInARow(line []step, matches func(step) bool) (most int) {
	length := 0
	for _, s := range line {
		length++
		if !matches(s) {
			length = 0
		}
		most = max(most, length)
	}
	return most
}

func count(line []step, matches func(step) bool) (n int) {
	for _, s := range line {
		if matches(s) {
			n++
		}
	}
	return n
}
