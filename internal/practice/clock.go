package practice

import (
	"fmt"
	"sync"
	"time"
)

// maxTick is the longest gap between two ticks that is counted. A longer one means that the
// program or the machine was suspended, or that the system clock was set.
const maxTick = 2 * time.Second

// A Clock counts down the time in which the player can see the board. While it runs, call Tick at
// least once a second. It is safe for concurrent use.
type Clock struct {
	mu       sync.Mutex
	left     time.Duration
	running  bool
	lastTick time.Time
}

// Run starts or stops the clock.
func (c *Clock) Run(running bool, now time.Time) {
	c.Tick(now)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running = running
}

// Tick deducts the time since the last tick, if the clock is running.
func (c *Clock) Tick(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if passed := now.Sub(c.lastTick); c.running && passed > 0 && passed <= maxTick {
		c.left -= passed
	}
	c.lastTick = now
}

func (c *Clock) deduct(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.left -= d
}

// Left returns the time that is left.
func (c *Clock) Left() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return max(c.left, 0)
}

// String shows the time left as minutes and seconds, and 0:00 only once there is none.
func (c *Clock) String() string {
	seconds := int((c.Left() + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
