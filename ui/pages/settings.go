package pages

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/prose"
	"budge/internal/store"
	"budge/ui/board"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// An option is a setting with a few values.
type option struct {
	label, about string
	values       []string
	get          func(store.Settings) string
	put          func(*store.Settings, string)
}

func toggle(label, about string, field func(*store.Settings) *bool) option {
	get := func(s store.Settings) string {
		if *field(&s) {
			return "on"
		}
		return "off"
	}
	return option{label, about, []string{"on", "off"}, get, func(s *store.Settings, value string) { *field(s) = value == "on" }}
}

func choice(label, about string, values []string, field func(*store.Settings) *string) option {
	get := func(s store.Settings) string { return *field(&s) }
	return option{label, about, values, get, func(s *store.Settings, value string) { *field(s) = value }}
}

var options = []option{
	choice("Theme", "Auto follows the terminal. Themes need 256 colours.", style.ThemeNames(), func(s *store.Settings) *string { return &s.Theme }),
	toggle("ASCII only", "For fonts without block characters.", func(s *store.Settings) *bool { return &s.ASCII }),
	toggle("Animation", "Pieces glide, and a win gets confetti.", func(s *store.Settings) *bool { return &s.Animation }),
	{"Playback speed", "How fast the optimal line is played. 1 leaves time to read each reason.", []string{"1", "2", "3", "4", "5"},
		func(s store.Settings) string { return strconv.Itoa(s.Speed) },
		func(s *store.Settings, value string) { s.Speed, _ = strconv.Atoi(value) }},
	toggle("Mouse", "Off leaves the mouse to the terminal, for selecting text. Only a key turns it on again.", func(s *store.Settings) *bool { return &s.Mouse }),
	toggle("Show Left", "Par with Left hidden throughout earns a "+widget.BlindMark+".", func(s *store.Settings) *bool { return &s.ShowLeft }),
	choice("Key preset", "vi adds h, j, k and l, and moves the hint to i.", keys.Presets(), func(s *store.Settings) *string { return &s.Preset }),
	toggle("Hints by method", "In the garden and the knights, hints teach a method that always finishes, in place of the shortest line.",
		func(s *store.Settings) *bool { return &s.Method }),
}

// Settings has a row for each option, and then one for each action's keys.
type Settings struct{ list widget.List }

// spec returns the action on a row, if it is not an option's.
func spec(row int) (keys.Spec, bool) {
	if row < len(options) {
		return keys.Spec{}, false
	}
	return keys.Specs[row-len(options)], true
}

func (s *Settings) Update(w screen.Window, msg tea.Msg) screen.Reply {
	area, _ := widget.Panes(w)
	s.list.SetLayout(area, len(options)+len(keys.Specs))
	before := s.list.Cursor
	chosen := s.list.Update(msg) && s.list.Cursor == before // a first click only shows what a row is about
	mouse, _ := msg.(screen.MouseMsg)
	selected, isKey := spec(s.list.Cursor)
	pressed, _ := msg.(screen.KeyMsg)
	switch {
	case isKey && chosen:
		return screen.Reply{screen.Ask{Dialog: widget.KeyDialog{
			Text: "Press the new key for " + string(selected.Action) + ".", Choices: []key.Binding{keys.Fixed("esc", "cancel")},
			Answer: func(name string) (screen.Reply, bool) { return rebind(w, selected, name), true },
		}}}
	case isKey && pressed.Key.Type == tea.KeyBackspace:
		return saveChange("", func(settings *store.Settings) { delete(settings.Keys, string(selected.Action)) })
	case isKey:
	case pressed.Action == keys.Left, chosen && s.isOnLeftArrow(w, mouse.At):
		return options[s.list.Cursor].cycle(w.Settings, -1)
	case pressed.Action == keys.Right, chosen:
		return options[s.list.Cursor].cycle(w.Settings, 1)
	}
	return nil
}

// isOnLeftArrow reports whether a place in the selected row is on, or next to, the ‹ before its value.
func (s *Settings) isOnLeftArrow(w screen.Window, at image.Point) bool {
	_, value := describe(w, widget.Row{Index: s.list.Cursor, Selected: true})
	return board.Abs(at.X-(s.list.Area.Max.X-2-lipgloss.Width(value))) <= 1
}

func saveChange(said string, change func(*store.Settings)) screen.Reply {
	return screen.Reply{screen.Adjust{Change: change, Keep: true, Said: said}}
}

func (o option) cycle(now store.Settings, by int) screen.Reply {
	value := o.values[(slices.Index(o.values, o.get(now))+by+len(o.values))%len(o.values)]
	return saveChange("", func(settings *store.Settings) { o.put(settings, value) })
}

func rebind(w screen.Window, spec keys.Spec, name string) screen.Reply {
	if name == "esc" {
		return nil
	}
	said := fmt.Sprintf("The key for %s is now %s.", spec.Action, name)
	if holder := w.Keys.Holder(name, spec); holder != "" {
		said = fmt.Sprintf("The key for %s is now %s, and %s gets another key.", spec.Action, name, holder)
	}
	return saveChange(said, func(settings *store.Settings) { settings.Keys[string(spec.Action)] = store.Keys{name} })
}

func (s *Settings) Page(w screen.Window) screen.Page {
	p := screen.Page{Title: []string{"Settings"}, Scope: keys.Lists, Keys: widget.ListKeys(w, "change"), Message: screen.Note{Tone: style.Dim}}
	if selected, isKey := spec(s.list.Cursor); isKey {
		p.Message.Text = prose.Sentence(selected.About)
		p.Keys = append(p.Keys, keys.Fixed("backspace", "reset"))
	} else {
		p.Message.Text = options[s.list.Cursor].about
	}
	return p
}

func (s *Settings) View(w screen.Window) string {
	rows := s.list.Pane(w, func(row widget.Row) string {
		label, value := describe(w, row)
		return style.Spread(row.Label(w, label), w.Write(style.Dim, style.Clip(value, row.Width-len(label)-1)), row.Width)
	})
	_, preview := widget.Panes(w)
	sample := widget.Sample(widget.Puzzles[s.list.Cursor%len(widget.Puzzles)].About().Name, 14)
	return style.Columns(w.Width, w.Height, rows, widget.Preview(w, preview, sample, ""))
}

func describe(w screen.Window, row widget.Row) (label, value string) {
	if spec, isKey := spec(row.Index); isKey {
		return "Key: " + strings.ReplaceAll(string(spec.Action), "_", " "), strings.Join(w.Keys.Keys(spec.Action), " ")
	}
	o := options[row.Index]
	if row.Selected {
		return o.label, "‹ " + o.get(w.Settings) + " ›"
	}
	return o.label, o.get(w.Settings)
}
