package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"budge/internal/explain"
	"budge/internal/prose"
	"budge/levels"
	"budge/solver"
	"budge/ui/picture"
	"budge/ui/style"
)

// An export is one run of the export command.
type export struct {
	*reading
	output, moves, theme string
	force                bool
	limits               solver.Limits
	format               picture.Format
}

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export SOURCE --output FILE",
		Short: "Save a picture of a level, a pack or a solution",
		Long: `Save a picture, in the format that the file's ending names.

  .svg, .png   the position, or a sheet of a pack's levels
  .gif         the optimal line, animated, with the reason for each move

With --moves, a .gif plays those moves, and a .svg or .png has a board for each.`,
		Example: `  budge export lot-1 --output lot.png
  budge export my-pack.txt --output sheet.svg
  budge export knights-3 --output line.gif --theme dark
  budge export lot-1 --moves mine.txt --output mine.gif`,
		Args: takes(1, 1),
	}
	e, flags := export{reading: a.reading(cmd).withLevel(cmd)}, cmd.Flags()
	flags.StringVarP(&e.output, "output", "o", "", "the `FILE` to write, ending in .svg, .png or .gif")
	flags.StringVar(&e.moves, "moves", "", "a `FILE` of moves to show in place of the optimal line, or - for standard input")
	flags.StringVar(&e.theme, "theme", "light", strings.Join(style.ThemeNames(), ", "))
	flags.BoolVar(&e.force, "force", false, "overwrite the file if it exists")
	timeoutFlag(cmd, &e.limits.Time, "settle for the best line found in this `TIME`")
	complete(cmd, "theme", style.ThemeNames())
	cmd.RunE = func(_ *cobra.Command, args []string) error { return e.run(args[0]) }
	return cmd
}

func (e *export) run(source string) (err error) {
	e.format, err = picture.FormatOf(e.output)
	switch {
	case e.output == "":
		return misuse("export needs --output FILE, ending in .svg, .png or .gif")
	case err != nil:
		return misuse("--output %s: %v", e.output, err)
	case source == "-" && e.moves == "-":
		return errStdinTwice
	}
	if err := style.CheckTheme(e.theme); err != nil {
		return usageError{err}
	}
	if err := picture.CheckPath(e.output, e.force); err != nil {
		return e.unwritten(err)
	}
	draw := e.drawLevels
	if e.format == picture.GIF || e.moves != "" {
		draw = e.drawLine
	}
	done := e.working(func() string { return "Exporting" })
	file, what, err := draw(source)
	done()
	if err != nil {
		return err
	}
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP) // they would leave the temporary file behind
	if err := file.Save(e.output, e.force); err != nil {
		return e.unwritten(err)
	}
	if file.Missing != 0 {
		e.say(fmt.Sprintf("warning: the font has no %q, so a box stands for it; a .svg file can show any name", file.Missing))
	}
	return e.result(fmt.Sprintf("Saved %s to %s.", what, prose.Safe(e.output)))
}

func (e *export) unwritten(err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already: pass --force to overwrite it", e.output)
	}
	return fmt.Errorf("%s: %w", e.output, err)
}

// cardOf returns a level with its note, and its pack and par if it has them. It leaves out the name that a level has only for want of one.
func cardOf(l levels.Level) picture.Card {
	card := picture.Card{Position: l.Position, Title: l.Name, Detail: l.Pack, Note: l.Note}
	if l.Par > 0 {
		card.Detail += fmt.Sprintf(" · par %d", l.Par)
	}
	if l.Name == "Level 1" && l.Pack == "" {
		card.Title = ""
	}
	return card
}

func (e *export) drawLevels(source string) (file picture.File, what string, err error) {
	var all []levels.Level
	for t := range e.tasks(source) {
		switch {
		case t.failed():
			return file, "", t.err
		case len(all) == picture.MaxCards:
			return file, "", fmt.Errorf("%s has too many levels: a sheet holds %d levels at most; choose one with --level N, or export a smaller pack", source, picture.MaxCards)
		}
		all = append(all, t.Level)
	}
	if len(all) == 1 {
		file, err = picture.Still(e.format, e.colors(), cardOf(all[0]))
		return file, "the position", err
	}
	title := all[0].Pack
	if source != "-" && (title == "" || title != all[len(all)-1].Pack) {
		title = prose.Safe(filepath.Base(source))
	}
	cards := make([]picture.Card, len(all))
	for i, l := range all {
		cards[i] = picture.Card{Position: l.Position, Title: l.Name, Note: l.Note}
	}
	file, err = picture.Sheet(e.format, e.colors(), title, cards)
	return file, "a sheet of " + prose.Count(len(all), "level"), err
}

func (e *export) drawLine(source string) (file picture.File, what string, err error) {
	l, err := e.only(source)
	if err != nil {
		return file, "", err
	}
	line := picture.Line{Card: cardOf(l)}
	if e.moves == "" {
		err = e.takeBest(&line, source)
	} else {
		err = e.takeGiven(&line)
	}
	if err != nil {
		return file, "", err
	}
	file, err = picture.Moves(context.Background(), e.format, e.colors(), line)
	return file, prose.Moves(len(line.Moves)), err
}

// takeBest gives a line the best moves that the solver finds.
func (e *export) takeBest(line *picture.Line, source string) error {
	if line.Position.Solved() {
		return fmt.Errorf("%s is solved already, so there is no line to animate; a .png or .svg shows the position", source)
	}
	best, err := e.solver.Solve(context.Background(), line.Position, e.limits)
	switch {
	case err != nil:
		return err
	case best.Trapped:
		return fmt.Errorf("%s is trapped, so there is no line to animate; a .png or .svg shows the position", source)
	case best.Line == nil:
		return fmt.Errorf("%s: no line was found in the time", source)
	case !best.Exact():
		e.say(fmt.Sprintf("warning: the line is not proved optimal: the optimum is between %d and %d", best.AtLeast, len(best.Line)))
	}
	line.Moves = explain.Tidy(line.Position, best.Line, e.solver.Known)
	line.Optimum, _ = best.Moves()
	return nil
}

// takeGiven gives a line the moves of --moves, and the optimum if that is soon proved.
func (e *export) takeGiven(line *picture.Line) error {
	g, err := e.replay(line.Position, e.moves)
	if err != nil {
		return err
	}
	line.Moves = g.Path().Moves
	if !g.Position().Solved() {
		return nil
	}
	best, err := e.solver.Solve(context.Background(), line.Position, solver.Limits{Time: cmp.Or(e.limits.Time, 2*time.Second)})
	line.Optimum, _ = best.Moves()
	return err
}

// colors takes a theme that depends on the terminal to be light, like paper.
func (e *export) colors() style.Theme { return style.ThemeNamed(e.theme, true) }
