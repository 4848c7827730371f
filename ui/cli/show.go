package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"budge/internal/store"
	"budge/levels"
	"budge/ui"
	"budge/ui/cli/internal/convert"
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
	pack, err := convert.New("pack")
	if err != nil {
		return err
	}
	for _, source := range sources {
		failed = cmp.Or(failed, r.convert(source, pack))
	}
	return failed
}
