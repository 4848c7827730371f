package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"budge/internal/support/display"
	"budge/solver"
)

func (a *app) cacheCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "cache [build|clear]",
		Short: "Show, build or clear the solver's tables",
		Long: `Show where the solver's tables are and how large, or build or clear them.
They are built when first needed, so clearing them costs only time.`,
		Example:   "  budge cache\n  budge cache build\n  budge cache clear",
		ValidArgs: []string{"build", "clear"},
		Args:      takes(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if a.dirs.Cache == "" {
				return errors.New("there is no cache folder: set HOME or XDG_CACHE_HOME")
			}
			var err error
			switch cache := a.solver.Cache(); append(args, "")[0] {
			case "build":
				done := a.working(func() string { return "Building" })
				err = cache.Build(context.Background())
				done()
			case "clear":
				err = cache.Clear()
			}
			if err != nil {
				return err
			}
			return a.result(cacheText(a.dirs.Cache, a.solver.Cache().Files()))
		},
	}
}

func cacheText(dir string, files []solver.TableFile) string {
	lines := []string{display.Text(dir)}
	for _, file := range files {
		state := fmt.Sprintf("%.1f MB", float64(file.Bytes)/1e6)
		switch {
		case file.Bytes == 0:
			state = "not built"
		case !file.Intact:
			state += ", damaged: it will be rebuilt"
		}
		lines = append(lines, fmt.Sprintf("  %-8s %s", file.Name, state))
	}
	return strings.Join(lines, "\n")
}
