// Package keys binds keys to actions. One binding drives both a key and its help.
package keys

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Presets lists the names of the presets.
func Presets() []string { return slices.Sorted(maps.Keys(presets)) }

// A Map holds the binding of every action.
type Map map[Action]key.Binding

// An Error is a binding that cannot be used. Its action is "" for the preset.
type Error struct {
	Action Action
	Reason string
}

// New returns a preset's bindings, with the keys of some actions replaced.
func New(preset string, custom map[Action][]string) (Map, *Error) {
	if presets[preset] == nil {
		return nil, &Error{"", fmt.Sprintf("the keys' preset is %s, not %q", strings.Join(Presets(), " or "), preset)}
	}
	m := Map{}
	for _, spec := range Specs {
		names, changed := custom[spec.Action]
		if !changed {
			names = strings.Fields(cmp.Or(presets[preset][spec.Action], spec.Keys))
		}
		m[spec.Action] = key.NewBinding(key.WithKeys(names...))
	}
	for _, action := range slices.Sorted(maps.Keys(custom)) {
		if reason := m.fault(action); reason != "" {
			return nil, &Error{action, reason}
		}
	}
	return m, nil
}

func (m Map) fault(action Action) string {
	i := slices.IndexFunc(Specs, func(spec Spec) bool { return spec.Action == action })
	switch {
	case i < 0:
		return fmt.Sprintf("there is no action called %q", action)
	case len(m[action].Keys()) == 0:
		return fmt.Sprintf("%s needs a key", action)
	}
	for _, name := range m[action].Keys() {
		if !isKey(name) {
			return fmt.Sprintf("%q is not a key that can be bound: try one like x, space, f2 or ctrl+x", name)
		}
		if r := rune(name[0]); len(name) == 1 && Specs[i].Scope&(Playing|Reviewing) != 0 && (unicode.IsUpper(r) || r >= '1' && r <= '8') {
			return fmt.Sprintf("%s moves a piece, as all capitals and the digits 1 to 8 do", name)
		}
		for j, other := range Specs {
			if j != i && other.Scope&Specs[i].Scope != 0 && slices.Contains(m[other.Action].Keys(), name) {
				return fmt.Sprintf("%s is already the key for %s", name, other.Action)
			}
		}
	}
	return ""
}

func isKey(name string) bool {
	if r, size := utf8.DecodeRuneInString(name); size == len(name) {
		return size > 0 && unicode.IsGraphic(r) && r != ' '
	}
	for k := tea.KeyF20; k <= tea.KeyBackspace; k++ {
		if k != tea.KeyRunes && k != tea.KeyCtrlC && k != tea.KeyCtrlZ && Name(tea.KeyMsg{Type: k}) == name {
			return true
		}
	}
	return false
}

// Name returns a key's name in the settings file.
func Name(msg tea.KeyMsg) string {
	if name := msg.String(); name != " " {
		return name
	}
	return "space"
}

// Action returns what a key does in a scope, or "" if it does nothing.
func (m Map) Action(msg tea.KeyMsg, scope Scope) Action {
	name := Name(msg)
	for _, spec := range Specs {
		if spec.Scope&scope != 0 && slices.Contains(m[spec.Action].Keys(), name) {
			return spec.Action
		}
	}
	return ""
}

// Arrows stands for the four directions in [Map.Label].
const Arrows Action = "arrows"

// Label returns the first key of an action, as help writes it.
func (m Map) Label(action Action) string {
	if action != Arrows {
		return m[action].Keys()[0]
	}
	labels := []string{m.Label(Left), m.Label(Down), m.Label(Up), m.Label(Right)}
	switch joined := strings.Join(labels, ""); {
	case joined == "leftdownupright":
		return string(Arrows)
	case len(joined) == len(labels):
		return joined
	}
	return strings.Join(labels, "/")
}

// Help returns an action's binding, with what it does just now.
func (m Map) Help(action Action, does string) key.Binding {
	return key.NewBinding(key.WithKeys(m.Label(action)), key.WithHelp(m.Label(action), does))
}

// Expand replaces each {action} in a text with its key.
func (m Map) Expand(text string) string {
	before, rest, _ := strings.Cut(text, "{")
	name, after, found := strings.Cut(rest, "}")
	if _, ok := m[Action(name)]; !found || !ok && Action(name) != Arrows {
		return text
	}
	label := m.Label(Action(name))
	if len(label) > 2 && Action(name) != Arrows {
		label = strings.ToUpper(label[:1]) + label[1:]
	}
	return before + label + m.Expand(after)
}
