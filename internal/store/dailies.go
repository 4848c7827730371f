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
	// Helped lists those of Won that have been won only with help.
	Helped Dailies `json:"helped,omitempty"`
}

var sharedDailies = sharedFile[dailyFile]{dailiesFile, dailiesFormat, func(_ *Store, file *dailyFile) error {
	for date := range file.Won {
		if _, err := time.Parse(time.DateOnly, date); err != nil {
			return err
		}
	}
	return nil
}}

// AddDaily notes the unaided win of a daily puzzle, in the background.
func (s *Store) AddDaily(date, puzzle string) {
	sharedDailies.edit(s, func(file *dailyFile) {
		file.Won = file.Won.with(date, puzzle)
		file.Helped.remove(date, puzzle)
	})
}

// AddHelpedDaily notes the helped win of a daily puzzle, in the background. An earlier win of that puzzle stands.
func (s *Store) AddHelpedDaily(date, puzzle string) {
	sharedDailies.edit(s, func(file *dailyFile) {
		if !file.Won.Has(date, puzzle) {
			file.Won = file.Won.with(date, puzzle)
			file.Helped = file.Helped.with(date, puzzle)
		}
	})
}

// Dailies returns the daily puzzles that were won, with or without help.
func (s *Store) Dailies() Dailies { return sharedDailies.load(s).Won }

// UnaidedDailies returns the daily puzzles that count for the streak that the player is shown.
// Version 1 of the file did not record help, so all of its wins count.
func (s *Store) UnaidedDailies() Dailies {
	file := sharedDailies.load(s)
	for date, puzzles := range file.Helped {
		for _, puzzle := range puzzles {
			file.Won.remove(date, puzzle)
		}
	}
	return file.Won
}

// Has reports whether a date's puzzle is listed.
func (d Dailies) Has(date, puzzle string) bool { return slices.Contains(d[date], puzzle) }

// with adds a date's puzzle to d, which may be nil, and returns the map.
func (d Dailies) with(date, puzzle string) Dailies {
	if d == nil {
		d = Dailies{}
	}
	if !d.Has(date, puzzle) {
		d[date] = append(d[date], puzzle)
		slices.Sort(d[date])
	}
	return d
}

func (d Dailies) remove(date, puzzle string) {
	if others := without(d[date], puzzle); len(others) > 0 {
		d[date] = others
	} else {
		delete(d, date)
	}
}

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
