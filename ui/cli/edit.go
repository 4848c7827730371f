package cli

import (
	"github.com/spf13/cobra"

	"budge/internal/workshop"
	"budge/levels"
	"budge/ui"
	"budge/ui/internal/browse"
)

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
