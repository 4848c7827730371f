package attempt_test

import (
	"fmt"
	"strings"
	"testing"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/review"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels"
)

const (
	farGarden  = "garden:ahcpfbldijkgmnoeqrs" // par is 22, and the method takes 30
	nearGarden = "garden:adfegcbhijklmnopqrs" // par is 12
)

func methodLessons() (lessons []levels.Level) {
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if course.TeachesMethod(l) {
				lessons = append(lessons, l)
			}
		}
	}
	return lessons
}

func TestHintsFollowTheMethodUntilItIsSwitchedOff(t *testing.T) {
	p := newPlayer(t)
	a := p.open(farGarden, attempt.Options{})
	a.Hints.PreferMethod()
	if line, proved, err := a.Hints.Line(); len(line) != 30 || proved || err != nil || a.LeftBounds().String() != "22" {
		t.Errorf("the line has %d moves, proved %v, and Left is %v: %v", len(line), proved, a.LeftBounds(), err)
	}
	p.do(a, "hint")
	a.Refresh()
	if hint := a.Hints.Current(); !hint.ByMethod || hint.Proved || a.ParStatus().State != attempt.OnMethod {
		t.Errorf("the hint is %+v, and the status %q", hint, a.ParStatus())
	}
	_ = a.Hints.SwitchMethod()
	if line, proved, _ := a.Hints.Line(); len(line) != 22 || !proved || a.Hints.Current().Given != attempt.NoHint {
		t.Errorf("switched back, the line has %d moves, proved %v", len(line), proved)
	}
}

func TestAHintsTaskLastsUntilItsPieceIsHome(t *testing.T) {
	p := newPlayer(t)
	a := p.open(farGarden, attempt.Options{})
	a.Hints.PreferMethod()
	if _, ok := a.Hints.TaskUnderWay(); ok {
		t.Fatal("a task is shown before any hint")
	}
	first, _ := a.Hints.Advise()
	plan := explain.Method(a.Position())
	for _, step := range plan.Steps {
		if _, ok := a.Hints.TaskUnderWay(); ok != (step.Task == first.Task) {
			t.Fatalf("at %q, a task is shown: %v", step.Task, ok)
		}
		p.must(a.Play(step.Move))
	}
}

func TestMethodMovesAreNotKeptAsMistakes(t *testing.T) {
	for _, byMethod := range []bool{false, true} {
		p := newPlayer(t)
		a := p.open(nearGarden, attempt.Options{})
		if byMethod {
			a.Hints.PreferMethod()
		}
		plan := explain.Method(a.Position())
		p.study(plan.Positions...)
		p.do(a, strings.Join(plan.Words(), " "))
		if found := a.FirstMistake().Moves != nil; found == byMethod {
			t.Errorf("by the method: %v, and a mistake is kept: %v", byMethod, found)
		}
	}
}

func TestWhenTheMethodIsOffered(t *testing.T) {
	for _, c := range []struct {
		code, moves string
		want        attempt.MethodOffer
	}{
		{farGarden, "", attempt.GoalIsFar},
		{nearGarden, "d f", attempt.NoOffer},
		{nearGarden, "d d d d d", attempt.GoingInCircles},
		{testkit.Lot8, "", attempt.NoOffer},
	} {
		p := newPlayer(t)
		a := p.do(p.open(c.code, attempt.Options{}), c.moves)
		if got := a.Hints.MethodOffer(); got != c.want {
			t.Errorf("%s after %q: the offer is %v, want %v", c.code, c.moves, got, c.want)
		}
		if a.Hints.PreferMethod(); a.Hints.MethodOffer() != attempt.NoOffer {
			t.Errorf("%s: the method is offered to a player who has it", c.code)
		}
	}
}

