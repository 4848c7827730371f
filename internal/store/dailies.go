package store

import (
	"maps"
	"slices"
	"strings"
	"time"

	"budge/game"
)

// Dailies lists, for each date as YYYY-MM-DD, the daily puzzles that were won.
type Dailies map[string][]string

type dailyFile struct {
	Won Dailies `json:"won"`
	// Helped lists those of Won whose first win was helped.
	Helped Dailies `json:"helped,omitempty"`
}

var sharedDailies = sharedFile[dailyFile]{"dailies.json", dailiesFormat, func(_ *Store, file *dailyFile) bool {
	return every(maps.Keys(file.Won), isDate)
}}

// AddDaily notes the win of a daily puzzle, in the background. The first win stands.
func (s *Store) AddDaily(date, puzzle string, helped bool) {
	sharedDailies.edit(s, func(file *dailyFile) {
		if helped && !file.Won.Has(date, puzzle) {
			file.Helped.add(date, puzzle)
		}
		file.Won.add(date, puzzle)
	})
}

// FirstDaily returns the game that counted for a date's puzzle, from the history.
func (s *Store) FirstDaily(date string, start game.Position) (first Saved) {
	if !s.Dailies().Has(date, start.Puzzle()) {
		return Saved{}
	}
	id := levelID(start)
	for _, entry := range s.History() {
		if !strings.Contains(entry.name, id) {
			continue
		}
		if f, ok := s.Finished(entry); ok && f.Daily == date {
			first = f.Saved
		}
	}
	return first
}

// Dailies returns the daily puzzles that were won, with or without help.
func (s *Store) Dailies() Dailies { return sharedDailies.load(s).Won }

// UnaidedDailies returns the daily puzzles that count for the streak that the player is shown.
// Version 1 of the file did not record help, so all of its wins count.
func (s *Store) UnaidedDailies() Dailies {
	file := sharedDailies.load(s)
	for date, puzzles := range file.Won {
		file.Won[date] = slices.DeleteFunc(puzzles, func(puzzle string) bool { return file.Helped.Has(date, puzzle) })
	}
	maps.DeleteFunc(file.Won, func(_ string, puzzles []string) bool { return len(puzzles) == 0 })
	return file.Won
}

// Has reports whether a date's puzzle is listed.
func (d Dailies) Has(date, puzzle string) bool { return slices.Contains(d[date], puzzle) }

func (d *Dailies) add(date, puzzle string) {
	put(d, date, slices.Compact(slices.Sorted(slices.Values(append((*d)[date], puzzle)))))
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
func (d Dailies) BestStreak() (best int) {
	for date := range d {
		day, _ := time.Parse(time.DateOnly, date)
		if len(d[day.AddDate(0, 0, 1).Format(time.DateOnly)]) == 0 { // the last day of a run
			best = max(best, d.Streak(day))
		}
	}
	return best
}
