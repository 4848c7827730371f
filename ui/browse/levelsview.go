package browse

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/prose"
	"budge/levels/read"
	"budge/ui/editor"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

func (s *levelList) Page(w screen.Window) screen.Page {
	p := screen.Page{
		Title: []string{cmp.Or(s.source.Levels.Name(), "Levels")}, Corner: prose.Count(s.source.Levels.Len(), "level"),
		Scope: keys.Lists | keys.LevelList, Keys: widget.ListKeys(w, "play", w.Keys.Help(keys.Filter, "filter")), OwnsBack: s.filter != "",
	}
	if s.isPath {
		p.Title = []string{pathTitle}
	}
	if s.manager != nil {
		p.Title = []string{s.manager.Pack.Name()}
		p.Scope |= keys.OwnPack
	} else {
		p.Keys = append(p.Keys, w.Keys.Help(keys.Edit, "edit a copy"))
	}
	switch {
	case s.filtering.Busy():
		p.Corner = "filtering " + w.Spinner
	case s.matches != nil:
		p.Corner = fmt.Sprintf("%d of %s with \"%s\"", len(s.matches), p.Corner, prose.Clip(prose.Safe(s.filter), 16))
	}
	if s.length() > 0 && s.rowInfo(s.list.Cursor) != nil {
		p.Message = screen.Note{Text: s.rowInfo(s.list.Cursor).Note, Tone: style.Dim}
	}
	return p
}

// marksWidth is the room after a row's par, for its stars and marks.
const marksWidth = 7

func (s *levelList) View(w screen.Window) string {
	if s.source.Levels.Len() == 0 {
		return style.Middle(w.Write(style.Dim, w.Keys.Expand("This pack is empty. Press {add} to add a level.")), w.Width, w.Height)
	}
	if s.length() == 0 {
		return style.Middle(w.Write(style.Dim, "No level matches the filter."), w.Width, w.Height)
	}
	rows := s.list.Pane(w, func(row widget.Row) string { return s.row(w, row) })
	heading := w.In(style.Dim).Width(rows.Area.Dx() - 2 - marksWidth).Align(lipgloss.Right).Render("par")
	rows.Area.Min.Y--
	rows.Block = heading + "\n" + rows.Block
	area, preview := widget.Panes(w)
	if s.manager != nil {
		rows.Area.Max.Y = min(rows.Area.Max.Y+1+editor.LegendHeight, area.Max.Y)
		rows.Block += "\n\n" + style.Shift(editor.Legend(w, area.Dx()-2), 2, 0)
	}
	return style.Columns(w.Width, w.Height, rows, s.rowInfo(s.list.Cursor).preview(w, preview))
}

func (s *levelList) row(w screen.Window, row widget.Row) string {
	c, number := s.rowInfo(row.Index), s.index(row.Index)+1
	digits := len(strconv.Itoa(s.source.Levels.Len()))
	lead := w.Write(style.Dim, fmt.Sprintf("%*d ", digits, number))
	if c.Problem != nil {
		fault := problemText(c.Problem)
		if s.manager != nil { // it can be renamed and moved
			fault = c.Name + ": " + fault
		}
		return style.Clip(lead+w.Write(style.Bad, "× "+fault), row.Width)
	}
	name := c.Name
	if digits > 3 { // there is no room to say the number twice
		name = strings.Replace(name, "Level "+strconv.Itoa(number), c.Position.Puzzle(), 1)
	}
	if s.isPath && !course.IsLesson(c.Level) { // a level is set in under its lesson
		lead += "  "
	}
	marks := style.Fit("  "+w.Write(style.Accent, widget.Badge(c.record)), marksWidth-1, 1) + " "
	if c.unfinished {
		marks = strings.TrimSuffix(marks, " ") + widget.UnfinishedMark
	}
	return style.Spread(lead+row.Label(w, name), w.Write(style.Dim, c.par())+marks, row.Width)
}

func (c *rowInfo) par() string {
	if par := cmp.Or(c.Par, c.record.Par); par > 0 {
		return strconv.Itoa(par)
	}
	return attempt.FormatBounds(c.answer)
}

func (c *rowInfo) preview(w screen.Window, area image.Rectangle) style.Pane {
	if c.Problem == nil {
		return widget.Preview(w, area, c.Position, c.caption())
	}
	width := area.Dx() - 2
	text := strings.Join([]string{
		w.In(style.Normal).Bold(true).Render(style.Wrap(fmt.Sprintf("%s, line %d", c.Name, c.Problem.Line), width)),
		w.Paragraph(style.Bad, prose.Sentence(problemText(c.Problem)), width),
		w.Paragraph(style.Dim, prose.Safe(c.Problem.Row), width),
	}, "\n\n")
	return style.Pane{Area: area, Block: style.Middle(text, area.Dx(), area.Dy())}
}

func (c *rowInfo) caption() string {
	parts := []string{"Par " + c.par()}
	if c.answer.Trapped {
		parts[0] = "Trapped"
	}
	switch moves, helped := c.record.Best(); {
	case helped:
		parts = append(parts, fmt.Sprintf("Best %d, helped", moves))
	case c.record.BlindPar():
		parts = append(parts, fmt.Sprintf("Best %d with Left hidden", moves))
	case moves > 0:
		parts = append(parts, fmt.Sprintf("Best %d", moves))
	}
	if c.unfinished {
		parts = append(parts, widget.UnfinishedMark+" unfinished")
	}
	return strings.Join(parts, "  ")
}

// problemText describes a level's problem in a list.
func problemText(p *read.Problem) string {
	if p.IsQuestion() {
		return "unclear: open it to choose"
	}
	return p.Reason
}
