package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/prose"
	"budge/levels"
	"budge/levels/generate"
	"budge/solver"
)

func (a *app) judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge [lot|knights|garden] [FILE]",
		Short: "Answer contest input with the contest's exact output",
		Long: `Answer the input of POJ 1817, UVa 10422 or UVa 11772 with the contest's exact
output. It reads standard input by default, and recognises the puzzle when it is
not named. A bad case gets a message in place of its line, and keeps its number.`,
		Example: "  budge judge knights cases.txt\n  budge judge < cases.txt",
		Args:    takes(0, 2),
	}
	r := a.reading(cmd)
	cmd.ValidArgsFunction = cobra.FixedCompletions(generate.Puzzles(), cobra.ShellCompDirectiveDefault)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		var named string
		if len(args) > 0 && slices.Contains(generate.Puzzles(), args[0]) {
			named, args = args[0], args[1:]
		}
		if len(args) > 1 {
			return misuse("%q is not a puzzle: choose lot, knights or garden", args[0])
		}
		r.options.Contest = true
		return a.judge(named, r.tasks(cmp.Or(optional(args), "-")))
	}
	return cmd
}

func (a *app) judge(named string, tasks iter.Seq[task]) error {
	find := func(ctx context.Context, p game.Position, progress func(solver.Answer)) (solver.Answer, error) {
		if isOtherLot(p) {
			return solver.Answer{}, errors.New("this case is not a classic lot, which is 6x6 with cars and trucks and the exit on the right: use `budge solve`")
		}
		return a.solver.Watch(ctx, p, solver.Limits{Moves: contests[p.Puzzle()].moveCap}, progress)
	}
	return a.solveAll(tasks, find, func(t task) error {
		if t.failed() {
			return nil
		}
		puzzle := t.Position.Puzzle()
		if named != "" && puzzle != named {
			return fmt.Errorf("case %d is of the %s, not of the %s", t.number, puzzle, named)
		}
		return a.result(contests[puzzle].verdict(t.number, t.answer))
	})
}

// A contest is the input and output of the programming contest's problem that a puzzle comes from.
type contest struct {
	moveCap   int // the most moves that count as a win, or 0 for any number
	won, lost string
	// write returns a position as input. The notes say what was changed, or goes
	// beyond the contest's limits. An error says why it cannot be written.
	write func(game.Position) (text string, notes []string, err error)
}

// contests are POJ 1817, UVa 10422 and UVa 11772. The verdicts match their output to the byte, odd spelling included.
var contests = map[string]contest{
	lot.Name:     {0, "Scenario #{case} requires {moves} moves.", "You are trapped in scenario #{case}.", lotCase},
	knights.Name: {10, "Solvable in {moves} move(s).", "Unsolvable in less than 11 move(s).", knightsCase},
	garden.Name:  {20, "Case {case}: Possible with {moves} move(s).", "Case {case}: Not possible with in 20 move(s).", gardenCase},
}

// verdict returns the line of output for a case, counted from 1.
func (c contest) verdict(number int, a solver.Answer) string {
	text := c.lost
	moves, proved := a.Moves()
	if proved && (c.moveCap == 0 || moves <= c.moveCap) {
		text = c.won
	}
	return strings.NewReplacer("{case}", strconv.Itoa(number), "{moves}", strconv.Itoa(moves)).Replace(text)
}

// isOtherLot reports whether a position is a lot that is not classic. It is in no contest, and its proof may never come.
func isOtherLot(p game.Position) bool { return p.Puzzle() == lot.Name && !lot.IsClassic(p) }

// A contestWriter writes the input of the first puzzle that it is given. The lot's ends with a 0. The
// others start with their number of cases, so they are held back to the end.
type contestWriter struct {
	puzzle string
	held   []string
}

func (c *contestWriter) add(l levels.Level) (text string, notes []string, err error) {
	puzzle := l.Position.Puzzle()
	if c.puzzle != "" && puzzle != c.puzzle {
		return "", nil, fmt.Errorf("a contest has one puzzle, and this one's is the %s", c.puzzle)
	}
	text, notes, err = contests[puzzle].write(l.Position)
	if err != nil {
		return "", nil, err
	}
	c.puzzle = puzzle
	if puzzle == lot.Name {
		return text, notes, nil
	}
	c.held = append(c.held, text)
	return "", notes, nil
}

func (c *contestWriter) rest() string {
	switch c.puzzle {
	case "":
		return ""
	case lot.Name:
		return "0\n"
	}
	return strconv.Itoa(len(c.held)) + "\n" + strings.Join(c.held, "")
}

// contestVehicles is the most vehicles that the contest's statement allows.
const contestVehicles = 10

// lotCase writes the number of vehicles, and then the rows.
func lotCase(p game.Position) (text string, notes []string, err error) {
	if !lot.IsClassic(p) {
		return "", nil, errors.New("the contest has only classic lots: 6x6, with cars and trucks, and the exit on the right")
	}
	l := lot.Of(p)
	if l.Walls != (lot.Squares{}) {
		return "", nil, errors.New("the contest has no walls")
	}
	names := func(l lot.Lot) []string {
		return slices.Sorted(slices.Values(prose.Each(l.Vehicles, func(v lot.Vehicle) string { return v.Name })))
	}
	if l.Vehicles[0].Name != "x" || !slices.Equal(names(l), names(l.Standard())) {
		l = l.Standard()
		notes = append(notes, "the contest has x for the player and letters from a, without gaps, for the rest, so the vehicles are renamed")
	}
	if len(l.Vehicles) > contestVehicles {
		notes = append(notes, fmt.Sprintf("the contest has at most %d vehicles, so a program written for it may fail on a lot with more", contestVehicles))
	}
	return fmt.Sprintf("%d\n%s\n", len(l.Vehicles), strings.Join(l.Drawn(), "\n")), notes, nil
}

// knightsCase writes five rows, with a space for the gap.
func knightsCase(p game.Position) (text string, notes []string, err error) {
	return strings.ReplaceAll(levels.Format(levels.Level{Position: p}), ".", " "), nil, nil
}

// gardenCase writes the cell of the bee and of each petal. It centres the garden on
// cell 0, where the contest's ids are the cells' own numbers.
func gardenCase(p game.Position) (text string, notes []string, err error) {
	for piece := range garden.Cells {
		text += fmt.Sprint(" ", p.(garden.Position).Find(piece))
	}
	return text[1:] + "\n", nil, nil
}
