package editor

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/prose"
	"budge/internal/workshop"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A packChoice asks for a pack: one of a list, or any name that is typed.
type packChoice struct {
	label   string
	options []destination
	at      int // an index in options, or len(options) while a name is being typed
	prompt  *widget.Prompt
	typed   string
}

// A destination is where a level is to go. It is what a [packChoice] returns.
type destination struct {
	name     string // the pack's name; the pack is new if path is ""
	path     string
	detail   string
	replaces string // the name of the level that is replaced, or ""
}

// firstPack is offered until the player has a pack.
const firstPack = "My levels"

func destinationOf(p *workshop.Pack) destination {
	return destination{name: p.Name(), path: p.Path, detail: prose.Count(p.Len(), "level") + ", " + prose.Safe(filepath.Base(p.Path))}
}

// destinations lists the packs in the levels folder, except the one at a path.
func destinations(library *workshop.Library, except string) (list []destination) {
	for _, p := range library.Packs() {
		if p.Path != except {
			list = append(list, destinationOf(p))
		}
	}
	return list
}

func (d destination) label() string {
	if d.replaces != "" {
		return "In place of " + workshop.Quoted(d.replaces)
	}
	return d.name
}

// open reads the pack afresh, or begins a new one.
func (d destination) open(library *workshop.Library) (*workshop.Pack, error) {
	if d.path == "" {
		return library.NewPack(d.name)
	}
	return workshop.Open(d.path)
}

func askForPack(label string, options []destination, at int) screen.Reply {
	c := &packChoice{label: label, options: options}
	c.moveTo(at)
	return screen.Reply{screen.Ask{Dialog: c}}
}

func (c *packChoice) moveTo(at int) {
	rows := len(c.options) + 1
	c.at = (at + rows) % rows
	c.typed = ""
	c.prompt = widget.NewPrompt("", c.label, c.chosen().name)
	c.prompt.Live = true
}

// chosen returns the selected pack. A typed name selects the pack that has that name, or else a new one.
func (c *packChoice) chosen() destination {
	if c.at < len(c.options) {
		return c.options[c.at]
	}
	name := workshop.Clean(c.typed)
	for _, d := range c.options {
		untitled := d.name == filepath.Base(d.path) && strings.EqualFold(d.name, name+filepath.Ext(d.path))
		if d.replaces == "" && (strings.EqualFold(d.name, name) || untitled) {
			return d
		}
	}
	return destination{name: name}
}

func (c *packChoice) Update(w screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
	switch pressed.Key.Type {
	case tea.KeyEsc:
		return nil, true
	case tea.KeyEnter:
		return c.chosen(), true
	case tea.KeyUp, tea.KeyShiftTab:
		c.moveTo(c.at - 1)
		return nil, false
	case tea.KeyDown, tea.KeyTab:
		c.moveTo(c.at + 1)
		return nil, false
	case tea.KeyRunes:
		if c.at < len(c.options) { // typing begins another name
			c.moveTo(len(c.options))
		}
	}
	answer, _ := c.prompt.Update(w, pressed)
	if edited, ok := answer.(widget.Edited); ok {
		c.at = len(c.options)
		c.typed = edited.Text
	}
	return nil, false
}

func (c *packChoice) View(w screen.Window) string {
	const mostRows, mostWidth = 6, 64
	rows := append(slices.Clone(c.options), destination{name: "A new pack", detail: "type its name"})
	at := c.at
	if i := slices.Index(c.options, c.chosen()); i >= 0 {
		at = i
	}
	first := max(min(at-mostRows/2, len(rows)-mostRows), 0)
	view, width := w.Colored(w.Line).Render(strings.Repeat("─", w.Width))+"\n", min(w.Width-2, mostWidth)
	for i := first; i < min(first+mostRows, len(rows)); i++ {
		label := widget.Row{Selected: i == at}.Label(w, rows[i].label())
		detail := w.Write(style.Dim, style.Clip(rows[i].detail, width*3/5))
		view += " " + widget.Highlight(w, style.Spread(label, detail, width-3), width, i == at) + "\n"
	}
	return view + c.prompt.View(w)
}

func (c *packChoice) Keys(w screen.Window) []key.Binding {
	return append(c.prompt.Keys(w), keys.Fixed("up/down", "choose"))
}

// A promptWithHint has a line above it that says what will happen.
type promptWithHint struct {
	*widget.Prompt
	hint string
}

func (h promptWithHint) View(w screen.Window) string {
	if h.hint == "" {
		return h.Prompt.View(w)
	}
	return style.Shift(w.Paragraph(style.Dim, h.hint, w.Width-2), 1, 0) + "\n" + h.Prompt.View(w)
}

func ask(topic widget.Topic, text string) screen.Reply {
	return screen.Reply{screen.Ask{Dialog: widget.Confirm{Topic: topic, Text: text}}}
}
