package practice

import (
	"fmt"
	"time"
)

// longestTick is the most that passes between two readings of a running clock. A longer
// gap means that the program or the machine was stopped, or that the time was set.
const longestTick = 2 * time.Second

// A Clock counts down the time in which the player can see the board. While it
// runs, it must be given the time at least once a second.
type Clock struct {
	left    time.Duration
	running bool
	read    time.Time
}

// Run starts or stops the clock.
func (c *Clock) Run(running bool, now time.Time) {
	c.Tick(now)
	c.running = running
}

// Tick takes in the time.
func (c *Clock) Tick(now time.Time) {
	if passed := now.Sub(c.read); c.running && passed > 0 && passed <= longestTick {
		c.charge(passed)
	}
	c.read = now
}

func (c *Clock) charge(d time.Duration) { c.left = max(c.left-d, 0) }

// Running reports whether the clock has been started and not stopped.
func (c *Clock) Running() bool { return c.running }

// Left returns the time that is left.
func (c *Clock) Left() time.Duration { return c.left }

// String shows the time left as minutes and seconds, and 0:00 only once there is none.
func (c *Clock) String() string {
	seconds := int((c.left + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
