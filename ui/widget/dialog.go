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

// A KeyDialog is one that one key answers.
type KeyDialog struct {
	Text    string
	Choices []key.Binding
	// Answer is given the key's name, as the settings write it. It reports false to go on waiting.
	Answer func(name string) (reply screen.Reply, done bool)
}

// YesOrNo returns the question that any key but y answers with no. The function for no may be nil.
func YesOrNo(text string, yes, no func() screen.Reply) KeyDialog {
	choices := []key.Binding{keys.Fixed("y", "yes"), keys.Fixed("n", "no")}
	return KeyDialog{text + " (y/n)", choices, func(name string) (screen.Reply, bool) {
		switch {
		case strings.EqualFold(name, "y"):
			return yes(), true
		case no != nil:
			return no(), true
		}
		return nil, true
	}}
}

// Confirm returns the reply that asks [YesOrNo].
func Confirm(text string, yes, no func() screen.Reply) screen.Reply {
	return screen.Reply{screen.Ask{Dialog: YesOrNo(text, yes, no)}}
}

func (q KeyDialog) Update(_ screen.Window, pressed screen.KeyMsg) (screen.Reply, bool) {
	return q.Answer(keys.Name(pressed.Key))
}

func (q KeyDialog) View(w screen.Window) string {
	return style.Centre(w.In(style.Accent).Bold(true).Render(style.Wrap(w.Spell(style.Accent, q.Text), w.Width-2)), w.Width)
}

func (q KeyDialog) Keys(screen.Window) []key.Binding { return q.Choices }

// A Prompt reads a line of text.
type Prompt struct {
	Hint    string // a line above it
	Earlier string // what the up arrow brings back
	// Entered is given the finished text. Edited is given the text after every change, and "" if the prompt is cancelled.
	Entered, Edited func(text string) screen.Reply

	label   string
	input   textinput.Model
	tooLong bool // the last key or paste was refused
}

// longestText is the most characters in a prompt. Each key takes a textinput time in proportion to its length.
const longestText = 4096

// NewPrompt returns a prompt that starts with a text.
func NewPrompt(label, text string, entered func(text string) screen.Reply) *Prompt {
	p := &Prompt{label: label, Entered: entered, Edited: func(string) screen.Reply { return nil }, input: textinput.New()}
	p.input.Prompt = ""
	p.input.Cursor.SetMode(cursor.CursorStatic) // blinking would keep an idle screen busy
	p.input.Focus()
	p.input.SetValue(text)
	return p
}

// Ask returns the reply that opens the prompt.
func (p *Prompt) Ask() screen.Reply { return screen.Reply{screen.Ask{Dialog: p}} }

// Text returns what has been typed.
func (p *Prompt) Text() string { return p.input.Value() }

func (p *Prompt) Update(w screen.Window, pressed screen.KeyMsg) (screen.Reply, bool) {
	k, wasTooLong := pressed.Key, p.tooLong
	p.input.Width = p.room(w)
	p.tooLong = utf8.RuneCountInString(p.Text())+len(k.Runes) > longestText
	switch {
	case p.tooLong, wasTooLong && k.Type == tea.KeyEnter: // this Enter may be the end of what was refused
		return nil, false
	case k.Type == tea.KeyEnter:
		return p.Entered(p.Text()), true
	case k.Type == tea.KeyEsc:
		return p.Edited(""), true
	case k.Type == tea.KeyUp && p.Earlier != "":
		p.input.SetValue(p.Earlier)
		p.input.CursorEnd()
	default:
		k.Runes = []rune(strings.TrimRight(string(k.Runes), "\n"))
		p.input, _ = p.input.Update(k)
	}
	return p.Edited(p.Text()), false
}

func (p *Prompt) room(w screen.Window) int { return max(w.Width-lipgloss.Width(p.label)-4, 1) }

func (p *Prompt) View(w screen.Window) string {
	input := p.input
	input.Width = p.room(w)
	input.TextStyle = w.In(style.Normal)
	input.PromptStyle = w.Plain
	input.Cursor.Style = w.In(style.Normal)
	input.SetCursor(input.Position()) // scrolls to it, in a new width
	view := w.Strong(style.Accent, " "+p.label+" ") + input.View()
	switch {
	case p.tooLong:
		return w.Write(style.Bad, fmt.Sprintf(" That is too long: the limit is %d characters.", longestText)) + "\n" + view
	case p.Hint != "":
		return style.Shift(w.Paragraph(style.Dim, p.Hint, w.Width-2), 1, 0) + "\n" + view
	}
	return view
}

func (p *Prompt) Keys(screen.Window) []key.Binding {
	bindings := []key.Binding{keys.Fixed("enter", "done"), keys.Fixed("esc", "cancel")}
	if p.Earlier != "" {
		bindings = append(bindings, keys.Fixed("up", "last try"))
	}
	return bindings
}
