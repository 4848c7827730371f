// Package widget holds what several screens are built from: lists, dialogs,
// boards that can be played on, and the marks of progress.
package widget

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
)

// A Topic tells a screen which of its dialogs an answer is from.
type Topic string

// A Confirm waits for yes or no. Any key but y is no.
type Confirm struct {
	Topic Topic
	Text  string
}

// Answered is what a [Question] returns.
type Answered struct {
	Topic Topic
	Yes   bool
}

// Update implements [screen.Dialog].
func (q Confirm) Update(_ screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
	name := keys.Name(pressed.Key)
	return Answered{Topic: q.Topic, Yes: name == "y" || name == "Y"}, true
}

// View implements [screen.Dialog].
func (q Confirm) View(w screen.Window) string { return banner(w, q.Text+" (y/n)") }

// Keys implements [screen.Dialog].
func (Confirm) Keys(screen.Window) []key.Binding {
	return []key.Binding{keys.Fixed("y", "yes"), keys.Fixed("n", "no")}
}

// A KeyPrompt waits for any key but Esc.
type KeyPrompt struct {
	Topic Topic
	Text  string
}

// Pressed is what a [KeyQuestion] returns, unless it is cancelled.
type Pressed struct {
	Topic Topic
	Key   string // named as in the settings
}

// Update implements [screen.Dialog].
func (q KeyPrompt) Update(_ screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
	if pressed.Key.Type == tea.KeyEsc {
		return nil, true
	}
	return Pressed{Topic: q.Topic, Key: keys.Name(pressed.Key)}, true
}

// View implements [screen.Dialog].
func (q KeyPrompt) View(w screen.Window) string { return banner(w, q.Text) }

// Keys implements [screen.Dialog].
func (KeyPrompt) Keys(screen.Window) []key.Binding {
	return []key.Binding{keys.Fixed("esc", "cancel")}
}

func banner(w screen.Window, text string) string {
	return style.Centre(w.In(style.Accent).Bold(true).Render(style.Wrap(text, w.Width-2)), w.Width)
}

// A Prompt reads a line of text.
type Prompt struct {
	topic Topic
	label string
	// Earlier is what the up arrow brings back.
	Earlier string
	// Live makes the prompt return [Edited] after every change.
	Live bool

	input   textinput.Model
	tooLong bool // the last key or paste was refused
}

// What a [Prompt] returns.
type (
	// Entered is the finished text.
	Entered struct {
		Topic Topic
		Text  string
	}
	// Edited is a live prompt's text so far, or "" once it is cancelled.
	Edited struct {
		Topic Topic
		Text  string
	}
)

// longestText is the most characters in a prompt. Each key takes a textinput time in proportion to its length.
const longestText = 4096

// NewPrompt returns a prompt that starts with a text.
func NewPrompt(topic Topic, label, text string) *Prompt {
	p := &Prompt{topic: topic, label: label, input: textinput.New()}
	p.input.Prompt = ""
	p.input.Cursor.SetMode(cursor.CursorStatic) // blinking would keep an idle screen busy
	p.input.Focus()
	p.input.SetValue(text)
	return p
}

// AskFor returns the reply that opens a prompt.
func AskFor(topic Topic, label, text string) screen.Reply {
	return screen.Reply{screen.Ask{Dialog: NewPrompt(topic, label, text)}}
}

// Update implements [screen.Dialog].
func (p *Prompt) Update(w screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
	k, wasTooLong := pressed.Key, p.tooLong
	p.input.Width = p.room(w)
	p.tooLong = utf8.RuneCountInString(p.input.Value())+len(k.Runes) > longestText
	switch {
	case p.tooLong, wasTooLong && k.Type == tea.KeyEnter: // this Enter may be the end of what was refused
		return nil, false
	case k.Type == tea.KeyEnter:
		return Entered{p.topic, p.input.Value()}, true
	case k.Type == tea.KeyEsc && p.Live:
		return Edited{Topic: p.topic}, true
	case k.Type == tea.KeyEsc:
		return nil, true
	case k.Type == tea.KeyUp && p.Earlier != "":
		p.input.SetValue(p.Earlier)
		p.input.CursorEnd()
	default:
		k.Runes = []rune(strings.TrimRight(string(k.Runes), "\n"))
		p.input, _ = p.input.Update(k)
	}
	if p.Live {
		return Edited{p.topic, p.input.Value()}, false
	}
	return nil, false
}

func (p *Prompt) room(w screen.Window) int { return max(w.Width-lipgloss.Width(p.label)-4, 1) }

// View implements [screen.Dialog].
func (p *Prompt) View(w screen.Window) string {
	input := p.input
	input.Width = p.room(w)
	input.TextStyle = w.In(style.Normal)
	input.PromptStyle = w.Plain
	input.Cursor.Style = w.In(style.Normal)
	input.SetCursor(input.Position()) // scrolls to it, in a new width
	view := w.Strong(style.Accent, " "+p.label+" ") + input.View()
	if p.tooLong {
		return w.Write(style.Bad, fmt.Sprintf(" That is too long: the limit is %d characters.", longestText)) + "\n" + view
	}
	return view
}

// Keys implements [screen.Dialog].
func (p *Prompt) Keys(screen.Window) []key.Binding {
	bindings := []key.Binding{keys.Fixed("enter", "done"), keys.Fixed("esc", "cancel")}
	if p.Earlier != "" {
		bindings = append(bindings, keys.Fixed("up", "last try"))
	}
	return bindings
}
