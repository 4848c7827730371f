// Package profile holds what the commands must know of each puzzle beyond its
// rules: the contest problem that it comes from, and its special cases.
package profile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/solver"
	"budge/ui/cli/internal/profile/gardenprofile"
	"budge/ui/cli/internal/profile/knightsprofile"
	"budge/ui/cli/internal/profile/lotprofile"
)

// A profile's fields are all optional, and so is its line in the list.
type profile struct {
	contest *Contest
	unusual func(game.Position) error
	flaw    func(game.Position) string
}

// The verdicts match the contests' output to the byte, odd spelling included.
var profiles = map[string]profile{
	lot.Name: {
		contest: &Contest{
			won: "Scenario #{case} requires {moves} moves.", lost: "You are trapped in scenario #{case}.",
			Case: lotprofile.Case, EndMark: "0\n",
		},
		unusual: lotprofile.Unusual,
		flaw:    lotprofile.Flaw,
	},
	knights.Name: {contest: &Contest{
		won: "Solvable in {moves} move(s).", lost: "Unsolvable in less than 11 move(s).",
		Case: knightsprofile.Case, MoveCap: 10,
	}},
	garden.Name: {contest: &Contest{
		won: "Case {case}: Possible with {moves} move(s).", lost: "Case {case}: Not possible with in 20 move(s).",
		Case: gardenprofile.Case, MoveCap: 20,
	}},
}

// A Contest is the input and output of a programming contest's problem.
type Contest struct {
	// MoveCap is the most moves that count as a win, or 0 for any number.
	MoveCap int
	// Case writes a position as input. The notes say what was changed, or goes
	// beyond the contest's limits. An error says why it cannot be written.
	Case func(game.Position) (text string, notes []string, err error)
	// EndMark closes the input. Without one, the input starts with its number of cases.
	EndMark string

	won, lost string
}

// ContestOf returns a puzzle's contest, or nil if it has none.
func ContestOf(puzzle string) *Contest { return profiles[puzzle].contest }

// WithContest lists the puzzles that have a contest.
func WithContest() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(profiles)), func(puzzle string) bool { return ContestOf(puzzle) == nil })
}

// Verdict returns the line of output for a case, counted from 1.
func (c *Contest) Verdict(number int, a solver.Answer) string {
	text := c.lost
	moves, proved := a.Moves()
	withinCap := c.MoveCap == 0 || moves <= c.MoveCap
	if proved && withinCap {
		text = c.won
	}
	return strings.NewReplacer("{case}", strconv.Itoa(number), "{moves}", strconv.Itoa(moves)).Replace(text)
}

// Unusual says how a position differs from its puzzle's standard board, or returns
// nil. An unusual position is in no contest, and its proof may never come.
func Unusual(p game.Position) error {
	if unusual := profiles[p.Puzzle()].unusual; unusual != nil {
		return unusual(p)
	}
	return nil
}

// Flaw says why a legal position makes a poor level, or returns "".
func Flaw(p game.Position) string {
	if flaw := profiles[p.Puzzle()].flaw; flaw != nil {
		return flaw(p)
	}
	return ""
}
