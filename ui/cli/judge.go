package cli

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/levels"
	"budge/solver"
)

// A contest is the output of the problem that a puzzle comes from, odd spelling included.
type contest struct {
	most      int // the cap on moves, or 0
	won, lost string
}

var contests = map[string]contest{
	lot.Name:     {0, "Scenario #{case} requires {moves} moves.", "You are trapped in scenario #{case}."},
	knights.Name: {10, "Solvable in {moves} move(s).", "Unsolvable in less than 11 move(s)."},
	garden.Name:  {20, "Case {case}: Possible with {moves} move(s).", "Case {case}: Not possible with in 20 move(s)."},
}

func (c contest) verdict(number int, a solver.Answer) string {
	text := c.lost
	if moves, proved := a.Moves(); proved && (c.most == 0 || moves <= c.most) {
		text = c.won
	}
	return strings.NewReplacer("{case}", strconv.Itoa(number), "{moves}", strconv.Itoa(a.AtLeast)).Replace(text)
}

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
	cmd.ValidArgsFunction = cobra.FixedCompletions(slices.Sorted(maps.Keys(contests)), cobra.ShellCompDirectiveDefault)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		var named string
		if len(args) > 0 && contests[args[0]] != (contest{}) {
			named, args = args[0], args[1:]
		}
		if len(args) > 1 {
			return misuse(fmt.Sprintf("%q is not a puzzle: choose lot, knights or garden", args[0]))
		}
		source, options := append(args, "-")[0], r.options()
		options.Contest = true
		return a.judge(named, a.cases(source, levels.Load(source, options)))
	}
	return cmd
}

// cases yields the tasks of a contest, in which only a classic lot is a case.
func (a *app) cases(source string, from iter.Seq2[levels.Level, error]) iter.Seq[task] {
	return func(yield func(task) bool) {
		number, told := 0, notes{}
		for t := range tasksOf(source, from) {
			number++
			told.tell(source, t.Level, a.say)
			if !t.failed() && !isClassic(t.Position) {
				t.err = fmt.Errorf("case %d is not a classic lot, which is 6x6 with cars and trucks and the exit on the right: use `budge solve`", number)
			}
			if !yield(t) {
				return
			}
		}
	}
}

func (a *app) judge(named string, tasks iter.Seq[task]) error {
	number := 0
	limits := func(p game.Position) solver.Limits { return solver.Limits{Moves: contests[p.Puzzle()].most} }
	return a.solveAll(tasks, limits, func(t task) error {
		number++
		if t.failed() {
			return nil
		}
		puzzle := t.Position.Puzzle()
		switch c, ok := contests[puzzle]; {
		case !ok:
			return fmt.Errorf("case %d is of the %s, which has no contest", number, puzzle)
		case named != "" && puzzle != named:
			return fmt.Errorf("case %d is of the %s, not of the %s", number, puzzle, named)
		default:
			return a.result(c.verdict(number, t.answer))
		}
	})
}
