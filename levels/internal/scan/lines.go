package scan

import (
	"errors"
	"io"
	"strings"
)

// A Line is a line of the source that is not blank.
type Line struct {
	Text   string
	Number int
	Apart  bool // a blank line comes before it or, for [Lines.Peek], an aside
	// Aside marks a line that is no part of most boards: a comment, brackets
	// alone, or JSON past MaxLine. Only a reader that knows its context can use it.
	Aside bool

	blanks int32 // the blank lines just before it
}

// Lines lets a reader look ahead in a source, with or without its asides.
type Lines struct {
	// Passed, if set, hears of each aside that [Lines.Consume] drops.
	Passed func(Line)

	decoder
	isComment func(text string) bool
	every     []Line
	ahead     []Line // those of every that are not asides
	blanks    int32  // since the last line
	aside     bool   // an aside has come since the last other line
	filled    bool
	taken     int
}

// mostAsides is how many asides Peek looks past, which keeps a file of comments out of memory.
const mostAsides = 4096

// New decodes a source. isComment is asked about each line that starts with #.
func New(r io.Reader, isComment func(text string) bool) *Lines {
	return &Lines{decoder: newDecoder(r), isComment: isComment}
}

// Of returns lines that are at hand, and have no asides.
func Of(texts []string) *Lines {
	l := &Lines{decoder: decoder{err: io.EOF}, isComment: func(string) bool { return false }}
	for _, text := range texts {
		l.number++
		l.add(text)
	}
	return l
}

// Peek returns the line i places ahead, not counting asides, if there is one.
func (l *Lines) Peek(i int) (Line, bool) {
	for len(l.ahead) <= i {
		if len(l.every)-len(l.ahead) > mostAsides || !l.read() {
			return Line{}, false
		}
	}
	return l.ahead[i], true
}

// Raw returns the line i places ahead, asides included, if there is one.
func (l *Lines) Raw(i int) (Line, bool) {
	for len(l.every) <= i {
		if !l.read() {
			return Line{}, false
		}
	}
	return l.every[i], true
}

// A Page is the raw lines ahead, with any double spacing taken out of their Apart.
type Page struct {
	lines   *Lines
	spacing int32
}

// Page judges the spacing by the next few lines.
func (l *Lines) Page() Page {
	second, _ := l.Raw(1)
	if !second.Apart {
		return Page{lines: l}
	}
	third, _ := l.Raw(2)
	fourth, more := l.Raw(3)
	if !more {
		fourth = third
	}
	return Page{l, min(second.blanks, third.blanks, fourth.blanks)}
}

// At returns the line i places ahead. Past the end, its Number is 0.
func (p Page) At(i int) Line {
	line, _ := p.lines.Raw(i)
	line.Apart = line.blanks > p.spacing
	return line
}

func (l *Lines) read() bool {
	text, ok := l.next()
	if ok {
		l.add(text)
	}
	return ok
}

func (l *Lines) add(text string) {
	text = strings.TrimLeft(tidy(text), ">") // as quoted in a mail
	inner := strings.TrimSpace(text)
	isHollow := IsHollow(inner) && Separator(text) == ""
	l.filled = l.filled || inner != ""
	if isHollow && inner == "" {
		l.blanks++
		return
	}
	line := Line{Text: text, Number: l.number, Apart: l.blanks > 0, blanks: l.blanks}
	line.Aside = isHollow || len(text) > MaxLine || strings.HasPrefix(inner, "#") && l.isComment(text)
	l.every = append(l.every, line)
	if !line.Aside {
		line.Apart = line.Apart || l.aside
		l.ahead = append(l.ahead, line)
	}
	l.blanks, l.aside = 0, line.Aside
}

// Consume drops the lines up to and including last, for a reader that has used [Lines.Peek].
func (l *Lines) Consume(last Line) {
	for _, line := range l.every {
		if line.Number > last.Number {
			break
		}
		if line.Aside && l.Passed != nil {
			l.Passed(line)
		}
	}
	l.Take(last)
}

// Take drops the lines up to and including last, for a reader that has seen the asides too.
func (l *Lines) Take(last Line) {
	l.every = after(l.every, last.Number)
	l.ahead = after(l.ahead, last.Number)
	l.taken = last.Number
}

func after(lines []Line, number int) []Line {
	for i := range lines {
		if lines[i].Number > number {
			return lines[i:]
		}
	}
	return lines[:0]
}

// Rewrite replaces the text of the next line, of which a part has been used.
func (l *Lines) Rewrite(text string) {
	l.ahead[0].Text, l.every[0].Text = text, text
}

// Taken returns the number of the last line that was dropped.
func (l *Lines) Taken() int { return l.taken }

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
