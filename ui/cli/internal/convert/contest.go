package convert

import (
	"fmt"
	"strconv"
	"strings"

	"budge/levels"
	"budge/ui/cli/internal/profile"
)

// A contest is the input of the first puzzle that it is given. If that starts
// with its number of cases, they are held back until it is closed.
type contest struct {
	puzzle string
	held   strings.Builder
	count  int
}

func (c *contest) Add(l levels.Level) (text string, notes []string, err error) {
	puzzle := l.Position.Puzzle()
	problem := profile.ContestOf(puzzle)
	switch {
	case problem == nil:
		return "", nil, fmt.Errorf("the %s has no contest", puzzle)
	case c.puzzle != "" && puzzle != c.puzzle:
		return "", nil, fmt.Errorf("a contest has one puzzle, and this one's is the %s", c.puzzle)
	}
	text, notes, err = problem.Case(l.Position)
	if err != nil {
		return "", nil, err
	}
	c.puzzle = puzzle
	c.count++
	if problem.EndMark != "" {
		return text, notes, nil
	}
	c.held.WriteString(text)
	return "", notes, nil
}

func (c *contest) Close() string {
	if c.count == 0 {
		return ""
	}
	if mark := profile.ContestOf(c.puzzle).EndMark; mark != "" {
		return mark
	}
	return strconv.Itoa(c.count) + "\n" + c.held.String()
}
