package store

import (
	"maps"
	"slices"
	"time"

	"budge/internal/atomicfile"
)

const dailiesFile = "dailies.json"

// Dailies lists, for each date as YYYY-MM-DD, the daily puzzles that were won.
type Dailies map[string][]string

type dailyFile struct {
	header
	Won Dailies `json:"won"`
}

func (d Dailies) merge(other Dailies) Dailies {
	merged := Dailies{}
	maps.Copy(merged, d)
	for date, puzzles := range other {
		merged[date] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(merged[date], puzzles))))
	}
	return merged
}

// AddDaily notes the win of a daily puzzle, in the background.
func (s *Store) AddDaily(date, puzzle string) {
	s.update(dailiesFile, func(old change) change {
		won := Dailies{date: {puzzle}}
		if old, ok := old.(*dailyFile); ok {
			won = won.merge(old.Won)
		}
		return &dailyFile{Won: won}
	})
}

func (f *dailyFile) write(s *Store, name string) error {
	return atomicfile.Locked(s.dir, func() error {
		old, err := s.readDailies()
		if err != nil {
			return err
		}
		return write(s, name, dailyFile{dailiesFormat.header(), old.merge(f.Won)})
	})
}

func (s *Store) readDailies() (Dailies, error) {
	file, err := read(s, dailiesFormat, dailiesFile, func(file *dailyFile) error {
		for date := range file.Won {
			if _, err := time.Parse(time.DateOnly, date); err != nil {
				return err
			}
		}
		return nil
	})
	return file.Won, err
}

// Dailies returns the daily puzzles that were won.
func (s *Store) Dailies() Dailies {
	pending, _ := s.unwritten()[dailiesFile].(*dailyFile)
	won, _ := s.readDailies() // a notice reports it
	if pending != nil {
		return won.merge(pending.Won)
	}
	return won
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

func (d Dailies) bestStreak() int {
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
