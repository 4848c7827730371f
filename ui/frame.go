package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/prose"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// The smallest window.
const leastWidth, leastHeight = 60, 20

// mostRows is the most that a message or a notice may cover.
const mostRows = 5

func (r *root) windowTooSmall() bool {
	return r.terminal.Width < leastWidth || r.terminal.Height < leastHeight
}

// View returns a frame of exactly the terminal's size.
func (r *root) View() string {
	var frame string
	if r.windowTooSmall() {
		frame = r.tooSmallView()
	} else {
		frame = r.frame(r.window())
	}
	if r.settings.ASCII {
		frame = canvas.ASCII(frame)
	}
	if r.terminal.ConsoleFont {
		frame = canvas.ForConsoleFont(frame)
	}
	return r.sheet.On(r.sheet.Back, style.PinWidths(frame))
}

func (r *root) tooSmallView() string {
	width, height := r.terminal.Width, r.terminal.Height
	text := fmt.Sprintf("The window is too small: budge needs %d×%d, and has %d×%d.", leastWidth, leastHeight, width, height)
	if r.askingToQuit() {
		text = "There is unsaved work. Quit anyway? (y/n)"
	}
	return style.Middle(style.Centre(style.Wrap(text, width), width), width, height)
}

// frame puts the top screen between the title and the footer, with the notices over its top and the message over its bottom.
func (r *root) frame(w screen.Window) string {
	page := r.top().Page(w)
	if page.Labels != nil {
		w.Sheet = w.Naming(page.Labels)
	} else if page.Position != nil {
		w.Sheet = w.Naming(widget.PuzzleOf(page.Position).Draft(page.Position).Labels(w.Look))
	}
	rows := strings.Split(style.Fit(r.top().View(w), w.Width, w.Height+1), "\n")
	copy(rows, noticeRows(w, r.notices.unread()))

	message := page.Message
	var dialog []string
	if r.dialog != nil {
		view := r.dialog.View(w)
		dialog = strings.Split(style.Fit(view, w.Width, min(lipgloss.Height(view), len(rows)-mostRows)), "\n")
		message = screen.Note{}
	}
	if r.flash.Text != "" {
		message = r.flash
	}
	bottom := append(messageRows(w, message), dialog...)
	copy(rows[len(rows)-len(bottom):], bottom)
	return r.title(w, page) + "\n" + strings.Join(rows, "\n") + "\n" + footer(w, r.footerKeys(w, page))
}

// safe cuts a text to what a few rows can hold, and takes out all that a terminal would obey but line breaks.
func safe(text string, width int) string {
	return style.EachLine(prose.Clip(text, 2*mostRows*width), prose.Safe) // twice over, since marks take no room
}

// wrapped breaks a text into a few rows.
func wrapped(text string, width int) []string {
	if text == "" {
		return nil
	}
	rows := strings.Split(style.Wrap(text, width), "\n")
	return rows[:min(len(rows), mostRows)]
}

// balanced is like wrapped, but makes the rows about equally long, so that no word is left alone on the last.
func balanced(text string, width int) []string {
	const slack = 8 // for the words that do not end at a row's end
	rows := wrapped(text, width)
	if len(rows) < 2 || len(rows) == mostRows || strings.Contains(text, "\n") {
		return rows
	}
	if even := wrapped(text, min(lipgloss.Width(text)/len(rows)+slack, width)); len(even) == len(rows) {
		return even
	}
	return rows
}

func noticeRows(w screen.Window, text string) []string {
	rows := wrapped(prose.Unmarked(safe(text, w.Width-2)), w.Width-2)
	return prose.Each(rows, func(row string) string { return w.Tag(w.Accent).Render(style.Fit(" "+row, w.Width, 1)) })
}

func messageRows(w screen.Window, message screen.Note) []string {
	const mostWidth = 110 // a longer line is hard to follow
	width := min(w.Width-2, mostWidth)
	rows := balanced(w.Spell(message.Tone, safe(w.Keys.Expand(message.Text), width)), width)
	return prose.Each(rows, func(row string) string { return style.Centre(w.Write(message.Tone, row), w.Width) })
}

