package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"budge/levels"
)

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
