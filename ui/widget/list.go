package widget

import (
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
)

// A List is a cursor in some rows. It stands in for Bubbles' list, which has no
// mouse and holds every item, where a list here may have millions.
type List struct {
	Cursor int
	Area   image.Rectangle // in the window

	rows  int
	first int // the top row on the screen
	pitch int // rows of the screen for each of the list's
}

// SetLayout gives the list its place in the window and its number of rows, and scrolls
// to the cursor. Rows are spaced out if they all fit that way.
func (l *List) SetLayout(area image.Rectangle, rows int) {
	l.Area = area
	l.rows = rows
	l.pitch = 1
	if 2*rows-1 <= area.Dy() {
		l.pitch = 2
	}
	l.MoveTo(l.Cursor)
}

// MoveTo puts the cursor on a row, or as near as there is one.
func (l *List) MoveTo(row int) {
	l.Cursor = max(min(row, l.rows-1), 0)
	l.first = max(min(l.first, l.Cursor, l.rows-l.shown()), l.Cursor-l.shown()+1, 0)
}

func (l *List) shown() int {
	pitch := max(l.pitch, 1)
	return max((l.Area.Dy()+pitch-1)/pitch, 1)
}

// Visible returns the first row on the screen, and the one after the last.
func (l *List) Visible() (first, end int) { return l.first, min(l.rows, l.first+l.shown()) }

// Update moves the cursor for a key or the mouse, and reports whether its row was chosen.
func (l *List) Update(msg tea.Msg) (chosen bool) {
	if mouse, ok := msg.(screen.MouseMsg); ok {
		return l.point(mouse)
	}
	rows, action := max(l.rows, 1), screen.ActionOf(msg)
	switch action {
	case keys.Up:
		l.MoveTo((l.Cursor + rows - 1) % rows)
	case keys.Down:
		l.MoveTo((l.Cursor + 1) % rows)
	case keys.PageUp:
		l.MoveTo(l.Cursor - l.shown())
	case keys.PageDown:
		l.MoveTo(l.Cursor + l.shown())
	case keys.First:
		l.MoveTo(0)
	case keys.Last:
		l.MoveTo(rows)
	}
	return action == keys.Choose && l.rows > 0
}

func (l *List) point(mouse screen.MouseMsg) (chosen bool) {
	l.MoveTo(l.Cursor + mouse.Wheel())
	if !mouse.Clicked() || !mouse.At.In(l.Area) {
		return false
	}
	y := mouse.At.Y - l.Area.Min.Y
	if mouse.At.X == l.Area.Max.X-1 && l.rows > l.shown() { // the scroll bar
		l.MoveTo(y * l.rows / max(l.Area.Dy()-1, 1))
		return false
	}
	row := l.first + y/l.pitch
	if row >= l.rows {
		return false
	}
	l.MoveTo(row)
	return true
}

// A Row is what a list's owner needs to write one row.
type Row struct {
	Index, Width int
	Selected     bool
}

// Label writes the main text of a row, which stands out under the cursor.
func (r Row) Label(w screen.Window, text string) string {
	if r.Selected {
		return w.Strong(style.Accent, text)
	}
	return w.Write(style.Normal, text)
}

// Pane returns the list in its place, with each visible row as write gives it.
func (l *List) Pane(w screen.Window, write func(Row) string) style.Pane {
	lines := make([]string, l.Area.Dy())
	width := l.Area.Dx() - 1
	first, end := l.Visible()
	for i := first; i < end && len(lines) > 0; i++ {
		row := Row{Index: i, Width: width - 3, Selected: i == l.Cursor}
		lines[(i-first)*l.pitch] = Highlight(w, write(row), width, row.Selected)
	}
	if hidden := l.rows - l.shown(); hidden > 0 {
		l.addScrollBar(w, lines, hidden)
	}
	return style.Pane{Area: l.Area, Block: strings.Join(lines, "\n")}
}

func (l *List) addScrollBar(w screen.Window, lines []string, hidden int) {
	size := max(len(lines)*l.shown()/l.rows, 1)
	top := int(int64(len(lines)-size) * int64(l.first) / int64(hidden))
	track, thumb := w.Colored(w.Line).Render("│"), w.Write(style.Dim, "█")
	for y := range lines {
		if y >= top && y < top+size {
			lines[y] += thumb
		} else {
			lines[y] += track
		}
	}
}

// Highlight returns a row of a width, with a pointer and a bar behind it if it is selected.
func Highlight(w screen.Window, text string, width int, selected bool) string {
	if !selected {
		return style.Fit("  "+text, width, 1)
	}
	return w.On(w.Panel, style.Fit(w.Strong(style.Accent, "► ")+text, width, 1))
}

// ListKeys returns the footer of a list.
func ListKeys(w screen.Window, choose string, more ...key.Binding) []key.Binding {
	return append([]key.Binding{w.Keys.Help(keys.Arrows, "move"), w.Keys.Help(keys.Choose, choose)}, more...)
}

// Tabs is a cursor in a few labels that lie side by side, in the middle of a row.
type Tabs struct {
	Labels []string
	Cursor int
	Alone  bool // nothing else on the screen wants Up and Down, so they move the cursor too
}

// tabPadding is the blank columns on each side of a label.
const tabPadding = 2

// Update moves the cursor for Left, Right or a click in the row's area, and reports whether a label was clicked.
func (t *Tabs) Update(area image.Rectangle, msg tea.Msg) (clicked bool) {
	mouse, _ := msg.(screen.MouseMsg)
	switch action := screen.ActionOf(msg); {
	case action == keys.Left, action == keys.Up && t.Alone:
		t.Cursor = (t.Cursor + len(t.Labels) - 1) % len(t.Labels)
	case action == keys.Right, action == keys.Down && t.Alone:
		t.Cursor = (t.Cursor + 1) % len(t.Labels)
	case mouse.Clicked() && mouse.At.In(area):
		return t.click(mouse.At.X - area.Min.X - t.indent(area.Dx()))
	}
	return false
}

// click puts the cursor on the label at a column, counted from the first label, if one is there.
func (t *Tabs) click(x int) bool {
	for i, label := range t.Labels {
		if x >= 0 && x < tabWidth(label) {
			t.Cursor = i
			return true
		}
		x -= tabWidth(label)
	}
	return false
}

func tabWidth(label string) int { return lipgloss.Width(label) + 2*tabPadding }

func (t *Tabs) indent(width int) int {
	for _, label := range t.Labels {
		width -= tabWidth(label)
	}
	return max(width/2, 0)
}

// View returns the row, in a width.
func (t *Tabs) View(w screen.Window, width int) string {
	var row strings.Builder
	row.WriteString(strings.Repeat(" ", t.indent(width)))
	for i, label := range t.Labels {
		selected := i == t.Cursor
		row.WriteString(Highlight(w, Row{Selected: selected}.Label(w, label), tabWidth(label), selected))
	}
	return style.Fit(row.String(), width, 1)
}