func TestAPlayerWhoKnowsTheMethodIsNotCalledStuck(t *testing.T) {
	p := newPlayer(t)
	level := levels.Level{Position: testkit.Parse(t, "garden:ahgofcilekmnbqpdjsr"), Par: 44} // the method takes 74
	a := attempt.Open(p.Services, level, attempt.Options{})
	plan := explain.Method(a.Position())
	for _, step := range plan.Steps {
		if a.Hints.MethodOffer() == attempt.GoingInCircles {
			t.Fatalf("going in circles after %d moves", a.Count())
		}
		p.must(a.Play(step.Move))
	}
}

func TestWhereTheMethodCannotBeChosen(t *testing.T) {
	p := newPlayer(t)
	garden := levels.Level{Position: testkit.Parse(t, nearGarden)}
	lesson := levels.Level{ID: "garden-lesson-1", Position: garden.Position}
	for want, a := range map[string]*attempt.Attempt{
		"only the knights":  p.open(testkit.Lot8, attempt.Options{}),
		"in a lesson":       attempt.Open(p.Services, lesson, attempt.Options{}),
		"practice is about": attempt.New(p.Services, garden, store.Saved{}, struct{ attempt.Discard }{}),
	} {
		a.Hints.PreferMethod()
		if err := a.Hints.WhyNoChoiceOfMethod(); !strings.Contains(fmt.Sprint(err), want) || a.Hints.FollowsMethod() {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestFollowingALessonOnTheMethodEarnsThreeStars(t *testing.T) {
	// What each lesson's first prompt must be about.
	teaches := map[string]string{
		"garden-lesson-method-1": "of the middle", "garden-lesson-method-2": " edge.",
		"garden-lesson-method-3": " corner.", "garden-lesson-method-4": " corner.",
		"knights-lesson-method-1": "diamond holds both", "knights-lesson-method-2": "fetch",
		"knights-lesson-method-3": "Start the ring", "knights-lesson-method-4": "knight to c4",
		"knights-lesson-method-5": "the corner", "knights-lesson-method-6": "the corner",
	}
	lessons := methodLessons()
	if len(lessons) != len(teaches) {
		t.Fatalf("there are %d lessons", len(lessons))
	}
	p := newPlayer(t)
	for _, l := range lessons {
		a := attempt.Open(p.Services, l, attempt.Options{})
		if first, _ := a.Hints.Teach(); !strings.Contains(first.Idea, teaches[l.ID]) {
			t.Errorf("%s starts with %q", l.ID, first.Idea)
		}
		for !a.Solved() {
			advice, err := a.Hints.Teach()
			p.must(err)
			p.must(a.Play(advice.Move))
			if correction := review.Correction(p.Solver, a); correction != "" {
				t.Errorf("%s: the coach's own move is corrected: %s", l.ID, correction)
			}
		}
		if result := a.Result(); a.Record.Stars() != 3 || strings.Contains(result.Summary(), "over par") {
			t.Errorf("%s: %d stars for %q", l.ID, a.Record.Stars(), result.Summary())
		}
	}
}

func TestALessonOnTheMethodCorrectsOnlyAMoveOfAFinishedPiece(t *testing.T) {
	p := newPlayer(t)
	a := attempt.Open(p.Services, levels.Level{ID: "garden-lesson-method-1", Position: testkit.Parse(t, nearGarden)}, attempt.Options{})
	if correction := review.Correction(p.Solver, p.do(a, "d d d")); correction != "" {
		t.Errorf("a wasted move is corrected: %s", correction)
	}
	if review.Correction(p.Solver, p.do(a, "h")) == "" {
		t.Error("a finished edge is moved without a word")
	}
}

func TestAFreshGameDoesNotKeepTheOldOnesChoiceOfMethod(t *testing.T) {
	p := newPlayer(t)
	a := p.open(nearGarden, attempt.Options{})
	p.must(a.Hints.SwitchMethod())
	p.do(a, "next")
	if !p.open(nearGarden, attempt.Options{}).ByMethod() || p.open(nearGarden, attempt.Options{Fresh: true}).ByMethod() {
		t.Error("the choice should last as long as the game")
	}
}
