package ui

import (
	"context"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"
)

// A lane runs one piece of work at a time in the background. Starting another
// cancels the last, and its result is dropped.
type lane struct {
	cancel context.CancelFunc
	run    int
}

// A finishedMsg brings the result of a lane's work to the interface's goroutine.
type finishedMsg struct {
	lane *lane
	run  int
	then func()
}

func (l *lane) busy() bool { return l.cancel != nil }

func (l *lane) stop() {
	if l.cancel != nil {
		l.cancel()
	}
	l.cancel = nil
	l.run++
}

// start runs work in a lane. It returns what to do with its result, which runs
// on the interface's goroutine and may be nil.
func (e *env) start(l *lane, work func(ctx context.Context) (then func())) {
	l.stop()
	ctx, cancel := context.WithCancel(e.ctx)
	l.cancel = cancel
	run := l.run
	e.working++
	e.do(func() (msg tea.Msg) {
		defer func() {
			if cause := recover(); cause != nil {
				msg = finishedMsg{l, run, func() { e.complain(fmt.Errorf("a bug stopped some background work: %v", cause)) }}
			}
		}()
		return finishedMsg{l, run, work(ctx)}
	})
}
