package store

import (
	"strconv"
	"strings"
	"time"
)

// Stats sum up the records. Each count is of levels.
type Stats struct {
	Solved     int            `json:"solved"`
	Perfect    int            `json:"perfect"`
	Blind      int            `json:"blind"`
	Helped     int            `json:"helped"`
	Stars      int            `json:"stars"`
	Streak     int            `json:"streak"`
	BestStreak int            `json:"best_streak"`
	Puzzles    map[string]int `json:"puzzles"`
	// Stars and the streaks above count helped wins too. These leave them out, and are what the player is shown.
	UnaidedStars      int `json:"unaided_stars"`
	UnaidedStreak     int `json:"unaided_streak"`
	BestUnaidedStreak int `json:"best_unaided_streak"`
	// OverPar counts unaided bests by their moves over par. The last entry has all
	// the larger ones too.
	OverPar [11]int `json:"over_par"`
	// Ratings and Sprints have an entry for each puzzle that has been played that way.
	Ratings map[string]int `json:"ratings"`
	Sprints map[string]int `json:"sprints"`
}

// Stats reads every record.
func (s *Store) Stats(today time.Time) Stats {
	dailies := s.Dailies()
	stats := Stats{Streak: dailies.Streak(today), BestStreak: dailies.BestStreak(), Puzzles: map[string]int{}}
	unaided := s.UnaidedDailies()
	stats.UnaidedStreak, stats.BestUnaidedStreak = unaided.Streak(today), unaided.BestStreak()
	stats.Ratings, stats.Sprints = map[string]int{}, map[string]int{}
	for _, puzzle := range s.ratedPuzzles() {
		if standing := s.RatingHistory(puzzle); standing.Games > 0 {
			stats.Ratings[puzzle] = standing.Points()
		}
	}
	for puzzle, best := range s.Sprints() {
		stats.Sprints[puzzle] = best.Solved
	}
	tally := func(count *int, counts bool) {
		if counts {
			*count++
		}
	}
	for _, r := range s.Records() {
		moves, helped := r.Best()
		puzzle, _, _ := strings.Cut(r.Code, ":")
		stats.Solved++
		stats.Puzzles[puzzle]++
		stats.Stars += r.Stars()
		stats.UnaidedStars += r.UnaidedStars()
		tally(&stats.Perfect, r.Perfect())
		tally(&stats.Blind, r.BlindPar())
		tally(&stats.Helped, helped)
		tally(&stats.OverPar[min(max(moves-r.Par, 0), len(stats.OverPar)-1)], r.Par > 0 && !helped)
	}
	return stats
}

// OverParLabel names an entry of OverPar.
func (s Stats) OverParLabel(i int) string {
	switch i {
	case 0:
		return "par"
	case len(s.OverPar) - 1:
		return strconv.Itoa(i) + "+"
	}
	return "+" + strconv.Itoa(i)
}
