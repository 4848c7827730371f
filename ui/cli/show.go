package cli

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"budge/internal/store"
	"budge/levels"
	"budge/ui"
)

func (a *app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show SOURCE...",
		Short: "Print the boards of a file, a code or a built-in level",
		Long: `Print the boards. On a terminal they are drawn as in the game. Into a pipe or
a file they are written as a pack, which budge reads back.`,
		Example: "  budge show lot-1\n  budge show levels.txt --level 2 > one.txt",
		Args:    takes(1, many),
	}
	r := a.reading(cmd).withLevel(cmd)
	theme := cmd.Flags().String("theme", "", strings.Join(ui.Themes(), ", "))
	ascii := cmd.Flags().Bool("ascii", false, "draw with ASCII only")
	_ = cmd.RegisterFlagCompletionFunc("theme", cobra.FixedCompletions(ui.Themes(), cobra.ShellCompDirectiveNoFileComp))
	override := func(s *store.Settings) {
		s.Theme = cmp.Or(*theme, s.Theme)
		if cmd.Flags().Changed("ascii") {
			s.ASCII = *ascii
		}
	}
	cmd.RunE = func(_ *cobra.Command, sources []string) error {
		if err := checkTheme(cmp.Or(*theme, "auto")); err != nil {
			return err
		}
		if isTerminal(os.Stdout) {
			return r.drawBoards(sources, ui.Config{Dirs: a.dirs, Override: override, Say: a.say})
		}
		return r.writePack(sources)
	}
	return cmd
}

func (r *reading) drawBoards(sources []string, config ui.Config) (failed error) {
	readable := func(yield func(levels.Level) bool) {
		for _, source := range sources {
			for t := range tasksOf(source, r.load(source)) {
				if t.failed() {
					r.say(t.err.Error())
					failed = errReported
				} else if !yield(t.Level) {
					return
				}
			}
		}
	}
	for band := range ui.Show(config, readable) {
		if err := r.result(band); err != nil {
			return err
		}
	}
	return failed
}

func (r *reading) writePack(sources []string) (failed error) {
	pack, err := newWriter("pack")
	if err != nil {
		return err
	}
	for _, source := range sources {
		failed = cmp.Or(failed, r.convert(source, pack))
	}
	return failed
}

func (a *app) levelsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "levels",
		Short:   "List the built-in levels",
		Example: "  budge levels\n  budge levels --json",
		Args:    takes(0, 0),
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object a line")
	cmd.RunE = func(*cobra.Command, []string) error {
		const columns = "%-11s %-19s %3s  %s"
		var err error
		if !*asJSON {
			err = a.result(fmt.Sprintf(columns, "id", "name", "par", "code"))
		}
		for _, pack := range levels.BuiltIn() {
			for _, l := range pack.Levels {
				switch {
				case err != nil:
					return err
				case *asJSON:
					err = jsonLine(a.console, struct {
						ID   string `json:"id"`
						Name string `json:"name"`
						Code string `json:"code"`
						Par  int    `json:"par"`
						Pack string `json:"pack"`
					}{l.ID, l.Name, l.Position.Code(), l.Par, l.Pack})
				default:
					err = a.result(fmt.Sprintf(columns, l.ID, l.Name, fmt.Sprint(l.Par), l.Position.Code()))
				}
			}
		}
		return err
	}
	return cmd
}
