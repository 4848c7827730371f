package gardencoach_test

import (
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/internal/coach/coachtest"
)

type moment = coachtest.Moment

// places is the definition of a placing move, worked out from the positions alone.
func places(m moment, i int) bool {
	cell := m.Moves[i].To
	return coachtest.Every(m.Positions[i+1:], func(p game.Position) bool { return p.(garden.Position).At(cell) == cell })
}

func TestEveryReasonMeetsItsDefinition(t *testing.T) {
	coachtest.CheckPlacingReasons(t, garden.Name, places)
}

func TestRoutesFollowTheStage(t *testing.T) { coachtest.CheckRoutes(t, garden.Name, places) }

func placingOf(m moment, cell int) int { return coachtest.PlacingOf(m, cell, places) }

const petals = `([b-s](?:(?:, | and )[b-s])*)`

func cellOf(m moment, petal string, i int) int {
	return m.Positions[i].(garden.Position).Find(int(petal[0] - 'a'))
}

// away is a petal's distance from home before move i.
func away(m moment, petal string, i int) int {
	return garden.Distance(cellOf(m, petal, i), int(petal[0]-'a'))
}

func gain(m moment) int {
	petal := m.Positions[m.Index].Notation(m.Move)
	return away(m, petal, m.Index) - away(m, petal, m.Index+1)
}

// clockwise tells which way a step from one cell to another goes round a point, on the page.
func clockwise(from, to int, around []int) bool {
	place := func(cell int) (x, y int) {
		h := garden.Spiral(cell)
		return len(around) * (2*h.Q + h.R), len(around) * -h.R // y grows downwards
	}
	var cx, cy int
	for _, cell := range around {
		x, y := place(cell)
		cx, cy = cx+x/len(around), cy+y/len(around)
	}
	x1, y1 := place(from)
	x2, y2 := place(to)
	return (x1-cx)*(y2-cy)-(y1-cy)*(x2-cx) > 0
}

func TestWhatIsSaidOfTheGardenIsTrue(t *testing.T) {
	coachtest.CheckClaims(t, coachtest.Samples(garden.Name), []coachtest.Claim{
		{Pattern: `Within (\d+) moves, ` + petals + ` comes? home`, Holds: func(m moment, said []string) bool {
			last := 0
			for _, petal := range coachtest.Items(said[1]) {
				last = max(last, placingOf(m, cellOf(m, petal, m.Index)))
			}
			return last == m.Index+coachtest.Count(said[0])-1
		}},
		{Pattern: `That puts ` + petals + ` home`, Holds: func(m moment, said []string) bool {
			return coachtest.Every(coachtest.Items(said[0]), func(petal string) bool { return placingOf(m, cellOf(m, petal, m.Index)) < m.Stage.Last })
		}},
		{Pattern: `go on through ` + petals + `: each`, Holds: func(m moment, said []string) bool {
			rest := coachtest.Items(said[0])
			return coachtest.Every(rest, func(petal string) bool { return away(m, petal, m.Index+1+len(rest)) < away(m, petal, m.Index) })
		}},
		{Pattern: `prepares for (.), which gets home (\d+) moves later`, Holds: func(m moment, said []string) bool {
			return placingOf(m, cellOf(m, said[0], m.Index)) == m.For-1 && m.Index+coachtest.Count(said[1]) == m.For-1
		}},
		{Pattern: `lands on (.)'s home`, Holds: func(m moment, said []string) bool { return placingOf(m, cellOf(m, said[0], m.Index)) == m.Index+1 }},
		{Pattern: `it comes home to stay|Petal . comes home\.|whose home`, Holds: func(m moment, _ []string) bool { return places(m, m.Index) }},
		{Pattern: `^Petal (.) `, Holds: func(m moment, said []string) bool { return cellOf(m, said[0], m.Index) == m.Move.From }},
		{Pattern: `goes round it by ` + petals + `, and swaps`, Holds: func(m moment, said []string) bool {
			petal, way := m.Positions[m.Index].Notation(m.Move), coachtest.Items(said[0])
			beside := coachtest.Every(way, func(other string) bool { return garden.Distance(cellOf(m, other, m.Index+1), m.Move.To) == 1 })
			return beside && away(m, petal, m.Index+len(way)+2) == away(m, petal, m.Index)-2
		}},
		{Pattern: `round (.), to carry it`, Holds: func(m moment, said []string) bool {
			cell := cellOf(m, said[0], m.Index)
			return garden.Distance(cell, m.Move.To) == 1 && garden.Distance(cell, m.Move.From) == 1
		}},
		{Pattern: `only for now`, Holds: func(m moment, _ []string) bool {
			return !places(m, m.Index) && away(m, m.Positions[m.Index].Notation(m.Move), m.Index+1) == 0
		}},
		{Pattern: `leaves home|is home gives way`, Holds: func(m moment, _ []string) bool { return away(m, m.Positions[m.Index].Notation(m.Move), m.Index) == 0 }},
		{Pattern: `gets nearer home`, Holds: func(m moment, _ []string) bool { return gain(m) > 0 }},
		{Pattern: `a step further from`, Holds: func(m moment, _ []string) bool { return gain(m) < 0 }},
		{Pattern: `steps aside`, Holds: func(m moment, _ []string) bool { return gain(m) == 0 }},
		{Pattern: `no nearer home`, Holds: func(m moment, _ []string) bool { return gain(m) <= 0 }},
		{Pattern: `in which (.) and (.) change places`, Holds: func(m moment, said []string) bool {
			return m.Positions[m.Index+3] == m.Positions[m.Index].(garden.Position).Swap(cellOf(m, said[0], m.Index), cellOf(m, said[1], m.Index))
		}},
		{Pattern: `a circle, which moves (.), (.) and (.) (\w+)`, Holds: func(m moment, said []string) bool {
			cells := []int{m.Move.To, cellOf(m, said[0], m.Index), cellOf(m, said[1], m.Index), cellOf(m, said[2], m.Index)}
			return m.Moves[m.Index+3].From == m.Move.To && clockwise(m.Move.From, m.Move.To, cells) == (said[3] == "clockwise")
		}},
		{Pattern: `a run (\w*clockwise) (?:along the \w+ ring|round (.)),`, Holds: func(m moment, said []string) bool {
			hub := 0
			if said[1] != "" {
				hub = cellOf(m, said[1], m.Index)
			}
			return clockwise(m.Move.To, m.Move.From, []int{hub}) == (said[0] == "clockwise")
		}},
	})
}
