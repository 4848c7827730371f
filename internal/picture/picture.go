// Package picture draws positions, packs and lines of moves as SVG, PNG and GIF.
//
// Each puzzle draws its board as vector shapes, in a package below this one. This
// package lays boards and words out on a page, which can be written in any format.
package picture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"budge/game"
	"budge/internal/atomicfile"
	"budge/internal/picture/vector"
	"budge/levels"
)

// A Format is a kind of picture file, named by its ending.
type Format string

// The formats. Only a GIF moves.
const (
	SVG Format = ".svg"
	PNG Format = ".png"
	GIF Format = ".gif"
)

// ErrFormat is the error for a file name that asks for no format.
var ErrFormat = errors.New("the name must end in .svg, .png or .gif")

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch format := Format(strings.ToLower(filepath.Ext(path))); format {
	case SVG, PNG, GIF:
		return format, nil
	}
	return "", ErrFormat
}

// A Card is a position with the words that go with it, any of which may be empty.
type Card struct {
	Position game.Position
	Title    string
	Detail   string // a few words under the title
	Note     string // a sentence or two
	move     game.Move
}

// CardOf returns a readable level with its name and note, and its pack and par if it has them.
func CardOf(l levels.Level) Card {
	c := Card{Position: l.Position, Title: l.Name, Detail: l.Pack, Note: l.Note}
	if l.Par > 0 {
		c.Detail += fmt.Sprintf(" · par %d", l.Par)
	}
	return c
}

// A File is a finished picture.
type File struct {
	Data []byte
	// Missing is a character that the fonts lack, and that is drawn as a box, or 0.
	Missing rune
}

// Still draws one position as SVG or PNG.
func Still(format Format, colors Palette, c Card) (File, error) {
	return encode(format, singlePage(&colors, c))
}

// Sheet draws up to [MaxCards] positions on a page, as SVG or PNG.
func Sheet(format Format, colors Palette, title string, cards []Card) (File, error) {
	if len(cards) > MaxCards {
		return File{}, ErrTooManyCards
	}
	return encode(format, sheet(&colors, Card{Title: title}, cards))
}

// Moves draws a line: as a GIF that plays it, or as a sheet with a board for each move.
func Moves(ctx context.Context, format Format, colors Palette, line Line) (File, error) {
	steps, err := line.steps()
	switch {
	case err != nil:
		return File{}, err
	case format == GIF:
		return animation{&colors, line, steps}.encode(ctx)
	case len(steps) > MaxCards:
		return File{}, ErrTooManySteps
	}
	return encode(format, lineSheet(&colors, line, steps))
}

func encode(format Format, page *vector.Drawing) (File, error) {
	if format == SVG {
		return File{Data: page.SVG()}, nil
	}
	// Two pixels to the unit suit sharp screens. A large sheet gets fewer, but over 300 to the inch on A4.
	const mostPixels = 16e6
	var out bytes.Buffer
	err := png.Encode(&out, page.Image(min(2, math.Sqrt(mostPixels/(page.Width*page.Height)))))
	return File{out.Bytes(), page.Missing()}, err
}

// CheckPath says why a picture could not be saved at a path, before the work of
// drawing it. A file that is in the way is [fs.ErrExist].
func CheckPath(path string, replace bool) error {
	if dir, err := os.Stat(filepath.Dir(path)); err != nil || !dir.IsDir() {
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	old, _ := os.Stat(path)
	switch {
	case old != nil && old.IsDir():
		return errors.New("this is a folder")
	case old != nil && !replace:
		return fs.ErrExist
	}
	return nil
}

// Save writes the whole file or none of it. Unless told to replace a file that
// is in the way, it fails with [fs.ErrExist].
func (f File) Save(path string, replace bool) error {
	write := atomicfile.Create
	if replace {
		write = atomicfile.Share
	}
	err := write(path, f.Data)
	if failed, ok := errors.AsType[*fs.PathError](err); ok { // it may name the temporary file
		return fmt.Errorf("it cannot be written: %w", failed.Err)
	}
	return err
}
