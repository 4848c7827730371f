package screen

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/attempt"
	"budge/solver"
)

// A Study is a job that proves positions. What it finds is read from [solver.Solver.Known].
type Study struct {
	job   Job
	asked []game.Position
}

// Of proves positions in turn, unless that is under way or has been tried: a
// search that has reached its memory's cap is not begun again. Call it after
// every message, with what is still unproved.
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
