package generate

import (
	"time"
)

// Difficulties lists the grades of random levels, easiest first.
func Difficulties() []string { return []string{"Easy", "Medium", "Hard", "Expert"} }

// Moves returns the least and the most moves of a puzzle's levels at one of
// [Difficulties], given by its index. For a puzzle that is not one of [Puzzles], the range is empty.
func Moves(puzzle string, difficulty int) (least, most int) {
	g, _ := generatorOf(puzzle)
	return g.Grades[difficulty], g.Grades[difficulty+1] - 1
}

// Daily returns the request for a puzzle's level of the day. The levels get
// harder through the week, from 8 moves on Monday to 20 on Sunday.
func Daily(puzzle string, date time.Time) Request {
	year, month, day := date.Date()
	sinceMonday := int(date.Weekday()+6) % 7
	return Request{Puzzle: puzzle, Moves: 8 + 2*sinceMonday, Seed: uint64(year*10000 + int(month)*100 + day)}
}

// DailyName returns the name of a puzzle's level of the day.
func DailyName(puzzle string, date time.Time) string {
	return "Daily " + puzzle + " " + date.Format(time.DateOnly)
}
