package screen

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"
)

// A Job runs one piece of work at a time in the background. Starting another
// cancels the last, whose result is dropped. So does leaving the screen.
type Job struct {
	current context.Context // nil, or ended, while the job is idle
	cancel  context.CancelFunc
}

// Start is the request to run a job's work. The work must not touch the screen:
// its result comes back as a message, unless that is nil.
type Start struct {
	Context context.Context // it ends when the result is no longer wanted
	Stop    context.CancelFunc
	Work    func(ctx context.Context) tea.Msg
}

// Start cancels the job's work, and returns the request that starts the new.
func (j *Job) Start(work func(ctx context.Context) tea.Msg) Reply {
	j.Stop()
	j.current, j.cancel = context.WithCancel(context.Background())
	return Reply{Start{Context: j.current, Stop: j.cancel, Work: work}}
}

// Stop cancels the job's work.
func (j *Job) Stop() {
	if j.cancel != nil {
		j.cancel()
	}
}

// Busy reports whether a result is still to come.
func (j *Job) Busy() bool { return j.current != nil && j.current.Err() == nil }
