package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"budge/internal/practice"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/levels/generate"
	"budge/levels/read"
	"budge/solver"
)

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Show the levels solved, wins at par, the daily streak, ratings and mistakes",
		Example: "  budge stats\n  budge stats --json",
		Args:    takes(0, 0),
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")
	cmd.RunE = func(*cobra.Command, []string) error {
		progress := store.Open(a.dirs.State, read.Code)
		defer progress.Close()
		stats := allStats{progress.Stats(time.Now()), map[string]practice.MistakeStats{}}
		text := statsText(stats.Stats)
		for _, puzzle := range generate.Puzzles() {
			if mistakes := practice.MistakeStatsOf(progress, puzzle); mistakes.Games > 0 {
				stats.Mistakes[puzzle] = mistakes
				text += mistakesText(puzzle, mistakes)
			}
		}
		for _, notice := range progress.Notices() {
			a.say(notice)
		}
		if *asJSON {
			return a.lines(jsonOf(stats))
		}
		return a.result(text)
	}
	return cmd
}

// allStats is what the command prints.
type allStats struct {
	store.Stats
	Mistakes map[string]practice.MistakeStats `json:"mistakes"` // for each puzzle with a game whose mistakes were counted
}

// mistakesText lists a puzzle's mistakes by kind, each with the command that drills it.
func mistakesText(puzzle string, stats practice.MistakeStats) string {
	text := fmt.Sprintf("\n\nThe %s: %s", puzzle, stats.TotalText())
	for _, topic := range practice.Topics(puzzle) {
		if count := stats.Kinds[string(topic.Kind)]; count > 0 {
			text += fmt.Sprintf("\n%4d  %-15s budge practice %s --kind %s", count, topic.Info().Title, puzzle, topic.Kind)
		}
	}
	return text
}

func statsText(s store.Stats) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Levels solved  %d (%d with help)\n", s.Solved, s.Helped)
	fmt.Fprintf(&text, "Wins at par    %d (%d with Left hidden)\n", s.Perfect, s.Blind)
	fmt.Fprintf(&text, "Stars          %d\n", s.UnaidedStars)
	fmt.Fprintf(&text, "Daily streak   %s (best %d)\n", prose.Count(s.UnaidedStreak, "day"), s.BestUnaidedStreak)
	text.WriteString(byPuzzle("Ratings", s.Ratings))
	text.WriteString(byPuzzle("Best sprints", s.Sprints))
	text.WriteString("\nUnaided wins, by moves over par")
	const width = 40
	most := max(slices.Max(s.OverPar[:]), width)
	for i, n := range s.OverPar {
		fmt.Fprintf(&text, "\n%4s |%s %d", s.OverParLabel(i), strings.Repeat("#", (n*width+most-1)/most), n)
	}
	return text.String()
}

// byPuzzle returns a line with a number for each puzzle, or "" if there are none.
func byPuzzle(label string, numbers map[string]int) string {
	if len(numbers) == 0 {
		return ""
	}
	parts := prose.Each(slices.Sorted(maps.Keys(numbers)), func(puzzle string) string { return fmt.Sprint(puzzle, " ", numbers[puzzle]) })
	return fmt.Sprintf("%-14s %s\n", label, strings.Join(parts, ", "))
}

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
		if parseBytes(text) < megabyte {
			return badValue("memory", "1MB or more, such as 500MB or 4GB", text)
		}
		set(parseBytes(text))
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
	lines := []string{prose.Safe(dir)}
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
