package attempt_test

import (
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/internal/solution"
	"budge/internal/testkit"
	"budge/levels"
	"budge/solver"
)

func TestPlanForFindsThePlanThatTheMovesFollow(t *testing.T) {
	p, g := newPlayer(t), game.New(testkit.Parse(t, testkit.Lot8))
	first, err := attempt.PlanFor(t.Context(), p.Solver, g, solver.Limits{})
	p.must(err)
	for played, step := range first.Steps {
		got, err := attempt.PlanFor(t.Context(), solver.New(""), g, solver.Limits{})
		p.must(err)
		if got.IndexOf(g.Position()) != played || !slices.Equal(got.Words(), first.Words()) {
			t.Errorf("after %d moves it is at step %d of %v", played, got.IndexOf(g.Position()), got.Words())
		}
		p.must(g.Play(step.Move))
	}
}

func TestPlanForStartsAgainAfterAMistake(t *testing.T) {
	p, g := newPlayer(t), game.New(testkit.Parse(t, testkit.Garden3))
	_, _, err := solution.Play(g, "k")
	p.must(err)
	got, err := attempt.PlanFor(t.Context(), p.Solver, g, solver.Limits{})
	if err != nil || got.IndexOf(g.Position()) != 0 || len(got.Steps) != 4 {
		t.Errorf("it is at step %d of %v: %v", got.IndexOf(g.Position()), got.Words(), err)
	}
}

// A hint from an unproved line may name a move that the proof then rejects.
func TestAHintThatTheProofChangesBeginsAgain(t *testing.T) {
	start, prover := testkit.Parse(t, "lot:c.aa..c..d.bcxxd.b...d.be...ffe..ggg"), newPlayer(t)
	changed := 0
	for _, first := range start.Moves() {
		next, _ := start.Apply(first)
		prover.study(next)
		p := newPlayer(t)
		p.Solver.Adopt(start, append([]game.Move{first}, prover.Solver.Known(next).Line...))
		a := attempt.Trial(p.Services, levels.Level{Position: start})
		_, err := a.Hints.Ask()
		p.must(err)
		shown, err := a.Hints.Ask()
		p.must(err)
		p.study(start)
		a.Refresh()
		if a.Hints.Current().Move == shown.Move {
			continue
		}
		changed++
		if a.Hints.Current().Given != attempt.IdeaShown {
			t.Errorf("the next hint would play %s, which was never shown", start.Notation(a.Hints.Current().Move))
		}
	}
	if changed == 0 {
		t.Error("no proof changed a hint")
	}
}

func TestOnlyTheFirstOfSeveralStepsIsToldInFull(t *testing.T) {
	p := newPlayer(t)
	a := p.open(testkit.Garden3, attempt.Options{})
	next := func() string {
		advice, err := a.Hints.Next()
		p.must(err)
		return prose.Unmarked(advice.Text)
	}
	first, second := next(), next()
	p.do(a, "undo")
	again := next()
	if !strings.HasPrefix(first, "Swap petal j") || second != "Petal i comes home." || !strings.HasPrefix(again, "Swap petal i") {
		t.Errorf("got %q, %q and, after an undo, %q", first, second, again)
	}
}

func TestAHintThatFollowsAnotherLeavesOutTheStage(t *testing.T) {
	p := newPlayer(t)
	a := p.open(testkit.Garden3, attempt.Options{})
	var ideas []string
	for range 4 {
		hint, err := a.Hints.Ask()
		p.must(err)
		ideas = append(ideas, hint.Idea)
	}
	if !strings.Contains(ideas[0], "Within 3 moves") || !strings.HasSuffix(ideas[3], "whose home is the bee on?") {
		t.Errorf("got %q", ideas)
	}
}
