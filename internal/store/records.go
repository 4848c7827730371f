package store

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"budge/game"
	"budge/internal/atomicfile"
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
	// Target, if it is not 0, takes the place of par for the stars. A lesson on the method has one.
	Target int `json:"target,omitempty"`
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
	fewest := func(a, b int) int { return cmp.Or(min(a, b), a, b) }
	merged := Record{
		Code: cmp.Or(r.Code, other.Code), Name: cmp.Or(r.Name, other.Name), Par: cmp.Or(other.Par, r.Par),
		Unaided: fewest(r.Unaided, other.Unaided), Helped: fewest(r.Helped, other.Helped), Blind: fewest(r.Blind, other.Blind),
		Target: max(r.Target, other.Target),
	}
	if merged.Par > 0 {
		return merged
	}
	bound := max(r.AtLeast, other.AtLeast)
	if bound == fewest(merged.Unaided, merged.Helped) {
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
	s.update(fileOf(recordsDir, start), func(old change) change {
		if old, ok := old.(Record); ok {
			return old.merge(win)
		}
		return win
	})
}

func (r Record) write(s *Store, name string) error {
	return atomicfile.Locked(s.dir, func() error {
		old, err := s.readRecord(name)
		merged := old.merge(r)
		if err != nil || merged.Stars() == 0 {
			return err
		}
		return write(s, name, recordFile{recordFormat.header(), merged})
	})
}

func (s *Store) readRecord(name string) (Record, error) {
	file, err := read(s, recordFormat, name, func(file *recordFile) error {
		if moves, _ := file.Best(); moves < max(file.Par, file.AtLeast, 1) || min(file.Par, file.Helped, file.Blind) < 0 || !strings.Contains(file.Code, ":") {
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

// LastWon returns when a level's record was last written, which every win does. It returns the
// zero time for a level that has not been won.
func (s *Store) LastWon(start game.Position) time.Time {
	name := fileOf(recordsDir, start)
	if _, waiting := s.unwritten()[name]; waiting {
		return s.now()
	}
	info, err := os.Stat(filepath.Join(s.dir, name))
	if err != nil || s.dir == "" {
		return time.Time{}
	}
	return info.ModTime()
}

// Records reads the record of every level that has been won.
func (s *Store) Records() []Record {
	unwritten := s.unwritten()
	var records []Record
	for _, name := range s.filesAndUnwritten(recordsDir) {
		if r := s.record(name, unwritten); r.Stars() > 0 {
			records = append(records, r)
		}
	}
	return records
}

// WonWithoutPar returns the levels that were won before their par was proved. It reads every record.
func (s *Store) WonWithoutPar() (starts []game.Position) {
	for _, r := range s.Records() {
		if r.StarsAreFinal() {
			continue
		}
		if start, err := s.parse(r.Code); err == nil {
			starts = append(starts, start)
		}
	}
	return starts
}

// maxListed is the most records that a [RecordCache] lists. With more, listing them
// takes longer than trying the file of each built-in level.
const maxListed = 1000

// A RecordCache answers many questions about records at once, as the home screen asks them.
// It reads each record at most once, and opens no file that is not there. It does not see later wins.
type RecordCache struct {
	*Store
	stored map[string]bool // the names of all records, or nil if there are too many to list
	read   map[game.Position]Record
}

// CachedRecords returns a new cache.
func (s *Store) CachedRecords() RecordCache {
	c := RecordCache{Store: s, stored: map[string]bool{}, read: map[game.Position]Record{}}
	for _, name := range s.unwrittenNames() { // before the listing, so that a write between the two is not missed
		c.stored[name] = true
	}
	folder, err := os.Open(filepath.Join(s.dir, recordsDir))
	if err != nil {
		return c
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(maxListed)
	for _, name := range names {
		c.stored[recordsDir+"/"+name] = true
	}
	if len(names) == maxListed {
		c.stored = nil
	}
	return c
}

// Record is [Store.Record].
func (c RecordCache) Record(start game.Position) Record {
	record, ok := c.read[start]
	if !ok && c.mayHave(start) {
		record = c.Store.Record(start)
		c.read[start] = record
	}
	return record
}

// LastWon is [Store.LastWon].
func (c RecordCache) LastWon(start game.Position) time.Time {
	if !c.mayHave(start) {
		return time.Time{}
	}
	return c.Store.LastWon(start)
}

func (c RecordCache) mayHave(start game.Position) bool {
	return c.stored == nil || len(c.stored) > 0 && c.stored[fileOf(recordsDir, start)]
}
