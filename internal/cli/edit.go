package cli

import (
	"github.com/spf13/cobra"

	"budge/levels"
	"budge/ui"
)

func (a *app) editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "edit [SOURCE]",
		Short:   "Build a level, from nothing or from another",
		Example: "  budge edit\n  budge edit garden-5",
		Args:    takes(0, 1),
	}
	r, f := a.reading(cmd).withLevel(cmd), a.face(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		var l levels.Level
		if len(args) > 0 {
			if l, err = r.only(args[0]); err != nil {
				return err
			}
		}
		return f.onScreen(ui.Edit(l))
	}
	return cmd
}
