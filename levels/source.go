package levels

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"

	"budge/game"
	"budge/internal/support/display"
	"budge/levels/internal/format"
	"budge/levels/internal/scan"
)

// Load is [Read] for a source as a user names it: a file, "-" for
// [Options.Stdin], the id of a built-in level, or a code.
func Load(source string, o Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		in, name, err := open(source, o)
		if err != nil {
			if l, ok := builtInNamed(source); ok {
				yield(l, nil)
			} else {
				yield(Level{}, err)
			}
			return
		}
		defer in.Close()
		Read(in, name, o)(yield)
	}
}

// codeSource is what messages call a source that is the level itself.
const codeSource = "code"

// open returns the text of a source that is not a built-in level, and its name for messages.
func open(source string, o Options) (io.ReadCloser, string, error) {
	if source == "-" && o.Stdin != nil {
		return io.NopCloser(o.Stdin), "stdin", nil
	}
	refuse := func(reason string) (io.ReadCloser, string, error) {
		return nil, "", &Problem{Source: display.Clip(source, 200), Reason: reason}
	}
	info, err := os.Stat(source)
	switch {
	case err != nil && format.IsBoard(source):
		return io.NopCloser(strings.NewReader(source)), codeSource, nil
	case errors.Is(err, fs.ErrNotExist):
		return refuse("there is no such file, and it is not a code or an id from `budge levels`")
	case err != nil:
		return refuse(format.Cause(err))
	case info.IsDir():
		return refuse("this is a folder: name a file in it")
	case info.Size() > scan.MaxSize:
		return refuse(scan.ErrTooLarge.Error())
	}
	file, err := os.Open(source)
	if err != nil {
		return refuse(format.Cause(err))
	}
	return file, source, nil
}

// ParseCode reads a position from its code.
func ParseCode(code string) (game.Position, error) { return format.ParseCode(code) }
