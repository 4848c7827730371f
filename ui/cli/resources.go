package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"budge/internal/prose"
)

const megabyte = 1 << 20

var sizeForm = regexp.MustCompile(`^(\d{1,12}(?:\.\d+)?) ?(?:([KMGT])(?:I?B)?)?$`)

// parseBytes reads a size such as 500MB or 1.5G, and returns 0 for anything else. A bare number is megabytes.
func parseBytes(text string) int64 {
	parts := sizeForm.FindStringSubmatch(strings.ToUpper(text))
	if parts == nil {
		return 0
	}
	bytes, _ := strconv.ParseFloat(parts[1], 64)
	bytes *= float64(int64(1024) << (10 * strings.Index("KMGT", cmp.Or(parts[2], "M"))))
	return int64(min(bytes, 1<<50))
}

// memoryFlag adds --memory. Its default is the solver's own cap, which fits the machine.
func (a *app) memoryFlag(root *cobra.Command) {
	usual := a.solver.Memory()
	set := func(bytes int64) {
		a.solver.SetMemory(bytes)
		// Garbage must not grow as large as the searches, unless the user has given the collector a limit
		// of their own. The other puzzles' tables may need 256 MB, however low the cap on searches is.
		if os.Getenv("GOMEMLIMIT") == "" {
			debug.SetMemoryLimit(max(bytes, min(usual, 256*megabyte)))
		}
	}
	set(usual)
	usage := fmt.Sprintf("the most memory for searching large lots, an `AMOUNT` such as 500MB (default %dMB)", usual/megabyte)
	root.PersistentFlags().Func("memory", usage, func(text string) error {
		bytes := parseBytes(text)
		if bytes < megabyte {
			return badValue("memory", "1MB or more, such as 500MB or 4GB", text)
		}
		set(bytes)
		return nil
	})
}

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
			switch cache := a.solver.Cache(); optional(args) {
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
			return a.result(prose.Safe(a.dirs.Cache) + "\n  " + strings.Join(a.solver.Cache().Describe(), "\n  "))
		},
	}
}
