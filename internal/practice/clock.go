package practice

import (
	"fmt"
	"sync"
	"time"
)

// longestTick is the most that passes between two readings of a running clock. A longer
// gap means that the program or the machine was stopped, or that the time was set.
const longestTick = 2 * time.Second

// A Clock counts down the time in which the player can see the board. While it
// runs, it must be given the time at least once a second. It is safe for concurrent use.
type Clock struct {
	mu      sync.Mutex
	left    time.Duration
	running bool
	read    time.Time
}

// Run starts or stops the clock.
func (c *Clock) Run(running bool, now time.Time) {
	c.Tick(now)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running = running
}

// Tick takes in the time.
func (c *Clock) Tick(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if passed := now.Sub(c.read); c.running && passed > 0 && passed <= longestTick {
		c.left -= passed
	}
	c.read = now
}

func (c *Clock) charge(d time.Duration) {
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
