package store

import (
	"maps"
	"slices"
	"time"
)

const dailiesFile = "dailies.json"

// Dailies lists, for each date as YYYY-MM-DD, the daily puzzles that were won.
type Dailies map[string][]string

type dailyFile struct {
	header
	Won Dailies `json:"won"`
}

var sharedDailies = sharedFile[dailyFile]{dailiesFile, dailiesFormat, func(_ *Store, file *dailyFile) error {
	for date := range file.Won {
		if _, err := time.Parse(time.DateOnly, date); err != nil {
			return err
		}
	}
	return nil
}}

// AddDaily notes the win of a daily puzzle, in the background.
func (s *Store) AddDaily(date, puzzle string) {
	sharedDailies.edit(s, func(file *dailyFile) {
		if file.Won == nil {
			file.Won = Dailies{}
		}
		won := slices.Concat(file.Won[date], []string{puzzle})
		slices.Sort(won)
		file.Won[date] = slices.Compact(won)
	})
}

// Dailies returns the daily puzzles that were won.
func (s *Store) Dailies() Dailies { return sharedDailies.load(s).Won }

// Streak returns the number of days in a row, up to today, with a daily puzzle
// won. Today does not break the streak before it is over.
func (d Dailies) Streak(today time.Time) int {
	year, month, day := today.Date()
	won := func(daysAgo int) bool {
		return len(d[time.Date(year, month, day-daysAgo, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)]) > 0
	}
	n := 0
	for won(n + 1) {
		n++
	}
	if won(0) {
		n++
	}
	return n
}

// BestStreak returns the most days in a row that there have been.
func (d Dailies) BestStreak() int {
	best, length := 0, 0
	var last time.Time
	for _, date := range slices.Sorted(maps.Keys(d)) {
		day, _ := time.Parse(time.DateOnly, date)
		if day.Sub(last) != 24*time.Hour {
			length = 0
		}
		last, length = day, length+1
		best = max(best, length)
	}
	return best
}
