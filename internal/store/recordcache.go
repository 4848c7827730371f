package store

import (
	"os"
	"path/filepath"
	"time"

	"budge/game"
)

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
