package course_test

import (
	"slices"

	"budge/game"
	"budge/game/knights"
)

var knightsLessons = map[string]lesson{
	"knights-lesson-1": {word: "wants", uses: func(o *optimal) bool { return everyLineHasTrip(o, o.par) }},
	"knights-lesson-2": {word: "can fill next", uses: mustChooseBetweenKnights},
	"knights-lesson-3": {word: "lead the gap", uses: func(o *optimal) bool { return o.always(keepsKnightHome) }},
	"knights-lesson-4": {word: "the centre", uses: func(o *optimal) bool { return o.always(func(s step) bool { return s.To == centreSquare }) }},
	"knights-lesson-5": {word: "a second jump", uses: func(o *optimal) bool { return isWrongOn(o.start, "a1", "e5") }},
	"knights-lesson-6": {word: "open a square", uses: func(o *optimal) bool { return o.always(keepsKnightHome) && everyLineHasTrip(o, 2) }},
	"knights-lesson-7": {
		word: "crossing",
		uses: func(o *optimal) bool { return isWrongOn(o.start, "b1", "d5") && o.always(crossesSides) },
		claims: func(*optimal) bool {
			return crossingsFrom("b1", "d5") == 0 && 2*crossingsFrom("c4", "d3", "c2", "b3") > allCrossings()
		},
	},
	"knights-lesson-8": {
		word:   "trip",
		uses:   func(o *optimal) bool { return everyLineHasTrip(o, 4) },
		claims: func(o *optimal) bool { return everyLineHasTrip(o, 7) },
	},
	"knights-lesson-9": {
		word:   "a later trip",
		uses:   func(o *optimal) bool { return o.always(putsOffKnight) },
		claims: func(o *optimal) bool { return o.everyLine(func(line []step) bool { return putsOffKnight(line[0]) }) },
	},
}

const centreSquare = knights.Cells / 2

func wants(square int) knights.Piece { return knights.Goal().At(square) }

func (s step) knight() knights.Piece { return s.before.(knights.Position).At(s.From) }

func bringsKnightHome(s step) bool { return wants(s.From) != s.knight() && wants(s.To) == s.knight() }

func keepsKnightHome(s step) bool { return wants(s.From) == s.knight() && wants(s.To) == s.knight() }

func crossesSides(s step) bool {
	return wants(s.From) != wants(s.To) && s.From != centreSquare && s.To != centreSquare
}

// isWrongOn reports whether a wrong knight stands on any of some squares.
func isWrongOn(p game.Position, squares ...string) bool {
	for square := range knights.Cells {
		piece := p.(knights.Position).At(square)
		if slices.Contains(squares, knights.Square(square)) && piece != knights.Gap && piece != wants(square) {
			return true
		}
	}
	return false
}

// mustChooseBetweenKnights: every line brings one knight home where bringing another would be a mistake.
func mustChooseBetweenKnights(o *optimal) bool {
	return o.always(func(s step) bool { return bringsKnightHome(s) && o.tempts(s.before, bringsKnightHome) })
}

// everyLineHasTrip reports whether every line brings some number of knights home in a row.
func everyLineHasTrip(o *optimal, knights int) bool {
	return o.everyLine(func(line []step) bool { return mostInARow(line, bringsKnightHome) >= knights })
}

// putsOffKnight matches a jump that brings no knight home, although another jump could.
func putsOffKnight(s step) bool {
	return !bringsKnightHome(s) && slices.ContainsFunc(s.before.Moves(), func(m game.Move) bool { return bringsKnightHome(step{s.before, m}) })
}

// crossingsFrom counts the jumps from some squares to the other side.
func crossingsFrom(squares ...string) (n int) {
	for from := range knights.Cells {
		for _, to := range knights.Jumps(from) {
			if to >= 0 && slices.Contains(squares, knights.Square(from)) && crossesSides(step{Move: game.Move{From: from, To: to}}) {
				n++
			}
		}
	}
	return n
}

// allCrossings counts the pairs of squares that a crossing joins.
func allCrossings() (n int) {
	for square := range knights.Cells {
		n += crossingsFrom(knights.Square(square))
	}
	return n / 2
}
