package attempt_test

import (
	"slices"
	"testing"

	"budge/internal/attempt"
	"budge/internal/dev/testkit"
	"budge/levels"
)

func TestMistakesAreKept(t *testing.T) {
	const lot = "lot:.....a.....axx...a.................." // a+3 x+4
	for words, want := range map[string][]int{
		"a+1 a+1 a+1 x+4":         nil,
		"a+1 a-1":                 nil,
		"x+1":                     {2},
		"a+1":                     nil, // the slide may go on
		"a+1 x+1":                 {2, 2},
		"x+1 undo":                {2},
		"x+1 restart x+2 undo":    {2},
		"a+1 x+1 a+1 x+1 a+1 x+2": {2, 2},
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

func TestAMistakeWaitsForItsProof(t *testing.T) {
	p := newPlayer(t)
	a := p.open(testkit.Garden3, attempt.Options{})
	_, err := a.Type("k k j i b")
	p.must(err)
	p.study(a.Unproved()...)
	a.Refresh()
	mistakes, history := p.Store.Mistakes(), p.Store.History()
	if len(mistakes) != 1 || mistakes[0].Position != a.Level().Position || len(history) != 1 || !history[0].Best {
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
