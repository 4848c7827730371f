package cli

import (
	"fmt"
	"iter"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/levels"
	"budge/solver"
	"budge/ui/cli/internal/profile"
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
	cmd.ValidArgsFunction = cobra.FixedCompletions(profile.WithContest(), cobra.ShellCompDirectiveDefault)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		var named string
		if len(args) > 0 && profile.ContestOf(args[0]) != nil {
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
			if !t.failed() {
				if unusual := profile.Unusual(t.Position); unusual != nil {
					t.err = fmt.Errorf("case %d is %w: use `budge solve`", number, unusual)
				}
			}
			if !yield(t) {
				return
			}
		}
	}
}

func (a *app) judge(named string, tasks iter.Seq[task]) error {
	number := 0
	limits := func(p game.Position) solver.Limits {
		if contest := profile.ContestOf(p.Puzzle()); contest != nil {
			return solver.Limits{Moves: contest.MoveCap}
		}
		return solver.Limits{}
	}
	return a.solveAll(tasks, limits, func(t task) error {
		number++
		if t.failed() {
			return nil
		}
		puzzle := t.Position.Puzzle()
		switch contest := profile.ContestOf(puzzle); {
		case contest == nil:
			return fmt.Errorf("case %d is of the %s, which has no contest", number, puzzle)
		case named != "" && puzzle != named:
			return fmt.Errorf("case %d is of the %s, not of the %s", number, puzzle, named)
		default:
			return a.result(contest.Verdict(number, t.answer))
		}
	})
}
