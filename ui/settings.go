package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/store"
	"budge/levels"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// An option is a setting with a few values.
type option struct {
	label, about string
	values       []string
	get          func(store.Settings) string
	put          func(*store.Settings, string)
}

func toggle(label, about string, field func(*store.Settings) *bool) option {
	return option{label, about, []string{"on", "off"},
		func(s store.Settings) string { return map[bool]string{true: "on", false: "off"}[*field(&s)] },
		func(s *store.Settings, value string) { *field(s) = value == "on" }}
}

func choice(label, about string, values []string, field func(*store.Settings) *string) option {
	return option{label, about, values,
		func(s store.Settings) string { return *field(&s) },
		func(s *store.Settings, value string) { *field(s) = value }}
}

var options = []option{
	choice("Theme", "Auto follows the terminal. Themes need 256 colours.", theme.Names(), func(s *store.Settings) *string { return &s.Theme }),
	toggle("ASCII only", "For fonts without block characters.", func(s *store.Settings) *bool { return &s.ASCII }),
	toggle("Animation", "Pieces glide, and a win gets confetti.", func(s *store.Settings) *bool { return &s.Animation }),
	{"Playback speed", "How fast the optimal line is played.", []string{"1", "2", "3", "4", "5"},
		func(s store.Settings) string { return strconv.Itoa(s.Speed) },
		func(s *store.Settings, value string) { s.Speed, _ = strconv.Atoi(value) }},
	toggle("Mouse", "Off leaves the mouse to the terminal, for selecting text.", func(s *store.Settings) *bool { return &s.Mouse }),
	toggle("Show Left", "Par with Left hidden throughout earns a "+blindMark+".", func(s *store.Settings) *bool { return &s.ShowLeft }),
	choice("Key preset", "vi adds h, j, k and l, and moves the hint to i.", keys.Presets(), func(s *store.Settings) *string { return &s.Preset }),
}

// A settingsScreen has a row for each option, and then one for each action's keys.
type settingsScreen struct {
	menu
	samples []levels.Level
}

func newSettings(e *env) *settingsScreen {
	s := &settingsScreen{}
	s.menu = menu{env: e, rows: func() int { return len(options) + len(keys.Specs) }, choose: s.edit}
	for _, b := range board.All {
		s.samples = append(s.samples, sample(b.About().Name, 14))
	}
	return s
}

func (s *settingsScreen) edit(row int) {
	if row < len(options) {
		s.cycle(options[row], 1)
		return
	}
	action := string(keys.Specs[row-len(options)].Action)
	s.dialog = &question{s.env, "Press the new key for " + action + ".", []key.Binding{fixedKey("esc", "cancel")}, func(key tea.KeyMsg) {
		if key.Type != tea.KeyEsc {
			s.set(func(settings *store.Settings) {
				if settings.Keys == nil {
					settings.Keys = map[string]store.Keys{}
				}
				settings.Keys[action] = store.Keys{keys.Name(key)}
			})
			if s.flash.text == "" {
				s.say("The key for " + action + " is now " + keys.Name(key) + ".")
			}
		}
	}}
}

func (s *settingsScreen) cycle(o option, by int) {
	value := o.values[(slices.Index(o.values, o.get(s.settings))+by+len(o.values))%len(o.values)]
	s.set(func(settings *store.Settings) { o.put(settings, value) })
}

func (s *settingsScreen) press(action keys.Action, key tea.KeyMsg) bool {
	switch by := map[keys.Action]int{keys.Left: -1, keys.Right: 1}[action]; {
	case by != 0 && s.cursor < len(options):
		s.cycle(options[s.cursor], by)
	case action == "" && key.Type == tea.KeyBackspace && s.cursor >= len(options):
		s.set(func(settings *store.Settings) {
			delete(settings.Keys, string(keys.Specs[s.cursor-len(options)].Action))
		})
	default:
		return s.menu.press(action, key)
	}
	return true
}

func (s *settingsScreen) page() page {
	p := page{title: []string{"Settings"}, scope: keys.Lists, keys: s.listKeys("change")}
	if s.cursor < len(options) {
		p.message = line{options[s.cursor].about, s.look.Dim}
	} else {
		p.message = line{sentence(keys.Specs[s.cursor-len(options)].About), s.look.Dim}
		p.keys = append(p.keys, fixedKey("backspace", "reset"))
	}
	return p
}

func (s *settingsScreen) draw(c canvas.Canvas) {
	list, preview := panes(c)
	s.drawRows(list, func(c canvas.Canvas, row int, style canvas.Style) {
		var label, value string
		if row >= len(options) {
			action := keys.Specs[row-len(options)].Action
			label, value = "Key: "+strings.ReplaceAll(string(action), "_", " "), strings.Join(s.keys[action].Keys(), " ")
		} else if label, value = options[row].label, options[row].get(s.settings); row == s.cursor {
			value = "‹ " + value + " ›"
		}
		x := c.Text(0, 0, label, style) + 1
		c.Sub(x, 0, c.W-x, 1).Right(0, value, theme.In(s.look.Dim))
	})
	s.drawPreview(preview, s.samples[s.cursor%len(s.samples)].Position)
}
