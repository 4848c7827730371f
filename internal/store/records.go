package store

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"budge/game"
)

const recordsDir = "records"

// A Record is the best results on one level. The zero Record has no win.
type Record struct {
	Code string `json:"code"`
	Name string `json:"name"`
	// Par is 0 until it is proved, which for a hard garden may be after a win.
	Par int `json:"par"`
	// The fewest moves of a win of each kind, or 0 if there is none.
	Unaided int `json:"unaided"`
	Helped  int `json:"helped"`
	Blind   int `json:"blind"` // unaided, and with Left hidden throughout
	// AtLeast is the proved lower bound on par, for as long as Par is 0.
	AtLeast int `json:"at_least,omitempty"`
	// Target, if it is not 0, takes the place of par for the stars. A lesson on the method has one, and so has a full shuffle.
	Target int `json:"target,omitempty"`
}

// Best returns the moves of the win that counts, or 0 if there is none. Any
// unaided win outranks a helped one.
func (r Record) Best() (moves int, helped bool) {
	return cmp.Or(r.Unaided, r.Helped), r.Unaided == 0 && r.Helped != 0
}

// NearPar returns the most moves that earn two stars.
func NearPar(par int) int { return par + max(2, par/4) }

// Stars returns 3 for par, 2 for near par, 1 for any other win and 0 for none.
// Until par is proved, it counts from the lower bound, so the stars can only rise.
func (r Record) Stars() int {
	moves, _ := r.Best()
	par := cmp.Or(r.Target, r.Par, r.AtLeast)
	switch {
	case moves == 0:
		return 0
	case moves <= par:
		return 3
	case par > 0 && moves <= NearPar(par):
		return 2
	}
	return 1
}

// UnaidedStars returns the stars that the player is shown. A helped win has none.
func (r Record) UnaidedStars() int {
	if r.Unaided == 0 {
		return 0
	}
	return r.Stars()
}

// Won reports whether the level has been won, with or without help.
func (r Record) Won() bool { return r.Stars() > 0 }

// StarsAreFinal reports whether the stars are final. If not, the proof of par may add to them.
func (r Record) StarsAreFinal() bool { return r.Par > 0 || r.Target > 0 || r.Stars() == 0 }

// Perfect reports whether par was made without help.
func (r Record) Perfect() bool { return r.Unaided != 0 && r.Unaided == r.Par }

// BlindPar reports whether par was made without help, and with Left hidden throughout.
func (r Record) BlindPar() bool { return r.Blind != 0 && r.Blind == r.Par }

// merge keeps the best of both. The order in which records merge does not
// change the results, so two copies of budge cannot undo each other's.
func (r Record) merge(other Record) Record {
	merged := Record{
		Code: cmp.Or(r.Code, other.Code), Name: cmp.Or(r.Name, other.Name), Par: cmp.Or(other.Par, r.Par),
		Unaided: least(r.Unaided, other.Unaided), Helped: least(r.Helped, other.Helped), Blind: least(r.Blind, other.Blind),
		Target: max(r.Target, other.Target),
	}
	if merged.Par > 0 {
		return merged
	}
	bound := max(r.AtLeast, other.AtLeast)
	if bound == least(merged.Unaided, merged.Helped) {
		merged.Par = bound // a win as short as the bound is the proof
	} else {
		merged.AtLeast = bound
	}
	return merged
}

// Add merges a win into a level's record, in the background. A Record with only Par or AtLeast set
// adds that proof to an earlier win.
func (s *Store) Add(start game.Position, win Record) {
	win.Code = start.Code()
	sharedRecord(fileOf(recordsDir, start)).edit(s, func(file *Record) { *file = file.merge(win) })
}

func sharedRecord(name string) sharedFile[Record] {
	return sharedFile[Record]{name, firstFormat, func(_ *Store, file *Record) bool {
		moves, _ := file.Best()
		return moves >= max(file.Par, file.AtLeast, 1) && min(file.Par, file.Helped, file.Blind) >= 0 && strings.Contains(file.Code, ":")
	}}
}

// Record returns a level's record.
func (s *Store) Record(start game.Position) Record {
	return sharedRecord(fileOf(recordsDir, start)).load(s)
}

// LastWon returns when a level's record was last written, which every win does, or the zero time.
func (s *Store) LastWon(start game.Position) time.Time { return s.savedAt(fileOf(recordsDir, start)) }

// Records reads the record of every level that has been won.
func (s *Store) Records() (records []Record) {
	for _, name := range s.filesAndUnwritten(recordsDir) {
		if r := sharedRecord(name).load(s); r.Won() {
			records = append(records, r)
		}
	}
	return records
}

// WonWithoutPar returns the levels that were won before their par was proved. It reads every record.
func (s *Store) WonWithoutPar() (starts []game.Position) {
	for _, r := range slices.DeleteFunc(s.Records(), Record.StarsAreFinal) {
		if start, err := s.parse(r.Code); err == nil {
			starts = append(starts, start)
		}
	}
	return starts
}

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
	dailies, unaided := s.Dailies(), s.UnaidedDailies()
	stats := Stats{
		Streak: dailies.Streak(today), BestStreak: dailies.BestStreak(), UnaidedStreak: unaided.Streak(today), BestUnaidedStreak: unaided.BestStreak(),
		Puzzles: map[string]int{}, Ratings: map[string]int{}, Sprints: map[string]int{},
	}
	for _, name := range s.filesAndUnwritten(ratingsDir) {
		puzzle := strings.TrimSuffix(path.Base(name), ".json")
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
		tally(&stats.OverPar[min(max(moves-r.Par, 0), len(stats.OverPar)-1)], r.Par > 0 && r.Target == 0 && !helped)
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
