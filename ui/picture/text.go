package picture

import (
	"strings"
	"unicode"

	"budge/internal/parallel"
	"budge/ui/canvas"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// A Font is a size and a weight of the Go fonts. They are about as wide as
// Helvetica, which stands in for them where an SVG is shown without them.
type Font struct {
	Size float64
	Bold bool
}

// An Align is the fraction of a line's width that lies to the left of its origin.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// A glyph is the outline of a character in a font of size 1.
type glyph struct {
	path    Path
	advance float64
	missing bool
}

// A character is a rune in one weight.
type character struct {
	rune
	bold bool
}

var glyphOf = parallel.Memo(character.read)

func (f Font) glyph(r rune) glyph { return glyphOf(character{r, f.Bold}) }

func (c character) read() glyph {
	const em = 2048
	point := func(p fixed.Point26_6) canvas.Point { return canvas.Pt(float64(p.X)/64/em, float64(p.Y)/64/em) }
	ttf := goregular.TTF
	if c.bold {
		ttf = gobold.TTF
	}
	file, _ := sfnt.Parse(ttf) // it is built in
	index, _ := file.GlyphIndex(nil, c.rune)
	switch {
	case index == 0 && unicode.In(c.rune, unicode.Mn, unicode.Cf):
		return glyph{}
	case index == 0: // an SVG shows the character itself, which is seldom wider than this
		hole := From(0.22, -0.63).Line(0.22, -0.07).Line(0.78, -0.07).Line(0.78, -0.63).Close() // it winds the other way from a Box
		return glyph{path: append(Box(0.15, -0.7, 0.7, 0.7, 0), hole...), advance: 1, missing: true}
	}
	advance, _ := file.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)
	segments, _ := file.LoadGlyph(nil, index, fixed.I(em), nil)
	g := glyph{advance: float64(advance) / 64 / em}
	for _, s := range segments {
		first := point(s.Args[0])
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			g.path = append(g.path, From(first.X, first.Y)...)
		case sfnt.SegmentOpLineTo:
			g.path = g.path.Line(first.X, first.Y)
		default: // TrueType's curves are quadratic
			g.path = g.path.bend(first, point(s.Args[1]), 2.0/3)
		}
	}
	return g
}

// Width measures a line.
func (f Font) Width(text string) (width float64) {
	for _, r := range norm.NFC.String(text) {
		width += f.glyph(r).advance * f.Size
	}
	return width
}

// Fitting returns the font, made smaller if a line would be too wide, but no smaller than least.
func (f Font) Fitting(text string, width, least float64) Font {
	if needed := f.Width(text); needed > width {
		f.Size = max(f.Size*width/needed*0.999, least)
	}
	return f
}

// head returns the longest start of a text that fits a width, and at least one character.
func (f Font) head(text string, width float64) string {
	for i, r := range text {
		width -= f.glyph(r).advance * f.Size
		if width < 0 && i > 0 {
			return text[:i]
		}
	}
	return text
}

// Wrap breaks text into at most the given number of lines. If there is more, the last ends in an ellipsis.
func (f Font) Wrap(text string, width float64, most int) (lines []string) {
	text = norm.NFC.String(strings.TrimSpace(text))
	for text != "" {
		line := f.head(text, width)
		if line != text && len(lines) == most-1 {
			return append(lines, strings.TrimSpace(f.head(text, width-f.Width("…")))+"…")
		}
		if space := strings.LastIndexByte(text[:min(len(line)+1, len(text))], ' '); line != text && space > 0 {
			line = text[:space]
		}
		lines = append(lines, line)
		text = strings.TrimSpace(text[len(line):])
	}
	return lines
}

// outlines returns a line of text as paths flattened by m.
func (s look) outlines(m matrix) (outlines [][]canvas.Point) {
	x := -float64(s.align) * s.font.Width(s.text)
	for _, r := range norm.NFC.String(s.text) {
		g := s.font.glyph(r)
		outlines = append(outlines, g.path.flatten(m.after(matrix{a: s.font.Size, d: s.font.Size, e: x}))...)
		x += g.advance * s.font.Size
	}
	return outlines
}

// Missing returns the first character of the drawing that the fonts lack, or 0. It is painted as a box.
func (d *Drawing) Missing() rune {
	for _, s := range d.shapes {
		for _, r := range norm.NFC.String(s.text) {
			if s.font.glyph(r).missing {
				return r
			}
		}
	}
	return 0
}
