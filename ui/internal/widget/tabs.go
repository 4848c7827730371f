package widget

import (
	"image"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
)

// Tabs is a cursor in a few labels that lie side by side, in the middle of a row.
type Tabs struct {
	Labels []string
	Cursor int
}

// tabPadding is the blank columns on each side of a label.
const tabPadding = 2

// Update moves the cursor for Left, Right or a click in the row's area, and reports whether a label was clicked.
func (t *Tabs) Update(area image.Rectangle, msg tea.Msg) (clicked bool) {
	pressed, _ := msg.(screen.KeyMsg)
	mouse, _ := msg.(screen.MouseMsg)
	switch {
	case pressed.Action == keys.Left:
		t.Cursor = (t.Cursor + len(t.Labels) - 1) % len(t.Labels)
	case pressed.Action == keys.Right:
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
