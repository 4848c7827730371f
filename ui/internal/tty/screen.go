package tty

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
)

// Placeholder is the view to give Bubble Tea, in place of the frame given to a [Screen].
const Placeholder = "\ue000"

// A Screen paints a frame as soon as there is one, and otherwise sleeps. Bubble
// Tea's own renderer polls: at a rate that answers keys within 16 ms, that costs
// an idle game 2.5% of a core.
//
// Bubble Tea still sets and restores the terminal's modes. It does so through
// the Screen, which thereby knows when it may paint.
type Screen struct {
	*os.File // makes it a terminal in Bubble Tea's eyes
	frames   chan string

	mu    sync.Mutex
	open  bool // the alternate screen is showing
	frame string
	shown []string
}

// NewScreen starts painting on a terminal. Stop it when Bubble Tea has ended.
func NewScreen(terminal *os.File) *Screen {
	s := &Screen{File: terminal, frames: make(chan string, 1)}
	go func() {
		const rest = 3 * time.Millisecond // lets a burst of events share a frame
		for frame := range s.frames {
			s.mu.Lock()
			s.frame = frame
			s.paint()
			s.mu.Unlock()
			time.Sleep(rest)
		}
	}()
	return s
}

// Stop ends the painting.
func (s *Screen) Stop() { close(s.frames) }

// Show replaces any frame that is waiting. It never blocks, and is for one goroutine only.
func (s *Screen) Show(frame string) {
	select {
	case <-s.frames:
	default:
	}
	s.frames <- frame
}

// Write passes on all of Bubble Tea's output but its own frames.
func (s *Screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if bytes.Contains(p, []byte(Placeholder)) { // it wants a repaint, as after a resize
		s.shown = nil
		s.paint()
		return len(p), nil
	}
	switch string(p) {
	case "\x1b[?1049h":
		s.open, s.shown = true, nil
	case "\x1b[?1049l":
		s.open = false
	}
	return s.File.Write(p)
}

// WriteString keeps the file's own method from getting round Write.
func (s *Screen) WriteString(text string) (int, error) { return s.Write([]byte(text)) }

// Invalidate makes the next frame be painted whole.
func (s *Screen) Invalidate() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shown = nil
}

// paint writes the rows that have changed, in one piece.
func (s *Screen) paint() {
	if !s.open || s.frame == "" {
		return
	}
	rows := strings.Split(s.frame, "\n")
	var out []byte
	for y, row := range rows {
		if len(s.shown) != len(rows) || s.shown[y] != row {
			out = fmt.Appendf(out, "\x1b[%d;1H%s", y+1, row)
		}
	}
	if s.shown = rows; out != nil {
		_, _ = s.File.Write(out) // a terminal that has gone sends a hangup
	}
}
