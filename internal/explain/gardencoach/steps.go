package gardencoach

import (
	"slices"

	"budge/game/garden"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/gapline"
	"budge/internal/explain/internal/prose"
)

const (
	mostNamed    = 6 // petals in a list
	shortestDrag = 3 // petals in a trail that is told as one
)

// A gardenLine is a line of the garden, ready to be explained.
type gardenLine struct {
	gapline.Analysis
	bee    []int // its cell before each move, and then after the last
	petals []int // the one that each move carries
}

func gardenLineOf(w coach.Line) *gardenLine {
	line := &gardenLine{bee: []int{w.Moves[0].To}}
	for i, m := range w.Moves {
		line.bee = append(line.bee, m.From)
		line.petals = append(line.petals, w.Positions[i].(garden.Position).At(m.From))
	}
	line.Analysis = gapline.Of(w, func(i int, isLast bool) bool { return isLast && line.petals[i] == w.Moves[i].To })
	return line
}

func (Coach) Steps(w coach.Line) []coach.Step {
	line := gardenLineOf(w)
	figures := line.figures()
	return w.StepsByStage(line.stages(figures), line.title, func(i int, stage coach.Span) coach.Step {
		if figures[0].Last < i {
			figures = figures[1:]
		}
		v := gardenView{gardenLine: line, now: i, stage: stage, figure: figures[0]}
		if len(figures) > 1 {
			v.ahead = figures[1].shape
		}
		s := line.Step(i, stage)
		s.Idea, s.Text = v.idea(), v.text()
		return s
	})
}

func (line *gardenLine) title(stage coach.Span) string {
	placings := line.gains(stage)
	if placings == nil {
		return "No petal comes home"
	}
	// In the order of the spiral, which does not tell which moves first.
	petals := line.petalsOf(placings)
	slices.Sort(petals)
	return "Bring " + petalList(petals) + " home"
}

// gains returns a span's placing moves, without those of petals that are home at
// its start and only return there, unless it has no others.
func (line *gardenLine) gains(s coach.Span) []int {
	start := line.Positions[s.First].(garden.Position)
	gains := slices.DeleteFunc(line.Placings(s), func(i int) bool { return start.At(line.petals[i]) == line.petals[i] })
	if len(gains) == 0 {
		return line.Placings(s)
	}
	return gains
}

// petalsOf returns the petals that make some moves, each once.
func (line *gardenLine) petalsOf(moves []int) (petals []int) {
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
func (line *gardenLine) progress(i int) int {
	m, home := line.Moves[i], line.petals[i]
	return garden.Distance(m.From, home) - garden.Distance(m.To, home)
}

// A gardenView is the line as it looks to a player who stands before one move.
type gardenView struct {
	*gardenLine
	now    int
	stage  coach.Span
	figure figure
	ahead  shape // of the next figure
}

var shapeNames = [...]string{trail: "trail", swap: "swap", circle: "circle", ring: "run round a ring"}

func (v gardenView) starts() bool { return v.now == v.figure.First }

// dragged counts the moves of the figure from here on that take a petal nearer home without placing it.
func (v gardenView) dragged() (n int) {
	for i := v.now; i <= v.figure.Last && v.progress(i) > 0 && !v.Places[i] && v.PreviousOfPiece[i] < v.now; i++ {
		n++
	}
	return n
}

// turned returns the petals that a loop moves.
func (v gardenView) turned() []int { return v.petals[v.figure.First:v.figure.Last] }

func wayRound(clockwise bool) string {
	if clockwise {
		return "clockwise"
	}
	return "anticlockwise"
}

// track names a ring.
func (v gardenView) track() string {
	switch v.figure.hub {
	case outer:
		return "along the outer ring"
	case 0:
		return "along the inner ring"
	}
	return "round " + letter(v.Positions[v.now].(garden.Position).At(v.figure.hub))
}
