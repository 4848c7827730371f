package practice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/practice/drill"
	"budge/internal/store"
	"budge/internal/support/display"
)

// MistakeStats sum up the mistakes in the player's latest games at one puzzle.
type MistakeStats struct {
	Games int            `json:"games"`
	Total int            `json:"total"`
	Kinds map[string]int `json:"kinds"`
	// Trend is nil until there are enough wins to compare.
	Trend *Trend `json:"trend"`
	// Weaknesses are the kinds that are a significantly larger share of the player's mistakes than of other people's.
	Weaknesses []string `json:"weaknesses"`

	puzzle string
	wins   int // those that count for the trend
}

// A Trend compares the mistakes in the earlier and the later half of the player's unaided wins.
type Trend struct {
	Games int `json:"games"` // in each half
	// Earlier and Later are the mistakes per 100 moves, averaged over the games of each half.
	Earlier   int       `json:"earlier"`
	Later     int       `json:"later"`
	Direction Direction `json:"direction"`
}

// A Direction says whether mistakes are getting fewer.
type Direction string

// The directions.
const (
	Fewer   Direction = "fewer"
	More    Direction = "more"
	Unclear Direction = "unclear" // the difference could be chance
)

const (
	// Levels below minTrendPar are left out of the trend. They leave little room for a
	// mistake, so a lesson or a sprint would look like progress.
	minTrendPar = 6
	// minTrendGames is the fewest wins for which the rank test's normal approximation is fair.
	minTrendGames = 12
	// trendZ is the critical value of a two-sided test at the 5% level.
	trendZ = 1.96
	// minWeaknessGames is the fewest games with mistakes from which a weakness is named.
	minWeaknessGames = 10
	// weaknessZ is the critical value of a one-sided test at the 1% level, which is 5% over five kinds.
	weaknessZ = 2.326
)

// MistakeStatsOf reads the counts of a puzzle's mistakes.
func MistakeStatsOf(s *store.Store, puzzle string) MistakeStats {
	return mistakeStats(puzzle, s.MistakeCounts(puzzle))
}

func mistakeStats(puzzle string, games []store.MistakeCount) MistakeStats {
	stats := MistakeStats{Games: len(games), Kinds: map[string]int{}, Weaknesses: []string{}, puzzle: puzzle}
	for _, t := range Topics(puzzle) {
		stats.Kinds[string(t.Kind)] = 0
		if t.Share > 0 && isWeakness(games, string(t.Kind), t.Share) {
			stats.Weaknesses = append(stats.Weaknesses, string(t.Kind))
		}
	}
	var rates []float64
	for _, g := range games {
		stats.Total += g.Mistakes()
		for kind, n := range g.Kinds {
			stats.Kinds[kind] += n
		}
		if g.UnaidedWin && g.Par >= minTrendPar && g.Moves > 0 {
			rates = append(rates, 100*float64(g.Mistakes())/float64(g.Moves))
		}
	}
	stats.wins = len(rates)
	stats.Trend = trendOf(rates)
	return stats
}

// trendOf compares the two halves of the games' rates of mistakes.
func trendOf(rates []float64) *Trend {
	if len(rates) < minTrendGames {
		return nil
	}
	half := len(rates) / 2
	earlier, later := rates[:half], rates[len(rates)-half:]
	trend := &Trend{Games: half, Earlier: roundedMean(earlier), Later: roundedMean(later), Direction: Unclear}
	switch z := mannWhitneyZ(earlier, later); {
	case z < -trendZ && trend.Later < trend.Earlier:
		trend.Direction = Fewer
	case z > trendZ && trend.Later > trend.Earlier:
		trend.Direction = More
	}
	return trend
}

// isWeakness tests whether a kind's share of the mistakes is above the usual share. The mistakes of one
// game are not independent, so each game gives one observation: how many more of the kind it had than usual.
func isWeakness(games []store.MistakeCount, kind string, usual float64) bool {
	var excesses []float64
	for _, g := range games {
		if classified := g.Mistakes() - g.Kinds[attempt.UnknownKind]; classified > 0 {
			excesses = append(excesses, float64(g.Kinds[kind])-usual*float64(classified))
		}
	}
	return len(excesses) >= minWeaknessGames && scoreZ(excesses) > weaknessZ
}

// TotalText counts the mistakes, as in "12 mistakes in 5 games".
func (s MistakeStats) TotalText() string {
	if s.Games == 0 {
		return "No game counted yet"
	}
	text := display.Count(s.Total, "mistake") + " in " + display.Count(s.Games, "game")
	if s.Games == store.MaxCountedGames {
		text = fmt.Sprintf("%s in the last %d games", display.Count(s.Total, "mistake"), s.Games)
	}
	if unknown := s.Kinds[attempt.UnknownKind]; unknown > 0 {
		text += fmt.Sprintf(", %d of no proved kind", unknown)
	}
	return text
}

// TrendText says whether the mistakes are getting fewer, in a sentence.
func (s MistakeStats) TrendText() string {
	if s.Trend == nil {
		return fmt.Sprintf("A trend needs %s without help, at par %d or more.", display.Count(minTrendGames-s.wins, "more win"), minTrendPar)
	}
	verdict := map[Direction]string{Fewer: "Getting fewer", More: "Getting more frequent", Unclear: "No clear change"}[s.Trend.Direction]
	return fmt.Sprintf("%s: %d per 100 moves in your last %d wins, and %d before.", verdict, s.Trend.Later, s.Trend.Games, s.Trend.Earlier)
}

// HasBaseline reports whether it is known which mistakes other people make at the puzzle.
func (s MistakeStats) HasBaseline() bool {
	return slices.ContainsFunc(Topics(s.puzzle), func(t drill.Topic) bool { return t.Share > 0 })
}

// WeaknessText compares the player's mix of mistakes with other people's, in a sentence. It is ""
// if there is nothing to compare.
func (s MistakeStats) WeaknessText() string {
	if !s.HasBaseline() || s.Total == 0 {
		return ""
	}
	if s.Games < minWeaknessGames {
		return "Too few games to compare you with other people."
	}
	if len(s.Weaknesses) == 0 {
		return "Nothing shows that your mix differs from other people's."
	}
	var titles []string
	for _, kind := range s.Weaknesses {
		info, _ := explain.InfoOf(s.puzzle, explain.MistakeKind(kind))
		titles = append(titles, strconv.Quote(info.Title))
	}
	return "Your weakness, compared with other people: " + strings.Join(titles, " and ") + "."
}
