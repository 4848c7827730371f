package ui

import (
	"cmp"
	"context"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// A dialog takes the keys and the message row until it closes itself.
type dialog interface {
	press(action keys.Action, key tea.KeyMsg) (handled bool)
	draw(c canvas.Canvas)
	bindings() []key.Binding
}

func fixedKey(name, does string) key.Binding {
	return key.NewBinding(key.WithKeys(name), key.WithHelp(name, does))
}

// A prompt reads a line of text.
type prompt struct {
	*env
	label   string
	earlier string // what the up arrow brings back
	input   textinput.Model
	accept  func(text string) error // an error is shown, and keeps the prompt open
	change  func(text string)       // may be nil; it hears "" if the prompt is cancelled
}

func (e *env) prompt(label, text string, accept func(string) error) *prompt {
	p := &prompt{env: e, label: label, input: textinput.New(), accept: accept}
	p.input.Prompt, p.input.CharLimit, p.input.Cursor.Style = "", 4096, plainStyle()
	p.input.Cursor.SetMode(cursor.CursorStatic) // blinking would keep an idle screen busy
	p.input.Focus()
	p.input.Width = max(min(e.terminal.width, mostWidth)-canvas.Width(label)-5, 1)
	p.input.SetValue(text)
	e.dialog = p
	return p
}

func (p *prompt) press(_ keys.Action, key tea.KeyMsg) bool {
	text := ""
	switch key.Type {
	case tea.KeyEnter:
		p.dialog = nil
		if err := p.accept(p.input.Value()); err != nil {
			p.dialog = p
			p.complain(err)
		}
		return true
	case tea.KeyUp:
		p.input.SetValue(cmp.Or(p.earlier, p.input.Value()))
		return true
	case tea.KeyEsc:
		p.dialog = nil
	default:
		p.input, _ = p.input.Update(key)
		text = p.input.Value()
	}
	if p.change != nil {
		p.change(text)
	}
	return true
}

func (p *prompt) draw(c canvas.Canvas) {
	x := c.Text(0, 0, p.label+" ", theme.In(p.look.Accent).Strong())
	c.Paste(x, 0, p.input.View(), theme.In(p.look.Text), theme.In(p.look.Text))
}

func (p *prompt) bindings() []key.Binding {
	bindings := []key.Binding{fixedKey("enter", "done"), fixedKey("esc", "cancel")}
	if p.earlier != "" {
		bindings = append(bindings, fixedKey("up", "last try"))
	}
	return bindings
}

// A question waits for one key.
type question struct {
	*env
	text    string
	answers []key.Binding
	answer  func(tea.KeyMsg)
}

// ask calls yes if the player answers y. Any other key is no.
func (e *env) ask(text string, yes func()) {
	e.dialog = &question{e, text + " (y/n)", []key.Binding{fixedKey("y", "yes"), fixedKey("n", "no")}, func(key tea.KeyMsg) {
		if name := key.String(); name == "y" || name == "Y" {
			yes()
		}
	}}
}

func (q *question) press(_ keys.Action, key tea.KeyMsg) bool {
	q.dialog = nil
	q.answer(key)
	return true
}

func (q *question) draw(c canvas.Canvas)    { c.Centre(0, q.text, theme.In(q.look.Accent).Strong()) }
func (q *question) bindings() []key.Binding { return q.answers }

// A delay shows that the player is waiting for something, and lets them give up.
type delay struct {
	*env
	text string
	lane lane
}

// await runs work in the background behind a spinner.
func (e *env) await(text string, work func(ctx context.Context) (then func(), err error)) {
	d := &delay{env: e, text: text}
	e.dialog = d
	e.start(&d.lane, func(ctx context.Context) func() {
		then, err := work(ctx)
		return func() {
			if e.dialog != dialog(d) {
				return // a question has taken its place
			}
			if e.dialog = nil; err != nil {
				e.complain(err)
			} else {
				then()
			}
		}
	})
}

func (d *delay) press(action keys.Action, _ tea.KeyMsg) bool {
	if action == keys.Back {
		d.lane.stop()
		d.dialog = nil
	}
	return action != keys.Quit
}

func (d *delay) draw(c canvas.Canvas) {
	c.Centre(0, cmp.Or(d.building(), d.text+" "+d.spinning()), theme.In(d.look.Accent))
}

func (d *delay) bindings() []key.Binding {
	return []key.Binding{d.keys.Help(keys.Back, "cancel"), d.keys.Help(keys.Quit, "quit")}
}
