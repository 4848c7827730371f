package lotsearch

import (
	"errors"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"budge/internal/crash"
)

// ErrFull says that a search has stopped at the cap.
var ErrFull = errors.New("the search has reached its memory cap")

const (
	// allowance is what each account may hold outside the cap, so that a large search cannot
	// starve a small one.
	allowance = 1 << 20
	// programBytes is the part of the cap that is left for all that is not a search.
	programBytes = 24 << 20
	// reserve is the most that is kept back from bulk accounts, for the others.
	reserve = 96 << 20
	// worthReturning is how much garbage is handed back to the system without waiting for the collector.
	worthReturning = 32 << 20
)

// A Budget is a cap and what has been taken from it. It is safe for concurrent use.
type Budget struct {
	cap, held atomic.Int64
	mu        sync.Mutex // makes each change one step, and guards garbage
	garbage   int64      // given back, but perhaps not yet collected
}

// NewBudget returns a budget with a cap of 1 GB, or less if GOMEMLIMIT or a container allows less.
func NewBudget() *Budget {
	b := new(Budget)
	b.SetCap(defaultCap())
	return b
}

// defaultCap leaves a quarter of a container's limit for the tables, the level lists and its other
// processes, since a process that passes that limit is killed.
var defaultCap = sync.OnceValue(func() int64 {
	limit := min(1<<30, debug.SetMemoryLimit(-1)) // a negative limit only reads what GOMEMLIMIT has set
	if container, err := memlimit.FromCgroup(); err == nil {
		limit = min(limit, int64(container/4*3))
	}
	return limit
})

// SetCap sets the cap in bytes.
func (b *Budget) SetCap(bytes int64) { b.cap.Store(bytes) }

// Cap returns the cap in bytes.
func (b *Budget) Cap() int64 { return b.cap.Load() }

// Room returns the most that the searches may hold together. A sixteenth of the cap allows for the runtime's own records.
func (b *Budget) Room() int64 { return max(b.Cap()-b.Cap()/16-programBytes, b.Cap()/4) }

// Held returns what the searches hold now.
func (b *Budget) Held() int64 { return b.held.Load() }

// change records that an account's share has grown or shrunk, unless that would pass the cap.
func (b *Budget) change(by int64, bulk bool) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	room := b.Room()
	if bulk {
		room -= min(room/2, reserve)
	}
	if by > 0 && b.Held()+by > room {
		return ErrFull
	}
	b.held.Add(by)
	b.garbage += max(-by, 0)
	if by > 0 && b.Held()+b.garbage > b.Room() {
		debug.FreeOSMemory()
		b.garbage = 0
	}
	return nil
}

// ReleaseGarbage hands garbage back to the system, in the background, if there is much.
func (b *Budget) ReleaseGarbage() {
	crash.Go(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if b.garbage >= worthReturning {
			debug.FreeOSMemory()
			b.garbage = 0
		}
	})
}

// An Account is one search's share of a budget. It is for one goroutine at a time.
type Account struct {
	budget *Budget
	held   int64
	bulk   bool
}

// Open returns an empty account.
func (b *Budget) Open() *Account { return &Account{budget: b} }

// OpenBulk returns an empty account for a search that stores positions, and so grows
// without end. It is refused early, to leave room for the searches that need little.
func (b *Budget) OpenBulk() *Account { return &Account{budget: b, bulk: true} }

// Take asks for some bytes before they are allocated. It returns [ErrFull] or nil.
func (a *Account) Take(bytes int) error { return a.Hold(a.held + int64(bytes)) }

// Give returns bytes that are no longer referred to.
func (a *Account) Give(bytes int) { _ = a.Hold(a.held - int64(bytes)) } // shrinking cannot fail

// Close returns all that the account holds.
func (a *Account) Close() { _ = a.Hold(0) }

// Hold sets the account's total. It returns [ErrFull] or nil.
func (a *Account) Hold(bytes int64) error {
	if by := max(bytes, allowance) - max(a.held, allowance); by != 0 {
		if err := a.budget.change(by, a.bulk); err != nil {
			return err
		}
	}
	a.held = bytes
	return nil
}
