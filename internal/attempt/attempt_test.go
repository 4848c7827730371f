package attempt_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/review"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
)

// A player has a home folder and a clock.
type player struct {
	attempt.Services
	t     *testing.T
	dir   string
	clock time.Time
}

func newPlayer(t *testing.T) *player {
	return (&player{t: t, dir: t.TempDir()}).anotherCopy()
}

// anotherCopy starts a second budge in the same home.
func (p *player) anotherCopy() *player {
	other := &player{t: p.t, dir: p.dir, clock: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)}
	other.Services = attempt.Services{Solver: solver.New(""), Store: store.Open(p.dir, read.Code), Now: func() time.Time { return other.clock }}
	p.t.Cleanup(func() { other.Store.Close() })
	return other
}

func (p *player) open(code string, o attempt.Options) *attempt.Attempt {
	a := attempt.Open(p.Services, levels.Level{Name: "Test", Position: testkit.Parse(p.t, code)}, o)
	p.study(a.Level.Position)
	return a
}

func (p *player) study(positions ...game.Position) {
	for _, position := range positions {
		p.must(p.Solver.Study(context.Background(), position))
	}
}

func (p *player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// do carries out words, and plays any other as a move.
func (p *player) do(a *attempt.Attempt, words string) *attempt.Attempt {
	p.t.Helper()
	for word := range strings.FieldsSeq(words) {
		var err error
		switch word {
		case "undo":
			err = a.Undo()
		case "redo":
			err = a.Redo()
		case "restart":
			err = a.Restart()
		case "hint":
			_, err = a.Hints.Ask()
		case "next":
			_, err = a.Hints.Next()
		case "review":
			_, err = review.Of(p.Solver, a)
		case "show", "hide":
			a.ShowLeft(word == "show")
		case "analyse":
			a.Analyse(!a.Analysing())
		default:
			_, err = a.Type(word)
		}
		p.must(err)
		p.study(a.Unproved()...)
		a.Refresh()
	}
	return a
}

func TestWhatCountsAsHelp(t *testing.T) {
	for words, want := range map[string]store.Record{
		"show j i b":                            {Unaided: 3},
		"j i b":                                 {Unaided: 3, Blind: 3},
		"show hide j i b":                       {Unaided: 3, Blind: 3},
		"j show hide i b":                       {Unaided: 3},
		"j review i b":                          {Unaided: 3},
		"hint j i b":                            {Helped: 3},
		"next undo j i b":                       {Helped: 3},
		"analyse analyse j restart j i b":       {Helped: 3},
		"show next next next restart j i b":     {Helped: 3, Unaided: 3},
		"next next next restart undo undo b":    {Helped: 3},
		"show j i b restart j j next next next": {Unaided: 3, Helped: 5},
	} {
		p := newPlayer(t)
		got := p.do(p.open(testkit.Garden3, attempt.Options{}), words).Record
		want.Code, want.Name, want.Par = testkit.Garden3, "Test", 3
		if got != want {
			t.Errorf("%s: got %+v, want %+v", words, got, want)
		}
	}
}

func TestPerfectIsForAGameWithoutTakeBacks(t *testing.T) {
	const rest = " a+3,c-1,e-1,g-2,b+3,d+2,x+3"
	for words, want := range map[string]string{
		"show f-3" + rest:                    "Perfect",
		"f-1 f-2" + rest:                     "Perfect, with Left hidden",
		"b+1 undo f-3" + rest:                "1 take-back",
		"b+1 b-1 a+1 restart f-3" + rest:     "2 take-backs",
		"f-3 undo redo" + rest:               "1 take-back",
		"f-3" + rest + " analyse":            "Perfect, with Left hidden",
		"b+1 undo next" + " undo f-3" + rest: "Helped",
	} {
		p := newPlayer(t)
		result := p.do(p.open(testkit.Lot8, attempt.Options{}), words).Result()
		if result.Remark() != want || result.Stars() != 3 {
			t.Errorf("%s: %q with %d stars, want %q", words, result.Remark(), result.Stars(), want)
		}
	}
}

func TestAHintHasThreeSteps(t *testing.T) {
	p := newPlayer(t)
	a := p.open(testkit.Lot8, attempt.Options{})
	for _, want := range []attempt.HintStep{attempt.IdeaShown, attempt.MoveShown, attempt.MovePlayed} {
		if hint, err := a.Hints.Ask(); err != nil || hint.Given != want || !hint.Proved {
			t.Fatalf("got %+v and %v, want step %d", hint, err, want)
		}
	}
	if a.Count() != 1 || a.LeftBounds().String() != "7" || a.Hints.Current().Given != attempt.NoHint {
		t.Errorf("after the hint: %d moves, %s left", a.Count(), a.LeftBounds())
	}
}

func TestTheCoachKeepsToOnePlan(t *testing.T) {
	r := testkit.Rand(3)
	for range 4 {
		p := newPlayer(t)
		for _, start := range testkit.Positions(r, 12) {
			a := attempt.Trial(p.Services, levels.Level{Position: start})
			p.study(start)
			line, proved, err := a.Hints.Line()
			if errors.Is(err, attempt.ErrTrapped) {
				continue
			}
			for p.must(err); !a.Solved(); {
				_, err := a.Hints.Next()
				p.must(err)
				if open := a.Unproved(); len(open) > 0 {
					t.Fatalf("%s: a move along the line needs a search", start.Code())
				}
			}
			if played := a.Game().Path().Moves; !proved || !slices.Equal(played, line) || len(line) != a.Par() {
				t.Errorf("%s: the plan was %v, and the hints %v", start.Code(), line, played)
			}
		}
	}
}

func TestAHintFinishesTheLastSlide(t *testing.T) {
	p := newPlayer(t)
	a := p.do(p.open(testkit.Lot8, attempt.Options{}), "f-1")
	if course := a.ParStatus(); course != (attempt.ParStatus{State: attempt.OnOptimalLine, ExtendsSlide: true}) {
		t.Errorf("halfway through a good slide: %s", course)
	}
	if p.do(a, "next"); a.Count() != 1 || a.LeftBounds().String() != "7" {
		t.Errorf("%d moves, %s left", a.Count(), a.LeftBounds())
	}
}

func TestAHintInAnotherCopyKeepsTheMoves(t *testing.T) {
	first := newPlayer(t)
	second := first.anotherCopy()
	idle := second.open(testkit.Lot8, attempt.Options{})
	first.do(first.open(testkit.Lot8, attempt.Options{}), "f-3 a+3")
	first.must(first.Store.Close())
	second.do(idle, "hint")
	second.must(second.Store.Close())
	if a := first.anotherCopy().open(testkit.Lot8, attempt.Options{}); a.Count() != 2 || !a.Details().Helped {
		t.Errorf("the save has %d moves and %+v", a.Count(), a.Details())
	}
}

func TestADailyCountsOnlyIfBegunOnItsDate(t *testing.T) {
	for early, streak := range map[string]int{"": 1, "j undo": 0, "hint": 0, "j i b": 1} {
		p := newPlayer(t)
		tomorrow := attempt.Options{Daily: p.clock.AddDate(0, 0, 1)}
		p.do(p.open(testkit.Garden3, tomorrow), early)
		p.clock = tomorrow.Daily
		a := p.open(testkit.Garden3, tomorrow)
		if strings.Contains(a.Greeting(""), "another day") != (streak == 0) {
			t.Errorf("after %q a day early, the player is not told the truth", early)
		}
		p.do(a, "j i b")
		if got := p.Store.Dailies().Streak(p.clock); got != streak {
			t.Errorf("after %q a day early, the streak is %d", early, got)
		}
	}
}

func TestAWinBeforeTheProofIsSettledByIt(t *testing.T) {
	p := newPlayer(t)
	a := attempt.Open(p.Services, levels.Level{Position: testkit.Parse(t, testkit.Lot8)}, attempt.Options{})
	_, err := a.Type("f-3 a+3 c-1 e-1 g-2 b+3 d+2 x+3")
	p.must(err)
	if result := a.Result(); result.StarsAreFinal() || result.Remark() != "" || !strings.Contains(result.Summary(), "not proved") {
		t.Errorf("before the proof: %+v", result)
	}
	p.study(a.Level.Position)
	a.Refresh()
	if record := p.Store.Record(a.Level.Position); record.Par != 8 || record.Stars() != 3 || !a.Result().Flawless() {
		t.Errorf("after the proof: %+v", record)
	}
}

func TestTimeSpentSurvivesAClockThatJumps(t *testing.T) {
	p := newPlayer(t)
	a := p.open(testkit.Garden3, attempt.Options{})
	for _, jump := range []time.Duration{10 * time.Second, -time.Hour, 24 * time.Hour} {
		p.clock = p.clock.Add(jump)
		p.do(a, "j")
	}
	if spent := a.Details().Spent; spent != 5*time.Minute+10*time.Second {
		t.Errorf("it took %s", spent)
	}
}

func TestGreetings(t *testing.T) {
	p := newPlayer(t)
	expect := func(a *attempt.Attempt, want string) {
		t.Helper()
		if got := a.Greeting("Say restart"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	a := p.open(testkit.Garden3, attempt.Options{})
	expect(a, "")
	p.do(a, "j")
	expect(p.open(testkit.Garden3, attempt.Options{}), "Your unfinished game is back. Say restart to start again.")
	expect(p.open(testkit.Garden3, attempt.Options{Daily: p.clock}), "This game was begun on another day. For the streak, finish it and win a new one.")
	expect(p.do(attempt.Trial(p.Services, a.Level), "j"), "Your unfinished game is back.")
}
