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

	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
)

// A Prompt reads a line of text, of any length.
type Prompt struct {
	topic Topic
	label string
	// Earlier is what the up arrow brings back.
	Earlier string
	// Live makes the prompt return [Edited] after every change.
	Live bool

	// The text is head + input + tail. A textinput takes time in proportion to its length
	// for each key, so it holds only the end of a long text, and head holds the rest.
	// Characters typed at the end of a long text are buffered in tail.
	head  []rune
	input textinput.Model
	tail  []rune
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

// editable is how many bytes at the end of a long text stay in the input, where the cursor can reach them.
const editable = 400

// NewPrompt returns a prompt that starts with a text.
func NewPrompt(topic Topic, label, text string) *Prompt {
	p := &Prompt{topic: topic, label: label, input: textinput.New()}
	p.input.Prompt = ""
	p.input.Cursor.SetMode(cursor.CursorStatic) // blinking would keep an idle screen busy
	p.input.Focus()
	p.setText(text)
	return p
}

// AskFor returns the reply that opens a prompt.
func AskFor(topic Topic, label, text string) screen.Reply {
	return screen.Reply{screen.Ask{Dialog: NewPrompt(topic, label, text)}}
}

func (p *Prompt) text() string { return string(p.head) + p.input.Value() + string(p.tail) }

func (p *Prompt) setText(text string) {
	p.head = p.head[:0]
	p.setEnd(text)
}

// setEnd replaces the input's text, and moves all but its end to the head.
func (p *Prompt) setEnd(text string) {
	cut := max(len(text)-editable, 0)
	for cut < len(text) && !utf8.RuneStart(text[cut]) {
		cut++
	}
	p.head = append(p.head, []rune(text[:cut])...)
	p.input.SetValue(text[cut:])
	p.input.CursorEnd()
}

// Update implements [screen.Dialog].
func (p *Prompt) Update(w screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
	if p.appendsToTail(pressed.Key) {
		p.tail = append(p.tail, pressed.Key.Runes...)
		return nil, false
	}
	p.input.Width = p.room(w)
	p.flushTail()
	switch k := pressed.Key; {
	case k.Paste:
		p.paste(string(k.Runes))
	case k.Type == tea.KeyEnter:
		return Entered{p.topic, p.text()}, true
	case k.Type == tea.KeyEsc && p.Live:
		return Edited{Topic: p.topic}, true
	case k.Type == tea.KeyEsc:
		return nil, true
	case k.Type == tea.KeyUp && p.Earlier != "":
		p.setText(p.Earlier)
	default:
		p.edit(k)
	}
	if p.Live {
		return Edited{p.topic, p.text()}, false
	}
	return nil, false
}

// appendsToTail reports whether a key only adds to the end of a long text, and so can be buffered.
func (p *Prompt) appendsToTail(k tea.KeyMsg) bool {
	typed := !k.Paste && len(k.Runes) > 0
	long := len(p.head) > 0
	tailFull := len(p.tail) >= editable
	if p.Live || !typed || !long || tailFull {
		return false
	}
	return len(p.tail) > 0 || p.input.Position() == utf8.RuneCountInString(p.input.Value())
}

func (p *Prompt) flushTail() {
	if len(p.tail) > 0 {
		p.setEnd(p.input.Value() + string(p.tail))
		p.tail = nil
	}
}

var oneLine = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ", "\t", " ")

func (p *Prompt) paste(text string) {
	text = oneLine.Replace(strings.TrimRight(text, "\r\n"))
	if len(text) <= editable {
		p.edit(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
		return
	}
	old, at := []rune(p.input.Value()), p.input.Position()
	p.setEnd(string(old[:at]) + text + string(old[at:]))
}

func (p *Prompt) edit(k tea.KeyMsg) {
	if k.Type == tea.KeyCtrlU {
		p.head = nil
	}
	p.input, _ = p.input.Update(k)
	switch end := p.input.Value(); {
	case end == "" && len(p.head) > 0:
		p.setText(p.text())
	case len(end) > 2*editable && p.input.Position() == utf8.RuneCountInString(end):
		p.setEnd(end)
	}
}

func (p *Prompt) prefix() string {
	if len(p.head) == 0 {
		return " " + p.label + " "
	}
	return fmt.Sprintf(" %s (%d more) …", p.label, len(p.head))
}

func (p *Prompt) room(w screen.Window) int { return max(w.Width-lipgloss.Width(p.prefix())-2, 1) }

// View implements [screen.Dialog].
func (p *Prompt) View(w screen.Window) string {
	shown := *p
	shown.flushTail()
	input := shown.input
	input.Width = shown.room(w)
	input.TextStyle = w.In(style.Normal)
	input.PromptStyle = w.Plain
	input.Cursor.Style = w.In(style.Normal)
	input.SetCursor(input.Position()) // scrolls to it, in a new width
	return w.Strong(style.Accent, shown.prefix()) + input.View()
}

// Keys implements [screen.Dialog].
func (p *Prompt) Keys(screen.Window) []key.Binding {
	bindings := []key.Binding{keys.Fixed("enter", "done"), keys.Fixed("esc", "cancel")}
	if p.Earlier != "" {
		bindings = append(bindings, keys.Fixed("up", "last try"))
	}
	return bindings
}
