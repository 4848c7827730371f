package tty

import (
	"errors"
	"os"
)

// A LineEditor is never started on Windows, whose console edits and recalls lines by itself.
type LineEditor struct{}

// NewLineEditor returns an editor that leaves the console alone.
func NewLineEditor(_, _ *os.File, _ string) *LineEditor { return new(LineEditor) }

// Start reports false.
func (*LineEditor) Start() bool { return false }

// ReadLine fails, since the editor has not started.
func (*LineEditor) ReadLine() (string, error) { return "", errors.ErrUnsupported }

// Close does nothing.
func (*LineEditor) Close() {}
