// Package levels loads levels from the sources that a user names, writes them, and holds the built-in packs.
//
// [Load] streams a source in constant memory, and [Open] keeps millions of levels for browsing.
package levels

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"budge/game"
	"budge/internal/prose"
	"budge/levels/read"
)

// A Level is a starting position with its name. Its text is safe to print.
type Level struct {
	Name string // "Level 3" for the third, if its file gives no name
	Pack string
	Note string // a sentence to show when play begins

	// Position is nil if the level could not be read, and Problem then says why.
	Position game.Position
	Problem  *read.Problem
	// Inferred says how the level was read, where its file left that open.
	Inferred string

	// Only built-in levels have these, since a number in a file is never trusted.
	ID  string
	Par int
}

// Numbered returns the level of an entry that has a number in its file.
func Numbered(e read.Entry, number int) Level {
	name := cmp.Or(e.Name, "Level "+strconv.Itoa(number))
	return Level{Name: name, Pack: e.Pack, Note: e.Note, Position: e.Position, Problem: e.Problem, Inferred: e.Inferred}
}

// Load yields the levels of a source: a file, "-" for [read.Options.Stdin], the id of a built-in level, or
// a code. A level that cannot be read is yielded in its place. An error concerns the whole source, and comes last.
func Load(source string, o read.Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		in, name, err := openSource(source, o.Stdin)
		if err != nil {
			yield(builtInOr(source, err))
			return
		}
		defer in.Close()
		number := 0
		for e, err := range read.Entries(in, name, o) {
			number++
			if err != nil {
				yield(Level{}, err)
			} else if !yield(Numbered(e, number), nil) {
				return
			}
		}
	}
}

// codeSource is what messages call a source that is the level itself.
const codeSource = "code"

// openSource returns the text of a source that is not a built-in level, and its name for messages.
func openSource(source string, stdin io.Reader) (in io.ReadCloser, name string, err error) {
	if source == "-" && stdin != nil {
		return io.NopCloser(stdin), "stdin", nil
	}
	info, err := os.Stat(source)
	switch {
	case err != nil && read.IsBoard(source):
		return io.NopCloser(strings.NewReader(source)), codeSource, nil
	case errors.Is(err, fs.ErrNotExist):
		err = errors.New("there is no such file, and it is not a code or an id from `budge levels`")
	case err != nil:
	case info.IsDir():
		err = errors.New("this is a folder: name a file in it")
	case info.Size() > read.MaxSize:
		err = read.ErrTooLarge
	default:
		if in, err = os.Open(source); err != nil {
			err = fmt.Errorf("it cannot be read: %w", prose.Cause(err))
		}
	}
	if err != nil {
		return nil, "", &read.Problem{Source: prose.Clip(source, 200), Reason: prose.Cause(err).Error()}
	}
	return in, source, nil
}

// Each file is one pack. Their names only set their order.
//
//go:embed packs/*.txt
var packFiles embed.FS

// A Pack is a group of built-in levels.
type Pack struct {
	Name   string
	Levels []Level
}

// BuiltIn returns the packs that come with budge, which all callers share. Each puzzle's are in order of difficulty.
var BuiltIn = sync.OnceValue(func() []Pack { return packsWith("") })

// AllBuiltIn returns the levels of those packs, in order.
var AllBuiltIn = sync.OnceValue(func() (all []Level) {
	for _, pack := range BuiltIn() {
		all = append(all, pack.Levels...)
	}
	return all
})

// packsWith reads the built-in packs that have some text in them.
func packsWith(wanted string) (packs []Pack) {
	files, _ := packFiles.ReadDir("packs")
	for _, file := range files {
		if text, _ := packFiles.ReadFile("packs/" + file.Name()); bytes.Contains(text, []byte(wanted)) {
			var all []Level
			for e := range read.Entries(bytes.NewReader(text), "", read.Options{}) { //nolint:errcheck // the tests play them all
				all = append(all, Level{Name: e.Name, Pack: e.Pack, Note: e.Note, Position: e.Position, ID: e.ID, Par: e.Par})
			}
			packs = append(packs, Pack{all[0].Pack, all})
		}
	}
	return packs
}

// builtInOr returns the built-in level with an id, or else the error.
func builtInOr(id string, err error) (Level, error) {
	for _, pack := range packsWith("id: " + strings.ToLower(id)) {
		if i := slices.IndexFunc(pack.Levels, func(l Level) bool { return strings.EqualFold(l.ID, id) }); i >= 0 {
			return pack.Levels[i], nil
		}
	}
	return Level{}, err
}

// IsBuiltInOrCode reports whether a source stands for levels without being a file.
func IsBuiltInOrCode(source string) bool {
	_, err := builtInOr(source, fs.ErrNotExist)
	return err == nil || read.IsBoard(source)
}
