// Package coachtest holds what the tests of the coaches share: seeded sample lines
// of each puzzle, and ways to check what is said of them against the positions.
package coachtest

import (
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
)

// A Sample is a line with its explanation.
type Sample struct {
	Moves     []game.Move
	Positions []game.Position // before each move, and then after the last
	Proved    bool
	Steps     []coach.Step
}

// SampleOf explains a line, which must be legal. Its words have no marks round names.
func SampleOf(start game.Position, line []game.Move, proved bool) Sample {
	s := Sample{Moves: line, Positions: []game.Position{start}, Proved: proved, Steps: explain.Line(start, line, proved)}
	for i, step := range s.Steps {
		s.Steps[i] = step.Plain()
	}
	for i, m := range line {
		next, err := s.Positions[i].Apply(m)
		if err != nil {
			panic(err)
		}
		s.Positions = append(s.Positions, next)
	}
	return s
}

func (s Sample) String() string {
	words, _ := game.Notate(s.Positions[0], s.Moves)
	return s.Positions[0].Code() + " " + strings.Join(words, " ")
}

// LargeLot has 12 by 12 squares, and LargeLotLine is an optimal line for it.
const (
	LargeLot     = "lot:HHHHH....zzB/G.e.ffffII.B/Gle..jjjjuuu/Gl.yyya..EE./.lttrraw.C../.l..KKaw.C.p/cnniiiddAC.p/cbbbb...ACh./.msssgqqqCh./Fm..kg...Cxx/FJJ.kDDDDvv./....k.ooo...:left"
	LargeLotLine = "H+3 e-1 j-3 u-3 B+2 z+1 I+2 E-2 C-4 A-2 d+2 i+2 b+5 J+1 m+2 s-1 k-3 g-1 F+1 x-10"
)

// Solver is shared by the tests, so that it builds its tables once.
var Solver = solver.New("")

// Shortest returns an optimal line, or nil if there is none.
func Shortest(p game.Position) []game.Move {
	a, err := Solver.Solve(context.Background(), p, solver.Limits{})
	if err != nil {
		panic(err)
	}
	return a.Line
}

// disguised returns a lot turned and mirrored at random, and now and then with long names.
func disguised(r *rand.Rand, p game.Position) game.Position {
	l := lot.Of(p)
	for range r.IntN(4) {
		l = l.Turned()
	}
	if r.IntN(2) == 0 {
		l = l.Mirrored()
	}
	if r.IntN(3) == 0 {
		for i, v := range l.Vehicles {
			l.Vehicles[i].Name = "A" + strings.ToUpper(v.Name)
		}
	}
	disguise, err := l.Position()
	if err != nil {
		panic(err)
	}
	return disguise
}

// Starts holds positions of all three puzzles that are solved in milliseconds.
var Starts = sync.OnceValue(func() (starts []game.Position) {
	r, campaign := testkit.Rand(11), regexp.MustCompile(`^lot-\d+$`)
	for range 60 {
		starts = append(starts, testkit.Positions(r, 14)...)
		starts = append(starts, testkit.Wander(r, garden.Goal().Swap(0, 1), 24))
	}
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if campaign.MatchString(l.ID) {
				starts = append(starts, disguised(r, testkit.Wander(r, l.Position, 10)))
			}
		}
	}
	for _, code := range []string{
		"lot:fff#cd../....cdxx/eb.hh.ig/ebaaaaig:left", "lot:k.gg./kjbii/ejbdd/eab../.a.xf/cc.xf/.hhhf:up",
		"lot:................xx..................",
	} {
		p, err := read.Code(code)
		if err != nil {
			panic(err)
		}
		starts = append(starts, p)
	}
	return slices.DeleteFunc(starts, game.Position.Solved)
})

// wander returns a line of random moves that do not win, and where it ends.
func wander(r *rand.Rand, p game.Position, moves int) (line []game.Move, end game.Position) {
	for range moves {
		legal := p.Moves()
		if len(legal) == 0 {
			break
		}
		m := legal[r.IntN(len(legal))]
		if next, _ := p.Apply(m); !next.Solved() {
			line, p = append(line, m), next
		}
	}
	return line, p
}

// unwound returns a long winning line of the knights or the garden: a random one from the goal, backwards.
func unwound(r *rand.Rand, beside game.Position, moves int) (game.Position, []game.Move) {
	away, start := wander(r, beside, moves)
	var line []game.Move
	for _, m := range slices.Backward(away) {
		line = append(line, game.Move{From: m.To, To: m.From})
	}
	return start, append(line, Shortest(beside)...)
}

// Samples returns optimal lines as they are found and as they are tidied, lines that wander and then win, and lines that only wander.
// They are those of one puzzle, or of all if that is "".
func Samples(puzzle string) (samples []Sample) {
	if cached, ok := cachedSamples[puzzle]; ok {
		return cached
	}
	r := testkit.Rand(12)
	for i, p := range Starts() {
		if puzzle != "" && p.Puzzle() != puzzle {
			continue
		}
		line := Shortest(p)
		if line == nil {
			continue
		}
		samples = append(samples, SampleOf(p, line, true), SampleOf(p, explain.Tidy(p, line, nil), true))
		if i%3 == 0 {
			detour, end := wander(r, p, 1+r.IntN(3))
			aimless, _ := wander(r, p, 20)
			samples = append(samples, SampleOf(p, aimless, false))
			if p.Puzzle() != knights.Name { // which might now need its table
				samples = append(samples, SampleOf(p, append(detour, Shortest(end)...), false))
			}
		}
	}
	for range 20 {
		for _, beside := range []game.Position{knights.Goal().Swap(12, 1), garden.Goal().Swap(0, 1)} {
			if puzzle != "" && beside.Puzzle() != puzzle {
				continue
			}
			start, line := unwound(r, beside, 60)
			samples = append(samples, SampleOf(start, line, false), SampleOf(start, explain.Tidy(start, line, nil), false))
		}
	}
	cachedSamples[puzzle] = samples
	return samples
}

// cachedSamples saves each test from solving the samples again. The tests that use it do not run in parallel.
var cachedSamples = map[string][]Sample{}
