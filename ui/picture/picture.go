// Package picture draws positions, packs and lines of moves as SVG, PNG and GIF.
//
// Each puzzle draws its board as outlines and text on a [Drawing]. A page lays boards
// and words out, and can be written in any format.
package picture

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/atomicfile"
	"budge/internal/prose"
	"budge/ui/canvas"
	"budge/ui/style"
)

// A Format is a kind of picture file, named by its ending.
type Format string

// The formats. Only a GIF moves.
const (
	SVG Format = ".svg"
	PNG Format = ".png"
	GIF Format = ".gif"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch format := Format(strings.ToLower(filepath.Ext(path))); format {
	case SVG, PNG, GIF:
		return format, nil
	}
	return "", errors.New("the name must end in .svg, .png or .gif")
}

// A Card is a position with the words that go with it, any of which may be empty.
type Card struct {
	Position game.Position
	Title    string
	Detail   string // a few words under the title
	Note     string // a sentence or two
	move     game.Move
}

// A File is a finished picture.
type File struct {
	Data []byte
	// Missing is a character that the fonts lack, and that is drawn as a box, or 0.
	Missing rune
}

// Still draws one position as SVG or PNG.
func Still(format Format, colors style.Theme, c Card) (File, error) {
	return encode(format, singlePage(forPaper(colors), c))
}

// Sheet draws up to [MaxCards] positions on a page, as SVG or PNG.
func Sheet(format Format, colors style.Theme, title string, cards []Card) (File, error) {
	return encode(format, sheet(forPaper(colors), Card{Title: title}, cards))
}

// Moves draws a line: as a GIF that plays it, or as a sheet with a board for each move.
func Moves(ctx context.Context, format Format, colors style.Theme, line Line) (File, error) {
	switch moves := len(line.Moves); {
	case moves == 0:
		return File{}, ErrNoMoves
	case format != GIF && moves >= MaxCards:
		return File{}, fmt.Errorf("a sheet holds %d moves at most, and a GIF %d", MaxCards-1, MaxMoves)
	case moves > MaxMoves:
		return File{}, fmt.Errorf("a GIF holds %d moves at most", MaxMoves)
	case format == GIF:
		return animation{forPaper(colors), line, line.steps()}.encode(ctx)
	}
	return encode(format, lineSheet(forPaper(colors), line))
}

func encode(format Format, page *Drawing) (File, error) {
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
	if err := write(path, f.Data); err != nil {
		return fmt.Errorf("it cannot be written: %w", prose.Cause(err))
	}
	return nil
}

const (
	margin      = 32
	lineSpacing = 1.35 // from one line to the next, for a font of size 1
)

// A textColumn writes paragraphs one under another.
type textColumn struct {
	drawing  *Drawing
	x, width float64
	y        float64 // the bottom of what has been written
}

// write wraps text into at most the given number of lines.
func (c *textColumn) write(text string, font Font, ink canvas.Color, most int) {
	for _, line := range font.Wrap(text, c.width, most) {
		c.drawing.Pen().At(c.x, math.Round(c.y+font.Size)).Text(line, font, Left, ink)
		c.y += math.Round(font.Size * lineSpacing)
	}
}

// heading writes a card's words, with a title of the given size.
func (c *textColumn) heading(colors *style.Theme, card Card, size float64) {
	font := Font{Size: size, Bold: true}.Fitting(card.Title, c.width, size*0.75)
	c.write(card.Title, font, colors.Text, 2)
	c.write(card.Detail, Font{Size: size * 0.6}, colors.Dim, 2)
	if card.Note != "" {
		c.y += size / 4
		c.write(card.Note, Font{Size: size * 0.6}, colors.Text, 6)
	}
}

// goalSide is the width of the goal, where it is shown beside a board.
const goalSide = 150

