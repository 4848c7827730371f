package levels_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"budge/levels"
)

// summary gives the code and the name of each level, and the line of each error and warning.
func summary(text string) string {
	var parts []string
	options := levels.Options{Warn: func(p *levels.Problem) { parts = append(parts, fmt.Sprint("warning at ", p.Line)) }}
	for l, err := range levels.Read(strings.NewReader(text), "f", options) {
		problem, isProblem := errors.AsType[*levels.Problem](err)
		if !isProblem {
			problem = l.Problem
		}
		if problem == nil {
			parts = append(parts, l.Position.Code()+" "+l.Name)
		} else {
			parts = append(parts, fmt.Sprintf("error at %d, shape %q, %d offered", problem.Line, problem.Shape(), len(problem.Candidates())))
		}
	}
	return strings.Join(parts, " | ")
}

// TestRules reads files that were found by switching off the formats' conditions one at a time.
func TestRules(t *testing.T) {
	for _, file := range filesIn(t, "testdata/rules.txtar") {
		want, text, _ := strings.Cut(string(file.Data), "\n")
		if got := summary(text); got != want {
			t.Errorf("%s:\n got %s\nwant %s", file.Name, got, want)
		}
	}
}
