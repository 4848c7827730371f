package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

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
	r, f := a.reading(cmd).withLevel(cmd), a.looks(cmd)
	cmd.RunE = func(_ *cobra.Command, sources []string) (failed error) {
		if !isTerminal(os.Stdout) {
			return r.convert(packWriter(), sources...)
		}
		for band := range ui.Show(ui.Config{Dirs: a.dirs, Override: f.override, Say: a.say}, r.readable(sources, &failed)) {
			if err := a.result(band); err != nil {
				return err
			}
		}
		return failed
	}
	return cmd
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
		const columns = "%-11s %-19s %3s  %s\n"
		var text strings.Builder
		if !*asJSON {
			fmt.Fprintf(&text, columns, "id", "name", "par", "code")
		}
		for _, l := range levels.AllBuiltIn() {
			if *asJSON {
				text.WriteString(jsonOf(builtInLevel{l.ID, l.Name, l.Position.Code(), l.Par, l.Pack}))
			} else {
				fmt.Fprintf(&text, columns, l.ID, l.Name, fmt.Sprint(l.Par), l.Position.Code())
			}
		}
		return a.lines(text.String())
	}
	return cmd
}

type builtInLevel struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Code string `json:"code"`
	Par  int    `json:"par"`
	Pack string `json:"pack"`
}
