package gardencoach

import (
	"slices"

	"budge/game/garden"
	"budge/internal/coach"
	"budge/internal/prose"
)

const (
	mostNamed       = 6 // petals in a list; more are only counted
	shortestAdvance = 3 // moves in a row that each take a petal nearer home, and are worth one sentence together
)

// An analysis is a line of the garden with all that is needed to explain it.
type analysis struct {
	coach.GapLine
	bee    []int // its cell before each move, and then after the last
	petals []int // the one that each move carries
}

func analyse(replay coach.Line) *analysis {
	line := &analysis{bee: []int{replay.Moves[0].To}}
	for i, m := range replay.Moves {
		line.bee = append(line.bee, m.From)
		line.petals = append(line.petals, replay.Positions[i].(garden.Position).At(m.From))
	}
	line.GapLine = coach.AnalyseGapLine(replay, func(i int, isLast bool) bool { return isLast && line.petals[i] == replay.Moves[i].To })
	return line
}

// Steps gives each move its reason, its words and its sketches.
func (Coach) Steps(replay coach.Line) []coach.Step {
	line := analyse(replay)
	patterns := line.patterns()
	return replay.StepsByStage(line.stages(patterns), line.title, func(i int, stage coach.Span) coach.Step {
		if patterns[0].Last < i {
			patterns = patterns[1:]
		}
		v := view{analysis: line, now: i, stage: stage, pattern: patterns[0]}
		if len(patterns) > 1 {
			v.nextShape = patterns[1].shape
		}
		s := line.Step(i, stage)
		s.Idea = v.idea()
		s.Text = v.text()
		s.BriefIdea = v.briefIdea()
		s.Brief = v.brief()
		return s
	})
}

func (line *analysis) title(stage coach.Span) string {
	placings := line.newPlacings(stage)
	if placings == nil {
		return "No petal comes home"
	}
	// In the order of the spiral, which does not tell which moves first.
	petals := line.petalsOf(placings)
	slices.Sort(petals)
	return "Bring " + petalList(petals) + " home"
}

// newPlacings returns a span's placing moves. It leaves out those of petals that are
// home at the span's start and only return there, unless there are no others.
func (line *analysis) newPlacings(s coach.Span) []int {
	start := line.Positions[s.First].(garden.Position)
	newPlacings := slices.DeleteFunc(line.Placings(s), func(i int) bool { return start.At(line.petals[i]) == line.petals[i] })
	if len(newPlacings) == 0 {
		return line.Placings(s)
	}
	return newPlacings
}

// petalsOf returns the petals that make some moves, each once.
func (line *analysis) petalsOf(moves []int) (petals []int) {
	for _, i := range moves {
		if !slices.Contains(petals, line.petals[i]) {
			petals = append(petals, line.petals[i])
		}
	}
	return petals
}

func petalList(petals []int) string {
	if len(petals) > mostNamed {
		return prose.Number(len(petals)) + " petals"
	}
	return prose.List(prose.Each(petals, letter))
}

// progress is 1 for a move that takes its petal nearer home, -1 for further, and otherwise 0.
func (line *analysis) progress(i int) int {
	m, home := line.Moves[i], line.petals[i]
	return garden.Distance(m.From, home) - garden.Distance(m.To, home)
}

// A view is the line as seen from the board before one of its moves, the one with the index now.
type view struct {
	*analysis
	now       int
	stage     coach.Span
	pattern   pattern
	nextShape shape // of the pattern after this one
}

var shapeNames = [...]string{trail: "trail", triangle: "triangle", circle: "circle", run: "run"}

func (v view) startsPattern() bool { return v.now == v.pattern.First }

// advancing counts the pattern's moves in a row, from this one on, that each take another petal nearer home without placing it.
func (v view) advancing() (n int) {
	for i := v.now; i <= v.pattern.Last; i++ {
		advancesNewPetal := v.progress(i) > 0 && !v.Places[i] && v.PreviousOfPiece[i] < v.now
		if !advancesNewPetal {
			break
		}
		n++
	}
	return n
}

// rotatedPetals returns the petals that a triangle or a circle moves.
func (v view) rotatedPetals() []int { return v.petals[v.pattern.First:v.pattern.Last] }

func wayRound(clockwise bool) string {
	if clockwise {
		return "clockwise"
	}
	return "anticlockwise"
}

// ringName says what a run goes round, as in "along the outer ring" or "round c".
func (v view) ringName() string {
	switch v.pattern.hub {
	case outerRingHub:
		return "along the outer ring"
	case 0:
		return "along the inner ring"
	}
	return "round " + letter(v.Positions[v.now].(garden.Position).At(v.pattern.hub))
}
