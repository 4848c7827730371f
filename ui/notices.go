package ui

import (
	"fmt"
	"slices"
	"time"
)

// notices are what the player must not miss. They are shown over the top of the
// screen until a key is pressed, and repeated on quitting.
type notices struct {
	all    []string
	read   int
	latest time.Time
}

func (n *notices) add(text string, now time.Time) {
	if !slices.Contains(n.all, text) {
		n.all = append(n.all, text)
		n.latest = now
	}
}

// dismiss takes the notices off the screen, once there has been time to read them.
func (n *notices) dismiss(now time.Time) {
	if now.Sub(n.latest) > 3*time.Second {
		n.read = len(n.all)
	}
}

// unread returns the text to show, or "".
func (n *notices) unread() string {
	switch unread := n.all[n.read:]; len(unread) {
	case 0:
		return ""
	case 1:
		return unread[0]
	default:
		return fmt.Sprintf("%s (and %d more, listed when you quit)", unread[0], len(unread)-1)
	}
}
