// Package linemode is the whole game in lines of text, for a screen reader, a
// dumb terminal or a pipe. Its replies hold no escape sequence, and it never redraws them.
package linemode

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"budge/internal/attempt"
	"budge/internal/prose"
)

// longestLine is the most that one line of input may have, in bytes.
const longestLine = 64 << 20

// A LineEditor lets a person edit a line before it is read.
type LineEditor interface {
	// ReadLine returns the next line, or [io.EOF] when the input has ended.
	ReadLine() (string, error)
}

// A Console reads the player's lines and prints the game's replies.
type Console struct {
	// Prompt is printed before each line is read. It is for a person at a terminal.
	Prompt string
	// HideLeft stops the number of moves left from being printed.
	HideLeft bool
	// Editor, if set, reads the lines in place of the console's input, and prints its own prompt.
	Editor LineEditor
	// PreferMethod makes hints follow the method. RememberMethod, if set, stores a change of it.
	PreferMethod   bool
	RememberMethod func(prefers bool) error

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
		if line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")); line != "" && err == nil {
			return line, true
		}
	}
	return "", false
}

func (c *Console) readLine() (string, error) {
	if c.Editor != nil {
		return c.Editor.ReadLine()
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
