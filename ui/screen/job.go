package screen

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/solver"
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

// A Study is a background job that proves how far positions are from the goal. Its results are read from [solver.Solver.Known].
type Study struct {
	job   Job
	asked []game.Position
}

// Of starts proving the positions, one after another. It does nothing if the same ones
// are being proved or were tried already, so that a search that ran out of memory is
// not repeated. Call it after every message, with the positions that are still unproved.
func (s *Study) Of(prover *solver.Solver, positions ...game.Position) Reply {
	positions = prover.Unproved(positions...)
	if len(positions) == 0 {
		s.Reset()
		return nil
	}
	if slices.Equal(positions, prover.Unproved(s.asked...)) {
		return nil
	}
	s.asked = positions
	return s.job.Start(func(ctx context.Context) tea.Msg {
		if err := prover.Study(ctx, positions...); err != nil {
			return Fail(err)
		}
		return TickMsg{}
	})
}

// Reset stops the study and forgets what it has tried. Call it on [LeaveMsg].
func (s *Study) Reset() {
	s.job.Stop()
	s.asked = nil
}

// Busy reports whether a search is running.
func (s *Study) Busy() bool { return s.job.Busy() }
