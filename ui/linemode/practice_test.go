package linemode_test

import (
	"context"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/practice"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels/read"
	"budge/solver"
	"budge/ui/linemode"
)

// A pupil types a script. Its "solve" and "first" stand for an optimal line from the last code printed, and its first move.
type pupil struct {
	t        *testing.T
	services attempt.Services
	script   []string
	heard    strings.Builder
}

var codeLine = regexp.MustCompile(`(?m)^Code (\S+)$`)

func (p *pupil) Read(into []byte) (int, error) {
	if len(p.script) == 0 {
		return 0, io.EOF
	}
	line := p.script[0]
	p.script = p.script[1:]
	if line == "solve" || line == "first" {
		codes := codeLine.FindAllStringSubmatch(p.heard.String(), -1)
		start := testkit.Parse(p.t, codes[len(codes)-1][1])
		answer, _ := p.services.Solver.Solve(p.t.Context(), start, solver.Limits{})
		words := game.Follow(start, answer.Line).Words()
		if line == "first" {
			words = words[:1]
		}
		line = strings.Join(words, " ")
	}
	return copy(into, line+"\n"), nil
}

func TestPractice(t *testing.T) {
	now := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	services := attempt.Services{Solver: solver.New(""), Store: store.Open("", read.Code), Now: func() time.Time { return now }}
	defer services.Store.Close()
	services.Store.AddMistake(testkit.Parse(t, testkit.Lot8), "Morning", 8, now.AddDate(0, 0, -1))
	drillsOfShort := func(c *linemode.Console, _ context.Context, puzzle string) error {
		return c.Drill(t.Context(), puzzle, "short")
	}
	for _, c := range []struct {
		mode           func(*linemode.Console, context.Context, string) error
		puzzle, script string
		want           string
	}{
		{(*linemode.Console).Rated, "garden", "first;undo;review", `rating is 800, provisional.*Used 1 of.*Used 1 of.*hidden`},
		{(*linemode.Console).Rated, "garden", "solve;give up;hint;solve", `Won\..*1 take-back.*Rating \d+, \+.*You gave up.*, -\d.*A solution.*You had help.*Rated garden 4`},
		{(*linemode.Console).Sprint, "knights", "solve;hint;skip;pause;go;solve", `Par 2.*Score 1.*no help.*Par 4.*Time 2:50.*Paused.*2 puzzles solved.*Puzzle 1, par 2: 2 moves.*Puzzle 2, par 3: skipped`},
		{(*linemode.Console).Sprint, "lot", "drill short", `no help in a sprint.\n0 puzzles`},
		{mistakes, "lot", "dance;first", `Mistake 1 of 1, from Morning.*Yes\..*in 3 days.*1 of 1 right.*Lesson: too early.*Drill: too early`},
		{drillsOfShort, "lot", "first;lesson;h;first;back;first", `Lesson: not far.*Drill.*Yes\..*The trap was to slide.*Drill.*Lesson.*Hint.*Drills: 1 of 2 right[^\n]*\n$`},
		{drillsOfShort, "lot", "row 3;help", `Row 3: [^\n]*\nType one move[^\n]*\nYou can also ask`},
	} {
		p := &pupil{t: t, services: services, script: strings.Split(c.script, ";")}
		err := c.mode(linemode.New(services, p, &p.heard), t.Context(), c.puzzle)
		if heard := p.heard.String(); err != nil || !regexp.MustCompile("(?s)"+c.want).MatchString(heard) || regexp.MustCompile(`Left \d`).MatchString(heard) {
			t.Errorf("%s: %v, after\n%s", c.script, err, heard)
		}
	}
}

func TestAMistakeThatCannotBeJudgedHoldsNothingUp(t *testing.T) {
	const large = "lot:aabccdeef/ghbi.djjf/ghbi.klm./.xxinklmo/pp.qnkr.o/sttqn.ruu/svvww.ryz/AA.BBBCyz/DDDEE.CFF"
	now := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	services := attempt.Services{Solver: solver.New(""), Store: store.Open("", read.Code), Now: func() time.Time { return now }}
	defer services.Store.Close()
	services.Solver.SetMemory(1)
	services.Store.AddMistake(testkit.Parse(t, large), "Large", 30, now.AddDate(0, 0, -1))
	var heard strings.Builder
	err := linemode.New(services, strings.NewReader("x-1\nx-1\nskip\n"), &heard).Practice(t.Context(), practice.MistakesMode, "")
	if text := heard.String(); err != nil || strings.Count(text, "before it could judge") != 2 || !strings.Contains(text, "0 of 1 right") {
		t.Errorf("%v, after\n%s", err, text)
	}
}

func mistakes(c *linemode.Console, ctx context.Context, puzzle string) error { //nolint:revive // it has the form of a method
	return c.Practice(ctx, practice.MistakesMode, puzzle)
}
