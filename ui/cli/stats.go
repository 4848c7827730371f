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
		stats := allStats{progress.Stats(time.Now()), map[string]practice.MistakeStats{}}
		paragraphs := []string{statsText(stats.Stats)}
		for _, puzzle := range generate.Puzzles() {
			if mistakes := practice.MistakeStatsOf(progress, puzzle); mistakes.Games > 0 {
				stats.Mistakes[puzzle] = mistakes
				paragraphs = append(paragraphs, mistakesText(puzzle, mistakes))
			}
		}
		for _, notice := range progress.Notices() {
			a.say(notice)
		}
		if *asJSON {
			return a.lines(jsonOf(stats))
		}
		return a.result(strings.Join(paragraphs, "\n\n"))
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
	lines := []string{fmt.Sprintf("The %s: %s", puzzle, stats.TotalText())}
	for _, topic := range practice.Topics(puzzle) {
		if count := stats.Kinds[string(topic.Kind)]; count > 0 {
			lines = append(lines, fmt.Sprintf("%4d  %-15s budge practice %s --kind %s", count, topic.Info().Title, puzzle, topic.Kind))
		}
	}
	return strings.Join(lines, "\n")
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
