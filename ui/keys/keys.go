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

	"budge/internal/store"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Presets lists the names of the presets.
func Presets() []string { return slices.Sorted(maps.Keys(presets)) }

// A Map holds the binding of every action.
type Map struct {
	bindings map[Action][]string   // the names of the keys
	custom   map[string]store.Keys // the player's own keys, which win over any default
}

// New returns the bindings of the settings' preset, with the keys of some actions replaced. Its error is a [store.SettingError].
func New(s store.Settings) (Map, error) {
	preset := presets[s.Preset]
	if preset == nil {
		return Map{}, &store.SettingError{Name: "preset", Reason: fmt.Sprintf("the keys' preset is %s, not %q", strings.Join(Presets(), " or "), s.Preset)}
	}
	m := Map{bindings: map[Action][]string{}, custom: s.Keys}
	for _, spec := range Specs {
		names, changed := s.Keys[string(spec.Action)]
		if !changed {
			names = strings.Fields(cmp.Or(preset[spec.Action], spec.Keys))
		}
		m.bindings[spec.Action] = names
	}
	for _, action := range slices.Sorted(maps.Keys(s.Keys)) {
		if reason := m.problem(Action(action)); reason != "" {
			return Map{}, &store.SettingError{Name: "keys." + action, Reason: reason}
		}
	}
	m.yieldToCustomKeys()
	return m, nil
}

// Keys returns the names of an action's keys.
func (m Map) Keys(action Action) []string { return m.bindings[action] }

// problem says why an action's keys cannot be used, or returns "".
func (m Map) problem(action Action) string {
	i := slices.IndexFunc(Specs, func(spec Spec) bool { return spec.Action == action })
	switch {
	case i < 0:
		return fmt.Sprintf("there is no action called %q", action)
	case len(m.Keys(action)) == 0:
		return fmt.Sprintf("%s needs a key", action)
	}
	for _, name := range m.Keys(action) {
		if _, ok := Parse(name); !ok {
			return fmt.Sprintf("%q is not a key that can be bound: try one like x, space, f2 or ctrl+x", name)
		}
		if movesPiece(name) && Specs[i].Scope&(Playing|Reviewing) != 0 {
			return fmt.Sprintf("%s moves a piece, as all capitals and the digits 1 to 8 do", name)
		}
		for _, other := range Specs {
			if other.Action != action && slices.Contains(m.custom[string(other.Action)], name) && Specs[i].Scope.main()&other.Scope.main() != 0 {
				return fmt.Sprintf("%s is already the key for %s", name, other.Action)
			}
		}
	}
	return ""
}

func movesPiece(name string) bool {
	return len(name) == 1 && (unicode.IsUpper(rune(name[0])) || name >= "1" && name <= "8")
}

// Parse returns the key with a name, if that is one that can be bound.
func Parse(name string) (tea.KeyMsg, bool) {
	if r, size := utf8.DecodeRuneInString(name); size == len(name) {
		return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}, size > 0 && unicode.IsGraphic(r) && r != ' '
	}
	for k := tea.KeyF20; k <= tea.KeyBackspace; k++ {
		if k != tea.KeyRunes && k != tea.KeyCtrlC && k != tea.KeyCtrlZ && Name(tea.KeyMsg{Type: k}) == name {
			return tea.KeyMsg{Type: k}, true
		}
	}
	return tea.KeyMsg{}, false
}

// Name returns a key's name in the settings file.
func Name(msg tea.KeyMsg) string {
	if name := msg.String(); name != " " {
		return name
	}
	return "space"
}

// Action returns what a key does in a scope, or "" if it does nothing.
func (m Map) Action(msg tea.KeyMsg, scope Scope) (action Action) {
	name := Name(msg)
	for _, spec := range Specs {
		if spec.Scope&scope == 0 || !slices.Contains(m.Keys(spec.Action), name) {
			continue
		}
		if _, own := m.custom[string(spec.Action)]; own {
			return spec.Action
		}
		action = cmp.Or(action, spec.Action)
	}
	return action
}

