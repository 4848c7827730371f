package tty

import (
	"bytes"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// sleepAfter is how long no message must come before the renderer is put to sleep.
	sleepAfter = 300 * time.Millisecond
	// sleepMark shows nothing, and no other frame holds it.
	sleepMark = "\x1b[0;0;0m"
)

// A sleeper stops Bubble Tea's renderer while nothing happens.
//
// The renderer looks for a new frame on a ticker, which alone costs nearly 2% of a core, and it has
// no way to pause. So an idle view gets sleepMark added, and the renderer's write of that frame does
// not return until the next message. Bubble Tea passes each message through [sleeper.filter] before
// it needs the renderer's lock, so the event loop never waits for a sleeping renderer.
type sleeper struct {
	tea.Model
	timer  *time.Timer // sends a sleepMsg
	marked bool        // only the event loop uses it

	mu    sync.Mutex
	awake chan struct{} // closed by the next message, and nil unless the view is marked
}

// A sleepMsg says that the game has been idle for a while.
type sleepMsg struct{}

// start sends sleepMsg after each pause between messages, until stop is called.
func (s *sleeper) start(send func(tea.Msg)) (stop func()) {
	s.timer = time.AfterFunc(sleepAfter, func() { send(sleepMsg{}) })
	return func() {
		s.timer.Stop()
		s.wake()
	}
}

// filter sees every message first, including those that Bubble Tea keeps to itself.
func (s *sleeper) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	if msg == nil { // a command with no result, which Bubble Tea drops
		return nil
	}
	s.wake()
	if _, idle := msg.(sleepMsg); !idle {
		s.timer.Reset(sleepAfter)
	}
	return msg
}

func (s *sleeper) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	wasMarked := s.marked
	_, idle := msg.(sleepMsg)
	s.marked = idle && !wasMarked
	switch {
	case !idle:
		s.Model, cmd = s.Model.Update(msg)
	case wasMarked: // the renderer writes only a frame that has changed, so the mark must go first
		s.timer.Reset(sleepAfter)
	default:
		s.mu.Lock()
		s.awake = make(chan struct{})
		s.mu.Unlock()
	}
	return s, cmd
}

func (s *sleeper) View() string {
	if s.marked {
		return s.Model.View() + sleepMark
	}
	return s.Model.View()
}

func (s *sleeper) wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.awake != nil {
		close(s.awake)
		s.awake = nil
	}
}

// A rendererOutput is the output, with a write of a marked frame held until the sleeper wakes.
type rendererOutput struct {
	*output
	sleeper *sleeper
}

func (o rendererOutput) Write(p []byte) (int, error) {
	o.sleeper.mu.Lock()
	awake := o.sleeper.awake
	o.sleeper.mu.Unlock()
	n, err := o.output.Write(p)
	if awake != nil && bytes.Contains(p, []byte(sleepMark)) {
		<-awake
	}
	return n, err
}
