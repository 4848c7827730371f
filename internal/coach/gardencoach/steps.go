package gardencoach

import (
	"fmt"
	"slices"
	"strings"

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
	line := &analysis{GapLine: coach.AnalyseGapLine(replay, Coach{}), bee: []int{replay.Moves[0].To}}
	for i, m := range replay.Moves {
		line.bee = append(line.bee, m.From)
		line.petals = append(line.petals, replay.Positions[i].(garden.Position).At(m.From))
	}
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
		s.BriefIdea = v.technique() // the stage's title gives the goal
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
	return petalNames(petals)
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

// idea is the first part of a hint: a technique, and which petals it brings home.
func (v view) idea() string {
	technique := v.technique()
	return prose.FirstThatFits(v.TextLimit(v.now), strings.TrimSpace(technique+" "+v.goal()), technique)
}

// goal says what the stage has still to do. If that is only to place the petal that
// moves now, it does not name it, as that would give the move away.
func (v view) goal() string {
	placings := v.newPlacings(coach.Span{First: v.now, Last: v.stage.Last})
	if placings == nil {
		return ""
	}
	petals := v.petalsOf(placings)
	slices.Sort(petals)
	within := placings[len(placings)-1] - v.now + 1
	switch {
	case within == 1:
		return ""
	case slices.Equal(petals, v.petals[v.now:v.now+1]):
		return fmt.Sprintf("One petal comes home in %s.", prose.Moves(within))
	}
	return fmt.Sprintf("Within %s, %s %s home.", prose.Moves(within), petalList(petals), prose.Agree(len(petals), "comes", "come"))
}

// technique names the pattern, and leaves its direction for the player to find.
func (v view) technique() string {
	carried, goingRound := v.carried()
	switch shape := v.pattern.shape; {
	case v.WinsAt(v.now):
		return "One petal is not home yet. Bring it home, and the bee ends in the centre."
	case v.NextPlacing[v.now] == coach.None:
		return "No more petals come home to stay."
	case v.startsCarry():
		return "Carry a petal towards home: swap with it, lead the bee round it, and swap again."
	case goingRound:
		return "Lead the bee on round " + letter(carried) + ", to carry it a step further."
	case shape == triangle && v.startsPattern():
		return "Two petals beside the bee change places: take it round their triangle."
	case shape == triangle:
		return "Go on round the triangle."
	case shape == circle && v.startsPattern():
		return fmt.Sprintf("Take the bee in a circle, so that %s petals each move on one place.", prose.Number(len(v.rotatedPetals())))
	case shape == circle:
		return "Go on round the circle."
	case shape == run && v.startsPattern():
		return "Run the bee " + v.ringName() + ": each petal that it meets slips back one place."
	case shape == run:
		return "Keep the bee running " + v.ringName() + "."
	case v.Places[v.now]:
		return "A petal can go home to stay: whose home is the bee on?"
	case v.advancing() >= shortestAdvance:
		return fmt.Sprintf("First lead the bee along a trail of %s petals that each get nearer home.", prose.Number(v.advancing()))
	case v.NextPlacing[v.now] == v.now+1:
		return "Lead the bee onto the home of a petal that can then step in."
	case v.progress(v.now) > 0:
		return "Choose a petal that gets nearer home by taking the bee's place."
	case v.petals[v.now] == v.Moves[v.now].From:
		return "A petal that is home gives way first."
	}
	return "The next petal only makes way, and gets no nearer home."
}

// text names the move and gives its reason.
func (v view) text() string {
	move := v.Instruction(Coach{}, v.now)
	opening := move + ": " + v.effect() + "."
	carried, goingRound := v.carried()
	switch {
	case v.WinsAt(v.now):
		return move + ". That is the last one home, and the spiral is whole."
	case v.NextPlacing[v.now] == coach.None:
		return move + ". No petal comes home to stay after this."
	case v.startsCarry():
		return move + ", to carry it towards home: " + v.wayRoundCarried() + "."
	case goingRound:
		return opening + " The bee is going round " + letter(carried) + ", to carry it further."
	case v.pattern.shape == trail && v.advancing() >= shortestAdvance:
		rest := petalList(v.petals[v.now+1 : v.now+v.advancing()])
		return prose.FirstThatFits(v.TextLimit(v.now), move+", and go on through "+rest+": each gets nearer home.", opening)
	case v.pattern.shape == trail || v.now == v.pattern.Last:
		return opening + v.nextHome()
	case v.startsPattern():
		return prose.FirstThatFits(v.TextLimit(v.now), move+", to start "+v.patternName()+"."+v.outcome(), move+", to start "+v.patternName()+".")
	}
	return prose.FirstThatFits(v.TextLimit(v.now), opening+" "+v.remainder()+".", opening)
}

// brief is text for someone who follows the stage. A pattern is named at its first move, and the others say only what their petal does.
func (v view) brief() string {
	petal := "Petal " + letter(v.petals[v.now])
	effect := petal + strings.TrimPrefix(v.effect(), "it")
	switch {
	case v.WinsAt(v.now):
		return petal + " comes home, and the spiral is whole."
	case v.startsCarry():
		return "Carry " + letter(v.petals[v.now]) + " towards home: after this swap " + v.wayRoundCarried() + "."
	case v.pattern.shape != trail && v.startsPattern():
		return petal + " starts " + v.patternName() + "."
	case v.Places[v.now]:
		return petal + " comes home."
	case v.pattern.shape == trail && v.now == v.pattern.Last && v.nextShape != trail:
		return effect + ". The bee is ready for a " + shapeNames[v.nextShape] + "."
	case v.pattern.shape == trail && v.NextPlacing[v.now] == v.now+1:
		return effect + ". The bee lands on " + letter(v.petals[v.now+1]) + "'s home."
	}
	return effect + "."
}

// effect says what the move does for its own petal, in a clause that starts with "it".
func (v view) effect() string {
	m, home := v.Moves[v.now], v.petals[v.now]
	switch {
	case v.Places[v.now]:
		return "it comes home to stay"
	case m.To == home:
		return "it comes home, but only for now"
	case m.From == home:
		return "it leaves home for now"
	case v.progress(v.now) > 0:
		return "it gets nearer home"
	case v.PlacedByNextMove(v.now) && v.progress(v.now) == 0:
		return "it steps aside, and will go home from there"
	case v.progress(v.now) < 0:
		return "it gives way, a step further from home"
	}
	return "it steps aside, no further from home"
}

// patternName describes a pattern that is about to start.
func (v view) patternName() string {
	switch pat := v.pattern; pat.shape {
	case triangle:
		return "a triangle, in which " + petalList(v.rotatedPetals()) + " change places"
	case circle:
		return "a circle, which moves " + petalList(v.rotatedPetals()) + " " + wayRound(!pat.clockwise)
	default:
		return fmt.Sprintf("a run %s %s, as far as %s", wayRound(pat.clockwise), v.ringName(), letter(v.petals[pat.Last]))
	}
}

// remainder says how the pattern goes on after this move.
func (v view) remainder() string {
	switch pat := v.pattern; pat.shape {
	case run:
		return fmt.Sprintf("Keep running %s, as far as %s", v.ringName(), letter(v.petals[pat.Last]))
	case triangle:
		return "Finish the triangle with " + letter(v.petals[pat.Last])
	default:
		return "Finish the circle with " + petalNames(v.petals[v.now+1:pat.Last+1])
	}
}

// outcome says what a pattern that is about to start achieves, in a sentence with a space before it.
func (v view) outcome() string {
	switch placings, nearer := v.Placings(v.pattern.Span), v.nearer(); {
	case placings != nil:
		return " That puts " + petalList(v.petalsOf(placings)) + " home."
	case nearer != nil:
		return " That takes " + petalList(nearer) + " nearer home."
	}
	return v.nextHome()
}

// nearer returns the petals that end the pattern nearer home than they are now.
func (v view) nearer() (petals []int) {
	before, after := v.Positions[v.now].(garden.Position), v.Positions[v.pattern.Last+1].(garden.Position)
	for _, petal := range v.petals[v.now : v.pattern.Last+1] {
		if garden.Distance(after.Find(petal), petal) < garden.Distance(before.Find(petal), petal) && !slices.Contains(petals, petal) {
			petals = append(petals, petal)
		}
	}
	return petals
}

// nextHome names the next petal to come home, in a sentence with a space before it.
func (v view) nextHome() string {
	if v.now+1 == len(v.Moves) || v.NextPlacing[v.now+1] == coach.None {
		return ""
	}
	next := v.NextPlacing[v.now+1]
	name := letter(v.petals[next])
	endsTrail := v.pattern.shape == trail && v.now == v.pattern.Last
	switch {
	case next == v.now+1:
		return " The bee lands on " + name + "'s home, ready for it."
	case v.Places[v.now]:
		return ""
	case endsTrail && next > v.pattern.Last+1:
		return " That puts the bee where it can start a " + shapeNames[v.nextShape] + "."
	}
	return fmt.Sprintf(" This prepares for %s, which gets home %s later.", name, prose.Moves(next-v.now))
}
