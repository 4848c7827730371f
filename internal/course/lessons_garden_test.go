package course_test

import (
	"slices"

	"budge/game/garden"
	"budge/internal/explain"
)

// A long garden often has one optimal line with a pattern and another without, so it is enough that one has it.
var gardenLessons = map[string]lesson{
	"garden-lesson-1": {word: "whose home is the bee on", uses: inSomeLine(func(line []step) bool { return count(line, bringsPetalHome) == len(line) })},
	"garden-lesson-2": {word: "triangle", uses: inSomeLine(hasLoop(3, 3))},
	"garden-lesson-3": {word: "circle", uses: inSomeLine(hasLoop(4, 7))},
	"garden-lesson-4": {word: "come back the same way", uses: func(o *optimal) bool { return o.always(func(s step) bool { return s.petal() == s.From }) }},
	"garden-lesson-5": {word: "carry", uses: inSomeLine(carriesPetal)},
	"garden-lesson-6": {word: "run the bee", uses: inSomeLine(hasRun(4))},
	"garden-lesson-7": {word: "the outer ring", uses: inSomeLine(endsInside)},
	"garden-lesson-8": {word: "start the run", uses: inSomeLine(leadsToRun), claims: func(o *optimal) bool {
		const m = 12 // the petal, and its home
		startsRunAtOnce := func(s step) bool { return isAlongOuterRing(s) && bringsPetalHome(s) }
		return o.tempts(o.start, startsRunAtOnce) && o.always(func(s step) bool { return startsRunAtOnce(s) && s.petal() == m })
	}},
	"garden-lesson-9": {word: "save moves", uses: func(o *optimal) bool {
		byMethod := explain.Method(o.start)
		return o.someLine(savesMoves) && 2*len(byMethod.Moves) >= 3*o.par
	}},
}

const firstOuterCell = 7

func inSomeLine(matches func([]step) bool) idea {
	return func(o *optimal) bool { return o.someLine(matches) }
}

// petal returns the petal that a step moves. Its number is also that of its home.
func (s step) petal() int { return s.before.(garden.Position).At(s.From) }

func bringsPetalHome(s step) bool { return s.petal() == s.To }

func takesPetalNearer(s step) bool {
	return garden.Distance(s.To, s.petal()) < garden.Distance(s.From, s.petal())
}

func isAlongOuterRing(s step) bool { return min(s.From, s.To) >= firstOuterCell }

// hasLoop matches a line in which the bee comes back to a cell after least to most moves, by no cell twice.
func hasLoop(least, most int) func([]step) bool {
	return func(line []step) bool {
		for i, first := range line {
			var visited []int
			for _, s := range line[i:min(i+most, len(line))] {
				if slices.Contains(visited, s.From) {
					break
				}
				visited = append(visited, s.From)
				if s.From == first.To && len(visited) >= least {
					return true
				}
			}
		}
		return false
	}
}

// carriesPetal matches a line that swaps with one petal, goes round it in two or three moves and swaps again,
// each time taking it nearer home.
func carriesPetal(line []step) bool {
	for i, first := range line {
		again := func(s step) bool { return s.petal() == first.petal() && takesPetalNearer(s) }
		if takesPetalNearer(first) && slices.ContainsFunc(line[i+1:min(i+5, len(line))], again) {
			return true
		}
	}
	return false
}

func hasRun(moves int) func([]step) bool {
	return func(line []step) bool { return mostInARow(line, isAlongOuterRing) >= moves }
}

// endsInside matches a line that finishes the outer ring, and then has three moves or more to make inside it.
func endsInside(line []step) bool {
	const inside = 3
	touchesOuterRing := func(s step) bool { return max(s.From, s.To) >= firstOuterCell }
	return count(line, touchesOuterRing) > 0 && count(line[max(len(line)-inside, 0):], touchesOuterRing) == 0
}

// leadsToRun matches a line that first leads the bee somewhere, and from there brings three petals or more home in one run.
func leadsToRun(line []step) bool {
	runsHome := func(s step) bool { return isAlongOuterRing(s) && bringsPetalHome(s) }
	return !runsHome(line[0]) && mostInARow(line, runsHome) >= 3
}

// savesMoves matches a line with a run, in which three moves in four take a petal nearer home.
func savesMoves(line []step) bool {
	return hasRun(4)(line) && 4*count(line, takesPetalNearer) >= 3*len(line)
}
