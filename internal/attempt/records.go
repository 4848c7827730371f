package attempt

import (
	"time"

	"budge/game"
	"budge/internal/store"
)

// Records gives the player's results on a level. A [store.Store] reads them from disk each time,
// and a [store.RecordCache] only once.
type Records interface {
	Record(start game.Position) store.Record
	LastWon(start game.Position) time.Time
}
