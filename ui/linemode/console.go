// Package linemode is the whole game in lines of text, for a screen reader, a
// dumb terminal or a pipe. Its replies hold no escape sequence, and it never redraws them.
package linemode

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/parallel"
	"budge/internal/prose"
	"budge/solver"
)

// longestLine is the most that one line of input may have, in bytes.
const longestLine = 64 << 20

// longestTypedLine is the length to which Linux cuts a line that is typed. The line editor keeps one character more.
const longestTypedLine = 4095

// A Console reads the player's lines and prints the game's replies.
type Console struct {
	// Prompt is printed before each line is read. It is for a person at a terminal.
	Prompt string
	// HideLeft stops the number of moves left from being printed.
	HideLeft bool
	// EditLine, if set, reads the lines in place of the console's input, and prints its own prompt.
	EditLine func() (string, error)
	// PreferMethod makes hints follow the method.
	PreferMethod bool

	services attempt.Services
	in       *bufio.Scanner
	out      io.Writer
	err      error // the first, of reading or writing
	unsaved  bool  // the player has been told that saving fails
}

// New returns a console that reads from in and writes to out.
func New(services attempt.Services, in io.Reader, out io.Writer) *Console {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, longestLine)
	return &Console{services: services, in: lines, out: out}
}

// Say prints each text that is not empty as a line, with control characters and the marks round names removed.
func (c *Console) Say(texts ...string) {
	for _, text := range texts {
		if text != "" && c.err == nil {
			_, c.err = fmt.Fprintln(c.out, prose.Safe(prose.Unmarked(text)))
		}
	}
}

// SayError prints an error as a sentence.
func (c *Console) SayError(err error) { c.Say(prose.Sentence(err.Error())) }

// Read returns the next line that is not blank. It reports false at the end of
// the input, and once reading or writing has failed.
func (c *Console) Read() (string, bool) {
	c.reportStore()
	for c.err == nil {
		line, err := c.readLine()
		if errors.Is(err, io.EOF) {
			break
		}
		c.err = err
		if c.Prompt != "" && len(line) >= longestTypedLine && utf8.RuneCountInString(line) <= longestTypedLine+1 {
			c.Say("A terminal cuts a line at 4,095 characters, so nothing was played. Give the moves in shorter lines.")
			continue
		}
		if line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")); line != "" && err == nil {
			return line, true
		}
	}
	return "", false
}

func (c *Console) readLine() (string, error) {
	if c.EditLine != nil {
		return c.EditLine()
	}
	if _, err := io.WriteString(c.out, c.Prompt); err != nil {
		return "", err
	}
	if !c.in.Scan() {
		return "", cmp.Or(c.in.Err(), io.EOF)
	}
	return c.in.Text(), nil
}

// Err returns why reading or writing failed, or nil.
func (c *Console) Err() error { return c.err }

// reportStore prints the store's notices. It also prints a failure to save, once until saving
// works again.
func (c *Console) reportStore() {
	c.Say(c.services.Store.Notices()...)
	saveErr := c.services.Store.SaveError()
	if saveErr != nil && !c.unsaved {
		c.Say("Not saving: " + saveErr.Error() + ".")
	}
	c.unsaved = saveErr != nil
}

// patience is how long the player is kept waiting for a proof. The search goes on while they think.
const patience = 3 * time.Second

// reviewPatience is how much longer the proofs of a review may take, once the player has been told.
const reviewPatience = 15 * time.Second

// A prover studies positions in the background, and lets the console wait for them.
type prover struct {
	ctx       context.Context
	solver    *solver.Solver
	par, left parallel.Task
	studied   game.Position // the position on the board when the search for Left began
	impatient bool          // a proof has outlasted the wait, so the next is likely to

	shortReviewWait, longReviewWait time.Duration
	reviewTimedOut                  bool
}

func newProver(ctx context.Context, s *solver.Solver) *prover {
	return &prover{ctx: ctx, solver: s, shortReviewWait: patience, longReviewWait: reviewPatience}
}

func (p *prover) stop() {
	p.par.Stop()
	p.left.Stop()
}

// start replaces a search with the study of some positions. What is not proved is said to be so, so it has no error.
func (p *prover) start(search *parallel.Task, positions ...game.Position) {
	search.Stop()
	*search = parallel.Start(p.ctx, func(ctx context.Context) { _ = p.solver.Study(ctx, positions...) })
}

// study starts on an attempt's position, unless it has already.
func (p *prover) study(a *attempt.Attempt) {
	if p.studied != a.Position() {
		p.studied = a.Position()
		p.start(&p.left, a.Unproved()...)
	}
}

// waitUntil waits for a condition, but no longer than the searches run, or than a limit that is not 0.
func (p *prover) waitUntil(limit time.Duration, holds func() bool) {
	timeUp := time.After(cmp.Or(limit, math.MaxInt64))
	for {
		improved, par, left := p.solver.Improved(), p.par.Ending(), p.left.Ending()
		if holds() || par == nil && left == nil {
			return
		}
		select {
		case <-improved:
		case <-par:
		case <-left:
		case <-timeUp:
			return
		}
	}
}

// awaitProofs gives the figures of an attempt a short while to become exact.
func (p *prover) awaitProofs(a *attempt.Attempt) {
	p.study(a)
	proved := func() bool {
		return a.Continuation().Exact() && len(a.Unproved()) == 0 && (a.Par() > 0 || p.par.Ending() == nil)
	}
	limit := patience
	if p.impatient {
		limit /= 10
	}
	p.waitUntil(limit, proved)
	// A table is built once only, and is worth the wait if there is nothing to say without it.
	p.waitUntil(0, func() bool {
		building, _ := p.solver.Cache().Building()
		return building == "" || a.Continuation().Line != nil
	})
	p.impatient = !proved()
}

// awaitLine gives the search a short while to find a line from an attempt's position.
// It reports whether the search is still running.
func (p *prover) awaitLine(a *attempt.Attempt) (searching bool) {
	p.study(a)
	settled := func() bool {
		ahead := a.Continuation()
		return ahead.Line != nil || ahead.Trapped
	}
	p.waitUntil(patience, settled)
	if building, _ := p.solver.Cache().Building(); building != "" {
		p.waitUntil(0, settled) // a puzzle with a table has a line once that is built
	}
	return p.par.Ending() != nil || p.left.Ending() != nil
}
