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
	"budge/internal/parallel"
	"budge/internal/prose"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
)

// A Sample is a line with its explanation.
type Sample struct {
	game.Line
	Proved bool
	Steps  []coach.Step
}

// SampleOf explains a line, which must be legal. Its words have no marks round names.
func SampleOf(start game.Position, line []game.Move, proved bool) Sample {
	s := Sample{Line: game.Follow(start, line), Proved: proved, Steps: explain.Line(start, line, proved)}
	for i := range s.Steps {
		step := &s.Steps[i]
		for _, words := range []*string{&step.Idea, &step.Text, &step.BriefIdea, &step.Brief, &step.Stage.Title} {
			*words = prose.Unmarked(*words)
		}
	}
	return s
}

func (s Sample) String() string { return s.Positions[0].Code() + " " + s.Text() }

// LargeLot has 12 by 12 squares, and LargeLotLine is an optimal line for it.
const (
	LargeLot     = "lot:HHHHH....zzB/G.e.ffffII.B/Gle..jjjjuuu/Gl.yyya..EE./.lttrraw.C../.l..KKaw.C.p/cnniiiddAC.p/cbbbb...ACh./.msssgqqqCh./Fm..kg...Cxx/FJJ.kDDDDvv./....k.ooo...:left"
	LargeLotLine = "H+3 e-1 j-3 u-3 B+2 z+1 I+2 E-2 C-4 A-2 d+2 i+2 b+5 J+1 m+2 s-1 k-3 g-1 F+1 x-10"
)

// Solver is shared by the tests, so that it builds its tables once.
var Solver = solver.New("")

// Shortest returns an optimal line, or nil if there is none.
func Shortest(p game.Position) []game.Move {
	return must(Solver.Solve(context.Background(), p, solver.Limits{})).Line
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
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
	return must(l.Position())
}

// Starts holds positions of all three puzzles that are solved in milliseconds.
var Starts = sync.OnceValue(func() (starts []game.Position) {
	r, campaign := testkit.Rand(11), regexp.MustCompile(`^lot-\d+$`)
	for range 60 {
		starts = append(starts, testkit.Positions(r, 14)...)
		starts = append(starts, testkit.Wander(r, garden.Goal().Swap(0, 1), 24))
	}
	for _, l := range levels.AllBuiltIn() {
		if campaign.MatchString(l.ID) {
			starts = append(starts, disguised(r, testkit.Wander(r, l.Position, 10)))
		}
	}
	for _, code := range []string{
		"lot:fff#cd../....cdxx/eb.hh.ig/ebaaaaig:left", "lot:k.gg./kjbii/ejbdd/eab../.a.xf/cc.xf/.hhhf:up",
		"lot:................xx..................",
	} {
		starts = append(starts, must(read.Code(code)))
	}
	return slices.DeleteFunc(starts, game.Position.Solved)
})

// unwound returns a long winning line of the knights or the garden: a random one from the goal, backwards.
func unwound(r *rand.Rand, beside game.Position, moves int) (game.Position, []game.Move) {
	away := testkit.Walk(r, beside, moves)
	var line []game.Move
	for _, m := range slices.Backward(away.Moves) {
		line = append(line, m.Reverse())
	}
	return away.End(), append(line, Shortest(beside)...)
}

// Samples returns optimal lines as they are found and as they are tidied, lines that wander and then win, and lines that only wander.
// They are those of one puzzle, or of all if that is "".
var Samples = parallel.Memo(func(puzzle string) (samples []Sample) {
	r, unstudied := testkit.Rand(12), solver.New("").Known
	for i, p := range Starts() {
		if puzzle != "" && p.Puzzle() != puzzle {
			continue
		}
		line := Shortest(p)
		if line == nil {
			continue
		}
		samples = append(samples, SampleOf(p, line, true), SampleOf(p, explain.Tidy(p, line, unstudied), true))
		if i%3 == 0 {
			detour := testkit.Walk(r, p, 1+r.IntN(3))
			samples = append(samples, SampleOf(p, testkit.Walk(r, p, 20).Moves, false))
			if p.Puzzle() != knights.Name { // which might now need its table
				samples = append(samples, SampleOf(p, append(detour.Moves, Shortest(detour.End())...), false))
			}
		}
	}
	for range 20 {
		for _, beside := range []game.Position{knights.Goal().Swap(12, 1), garden.Goal().Swap(0, 1)} {
			if puzzle != "" && beside.Puzzle() != puzzle {
				continue
			}
			start, line := unwound(r, beside, 60)
			samples = append(samples, SampleOf(start, line, false), SampleOf(start, explain.Tidy(start, line, unstudied), false))
		}
	}
	return samples
})
