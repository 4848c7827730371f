package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"budge/internal/attempt"
	"budge/internal/practice"
	"budge/levels/generate"
	"budge/ui"
	"budge/ui/linemode"
)

func (a *app) practiceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "practice [" + puzzleChoice() + "]",
		Short: "Play rated puzzles, drills or a sprint",
		Long: `Play fresh puzzles matched to your rating, one after another. Without a
puzzle's name, go on with the kind that you practised last.

A drill asks for one good move, in a position where a tempting one is a mistake.`,
		Example:   "  budge practice\n  budge practice knights --plain\n  budge practice lot --sprint\n  budge practice --mistakes\n  budge practice lot --kind early",
		ValidArgs: generate.Puzzles(),
		Args:      takes(0, 1),
	}
	f := a.frontend(cmd).withLines(cmd)
	mistakes := cmd.Flags().Bool("mistakes", false, "drill your own mistakes that are due, then fresh positions")
	kind := cmd.Flags().String("kind", "", "drill one `KIND` of mistake: "+strings.Join(practice.KindNames(""), ", "))
	_ = cmd.RegisterFlagCompletionFunc("kind", func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		return practice.KindNames(append(args, "")[0]), cobra.ShellCompDirectiveNoFileComp
	})
	sprint := cmd.Flags().Bool("sprint", false, "solve all you can in three minutes")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		puzzle, mode := append(args, "")[0], practice.RatedMode
		switch {
		case *mistakes && *sprint:
			return misuse("choose one of --mistakes and --sprint")
		case cmd.Flags().Changed("kind") && *sprint:
			return misuse("choose one of --kind and --sprint")
		case cmd.Flags().Changed("kind"):
			return f.drill(puzzle, *kind)
		case *mistakes:
			mode = practice.MistakesMode
		case *sprint:
			mode = practice.SprintMode
		}
		if f.wantsLines() {
			return f.practiceInLines(mode, puzzle)
		}
		return f.onScreen(ui.Practice(mode, puzzle))
	}
	return cmd
}

func (f *frontend) drill(puzzle, kind string) error {
	if err := practice.CheckKind(puzzle, kind); err != nil {
		return misuse(err.Error())
	}
	if !f.wantsLines() {
		return f.onScreen(ui.Drills(puzzle, kind))
	}
	return f.inLines(func(ctx context.Context, c *linemode.Console, _ attempt.Services) error {
		return c.Drill(ctx, puzzle, kind)
	})
}

func (f *frontend) practiceInLines(mode, puzzle string) error {
	return f.inLines(func(ctx context.Context, c *linemode.Console, services attempt.Services) error {
		if mode == practice.MistakesMode {
			return c.Mistakes(ctx, puzzle)
		}
		puzzle = cmp.Or(puzzle, practice.LastPuzzle(services.Store))
		if mode == practice.SprintMode {
			return c.Sprint(ctx, puzzle)
		}
		return c.Rated(ctx, puzzle)
	})
}
