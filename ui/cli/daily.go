package cli

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"budge/internal/attempt"
	"budge/levels"
	"budge/levels/generate"
	"budge/ui"
	"budge/ui/linemode"
)

func (a *app) dailyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "daily [" + puzzleChoice() + "]",
		Short: "Play the puzzles of the day",
		Long: `Play the puzzles of the day, which are the same for everyone. With --print,
or when standard output is not a terminal, print them as a pack.`,
		Example:   "  budge daily\n  budge daily lot --date 2026-12-25 --print",
		ValidArgs: generate.Puzzles(),
		Args:      takes(0, 1),
	}
	f := a.frontend(cmd).withLines(cmd)
	day := cmd.Flags().String("date", "", "the day, as YYYY-MM-DD (default today)")
	printed := cmd.Flags().Bool("print", false, "print the levels, in place of playing them")
	cmd.RunE = func(_ *cobra.Command, puzzles []string) (err error) {
		date := time.Now()
		if *day != "" {
			if date, err = time.Parse(time.DateOnly, *day); err != nil {
				return misuse(fmt.Sprintf("%q is not a date: write it as YYYY-MM-DD", *day))
			}
		}
		chosen := ""
		if len(puzzles) > 0 {
			chosen = puzzles[0]
		} else {
			puzzles = generate.Puzzles()
		}
		switch {
		case !*printed && f.wantsLines():
			return f.dailyInLines(puzzles, date)
		case !*printed && isTerminal(os.Stdout):
			return f.onScreen(ui.Daily(chosen, date))
		}
		return a.printDaily(puzzles, date)
	}
	return cmd
}

// dailies makes a date's puzzles.
func (a *app) dailies(puzzles []string, date time.Time) (made []levels.Level, err error) {
	for _, puzzle := range puzzles {
		p, err := generate.Level(context.Background(), a.solver, generate.Daily(puzzle, date))
		if err != nil {
			return nil, err
		}
		made = append(made, levels.Level{Name: generate.DailyName(puzzle, date), Position: p})
	}
	return made, nil
}

func (a *app) printDaily(puzzles []string, date time.Time) error {
	done := a.working(func() string { return "Generating" })
	made, err := a.dailies(puzzles, date)
	done()
	if err != nil {
		return err
	}
	parts := []string{"pack: Daily puzzles of " + date.Format(time.DateOnly) + "\n"}
	for _, l := range made {
		parts = append(parts, levels.Format(l))
	}
	return a.result(strings.TrimSuffix(strings.Join(parts, "\n"), "\n"))
}

func (f *frontend) dailyInLines(puzzles []string, date time.Time) error {
	return f.inLines(func(ctx context.Context, c *linemode.Console, _ attempt.Services) error {
		return c.PlayDailies(ctx, date, func(day time.Time) ([]levels.Level, error) { return f.dailies(puzzles, day) })
	})
}
