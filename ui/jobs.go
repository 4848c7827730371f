package ui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/internal/crash"
	"budge/levels"
	"budge/solver"
	"budge/ui/browse"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A doneMsg brings the result of some work to the interface's goroutine.
type doneMsg struct {
	job    screen.Start
	result tea.Msg
}

// run starts a job of the entered screen.
func (r *root) run(job screen.Start) {
	r.jobs = slices.DeleteFunc(r.jobs, func(old screen.Start) bool { return old.Context.Err() != nil })
	r.jobs = append(r.jobs, job)
	r.launch(job)
}

func (r *root) launch(job screen.Start) {
	r.working++
	r.do(func() tea.Msg {
		defer context.AfterFunc(r.ctx, job.Stop)()
		var result tea.Msg
		if bug := crash.Catch(func() { result = job.Work(job.Context) }); bug != nil {
			result = screen.Fail(fmt.Errorf("%w; the details come when you quit", bug))
		}
		return doneMsg{job, result}
	})
}

func (r *root) stopJobs() {
	for _, job := range r.jobs {
		job.Stop()
	}
	r.jobs = nil
}

// deliver hands on a job's result, unless the job has been stopped in the meantime.
func (r *root) deliver(done doneMsg) {
	r.working--
	if done.job.Context.Err() != nil {
		return
	}
	done.job.Stop()
	if busy, ok := r.dialog.(*busyDialog); ok && !busy.job.Busy() {
		r.dialog = nil
	}
	switch result := done.result.(type) {
	case nil:
	case screen.Reply:
		r.perform(result)
	case screen.Request:
		r.perform(screen.Reply{result})
	case browse.Source:
		r.openSource(result)
	default:
		r.send(result)
	}
}

func (r *root) openSource(source browse.Source) {
	if _, takes := r.top().(screen.LevelTaker); !takes {
		r.perform(browse.Open(r.services, source))
		return
	}
	r.perform(browse.WithLevel(r.services, source, 0, func(l levels.Level) screen.Reply {
		return screen.Reply{screen.Send{Msg: screen.LevelMsg{Level: l}}}
	}))
}

// A busyDialog shows that the player is waiting for something, and lets them give up.
type busyDialog struct {
	doing  string
	solver *solver.Solver
	job    screen.Job
}

func (r *root) await(request screen.Await) {
	busy := &busyDialog{doing: request.Doing, solver: r.services.Solver}
	r.dialog = busy
	started := busy.job.Start(func(ctx context.Context) tea.Msg {
		result, err := request.Work(ctx)
		if err != nil {
			return screen.Fail(err)
		}
		return result
	})
	r.launch(started[0].(screen.Start)) // it is the dialog's job, and outlives a change of screen
}

func (d *busyDialog) Update(_ screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
	if pressed.Action == keys.Back {
		d.job.Stop()
	}
	return nil, !d.job.Busy()
}

func (d *busyDialog) View(w screen.Window) string {
	return style.Centre(w.Write(style.Accent, cmp.Or(widget.Building(d.solver), d.doing+" "+w.Spinner)), w.Width)
}

func (d *busyDialog) Keys(w screen.Window) []key.Binding {
	return []key.Binding{w.Keys.Help(keys.Back, "cancel"), w.Keys.Help(keys.Quit, "quit")}
}

// settleRecords looks for the pars of levels that were won, and left, before
// their proofs came. It starts late and gives each a while, since nobody is waiting for it.
func (r *root) settleRecords() tea.Msg {
	const delay, patience = 2 * time.Second, 10 * time.Second
	select {
	case <-time.After(delay):
	case <-r.ctx.Done():
		return nil
	}
	attempt.ProveMissingPars(r.ctx, r.services.Services, patience)
	return nil
}
