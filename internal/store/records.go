package store

import (
	"cmp"
	"errors"
	"slices"
	"strings"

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
}

type recordFile struct {
	header
	Record
}

// Best returns the moves of the win that counts, or 0 if there is none. Any
// unaided win outranks a helped one.
func (r Record) Best() (moves int, helped bool) {
	return cmp.Or(r.Unaided, r.Helped), r.Unaided == 0 && r.Helped != 0
}

// Stars returns 3 for par, 2 for near par, 1 for any other win and 0 for none.
func (r Record) Stars() int {
	switch moves, _ := r.Best(); {
	case moves == 0:
		return 0
	case moves <= r.Par:
		return 3
	case r.Par > 0 && moves <= r.Par+max(2, r.Par/4):
		return 2
	}
	return 1
}

// Perfect reports whether par was made without help.
func (r Record) Perfect() bool { return r.Unaided != 0 && r.Unaided == r.Par }

// BlindPar reports whether par was made without help, and with Left hidden throughout.
func (r Record) BlindPar() bool { return r.Blind != 0 && r.Blind == r.Par }

// merge keeps the best of both. The order in which records merge does not
// change the results, so two copies of budge cannot undo each other's.
func (r Record) merge(other Record) Record {
	fewest := func(a, b int) int { return cmp.Or(min(a, b), a, b) }
	return Record{
		Code: cmp.Or(r.Code, other.Code), Name: cmp.Or(r.Name, other.Name), Par: cmp.Or(other.Par, r.Par),
		Unaided: fewest(r.Unaided, other.Unaided), Helped: fewest(r.Helped, other.Helped), Blind: fewest(r.Blind, other.Blind),
	}
}

// Add merges a win into a level's record, in the background.
func (s *Store) Add(start game.Position, win Record) {
	win.Code = start.Code()
	s.update(fileOf(recordsDir, start), func(old change) change {
		if old, ok := old.(Record); ok {
			return old.merge(win)
		}
		return win
	})
}

func (r Record) write(s *Store, name string) error {
	return locked(s.dir, func() error {
		old, err := s.readRecord(name)
		merged := old.merge(r)
		if err != nil || merged.Stars() == 0 {
			return err
		}
		return write(s, name, recordFile{header{version}, merged})
	})
}

func (s *Store) readRecord(name string) (Record, error) {
	file, err := read(s, name, func(file *recordFile) error {
		if moves, _ := file.Best(); moves < max(file.Par, 1) || min(file.Par, file.Helped, file.Blind) < 0 || !strings.Contains(file.Code, ":") {
			return errors.New("the record is impossible")
		}
		return nil
	})
	return file.Record, err
}

func (s *Store) record(name string, unwritten map[string]change) Record {
	r, _ := s.readRecord(name) // a notice reports it
	pending, _ := unwritten[name].(Record)
	return r.merge(pending)
}

// Record returns a level's record.
func (s *Store) Record(start game.Position) Record {
	return s.record(fileOf(recordsDir, start), s.unwritten())
}

// records reads the record of every level that has been won.
func (s *Store) records() []Record {
	unwritten := s.unwritten()
	names := s.files(recordsDir)
	for name, c := range unwritten {
		if _, ok := c.(Record); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	var records []Record
	for _, name := range slices.Compact(names) {
		if r := s.record(name, unwritten); r.Stars() > 0 {
			records = append(records, r)
		}
	}
	return records
}
