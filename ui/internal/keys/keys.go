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

// An Action is what a key does, named as in the settings file.
type Action string

// A Scope is a set of the screens in which a key works.
type Scope uint8

// The scopes.
const (
	Lists Scope = 1 << iota
	Playing
	Reviewing
	Editing
	everywhere = Lists | Playing | Reviewing | Editing
)

// The actions.
const (
	Up, Down, Left, Right  Action = "up", "down", "left", "right"
	Choose, Back           Action = "choose", "back"
	Help, Quit             Action = "help", "quit"
	PageUp, PageDown       Action = "page_up", "page_down"
	First, Last, Filter    Action = "first", "last", "filter"
	Type, Copy             Action = "type", "copy"
	Undo, Redo, Restart    Action = "undo", "redo", "restart"
	Hint, Next, Play       Action = "hint", "next", "play"
	Faster, Slower         Action = "faster", "slower"
	Count, Analyse, Review Action = "count", "analyse", "review"
	Mistake, LastMistake   Action = "next_mistake", "previous_mistake"
	Car, Truck, Wall, Hero Action = "car", "truck", "wall", "player"
	Turn, Remove, Hardest  Action = "turn", "remove", "hardest"
	Test, Save, Switch     Action = "test", "save", "switch"
)

// A Spec describes an action.
type Spec struct {
	Action Action
	Scope  Scope
	Keys   string // the default ones, set apart by spaces
	About  string
}

// Specs lists the actions, in the order that help shows them.
var Specs = []Spec{
	{Up, everywhere, "up", "up"},
	{Down, everywhere, "down", "down"},
	{Left, everywhere, "left", "left"},
	{Right, everywhere, "right", "right"},
	{Choose, everywhere, "enter space", "choose, take or put down"},
	{Type, Playing, ":", "type moves"},
	{Undo, Playing | Editing, "u", "undo"},
	{Redo, Playing | Editing, "r", "redo"},
	{Restart, Playing | Editing, "0", "restart (can be undone)"},
	{Hint, Playing | Reviewing, "h", "hint: piece, place, then move"},
	{Next, Playing, "n", "play the next optimal move"},
	{Play, Playing, "p", "play or pause the optimal line"},
	{Faster, Playing, "+ =", "faster playback"},
	{Slower, Playing, "-", "slower playback"},
	{Count, Playing, "c", "show or hide Left"},
	{Analyse, Playing, "a", "label every legal move"},
	{Review, Playing, "v", "review the game"},
	{Mistake, Reviewing, "]", "next mistake"},
	{LastMistake, Reviewing, "[", "previous mistake"},
	{Car, Editing, "c", "place a car"},
	{Truck, Editing, "t", "place a truck"},
	{Wall, Editing, "w", "place or remove a wall"},
	{Hero, Editing, "x", "make it the player's car"},
	{Turn, Editing, "o", "turn a vehicle"},
	{Remove, Editing, "d delete backspace", "remove"},
	{Hardest, Editing, "m", "find the hardest start"},
	{Test, Editing, "p", "test-play the level"},
	{Save, Editing, "s", "save the level"},
	{Switch, Editing, "tab", "edit another puzzle"},
	{Copy, Playing | Editing, "y", "show and copy the code"},
	{Filter, Lists, "/", "filter, or type a path"},
	{PageUp, Lists, "pgup", "a page up"},
	{PageDown, Lists, "pgdown", "a page down"},
	{First, Lists | Reviewing, "home", "to the start"},
	{Last, Lists | Reviewing, "end", "to the end"},
	{Help, everywhere, "?", "help"},
	{Back, everywhere, "esc", "back"},
	{Quit, everywhere, "q", "quit"},
}

var presets = map[string]map[Action]string{
	"arrows": {},
	"vi":     {Left: "h left", Down: "j down", Up: "k up", Right: "l right", Hint: "i"},
}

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
