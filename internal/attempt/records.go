package attempt

import (
	"time"

	"budge/game"
	"budge/internal/store"
)

// Records gives the player's results on a level. A [store.Store] reads them from disk each time.
type Records interface {
	Record(start game.Position) store.Record
	LastWon(start game.Position) time.Time
}

// Cached returns records that are each read at most once, for a screen that asks several
// questions about the same levels. They do not see later wins.
func Cached(records Records) Records {
	return cachedRecords{records, map[game.Position]store.Record{}}
}

type cachedRecords struct {
	Records
	read map[game.Position]store.Record
}

func (c cachedRecords) Record(start game.Position) store.Record {
	record, ok := c.read[start]
	if !ok {
		record = c.Records.Record(start)
		c.read[start] = record
	}
	return record
}
