package keys

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
)

// firstReleaseScopes holds the actions of the first release, with the scopes that they
// had there. A settings file is checked for clashes against these, so that a new action
// or a wider scope can never make it invalid. Where they overlap, the player's own key wins.
var firstReleaseScopes = func() map[Action]Scope {
	scopes := map[Action]Scope{}
	for scope, actions := range map[Scope][]Action{
		Lists | Playing | Reviewing | Editing: {Up, Down, Left, Right, Choose, Help, Back, Quit},
		Playing:                               {Type, Next, Play, Faster, Slower, Count, Analyse, Review},
		Playing | Editing:                     {Undo, Redo, Restart, Copy},
		Playing | Reviewing:                   {Hint},
		Reviewing:                             {Mistake, PreviousMistake},
		Editing:                               {Car, Truck, Wall, MakePlayer, Turn, Remove, Hardest, Test, Save, Switch},
		Lists:                                 {Filter, PageUp, PageDown},
		Lists | Reviewing:                     {First, Last},
	} {
		for _, action := range actions {
			scopes[action] = scope
		}
	}
	return scopes
}()

// checkedScope returns the scope in which no other action may share an action's keys.
func checkedScope(spec Spec) Scope {
	if scope, inFirstRelease := firstReleaseScopes[spec.Action]; inFirstRelease {
		return scope
	}
	return spec.Scope
}

// spareKeys are for actions whose default keys the player has given to others. Terminals keep f1, f10 and f11.
var spareKeys = strings.Fields("f2 f3 f4 f5 f6 f7 f8 f9 f12")

// yieldToCustomKeys takes from each later action the default keys that the player has bound to something else on its
// screens, so that no help names a key that does another thing. An action that is left with none gets a spare key.
func (m Map) yieldToCustomKeys() {
	for _, spec := range Specs {
		_, inFirstRelease := firstReleaseScopes[spec.Action]
		if _, isCustom := m.custom[spec.Action]; inFirstRelease || isCustom {
			continue
		}
		isTaken := func(name string) bool { return m.isTaken(name, spec) }
		names := slices.DeleteFunc(slices.Clone(m.Keys(spec.Action)), isTaken)
		if len(names) == 0 {
			spares := slices.DeleteFunc(slices.Clone(spareKeys), isTaken)
			names = spares[:min(len(spares), 1)]
		}
		if len(names) > 0 {
			m.bindings[spec.Action] = key.NewBinding(key.WithKeys(names...))
		}
	}
}

// isTaken reports whether a key does something else on any of an action's screens.
func (m Map) isTaken(name string, spec Spec) bool {
	screens := spec.Scope
	if screens&(LevelList|OwnPack|PackList) != 0 {
		screens |= Lists
	}
	if screens&(LevelList|OwnPack) != 0 { // the levels of one's own pack are a list of levels too
		screens |= LevelList | OwnPack
	}
	return slices.ContainsFunc(Specs, func(other Spec) bool {
		return other.Action != spec.Action && other.Scope&screens != 0 && slices.Contains(m.Keys(other.Action), name)
	})
}
