package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/internal/workshop"
	"budge/levels"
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
			return f.home()
		case *moves != "":
			return f.review(r, args[0], *moves)
		}
		source := browse.Source{Level: int(r.level), Fresh: *fresh}
		if err := f.index(r, args[0], &source); err != nil {
			return err
		}
		return f.play(source)
	}
	return cmd
}

// home opens the home screen or, in line mode, what its first row would.
func (f *frontend) home() error {
	if !f.wantsLines() {
		return f.onScreen(ui.Home())
	}
	return f.inLines(func(ctx context.Context, c *linemode.Console, services attempt.Services) error {
		c.PlayFrom(ctx, course.Resume(services.Store), attempt.Options{})
		return nil
	})
}

func (f *frontend) play(source browse.Source) error {
	if !f.wantsLines() {
		return f.onScreen(ui.Play(source))
	}
	place := course.Place{List: source.Levels, Index: max(source.Level-1, 0)}
	for place.Level().Problem != nil {
		f.say(place.Level().Problem.Error())
		place.Index++
		if place.Index == place.List.Len() {
			return errReported
		}
	}
	return f.inLines(func(ctx context.Context, c *linemode.Console, _ attempt.Services) error {
		c.PlayFrom(ctx, course.PlaceIn(place.List, place.Index), attempt.Options{Fresh: source.Fresh})
		return nil
	})
}

func (f *frontend) review(r *reading, source, moves string) error {
	if source == "-" && moves == "-" {
		return misuse("standard input can hold the level or the moves, but not both")
	}
	l, err := r.only(source)
	if err != nil {
		return err
	}
	g, err := f.replay(l.Position, moves)
	if err != nil {
		return err
	}
	if !f.wantsLines() {
		return f.onScreen(ui.Review(l.Name, g))
	}
	return f.inLines(func(ctx context.Context, c *linemode.Console, _ attempt.Services) error {
		c.Review(ctx, l.Name, g)
		return nil
	})
}

// index reads a source to play or edit. It fails if the one level to open is bad, unless the screen can ask how to read it.
func (f *frontend) index(r *reading, name string, source *browse.Source) error {
	if name != "-" {
		source.Path = name
	}
	done := r.working(func() string { return "Reading" })
	file, err := levels.Open(context.Background(), name, r.options())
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
		if len(args) == 0 {
			return f.onScreen(ui.Edit(levels.Level{}))
		}
		source := browse.Source{Level: int(r.level)}
		if pack, err := workshop.Open(args[0]); err == nil && pack.Len() == 0 && r.level == 0 {
			source.Levels, source.Path = levels.ListOf(), args[0]
		} else if err := f.index(r, args[0], &source); err != nil {
			return err
		}
		return f.onScreen(ui.EditIn(source))
	}
	return cmd
}
