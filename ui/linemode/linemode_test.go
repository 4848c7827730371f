package linemode_test

import (
	"errors"
	"strings"
	"testing"
	"time"
	"unicode"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
	"budge/ui/linemode"
)

// answers plays some levels, and returns what is said at the start and after each line of a script.
func answers(t testing.TB, dir, script string, codes ...string) []string {
	t.Helper()
	var all []levels.Level
	for _, code := range codes {
		all = append(all, levels.Level{Name: "Te\x1b[2Jst", Position: testkit.Parse(t, code)})
	}
	services := attempt.Services{Solver: solver.New(""), Store: store.Open(dir, read.Code), Now: time.Now}
	var out strings.Builder
	c := linemode.New(services, strings.NewReader(strings.ReplaceAll(script, ";", "\r\n")), &out)
	c.Prompt = "@@"
	played := c.PlayFrom(t.Context(), course.Place{List: levels.ListOf(all...)}, attempt.Options{})
	if err := errors.Join(played, services.Store.Close()); err != nil {
		t.Fatal(err)
	}
	if strings.ContainsFunc(out.String(), func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
		t.Errorf("there is a control character in %q", out.String())
	}
	return strings.Split(out.String(), c.Prompt)
}

func TestTheLastAnswer(t *testing.T) {
	const line = "f-3 a+3 c-1 e-1 g-2 b+3 d+2 x+3"
	for script, want := range map[string][]string{
		"board":                                  {"red car x, row 3, columns 2 to 3, blocked by d and b", "Code " + testkit.Lot8, "Moves 0. Par 8. Left 8."},
		"F left 3":                               {"Car f slid left by 3", "Moves 1", "Left 7"},
		"f-1;f-2":                                {"Car f slid left by 2", "Moves 1", "Left 7"},
		"f-1;f+1":                                {"Took back f-1", "Moves 0"},
		"a+1 x+1":                                {"x is blocked by d", "no move was played"},
		"a+1 x+1;dance;undo 2":                   {"on a line of its own"},
		"a+1 x+1;dance;moves":                    {"Played: none", "Legal now: "},
		"f-3;undo":                               {"Took back f-3", "Moves 0", "Left 8"},
		"f-3;undo;REDO":                          {"Car f slid left by 3", "Moves 1"},
		"f-3;restart":                            {"Back at the start", "Moves 0"},
		"redo":                                   {"There is nothing to redo."},
		"hint":                                   {"Hint: ", "again for the move"},
		"hint;hint;hint":                         {"Moves 1", "Left 7", "Helped"},
		"next":                                   {"Played ", "Moves 1", "Left 7"},
		"line":                                   {"The optimal line, 8 moves: ", "x+3"},
		"b+1;why":                                {"Move 1, b+1, cost 1 move", "Next is "},
		"b+1 a+3;review":                         {"Move 1 was the only mistake", "Move 1, b+1, cost 1 move"},
		"b+1 a+3;review all":                     {"1 mistake cost 1 move", "Move 1, b+1, cost 1 move: too early"},
		"b+1 a+3;review 1":                       {"Better was to", "With the mistake: b+1 ", "With the better move: ", "In words: ", "Say drill early"},
		"b+1 a+3;review 1;board":                 {"Helped"},
		"b+1 a+3;review 2":                       {"Move 2, a+3, was no mistake."},
		"b+1 a+3;review 3":                       {"from 1 to 2"},
		"drill":                                  {"short, far, early, needless, backwards"},
		"b+1;drill early;back":                   {"Back at your game"},
		"help":                                   {"hint: ", "why: ", "next: ", "line: ", "undo: ", "redo: ", "restart: ", "board: ", "moves: ", "review: ", "quit: "},
		line:                                     {"Moves 8", "Left 0", "Solved in 8 moves, which is par. 3 stars. Perfect."},
		"b+1;undo;" + line:                       {"3 stars. 1 take-back."},
		line + ";level":                          {"Level 2 of 2", "Code " + testkit.Trapped, "Trapped"},
		"level 2;hint":                           {"no way out"},
		"level 3":                                {"There is no level 3"},
		strings.Repeat("a+1 b+1 a-1 b-1 ", 2500): {"Played 10000 moves", "Moves 10000"},
	} {
		said := answers(t, t.TempDir(), script, testkit.Lot8, testkit.Trapped)
		for _, text := range want {
			if last := said[len(said)-2]; !strings.Contains(last, text) {
				t.Errorf("%.40s: want %q in\n%s", script, text, last)
			}
		}
	}
}

func TestAGameAndItsMarksComeBack(t *testing.T) {
	dir := t.TempDir()
	if said := answers(t, dir, "next;quit;next", testkit.Garden3); len(said) != 3 {
		t.Errorf("it went on after quit: %q", said)
	}
	said := answers(t, dir, "i b", testkit.Garden3)
	if !strings.Contains(said[0], "Moves 1") || !strings.Contains(said[1], "Solved in 3 moves, which is par. Hollow stars, which do not count. Helped.") {
		t.Errorf("got %q", said)
	}
}
