package scan

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// A Line is a line of the source that is not blank. Past the end, its Number is 0.
type Line struct {
	Text   string
	Number int
	Blanks int32 // the blank lines just before it
	Padded int32 // how many of those are a row of spaces, and not just empty
}

// Apart reports whether a blank line comes before the line.
func (l Line) Apart() bool { return l.Blanks > 0 }

// IsComment reports whether the line starts with # or //. A row of a lot may start with # too.
func (l Line) IsComment() bool {
	text := strings.TrimLeft(l.Text, " \t")
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

// IsAside reports whether the line is a comment or has nothing but brackets and separators.
func (l Line) IsAside() bool { return l.Number != 0 && (l.IsComment() || IsHollow(l.Text)) }

// paddedWidth is the fewest spaces that make a blank line a row: more than an editor's indentation leaves.
const paddedWidth = 6

// Lines lets a reader look ahead in a source.
type Lines struct {
	decoder
	buffer  []Line
	first   int  // the index in buffer of the next line
	pending Line // counts the blank lines since the last other one
	filled  bool
}

// New decodes a source.
func New(r io.Reader) *Lines { return &Lines{decoder: newDecoder(r)} }

// Of returns lines that are at hand.
func Of(texts []string) *Lines {
	l := &Lines{decoder: decoder{err: io.EOF}, buffer: make([]Line, 0, len(texts))}
	for _, text := range texts {
		l.number++
		l.add(text)
	}
	return l
}

// At returns the line i places ahead.
func (l *Lines) At(i int) Line {
	for l.first+i >= len(l.buffer) {
		text, ok := l.next()
		if !ok {
			return Line{Padded: l.pending.Padded}
		}
		l.add(text)
	}
	return l.buffer[l.first+i]
}

func (l *Lines) add(text string) {
	text = tidy(text)
	for strings.HasPrefix(text, ">") { // as quoted in a mail
		text = text[1:]
	}
	if strings.TrimSpace(text) == "" && Separator(text) == "" {
		l.pending.Blanks++
		if len(text) >= paddedWidth {
			l.pending.Padded++
		}
		return
	}
	l.pending.Text, l.pending.Number = text, l.number
	l.buffer = append(l.buffer, l.pending)
	l.pending, l.filled = Line{}, true
}

// Drop drops the lines up to and including the one with a number.
func (l *Lines) Drop(number int) {
	for l.first < len(l.buffer) && l.buffer[l.first].Number <= number {
		l.first++
	}
	if 2*l.first >= len(l.buffer) {
		l.buffer = l.buffer[:copy(l.buffer, l.buffer[l.first:])]
		l.first = 0
	}
}

// Rewrite replaces the text of the line i places ahead.
func (l *Lines) Rewrite(i int, text string) { l.buffer[l.first+i].Text = text }

// Filled reports whether any line so far was not blank.
func (l *Lines) Filled() bool { return l.filled }

// Err returns what stopped the reading before the end, and the line at fault if there is one.
func (l *Lines) Err() (line int, err error) {
	switch {
	case errors.Is(l.err, io.EOF):
		return 0, nil
	case errors.Is(l.err, ErrLongLine), errors.Is(l.err, errLargeValue):
		return l.number, l.err
	}
	return 0, l.err
}

// A Page is the lines from some place ahead, with any double spacing taken out of their Blanks.
type Page struct {
	lines   *Lines
	from    int
	spacing int32
}

// Page judges the spacing by the first few lines from a place on.
func (l *Lines) Page(from int) Page {
	p := Page{lines: l, from: from, spacing: l.At(from + 1).Blanks}
	if p.spacing == 0 {
		return p
	}
	p.spacing = min(p.spacing, l.At(from+2).Blanks)
	if fourth := l.At(from + 3); fourth.Number != 0 {
		p.spacing = min(p.spacing, fourth.Blanks)
	}
	return p
}

// At returns the page's line with an index.
func (p Page) At(i int) Line {
	line := p.lines.At(p.from + i)
	if p.spacing > 0 {
		line.Blanks = max(line.Blanks-p.spacing, 0)
		line.Padded = min(line.Padded, line.Blanks)
	}
	return line
}

// Rows returns up to limit lines from the start of the page, for as long as they pass a test.
// It leaves out asides, and a line below one counts as apart.
func (p Page) Rows(limit int, isRow func(l Line, above []Line) bool) (rows []Line) {
	const mostAsides = 64 // in a row, so that a file of comments is not held in memory
	for i, asides := 0, 0; len(rows) < limit && asides < mostAsides; i++ {
		l := p.At(i)
		if l.IsAside() {
			asides++
			continue
		}
		if asides > 0 {
			l.Blanks++
		}
		if l.Number == 0 || !isRow(l, rows) {
			break
		}
		rows, asides = append(rows, l), 0
	}
	return rows
}

// StripBullets takes the bullets off the lines ahead, if they were pasted from a list:
//
//   - 6 6
//   - .BAA..
//
// A grid that draws its empty squares as dashes has them elsewhere in its rows too.
func (l *Lines) StripBullets() {
	const longestList, tallestGrid = 4096, 16
	bullet, _, ok := cutBullet(l.At(0).Text)
	if !ok {
		return
	}
	var items []string
	for len(items) < longestList {
		mark, item, _ := cutBullet(l.At(len(items)).Text)
		if mark != bullet {
			break
		}
		items = append(items, item)
	}
	others := slices.Clone(items)
	for i := len(items); i < tallestGrid && !l.At(i).Apart(); i++ {
		others = append(others, l.At(i).Text)
	}
	if slices.ContainsFunc(others, func(text string) bool { return slices.Contains(strings.Fields(text), bullet) }) {
		return
	}
	for i := len(items) - 1; i >= 0 && len(items) > 1; i-- {
		l.Rewrite(i, items[i])
		if strings.TrimSpace(items[i]) == "" && l.At(i+1).Number != 0 { // a blank line
			l.buffer[l.first+i+1].Blanks++
		}
		if strings.TrimSpace(items[i]) == "" {
			l.buffer = slices.Delete(l.buffer, l.first+i, l.first+i+1)
		}
	}
}

func cutBullet(text string) (bullet, item string, ok bool) {
	text = TrimStart(text, func(r rune) bool { return r == ' ' || r == '\t' })
	for _, bullet := range [...]string{"-", "*", "•"} {
		if len(text) > len(bullet) && text[len(bullet)] == ' ' && strings.HasPrefix(text, bullet) {
			return bullet, text[len(bullet)+1:], true
		}
	}
	return "", "", false
}