func (r *root) title(w screen.Window, page screen.Page) string {
	const separator = " › "
	name, corner := w.Tag(w.Player).Render(" budge ")+" ", w.Write(style.Accent, prose.Safe(page.Corner))+" "
	if err := r.services.Store.SaveError(); err != nil {
		corner = w.Tag(w.Bad).Render(" Not saving: " + prose.Safe(err.Error()) + " ")
	}
	parts := slices.DeleteFunc(slices.Clone(page.Title), func(part string) bool { return part == "" })
	room := w.Width - lipgloss.Width(name) - lipgloss.Width(corner) - 1
	for len(parts) > 1 && lipgloss.Width(strings.Join(parts, separator)) > room {
		parts = parts[1:]
	}
	for i, part := range parts {
		if i < len(parts)-1 {
			name += w.Write(style.Dim, prose.Safe(part)+separator)
		} else {
			name += w.Strong(style.Normal, prose.Safe(part))
		}
	}
	return w.On(w.Panel, style.Spread(name, corner, w.Width))
}

const footerGap = "  "

func footerWidth(bindings ...key.Binding) (n int) {
	for _, b := range bindings {
		n += lipgloss.Width(b.Help().Key) + 1 + lipgloss.Width(b.Help().Desc) + len(footerGap)
	}
	return n
}

// footerKeys returns as many of a page's keys as fit, and then back, help and quit. With those, a mouse can leave any screen.
func (r *root) footerKeys(w screen.Window, page screen.Page) []key.Binding {
	if r.dialog != nil {
		return r.dialog.Keys(w)
	}
	own, always := slices.Clone(page.Keys), []key.Binding{w.Keys.Help(keys.Help, "help"), w.Keys.Help(keys.Quit, "quit")}
	if len(r.stack) > 1 {
		always = slices.Insert(always, 0, w.Keys.Help(keys.Back, cmp.Or(page.Back, "back")))
	}
	for len(own) > 0 && footerWidth(own...)+footerWidth(always...) > w.Width {
		own = own[:len(own)-1]
	}
	return append(own, always...)
}

func footer(w screen.Window, bindings []key.Binding) string {
	model := help.Model{ShortSeparator: footerGap, Styles: help.Styles{
		ShortKey: w.In(style.Normal).Bold(true), ShortDesc: w.In(style.Dim), ShortSeparator: w.Plain,
	}}
	return w.On(w.Panel, style.Fit(" "+model.ShortHelpView(bindings), w.Width, 1))
}

// clickFooter presses the key that the footer shows at a column. Of a pair, the first has its own name, and the second the rest.
func (r *root) clickFooter(x int) {
	w := r.window()
	for _, b := range r.footerKeys(w, r.top().Page(w)) {
		if x >= footerWidth(b) {
			x -= footerWidth(b)
			continue
		}
		names := b.Keys()
		if x > lipgloss.Width(names[0]) {
			names = names[len(names)-1:]
		}
		if clicked, ok := keys.Parse(names[0]); ok {
			r.keyboard(clicked, true)
		}
		return
	}
}

// notices are what the player must not miss. They are shown over the top of the
// screen until a key is pressed, and repeated on quitting.
type notices struct {
	all    []string
	read   int
	latest time.Time
}

func (n *notices) add(text string, now time.Time) {
	if !slices.Contains(n.all, text) {
		n.all = append(n.all, text)
		n.latest = now
	}
}

// dismiss takes the notices off the screen, once there has been time to read them.
func (n *notices) dismiss(now time.Time) {
	if now.Sub(n.latest) > 3*time.Second {
		n.read = len(n.all)
	}
}

// unread returns the text to show, or "".
func (n *notices) unread() string {
	switch unread := n.all[n.read:]; len(unread) {
	case 0:
		return ""
	case 1:
		return unread[0]
	default:
		return fmt.Sprintf("%s (and %d more, listed when you quit)", unread[0], len(unread)-1)
	}
}
