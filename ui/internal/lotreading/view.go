package lotreading

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/support/display"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A layout is where the parts of the screen go:
//
//	text   board    rows
//	       par
//	       button
//	remark and flags
type layout struct{ text, board, button, rows, notes image.Rectangle }

const (
	rowsWidth    = 27 // holds "Field 10  ‹ end column ›"
	captionRows  = 2  // the par, and the button
	narrowWindow = 80
)

func (s *Screen) layout(w screen.Window) (l layout) {
	const mostWidth, mostHeight, leastText, noteRows = 130, 34, 16, 4
	width, height := min(w.Width, mostWidth)-2, min(w.Height, mostHeight)
	left, top := (w.Width-width)/2, (w.Height-height)/2
	if w.Width >= narrowWindow {
		top, height = top+1, height-1
	}
	height -= noteRows
	shared := width - rowsWidth // by the text and the board
	textWidth := max(min(s.textWidth(), shared*2/5), leastText)
	l.text = style.Rect(left, top, textWidth, height)
	l.board = style.Rect(left+textWidth+1, top, shared-textWidth-1, height-captionRows)
	l.button = style.Rect(l.board.Min.X, top+height-1, l.board.Dx(), 1)
	l.rows = style.Rect(left+shared, top+1, rowsWidth+1, min(height-1, len(s.rows)))
	l.notes = style.Rect(left, top+height, width, noteRows)
	return l
}

// valueStart returns the x of the selected row's ‹.
func (l layout) valueStart(r row) int { return l.rows.Max.X - 2 - lipgloss.Width(selectedValue(r)) }

func selectedValue(r row) string {
	const longest = 10
	return "‹ " + style.Clip(r.shown(), longest) + " ›"
}

// Page implements [screen.Screen].
func (s *Screen) Page(w screen.Window) screen.Page {
	help := w.Keys.Help
	p := screen.Page{
		Title: []string{filepath.Base(cmp.Or(s.file.name, "pasted text")), "Is this the board?"}, Scope: keys.Lists,
		Keys: []key.Binding{help(keys.Choose, s.purpose.Verb), help(keys.Arrows, "change"), help(keys.Back, "back")},
	}
	if n := s.preview.file.Levels.Len(); n > 1 {
		p.Corner = fmt.Sprintf("level %d of %d", min(s.index+1, n), n)
	}
	if s.rows == nil { // the screen has not been on top
		return p
	}
	p.Message = screen.Note{Text: s.rows[s.list.Cursor].about, Tone: style.Dim}
	if area := s.layout(w).text; s.rowOfLine(w, len(s.text)) >= area.Dy() {
		p.Keys = append(p.Keys, help(keys.PageDown, "more text"))
	}
	return p
}

// View implements [screen.Screen].
func (s *Screen) View(w screen.Window) string {
	l := s.layout(w)
	panes := style.Columns(w.Width, l.notes.Min.Y, s.textPane(w, l.text), s.boardPane(w, l), s.rowsPane(w))
	return panes + "\n" + style.Shift(s.notes(w, l.notes), l.notes.Min.X, 0)
}

func (s *Screen) boardPane(w screen.Window, l layout) style.Pane {
	area := l.board.Union(l.button)
	if s.preview.board == nil {
		return style.Pane{Area: area, Block: style.Middle(w.Write(style.Dim, "No board fits"), area.Dx(), area.Dy())}
	}
	picture := style.Middle(widget.Picture(w, s.preview.board, l.board.Dx(), l.board.Dy()), l.board.Dx(), l.board.Dy())
	button := w.Tag(w.Accent).Render(" " + strings.ToUpper(s.purpose.Verb[:1]) + s.purpose.Verb[1:] + " ")
	return style.Pane{Area: area, Block: picture + "\n" + style.Centre(s.parCaption(w)+"\n"+button, area.Dx())}
}

func (s *Screen) parCaption(w screen.Window) string {
	switch {
	case s.par == nil:
		return w.Write(style.Dim, "Par …")
	case s.par.Trapped:
		return w.Strong(style.Bad, "Trapped")
	}
	return w.Write(style.Normal, "Par "+attempt.FormatBounds(*s.par))
}

func (s *Screen) rowsPane(w screen.Window) style.Pane {
	pane := s.list.Pane(w, func(at widget.Row) string {
		r := s.rows[at.Index]
		if at.Selected {
			return style.Spread(at.Label(w, r.label), w.Strong(style.Accent, selectedValue(r)), at.Width)
		}
		return style.Spread(w.Write(style.Dim, r.label), w.Write(style.Normal, style.Clip(r.shown(), at.Width/2))+"  ", at.Width)
	})
	pane.Area.Min.Y--
	pane.Block = "  " + w.Strong(style.Normal, "How to read it") + "\n" + pane.Block
	return pane
}

// notes returns the remark on the reading, above the flags that give it. The remark is cut short where the flags need its rows.
func (s *Screen) notes(w screen.Window, area image.Rectangle) string {
	var flags []string
	if given := s.preview.file.Flags(); given != "" && s.preview.board != nil {
		flags = wrapFlags("In a command: "+display.Text(given), area.Dx())
	}
	remark := s.remark()
	lines := strings.Split(style.Wrap(remark.Text, area.Dx()), "\n")
	if room := max(area.Dy()-len(flags), 1); len(lines) > room {
		lines = append(lines[:room-1], style.Clip(strings.Join(lines[room-1:], " "), area.Dx()))
	}
	for i, line := range lines {
		lines[i] = w.Write(remark.Tone, line)
	}
	for _, line := range flags {
		lines = append(lines, w.Write(style.Dim, line))
	}
	if len(lines) < area.Dy() {
		lines = slices.Insert(lines, 0, "")
	}
	return style.Centre(strings.Join(lines[:min(len(lines), area.Dy())], "\n"), area.Dx())
}

// wrapFlags breaks a text between flags where it can. Wrapping as prose would break after a flag's hyphens.
func wrapFlags(text string, width int) []string {
	parts := strings.Split(text, " --")
	lines := parts[:1:1]
	for _, part := range parts[1:] {
		flag, last := "--"+part, len(lines)-1
		joined := lines[last] + " " + flag
		if lipgloss.Width(joined) > width && lipgloss.Width(flag) <= width {
			lines = append(lines, flag)
		} else {
			lines = append(lines[:last], hardWrap(joined, width)...)
		}
	}
	return lines
}

func (s *Screen) remark() screen.Note {
	p, place := s.preview, ""
	if p.line > 0 {
		place = fmt.Sprintf("line %d: ", p.line)
	}
	text := display.Sentence(place + p.remark)
	switch {
	case p.board == nil:
		return screen.Note{Text: text, Tone: style.Bad}
	case s.par != nil && s.par.Trapped:
		return screen.Note{Text: "The red car cannot get out, so this is probably wrong.", Tone: style.Bad}
	case p.isGuess && p.line > 0:
		return screen.Note{Text: fmt.Sprintf("This is a guess, because of line %d: %s.", p.line, p.remark)}
	case p.isGuess:
		return screen.Note{Text: "This is a guess, because " + p.remark + "."}
	case p.remark != "":
		return screen.Note{Text: text, Tone: style.Accent}
	}
	return screen.Note{Text: "Check the board against the file."}
}