// drawGoal draws a small goal under its label, with its bottom left corner at a point.
func drawGoal(page *Drawing, colors *style.Theme, b board, x, y float64) {
	height := b.height * (goalSide / b.width)
	page.Pen().At(x+goalSide/2, y-height-10).Text("Goal", Font{Size: 16, Bold: true}, Centre, colors.Dim)
	drawScene(page, colors, Scene{Position: b.goal, Thumbnail: true}, rect{x, y - height, goalSide, height})
}

// singlePage lays out one position under its words.
func singlePage(colors *style.Theme, c Card) *Drawing {
	b := boardOf(c.Position)
	scale := min(max(0.8, 400/b.width), 880/max(b.width, b.height))
	width, height := math.Round(b.width*scale), math.Round(b.height*scale)
	withGoal := b.goal != nil && !c.Position.Solved()

	page := &Drawing{Title: cmp.Or(c.Title, c.Position.Puzzle()), Description: c.Position.Code(), Width: width + 2*margin, Back: colors.Back}
	if withGoal {
		page.Width += margin + goalSide
	}
	words := textColumn{page, margin, page.Width - 2*margin, margin - 6}
	words.heading(colors, c, 28)
	top := float64(margin)
	if words.y > margin {
		top = words.y + 16
	}
	page.Height = top + height + margin
	drawScene(page, colors, Scene{Position: c.Position}, rect{margin, top, width, height})
	if withGoal {
		drawGoal(page, colors, b, width+2*margin, top+height)
	}
	return page
}

// MaxCards is the most boards on a sheet. Printed on A4, each is then about 2 cm wide.
const MaxCards = 100

// The measures of a sheet.
const (
	cardSide = 300
	gutter   = 36
)

// sheet lays out boards in a grid, with the fewest columns that let the page fit the proportions of A4.
func sheet(colors *style.Theme, head Card, cards []Card) *Drawing {
	columns := max(min(len(cards), 3), int(math.Sqrt(float64(len(cards)))*0.8))
	if len(cards) == 4 {
		columns = 2
	}
	for ; ; columns++ {
		page := grid(colors, head, cards, columns)
		if page.Height <= math.Sqrt2*page.Width || columns >= len(cards) {
			return page
		}
	}
}

func grid(colors *style.Theme, head Card, cards []Card, columns int) *Drawing {
	page := &Drawing{Title: cmp.Or(head.Title, "Puzzles"), Width: float64(columns*(cardSide+gutter) + gutter), Back: colors.Back}
	if page.Back.Contrasting() != white {
		page.Back = white // a tinted page would waste ink
	}
	words := textColumn{page, gutter, page.Width - 2*gutter, gutter - 8}
	words.heading(colors, head, 26+3*float64(columns))
	if words.y > gutter {
		page.Pen().Fill(Box(gutter, words.y+10, words.width, 2, 0), colors.Line)
		words.y += 30
	}
	page.Height = words.y + 8
	for row := range slices.Chunk(cards, columns) {
		addRow(page, colors, row)
	}
	return page
}

// addRow adds a row of boards to the bottom of a sheet, with their bottom edges aligned and each one's words below it.
func addRow(page *Drawing, colors *style.Theme, cards []Card) {
	areas, baseline := make([]rect, len(cards)), 0.0
	for i, c := range cards {
		b := boardOf(c.Position)
		scale := cardSide / max(b.width, b.height)
		areas[i] = rect{x: float64(gutter + i*(cardSide+gutter)), width: b.width * scale, height: b.height * scale}
		baseline = max(baseline, page.Height+math.Round(areas[i].height))
	}
	for i, c := range cards {
		areas[i].y = baseline - areas[i].height
		drawScene(page, colors, Scene{Position: c.Position, Move: c.move}, areas[i])
		words := textColumn{page, areas[i].x, cardSide, baseline + 10}
		words.heading(colors, c, 24)
		page.Height = max(page.Height, words.y+gutter-6)
		page.Description += c.Title + " (" + c.Position.Code() + "). "
	}
}
