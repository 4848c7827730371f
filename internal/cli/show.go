package cli

import (
	"iter"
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
		if cmd.Flags().Changed("theme") {
			s.Theme = *theme
		}
		if cmd.Flags().Changed("ascii") {
			s.ASCII = *ascii
		}
	}
	cmd.RunE = func(_ *cobra.Command, sources []string) (failed error) {
		if cmd.Flags().Changed("theme") {
			failed = checkTheme(*theme)
		}
		if failed != nil {
			return failed
		}
		readable := func(yield func(levels.Level) bool) {
			for _, source := range sources {
				for t := range tasksOf(source, r.load(source)) {
					if t.failed() {
						a.say(t.err.Error())
						failed = errReported
					} else if !yield(t.Level) {
						return
					}
				}
			}
		}
		parts := packText(readable)
		if isTerminal(os.Stdout) {
			parts = ui.Show(ui.Config{Dirs: a.dirs, Override: override, Say: a.say}, readable)
		}
		for part := range parts {
			if err := a.result(part); err != nil {
				return err
			}
		}
		return failed
	}
	return cmd
}

// packText yields levels as the paragraphs of a pack.
func packText(all iter.Seq[levels.Level]) iter.Seq[string] {
	return func(yield func(string) bool) {
		pack, before := "", ""
		for l := range all {
			if l.Pack != pack {
				pack = l.Pack
				before += strings.TrimSpace("pack: "+pack) + "\n\n"
			}
			if !yield(before + strings.TrimSuffix(levels.Format(l), "\n")) {
				return
			}
			before = "\n"
		}
	}
}
