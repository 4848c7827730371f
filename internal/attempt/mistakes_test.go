package attempt_test

import (
	"fmt"
	"slices"
	"testing"

	"budge/internal/attempt"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/generate"
)

func TestMistakesAreKept(t *testing.T) {
	const lot = "lot:.....a.....axx...a.................." // a+3 x+4
	for words, want := range map[string][]int{
		"a+1 a+1 a+1 x+4":         nil,
		"a+1 a-1":                 nil,
		"x+1":                     {2},
		"a+1":                     nil, // the slide may go on
		"a+1 x+1":                 {2}, // the second is like the first
		"x+1 undo":                {2},
		"x+1 restart x+2 undo":    {2},
		"a+1 x+1 a+1 x+1 a+1 x+2": {2},
	} {
		p := newPlayer(t)
		p.do(p.open(lot, attempt.Options{}), words)
		var got []int
		for _, m := range p.Store.Mistakes() {
			got = append(got, m.Left)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the mistakes are %v moves from the goal, want %v", words, got, want)
		}
	}
}

func TestAGameKeepsTwoMistakesThatAreNotAlike(t *testing.T) {
	const lot = "lot:bb...acc...axx...add....ee....ff...." // a+3 x+4
	p := newPlayer(t)
	p.do(p.open(lot, attempt.Options{}), "b+1 c+1 d+1 e+1 f+1 x+1 b+1 c+1")
	var got []string
	for _, m := range p.Store.Mistakes() {
		got = append(got, m.Position.Code())
	}
	if want := []string{lot, "lot:.bb..a.cc..axx...a.dd...ee....ff...."}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMistakeWaitsForItsProof(t *testing.T) {
	p := newPlayer(t)
	a := p.open(testkit.Garden3, attempt.Options{})
	_, err := a.Type("k k j i b")
	p.must(err)
	p.study(a.Unproved()...)
	a.Refresh()
	mistakes, history := p.Store.Mistakes(), p.Store.History()
	if len(mistakes) != 1 || mistakes[0].Position != a.Level.Position || len(history) != 1 || !history[0].Best {
		t.Errorf("got the mistakes %v and the history %v", mistakes, history)
	}
}

func TestATrialLeavesNoMistakes(t *testing.T) {
	p, start := newPlayer(t), testkit.Parse(t, testkit.Garden3)
	p.study(start)
	a := p.do(attempt.Trial(p.Services, levels.Level{Position: start}), "k k j i b")
	p.study(a.Unproved()...)
	a.Refresh()
	if len(p.Store.Mistakes())+len(p.Store.History()) > 0 {
		t.Error("a trial was kept")
	}
}

func TestMistakesAreCountedByKind(t *testing.T) {
	const lot = "lot:...aa....bc.xx.bc.....c.....dd..eee." // d-4 b+2 e-2 c+2 x+4
	for words, want := range map[string]string{
		"d-4":                         "none",
		"d-1 d-1 d-2 b+2 e-2 c+2 x+4": "5 moves, map[], unaided win true",
		"b+1 b+1":                     "1 moves, map[early:1], unaided win false",
		"b+2 undo redo undo":          "1 moves, map[early:1], unaided win false",
		"d-1 e-2 d-3 b+2 c+2 x+4":     "6 moves, map[short:1], unaided win true",
		"d-1 e-2 d-3 b+2 c+2 x+4 restart undo undo redo": "6 moves, map[short:1], unaided win true",
		"a+1 undo hint d-4 b+2 e-2 c+2 x+4":              "6 moves, map[needless:1], unaided win false",
	} {
		p := newPlayer(t)
		p.do(p.open(lot, attempt.Options{}), words)
		got := "none"
		for _, count := range p.Store.MistakeCounts("lot") {
			got = fmt.Sprintf("%d moves, %v, unaided win %v", count.Moves, count.Kinds, count.UnaidedWin)
		}
		if got != want || len(p.Store.MistakeCounts("lot")) > 1 {
			t.Errorf("%s: got %s, want %s", words, got, want)
		}
	}
}

func TestAMistakeFarFromTheGoalIsCountedButNotKept(t *testing.T) {
	for moves, wantKept := range map[int]int{15: 1, 16: 0} {
		p := newPlayer(t)
		start, err := generate.Level(t.Context(), p.Solver, generate.Request{Puzzle: "garden", Moves: moves, Seed: 1})
		p.must(err)
		a := p.open(start.Code(), attempt.Options{})
		for _, m := range start.Moves() {
			p.must(a.Play(m))
			p.study(start, a.Position())
			a.Refresh()
			p.must(a.Undo())
		}
		if kept := len(p.Store.Mistakes()); kept != wantKept || p.Store.MistakeCounts("garden")[0].Mistakes() == 0 {
			t.Errorf("at %d moves, %d are kept, of %v", moves, kept, p.Store.MistakeCounts("garden"))
		}
	}
}
