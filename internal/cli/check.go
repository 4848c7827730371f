package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"budge/internal/plain"
	"budge/levels"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check SOURCE...",
		Short:   "Report every problem in level files, and sum up their levels",
		Example: "  budge check levels.txt",
		Args:    takes(1, many),
	}
	r := a.reading(cmd)
	cmd.RunE = func(_ *cobra.Command, sources []string) (failed error) {
		var read atomic.Int64
		defer a.working(func() string { return fmt.Sprintf("Checking: %d read", read.Load()) })()
		for _, source := range sources {
			failed = cmp.Or(r.check(source, &read), failed)
		}
		return failed
	}
	return cmd
}

func (r *reading) check(source string, read *atomic.Int64) error {
	var good, bad, warnings int
	var unwritten error
	options, puzzles := r.options(), map[string]int{}
	options.Warn = func(p *levels.Problem) {
		warnings, unwritten = warnings+1, cmp.Or(unwritten, r.result("warning: "+p.Error()))
	}
	for t := range tasksOf(source, levels.Load(source, options)) {
		if read.Add(1); t.failed() {
			bad, unwritten = bad+1, cmp.Or(unwritten, r.result("error: "+t.err.Error()))
			continue
		}
		good++
		puzzles[t.Position.Puzzle()]++
	}
	summary := plain.Count(good, "good level")
	var kinds []string
	for _, puzzle := range slices.Sorted(maps.Keys(puzzles)) {
		kinds = append(kinds, fmt.Sprintf("%d %s", puzzles[puzzle], puzzle))
	}
	if good > 0 {
		summary += " (" + strings.Join(kinds, ", ") + ")"
	}
	err := cmp.Or(unwritten, r.result(fmt.Sprintf("%s: %s, %s, %s",
		plain.Text(source), summary, plain.Count(bad, "error"), plain.Count(warnings, "warning"))))
	if bad > 0 {
		return failWith(err)
	}
	return err
}
