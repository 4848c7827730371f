package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"budge/internal/store"
	"budge/levels"
	"budge/levels/generate"
	"budge/ui"
)

// screenFlags adds the flags that override the settings file, and returns what
// opens the screen with them.
func (a *app) screenFlags(cmd *cobra.Command) func(ui.Start) error {
	flags := cmd.Flags()
	theme := flags.String("theme", "", strings.Join(ui.Themes(), ", "))
	preset := flags.String("keys", "", "the preset of keys: arrows or vi")
	speed := flags.Int("speed", 0, "the speed of playback, from 1 to 5")
	ascii := flags.Bool("ascii", false, "draw with ASCII only")
	still := flags.Bool("no-animation", false, "switch animation off")
	noMouse := flags.Bool("no-mouse", false, "leave the mouse to the terminal")
	hideLeft := flags.Bool("hide-left", false, "hide the number of moves left")
	_ = cmd.RegisterFlagCompletionFunc("theme", cobra.FixedCompletions(ui.Themes(), cobra.ShellCompDirectiveNoFileComp))

	overrides := map[string]func(*store.Settings){
		"theme":        func(s *store.Settings) { s.Theme = *theme },
		"keys":         func(s *store.Settings) { s.Preset = *preset },
		"speed":        func(s *store.Settings) { s.Speed = *speed },
		"ascii":        func(s *store.Settings) { s.ASCII = *ascii },
		"no-animation": func(s *store.Settings) { s.Animation = !*still },
		"no-mouse":     func(s *store.Settings) { s.Mouse = !*noMouse },
		"hide-left":    func(s *store.Settings) { s.ShowLeft = !*hideLeft },
	}
	override := func(s *store.Settings) {
		for name, apply := range overrides {
			if flags.Changed(name) {
				apply(s)
			}
		}
	}
	cmd.PreRunE = func(*cobra.Command, []string) error {
		settings := store.Defaults()
		override(&settings)
		if wrong, ok := errors.AsType[*store.SettingError](ui.CheckSettings(settings)); ok {
			return misuse(wrong.Reason)
		}
		return nil
	}
	return func(start ui.Start) error {
		err := ui.Run(ui.Config{Solver: a.solver, Dirs: a.dirs, Override: override, Say: a.say}, start)
		if errors.Is(err, ui.ErrNoTerminal) {
			return misuse("this needs a terminal; without one, `budge solve SOURCE` prints a level's solution")
		}
		return err
	}
}

func (a *app) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [SOURCE]",
		Short: "Play a file, a code or a built-in level",
		Example: `  budge play knights-3
  budge play levels.txt --level 2 --fresh
  budge play lot:aa...bc..d.bcxxd.bc..d..e...ffe.ggg.`,
		Args: takes(0, 1),
	}
	r, open := a.reading(cmd).withLevel(cmd), a.screenFlags(cmd)
	fresh := cmd.Flags().Bool("fresh", false, "start over, in place of an unfinished game")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			if r.level != 0 || *fresh {
				return misuse("--level and --fresh need a SOURCE")
			}
			return open(ui.Home())
		}
		source := ui.Source{Level: int(r.level), Fresh: *fresh}
		if err := r.index(args[0], &source); err != nil {
			return err
		}
		return open(ui.Play(source))
	}
	return cmd
}

// index reads a source for play, and fails if the one level to play is bad.
func (r *reading) index(name string, source *ui.Source) (err error) {
	options := r.options()
	options.Warn = source.Warn
	done := r.working(func() string { return "Reading" })
	source.Levels, err = levels.Index(context.Background(), name, options)
	done()
	switch list := source.Levels; {
	case err != nil:
		return err
	case source.Level > list.Len():
		return r.noSuchLevel(name, list.Len())
	case source.Level != 0 || list.Len() == 1:
		if l := list.At(max(source.Level-1, 0)); l.Problem != nil {
			return l.Problem
		}
	}
	return nil
}

func (a *app) editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "edit [SOURCE]",
		Short:   "Build a level, from nothing or from another",
		Example: "  budge edit\n  budge edit garden-5",
		Args:    takes(0, 1),
	}
	r, open := a.reading(cmd).withLevel(cmd), a.screenFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		var l levels.Level
		if len(args) > 0 {
			if l, err = r.only(args[0]); err != nil {
				return err
			}
		}
		return open(ui.Edit(l))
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
	open := a.screenFlags(cmd)
	day := cmd.Flags().String("date", "", "the day, as YYYY-MM-DD (default today)")
	printed := cmd.Flags().Bool("print", false, "print the levels, in place of playing them")
	cmd.RunE = func(_ *cobra.Command, puzzles []string) (err error) {
		date := time.Now()
		if *day != "" {
			if date, err = time.Parse(time.DateOnly, *day); err != nil {
				return misuse(fmt.Sprintf("%q is not a date: write it as YYYY-MM-DD", *day))
			}
		}
		if !*printed && isTerminal(os.Stdout) {
			return open(ui.Daily(append(puzzles, "")[0], date))
		}
		if len(puzzles) == 0 {
			puzzles = generate.Puzzles()
		}
		return a.printDaily(puzzles, date)
	}
	return cmd
}

func (a *app) printDaily(puzzles []string, date time.Time) error {
	defer a.working(func() string { return "Generating" })()
	parts := []string{"pack: Daily puzzles of " + date.Format(time.DateOnly) + "\n"}
	for _, puzzle := range puzzles {
		p, err := generate.Level(context.Background(), a.solver, generate.Daily(puzzle, date))
		if err != nil {
			return err
		}
		parts = append(parts, levels.Format(levels.Level{Name: generate.DailyName(puzzle, date), Position: p}))
	}
	return a.result(strings.TrimSuffix(strings.Join(parts, "\n"), "\n"))
}
