package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"budge/internal/practice"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/levels/generate"
	"budge/levels/read"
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
		stats := allStats{progress.Stats(time.Now()), mistakesByPuzzle(progress)}
		for _, notice := range progress.Notices() {
			a.say(notice)
		}
		if *asJSON {
			return jsonLine(a.console, stats)
		}
		return a.result(statsText(stats.Stats) + mistakesText(stats.Mistakes))
	}
	return cmd
}

// allStats is what the command prints.
type allStats struct {
	store.Stats
	Mistakes map[string]practice.MistakeStats `json:"mistakes"`
}

// mistakesByPuzzle has an entry for each puzzle with a game whose mistakes were counted.
func mistakesByPuzzle(progress *store.Store) map[string]practice.MistakeStats {
	mistakes := map[string]practice.MistakeStats{}
	for _, puzzle := range generate.Puzzles() {
		if stats := practice.MistakeStatsOf(progress, puzzle); stats.Games > 0 {
			mistakes[puzzle] = stats
		}
	}
	return mistakes
}

func mistakesText(mistakes map[string]practice.MistakeStats) string {
	var text strings.Builder
	for _, puzzle := range generate.Puzzles() {
		if stats, played := mistakes[puzzle]; played {
			text.WriteString("\n\n" + strings.Join(mistakeLines(puzzle, stats), "\n"))
		}
	}
	return text.String()
}

// mistakeLines lists a puzzle's mistakes by kind, each with the command that drills it.
func mistakeLines(puzzle string, stats practice.MistakeStats) []string {
	lines := []string{fmt.Sprintf("The %s: %s", puzzle, stats.TotalText())}
	for _, topic := range practice.Topics(puzzle) {
		if count := stats.Kinds[string(topic.Kind)]; count > 0 {
			lines = append(lines, fmt.Sprintf("%4d  %-15s budge practice %s --kind %s", count, topic.Info().Title, puzzle, topic.Kind))
		}
	}
	return lines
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
	var parts []string
	for _, puzzle := range slices.Sorted(maps.Keys(numbers)) {
		parts = append(parts, fmt.Sprintf("%s %d", puzzle, numbers[puzzle]))
	}
	return fmt.Sprintf("%-14s %s\n", label, strings.Join(parts, ", "))
}
