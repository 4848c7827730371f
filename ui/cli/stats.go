package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"budge/internal/store"
	"budge/internal/support/display"
	"budge/levels"
)

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Show the levels solved, wins at par, the daily streak and ratings",
		Example: "  budge stats\n  budge stats --json",
		Args:    takes(0, 0),
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")
	cmd.RunE = func(*cobra.Command, []string) error {
		progress := store.Open(a.dirs.State, levels.ParseCode)
		defer progress.Close()
		stats := progress.Stats(time.Now())
		for _, notice := range progress.Notices() {
			a.say(notice)
		}
		if *asJSON {
			return jsonLine(a.console, stats)
		}
		return a.result(statsText(stats))
	}
	return cmd
}

func statsText(s store.Stats) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Levels solved  %d (%d with help)\n", s.Solved, s.Helped)
	fmt.Fprintf(&text, "Wins at par    %d (%d with Left hidden)\n", s.Perfect, s.Blind)
	fmt.Fprintf(&text, "Stars          %d\n", s.UnaidedStars)
	fmt.Fprintf(&text, "Daily streak   %s (best %d)\n", display.Count(s.UnaidedStreak, "day"), s.BestUnaidedStreak)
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
	var parts []string
	for _, puzzle := range slices.Sorted(maps.Keys(numbers)) {
		parts = append(parts, fmt.Sprintf("%s %d", puzzle, numbers[puzzle]))
	}
	return fmt.Sprintf("%-14s %s\n", label, strings.Join(parts, ", "))
}
