package ui

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// A menu is a cursor in a list of rows. It stands in for Bubbles' list, which
// has no mouse and holds every item, where a list here may have millions.
type menu struct {
	*env
	still
	rows   func() int
	choose func(row int)

	cursor int
	first  int             // the top row on the screen
	area   image.Rectangle // as last drawn
	pitch  int             // rows of the screen for each of the menu's
}

func (m *menu) moveTo(row int) { m.cursor = max(min(row, m.rows()-1), 0) }

func (m *menu) shown() int { return max(m.area.Dy()/max(m.pitch, 1), 1) }

func (m *menu) press(action keys.Action, _ tea.KeyMsg) bool {
	n := max(m.rows(), 1)
	switch action {
	case keys.Up:
		m.moveTo((m.cursor + n - 1) % n)
	case keys.Down:
		m.moveTo((m.cursor + 1) % n)
	case keys.PageUp:
		m.moveTo(m.cursor - m.shown())
	case keys.PageDown:
		m.moveTo(m.cursor + m.shown())
	case keys.First:
		m.moveTo(0)
	case keys.Last:
		m.moveTo(n)
	case keys.Choose:
		if m.cursor < m.rows() {
			m.choose(m.cursor)
		}
	default:
		return false
	}
	return true
}

func (m *menu) point(mouse tea.MouseMsg) {
	switch at := image.Pt(mouse.X, mouse.Y); {
	case mouse.Button == tea.MouseButtonWheelUp:
		m.moveTo(m.cursor - 1)
	case mouse.Button == tea.MouseButtonWheelDown:
		m.moveTo(m.cursor + 1)
	case mouse.Button == tea.MouseButtonLeft && mouse.Action == tea.MouseActionPress && at.In(m.area):
		if row := m.first + (at.Y-m.area.Min.Y)/m.pitch; row < m.rows() {
			m.cursor = row
			m.choose(row)
		}
	}
}

// drawRows calls row for each visible row, with the style for its main text.
// Rows are spaced out if they all fit that way.
func (m *menu) drawRows(c canvas.Canvas, row func(c canvas.Canvas, i int, style canvas.Style)) {
	n := m.rows()
	if m.area, m.pitch = c.Area(), 1; 2*n-1 <= c.H {
		m.pitch, m.area.Max.Y = 2, m.area.Max.Y+1
	}
	m.moveTo(m.cursor)
	m.first = max(min(m.first, m.cursor, n-m.shown()), m.cursor-m.shown()+1, 0)
	for i := m.first; i < min(n, m.first+m.shown()); i++ {
		line := c.Sub(0, (i-m.first)*m.pitch, c.W-1, 1)
		style := m.startRow(line, i == m.cursor)
		row(line.Sub(2, 0, line.W-3, 1), i, style)
	}
	if hidden := n - m.shown(); hidden > 0 {
		thumb := max(c.H*m.shown()/n, 1)
		c.Sub(c.W-1, 0, 1, c.H).Fill('│', theme.In(m.look.Line))
		c.Sub(c.W-1, int(int64(c.H-thumb)*int64(m.first)/int64(hidden)), 1, thumb).Fill('█', theme.In(m.look.Dim))
	}
}

// startRow marks a list's row if it is selected, and returns the style for its main text.
func (e *env) startRow(row canvas.Canvas, selected bool) canvas.Style {
	if !selected {
		return theme.In(e.look.Text)
	}
	style := theme.In(e.look.Accent).Strong()
	row.Paint(e.look.Panel)
	row.Put(0, 0, '►', style)
	return style
}

// listKeys is the footer of a menu.
func (e *env) listKeys(choose string, more ...key.Binding) []key.Binding {
	return append([]key.Binding{e.keys.Help(keys.Arrows, "move"), e.keys.Help(keys.Choose, choose), e.keys.Help(keys.Back, "back")}, more...)
}

// panes splits a menu's screen into the list and the preview beside it.
func panes(c canvas.Canvas) (list, preview canvas.Canvas) {
	width := min(max(c.W*2/5+4, 30), 48)
	return c.Sub(2, 1, width, c.H-1), c.Sub(width+3, 1, c.W-width-4, c.H-1)
}

// drawPreview draws a position as large as fits, above some lines about it.
func (e *env) drawPreview(c canvas.Canvas, p game.Position, captions ...line) {
	y := (c.H - len(captions)) / 2
	if p != nil {
		b, room := board.Of(p), c.H
		if len(captions) > 0 {
			room -= len(captions) + 1
		}
		v := board.Fit(b, e.look, c.W, room)
		size := b.Size(v)
		at := c.Sub(0, 0, c.W, room).Middle(size.X, size.Y)
		b.Draw(at, v, board.Still(p))
		y = (room-size.Y)/2 + size.Y + 1
	}
	for i, caption := range captions {
		c.Centre(y+i, caption.text, theme.In(caption.color))
	}
}
