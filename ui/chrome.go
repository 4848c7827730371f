package ui

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/bubbles/spinner"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// The smallest window, and the most of a larger one that is used.
const (
	leastWidth, leastHeight = 60, 20
	mostWidth, mostHeight   = 132, 44
)

// A page is what a screen puts in the frame that all screens share.
type page struct {
	title   []string // from the general to the particular
	corner  string
	message line
	scope   keys.Scope
	keys    []key.Binding // for the footer, the least needed last
	puzzle  board.Puzzle  // for help; nil if the screen is not about one
}

func (a *app) cramped() bool { return a.terminal.width < leastWidth || a.terminal.height < leastHeight }

func (a *app) View() (frame string) {
	defer func() {
		if cause := recover(); cause != nil {
			a.crash, frame = fmt.Sprint(cause), "A bug has stopped the game. Press any key."
		}
	}()
	return a.paint().Render(a.terminal.depth, a.settings.ASCII)
}

func (a *app) paint() canvas.Canvas {
	window := canvas.New(a.terminal.width, a.terminal.height, canvas.Style{Fore: a.look.Text, Back: a.look.Back})
	if a.cramped() {
		text := fmt.Sprintf("The window is too small: budge needs %d×%d, and has %d×%d.", leastWidth, leastHeight, window.W, window.H)
		lines := canvas.Wrap(text, window.W)
		for i, text := range lines {
			window.Centre(max(window.H-len(lines), 0)/2+i, text, theme.In(a.look.Text))
		}
		return window
	}
	c := window.Middle(min(window.W, mostWidth), min(window.H, mostHeight))
	p := a.top().page()
	a.drawTitle(c.Row(0), p)
	a.top().draw(c.Sub(0, 1, c.W, c.H-3))
	a.drawNotices(c.Sub(0, 1, c.W, 4))

	if a.flash.text != "" {
		p.message = a.flash
	}
	p.keys = append(p.keys, a.keys.Help(keys.Help, "help"), a.keys.Help(keys.Quit, "quit"))
	if a.dialog != nil {
		p.keys = a.dialog.bindings()
		a.dialog.draw(c.Sub(1, c.H-2, c.W-2, 1))
		a.drawMessage(c.Sub(0, 0, c.W, c.H-2), a.flash)
	} else {
		a.drawMessage(c.Sub(0, 0, c.W, c.H-1), p.message)
	}
	row := c.Row(c.H - 1)
	row.Paint(a.look.Panel)
	row.Paste(1, 0, a.footer.view(p.keys, c.W-2), theme.In(a.look.Dim), theme.In(a.look.Text).Strong())
	return window
}

func (a *app) drawTitle(c canvas.Canvas, p page) {
	c.Paint(a.look.Panel)
	end := c.Sub(0, 0, c.W-1, 1).Right(0, p.corner, theme.In(a.look.Accent))
	if err := a.store.Trouble(); err != nil {
		end = c.Right(0, " Not saving: "+err.Error()+" ", a.look.Badge(a.look.Bad))
	}
	c = c.Sub(0, 0, end-1, 1)
	x := c.Text(0, 0, " budge ", a.look.Badge(a.look.Hero)) + 1
	parts := slices.DeleteFunc(p.title, func(part string) bool { return part == "" })
	for len(parts) > 1 && x+canvas.Width(strings.Join(parts, " › ")) > c.W {
		parts = parts[1:]
	}
	for i, part := range parts {
		if i < len(parts)-1 {
			x = c.Text(x, 0, part+" › ", theme.In(a.look.Dim))
		} else {
			c.Text(x, 0, part, theme.In(a.look.Text).Strong())
		}
	}
}

func (a *app) drawNotices(c canvas.Canvas) {
	unread := a.notices[a.read:]
	if len(unread) == 0 {
		return
	}
	text := unread[0]
	if len(unread) > 1 {
		text += fmt.Sprintf(" (and %d more, listed when you quit)", len(unread)-1)
	}
	for y, text := range canvas.Wrap(text, c.W-2) {
		c.Row(y).Fill(' ', a.look.Badge(a.look.Accent))
		c.Text(1, y, text, a.look.Badge(a.look.Accent))
	}
}

// drawMessage writes on the last row of c, and on up to three more above it if it must.
func (a *app) drawMessage(c canvas.Canvas, message line) {
	if message.text == "" {
		return
	}
	lines := canvas.Wrap(message.text, c.W-2)
	lines = lines[:min(len(lines), 4)]
	for i, text := range lines {
		row := c.Row(c.H - len(lines) + i)
		row.Paint(a.look.Back)
		row.Centre(0, text, theme.In(message.color))
	}
}

// plainStyle is for Bubbles, whose output is pasted onto the canvas. It always
// gives bold and reverse video, and leaves colour to the theme.
func plainStyle() lipgloss.Style {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.ANSI)
	return renderer.NewStyle()
}

// A footer lists keys. It remembers its last text, which seldom changes between frames.
type footer struct {
	of   []key.Help
	in   int
	text string
}

// view drops keys until the rest fit, but never the last two: help and quit.
func (f *footer) view(bindings []key.Binding, width int) string {
	of := make([]key.Help, len(bindings))
	for i, b := range bindings {
		of[i] = b.Help()
	}
	if width != f.in || !slices.Equal(of, f.of) {
		plain := plainStyle()
		model := help.Model{ShortSeparator: "  ", Styles: help.Styles{ShortKey: plain.Bold(true), ShortDesc: plain, ShortSeparator: plain}}
		for len(bindings) > 2 && lipgloss.Width(model.ShortHelpView(bindings)) > width {
			bindings = slices.Delete(bindings, len(bindings)-3, len(bindings)-2)
		}
		*f = footer{of, width, model.ShortHelpView(bindings)}
	}
	return f.text
}

// spinning returns the spinner's frame for this moment.
func (e *env) spinning() string {
	return spinner.Line.Frames[e.now().UnixMilli()/spinner.Line.FPS.Milliseconds()%int64(len(spinner.Line.Frames))]
}

func barText(width int, part float64) string {
	return progress.New(progress.WithWidth(width), progress.WithoutPercentage(), progress.WithSolidFill(""),
		progress.WithFillCharacters('━', '─'), progress.WithColorProfile(termenv.Ascii)).ViewAs(part)
}

// drawBar fills the first row of c with a progress bar.
func (e *env) drawBar(c canvas.Canvas, part float64, color canvas.Color) {
	text := barText(c.W, part)
	c.Text(0, 0, text, theme.In(e.look.Line))
	c.Text(0, 0, strings.TrimRight(text, "─"), theme.In(color))
}

// building describes the table that is being built, or returns "".
func (e *env) building() string {
	name, done := e.solver.Cache().Building()
	if name == "" {
		return ""
	}
	return fmt.Sprintf("Building the %s table, once only  %s %3.0f%%", name, barText(12, done), 100*done)
}
