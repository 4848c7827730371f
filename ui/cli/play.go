package cli

import (
	"context"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/practice"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/internal/workshop"
	"budge/levels"
	"budge/levels/generate"
	"budge/levels/read"
	"budge/ui"
	"budge/ui/browse"
	"budge/ui/linemode"
)

func (a *app) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [SOURCE]",
		Short: "Play a file, a code or a built-in level",
		Example: `  budge play knights-3
  budge play levels.txt --level 2 --fresh
  budge play lot:aa...bc..d.bcxxd.bc..d..e...ffe.ggg. --plain
  budge play level.txt --moves solution.txt`,
		Args: takes(0, 1),
	}
	r, f := a.reading(cmd).withLevel(cmd), a.frontend(cmd).withLines(cmd)
	fresh := cmd.Flags().Bool("fresh", false, "start over, in place of an unfinished game")
	moves := cmd.Flags().String("moves", "", "review the solution in this `FILE`, or - for standard input; nothing is recorded")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) == 0 && (r.level != 0 || *fresh || *moves != ""):
			return misuse("--level, --fresh and --moves need a SOURCE")
		case len(args) == 0:
			return f.run(ui.Home, func(c *linemode.Console) error { return c.Resume(context.Background()) })
		case *moves != "":
			return f.review(r, args[0], *moves)
		}
		source := browse.Source{Level: r.level, Fresh: *fresh}
		if err := f.index(r, args[0], &source); err != nil {
			return err
		}
		return f.play(source)
	}
	return cmd
}

func (f *frontend) play(source browse.Source) error {
	if !f.wantsLines() {
		return f.onScreen(source.Open)
	}
	place := course.Place{List: source.Levels, Index: max(source.Level-1, 0)}
	for place.Level().Problem != nil {
		f.say(place.Level().Problem.Error())
		place.Index++
		if place.Index == place.List.Len() {
			return errReported
		}
	}
	return f.inLines(func(c *linemode.Console) error {
		return c.PlayFrom(context.Background(), course.PlaceIn(place.List, place.Index), attempt.Options{Fresh: source.Fresh})
	})
}

func (f *frontend) review(r *reading, source, moves string) error {
	if source == "-" && moves == "-" {
		return errStdinTwice
	}
	l, err := r.only(source)
	if err != nil {
		return err
	}
	g, err := f.replay(l.Position, moves)
	if err != nil {
		return err
	}
	return f.run(ui.Review(l.Name, g), func(c *linemode.Console) error { return c.Review(context.Background(), l.Name, g) })
}

// index reads a source to play or edit. It fails if the one level to open is bad, unless the screen can ask how to read it.
func (f *frontend) index(r *reading, name string, source *browse.Source) error {
	name = f.locate(name)
	if name != "-" {
		source.Path = name
	}
	done := r.working(func() string { return "Reading" })
	file, err := levels.Open(context.Background(), name, r.options)
	done()
	if err != nil {
		return err
	}
	progress := store.Open(f.dirs.State, read.Code)
	source.Take(context.Background(), progress, file)
	_ = progress.Close() // nothing was written
	if f.wantsLines() {
		f.tellOf(*source, progress.Notices())
	}

	list := source.Levels
	problem := list.At(min(max(source.Level, 1), list.Len()) - 1).Problem
	canAsk := source.CanAsk(problem) && !f.wantsLines() && isTerminal(os.Stdout)
	switch {
	case list.Len() == 1 && canAsk: // it is not known yet how many levels there are
		return nil
	case list.Len() == 1 && problem != nil:
		return problem
	case source.Level > list.Len():
		return r.noSuchLevel(name, list.Len())
	case source.Level != 0 && problem != nil && !canAsk:
		return problem
	}
	return nil
}

// tellOf says what the full screen would show of how a source was read.
func (f *frontend) tellOf(source browse.Source, notices []string) {
	for _, notice := range notices {
		f.say(notice)
	}
	if source.Remembered {
		f.say("note: the file is read as you chose before, with " + prose.Safe(source.File.Reading.String()) + "; other flags change that")
	}
	for _, warning := range source.File.Warnings {
		f.say("warning: " + warning.Error())
	}
}

func (a *app) editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "edit [SOURCE]",
		Short:   "Build a level, or change the levels of a pack",
		Example: "  budge edit\n  budge edit garden-5\n  budge edit my-pack.txt\n  budge edit my-pack.txt --level 2",
		Args:    takes(0, 1),
	}
	r, f := a.reading(cmd).withLevel(cmd), a.frontend(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) == 0 && r.level != 0:
			return misuse("--level needs a SOURCE")
		case len(args) == 0:
			return f.onScreen(ui.Edit)
		}
		source, path := browse.Source{Level: r.level}, a.locate(args[0])
		if pack, err := workshop.Open(path); err == nil && pack.Len() == 0 && r.level == 0 {
			source.Levels, source.Path = levels.ListOf(), path
		} else if err := f.index(r, args[0], &source); err != nil {
			return err
		}
		return f.onScreen(source.Edit)
	}
	return cmd
}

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
				return misuse("%q is not a date: write it as YYYY-MM-DD", *day)
			}
		}
		chosen := optional(puzzles)
		if chosen == "" {
			puzzles = generate.Puzzles()
		}
		if *printed || !f.lineMode && !isTerminal(os.Stdout) {
			return a.printDaily(puzzles, date)
		}
		return f.run(ui.Daily(chosen, date), func(c *linemode.Console) error {
			return c.PlayDailies(context.Background(), date, func(day time.Time) ([]levels.Level, error) { return a.dailies(puzzles, day) })
		})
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
	return a.lines("pack: Daily puzzles of " + date.Format(time.DateOnly) + "\n\n" + strings.Join(prose.Each(made, levels.Format), "\n"))
}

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
		return practice.KindNames(optional(args)), cobra.ShellCompDirectiveNoFileComp
	})
	sprint := cmd.Flags().Bool("sprint", false, "solve all you can in three minutes")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		puzzle, mode := optional(args), practice.RatedMode
		switch {
		case *mistakes && *sprint:
			return misuse("choose one of --mistakes and --sprint")
		case cmd.Flags().Changed("kind") && *sprint:
			return misuse("choose one of --kind and --sprint")
		case cmd.Flags().Changed("kind"):
			if err := practice.CheckKind(puzzle, *kind); err != nil {
				return usageError{err}
			}
			mode = *kind
		case *mistakes:
			mode = practice.MistakesMode
		case *sprint:
			mode = practice.SprintMode
		}
		return f.run(ui.Practice(mode, puzzle), func(c *linemode.Console) error { return c.Practice(context.Background(), mode, puzzle) })
	}
	return cmd
}
