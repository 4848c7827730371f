package screen

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/attempt"
	"budge/solver"
)

// A Study is a background job that proves how far positions are from the goal. Its results are read from [solver.Solver.Known].
type Study struct {
	job   Job
	asked []game.Position
}

// Of starts proving the positions, one after another. It does nothing if the same ones
// are being proved or were tried already, so that a search that ran out of memory is
// not repeated. Call it after every message, with the positions that are still unproved.
func (s *Study) Of(prover *solver.Solver, positions ...game.Position) Reply {
	positions = attempt.UnprovedOf(prover, positions)
	if len(positions) == 0 {
		s.Reset()
		return nil
	}
	if slices.Equal(positions, attempt.UnprovedOf(prover, s.asked)) {
		return nil
	}
	s.asked = positions
	return s.job.Start(func(ctx context.Context) tea.Msg {
		for _, p := range positions {
			if err := prover.Study(ctx, p); err != nil {
				return Fail(err)
			}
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