// Arrows stands for the four directions in [Map.Label].
const Arrows Action = "arrows"

// Label returns the first key of an action, as help writes it.
func (m Map) Label(action Action) string {
	if action != Arrows {
		return m.Keys(action)[0]
	}
	labels := []string{m.Label(Left), m.Label(Down), m.Label(Up), m.Label(Right)}
	switch joined := strings.Join(labels, ""); {
	case joined == "leftdownupright":
		return string(Arrows)
	case utf8.RuneCountInString(joined) == len(labels):
		return joined
	}
	return strings.Join(labels, "/")
}

// Help returns an action's binding, with what it does just now.
func (m Map) Help(action Action, does string) key.Binding { return Fixed(m.Label(action), does) }

// Pair returns one binding for two actions that do the same in opposite directions.
func (m Map) Pair(a, b Action, does string) key.Binding {
	return key.NewBinding(key.WithKeys(m.Label(a), m.Label(b)), key.WithHelp(m.Label(a)+"/"+m.Label(b), does))
}

// Fixed returns the binding of a key by its name, such as one that cannot be changed.
func Fixed(name, does string) key.Binding {
	return key.NewBinding(key.WithKeys(name), key.WithHelp(name, does))
}

// Expand replaces each {action} in a text with its key.
func (m Map) Expand(text string) string {
	before, rest, _ := strings.Cut(text, "{")
	name, after, found := strings.Cut(rest, "}")
	if !found {
		return text
	}
	if _, ok := m.bindings[Action(name)]; !ok && Action(name) != Arrows {
		return before + "{" + m.Expand(rest)
	}
	label := m.Label(Action(name))
	if isNamedKey := utf8.RuneCountInString(label) > 2; isNamedKey && Action(name) != Arrows { // such names are ASCII
		label = strings.ToUpper(label[:1]) + label[1:]
	}
	return before + label + m.Expand(after)
}

// spareKeys are for actions whose default keys the player has given to others. Terminals keep f1, f10 and f11.
var spareKeys = strings.Fields("f2 f3 f4 f5 f6 f7 f8 f9 f12")

// yieldToCustomKeys takes from each action the default keys that the player has bound to something else on its
// screens, so that no help names a key that does another thing. An action that is left with none gets a spare key.
func (m Map) yieldToCustomKeys() {
	for _, spec := range Specs {
		if _, isCustom := m.custom[string(spec.Action)]; isCustom {
			continue
		}
		isTaken := func(name string) bool { return m.Holder(name, spec) != "" }
		names := slices.DeleteFunc(slices.Clone(m.Keys(spec.Action)), isTaken)
		if len(names) == 0 {
			spares := slices.DeleteFunc(slices.Clone(spareKeys), isTaken)
			names = spares[:min(len(spares), 1)]
		}
		if len(names) > 0 {
			m.bindings[spec.Action] = names
		}
	}
}

// Holder returns the other action that a key does on any of an action's screens, or "".
func (m Map) Holder(name string, spec Spec) Action {
	for _, other := range Specs {
		if other.Action != spec.Action && other.Scope.screens()&spec.Scope.screens() != 0 && slices.Contains(m.Keys(other.Action), name) {
			return other.Action
		}
	}
	return ""
}

// screens returns a scope with the kinds of list that it includes.
func (s Scope) screens() Scope {
	if s&Lists != 0 {
		s |= LevelList | PackList
	}
	if s&LevelList != 0 { // the levels of one's own pack are a list of levels too
		s |= OwnPack
	}
	return s
}

// main returns the kinds of screen in a scope, without the lists that only add keys to one.
// Only a clash within it is an error, since players have stored settings with the others.
func (s Scope) main() Scope { return cmp.Or(s&everywhere, s) }
