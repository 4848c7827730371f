package explain

import (
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/internal/anylot"
)

func (c lotCoach) steps(w walk) []Step {
	steps := make([]Step, len(w.moves))
	for i, m := range w.moves {
		l := anylot.Of(w.at[i])
		who, n := l.SlideOf(m)
		v := l.Vehicles[who]
		_, order := c.move(w.at[i], m)
		s := Step{Move: m, Idea: "Work back from the exit: who waits for whom?", Text: capital(order) + "."}
		s.Stage = Stage{"Clear the way out", 1, 1, 1, len(w.moves)}
		if w.at[i+1].Solved() {
			s.Kind, s.Idea = Wins, "The way out is clear."
		}
		for j := i + 1; j < len(w.moves) && s.Kind == ""; j++ {
			later := anylot.Of(w.at[j])
			other, by := later.SlideOf(w.moves[j])
			if other == who {
				break
			}
			for _, cell := range sweep(later, later.Vehicles[other], by) {
				if !slices.Contains(sweep(l, v.Moved(n), -n), cell) {
					continue
				}
				s.Kind, s.For = Passes, j+1
				if l.Squares(v).Has(cell) {
					s.Kind = Clears
				}
				s.Text = capital(order) + ", so that " + vehicleName(l, other) + " can go " + direction(l.Vehicles[other], by) + "."
				s.Sketch = Sketch{Waits: []Wait{{l.First(l.Vehicles[other]), m.From}}, Free: []int{cell}}
				s.IdeaSketch = Sketch{Free: []int{cell}}
			}
		}
		steps[i] = s
	}
	return steps
}

func (c knightsCoach) steps(w walk) []Step {
	return gapSteps(c, w, func(i int) bool {
		piece := w.at[i].(knights.Position).At(w.moves[i].From)
		return wants(w.moves[i].From) != piece && wants(w.moves[i].To) == piece
	})
}

func (c gardenCoach) steps(w walk) []Step {
	return gapSteps(c, w, func(i int) bool {
		home := w.moves[i].To
		return !slices.ContainsFunc(w.at[i+1:], func(p game.Position) bool { return p.(garden.Position).At(home) != home })
	})
}

func gapSteps(c coach, w walk, places func(int) bool) []Step {
	steps := make([]Step, len(w.moves))
	next := 0
	for i, m := range slices.Backward(w.moves) {
		_, order := c.move(w.at[i], m)
		s := Step{Move: m, Text: capital(order) + ".", Stage: Stage{"Bring the pieces home", 1, 1, 1, len(w.moves)}}
		switch {
		case w.at[i+1].Solved():
			s.Kind, next = Wins, i+1
		case places(i):
			s.Kind, next = Places, i+1
		case next > 0:
			s.Kind, s.For = Prepares, next
		}
		s.Idea = "The next piece comes home in " + moves(max(next-i, 1)) + "."
		for _, later := range w.moves[i:max(next, i+1)] {
			s.Sketch.Route = append(s.Sketch.Route, later.From)
		}
		s.Sketch.Placed = s.Sketch.Route[len(s.Sketch.Route)-1:]
		s.IdeaSketch.Placed = s.Sketch.Placed
		steps[i] = s
	}
	return steps
}
