package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/charmbracelet/x/term"

	"budge/internal/parallel"
	"budge/internal/prose"
)

// A console keeps results, messages and the progress line from running into
// each other. It is safe for concurrent use.
type console struct {
	mu        sync.Mutex
	drawn     int         // the width of the progress line on the screen
	unwritten error       // the first failure to write a result, which every later one returns too
	typed     atomic.Bool // input is being typed, which a progress line would overwrite

	stdinUsed atomic.Bool // for levels or moves
	lineMode  bool        // which has no progress line, since it never redraws
}

// stdin is standard input, read for a console.
type stdin struct{ *console }

func (in stdin) Read(p []byte) (int, error) {
	in.stdinUsed.Store(true)
	if isTerminal(os.Stdin) {
		in.typed.Store(true)
		defer in.typed.Store(false)
	}
	return os.Stdin.Read(p)
}

func (c *console) erase() {
	if c.drawn > 0 {
		fmt.Fprint(os.Stderr, "\r"+strings.Repeat(" ", c.drawn)+"\r")
		c.drawn = 0
	}
}

// result writes a line, or several, to standard output. Pieces are named as in notation.
func (c *console) result(text string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.drawn > 0 && isTerminal(os.Stdout) {
		c.erase()
	}
	_, err := os.Stdout.WriteString(prose.Unmarked(text) + "\n")
	c.unwritten = cmp.Or(c.unwritten, err)
	return c.unwritten
}

// say writes a message to standard error.
func (c *console) say(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	fmt.Fprintln(os.Stderr, "budge: "+prose.Safe(prose.Unmarked(text)))
}

func isTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) }

// jsonOf writes a value as a line of JSON.
func jsonOf[Value any](value Value) string {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // every value that budge prints can be encoded
	return line.String()
}

// working shows the status, or the table being built, on standard error if that
// is a terminal, until done is called. Meanwhile an interrupt ends the program
// at once, between two whole results.
func (a *app) working(status func() string) (done func()) {
	interrupt := make(chan os.Signal, 1)
	signal.Notify(interrupt, os.Interrupt, syscall.SIGTERM)
	var frames <-chan time.Time
	if isTerminal(os.Stderr) && !isDumb() && !a.lineMode {
		frames = time.Tick(100 * time.Millisecond)
	}
	return parallel.Start(context.Background(), func(ctx context.Context) {
		defer signal.Stop(interrupt)
		for start := time.Now(); ; {
			select {
			case <-frames:
				a.drawProgress(fmt.Sprintf("%s (%.0f s)", status(), time.Since(start).Seconds()))
			case <-interrupt:
				a.lockUnlessStuck()
				a.erase()
				fmt.Fprintln(os.Stderr, "budge: interrupted")
				os.Exit(exitInterrupted)
			case <-ctx.Done():
				a.mu.Lock()
				a.erase()
				a.mu.Unlock()
				return
			}
		}
	}).Stop
}

// lockUnlessStuck gives up on a result that is blocked by a full pipe.
func (c *console) lockUnlessStuck() {
	for tries := 0; !c.mu.TryLock() && tries < 100; tries++ {
		time.Sleep(time.Millisecond)
	}
}

func (a *app) drawProgress(text string) {
	if name, done := a.solver.Cache().Building(); name != "" {
		text = fmt.Sprintf("Building the %s table [%-20s] %.0f%%", name, strings.Repeat("#", int(done*20)), done*100)
	}
	if a.typed.Load() || !a.mu.TryLock() {
		return
	}
	defer a.mu.Unlock()
	a.erase()
	fmt.Fprint(os.Stderr, text)
	a.drawn = len(text)
}

// lines writes text that is empty or ends with a line break.
func (c *console) lines(text string) error {
	if text == "" {
		return nil
	}
	return c.result(strings.TrimSuffix(text, "\n"))
}
