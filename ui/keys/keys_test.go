package keys

import (
	"strings"
	"testing"

	"budge/internal/store"

	tea "github.com/charmbracelet/bubbletea"
)

func TestNoTwoDefaultsShareAKey(t *testing.T) {
	for _, preset := range Presets() {
		m, _ := New(store.Settings{Preset: preset})
		for i, spec := range Specs {
			for _, other := range Specs[:i] {
				for _, name := range m.Keys(spec.Action) {
					if spec.Scope&other.Scope != 0 && strings.Contains(" "+strings.Join(m.Keys(other.Action), " ")+" ", " "+name+" ") {
						t.Errorf("%s: %s is the key for %s and for %s", preset, name, spec.Action, other.Action)
					}
				}
			}
		}
	}
}

// No new action or default key can make a player's settings invalid.
func TestThePlayersKeyWins(t *testing.T) {
	for _, spec := range Specs {
		for r := 'a'; r <= 'z'; r++ {
			m, problem := withKeys(map[Action][]string{spec.Action: {string(r)}})
			if problem != nil || m.Action(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}, spec.Scope) != spec.Action {
				t.Errorf("%s = %c: %v", spec.Action, r, problem)
			}
		}
	}
	if _, problem := withKeys(map[Action][]string{Hint: {"x"}, Undo: {"x"}}); problem == nil {
		t.Error("the player gave one key to two actions of one screen")
	}
}

func TestAnActionWhoseDefaultKeyIsTakenGetsASpareOne(t *testing.T) {
	m, problem := withKeys(map[Action][]string{Hint: {"m", "f2"}, Mistake: {"tab"}, PreviousMistake: {"c", "d"}, Filter: {"n"}})
	if problem != nil {
		t.Fatal(problem)
	}
	for action, want := range map[Action]string{
		Method: "f3", Compare: "f4", Drill: "f5", AllMoves: "f6", Rename: "f2", Jump: "tab", Count: "c", MoveTo: "m",
	} {
		if got := strings.Join(m.Keys(action), " "); got != want {
			t.Errorf("%s has the keys %q, want %q", action, got, want)
		}
	}
	if got := m.Action(tea.KeyMsg{Type: tea.KeyF3}, Playing); got != Method {
		t.Errorf("f3 does %q in a game", got)
	}
}

func TestWithoutCustomKeysEveryActionKeepsItsDefaults(t *testing.T) {
	m, _ := New(store.Settings{Preset: "arrows"})
	for _, spec := range Specs {
		if got := strings.Join(m.Keys(spec.Action), " "); got != spec.Keys {
			t.Errorf("%s has the keys %q, want %q", spec.Action, got, spec.Keys)
		}
	}
}

func withKeys(custom map[Action][]string) (Map, error) {
	settings := store.Settings{Preset: "arrows", Keys: map[string]store.Keys{}}
	for action, names := range custom {
		settings.Keys[string(action)] = names
	}
	return New(settings)
}

func TestAKeyOfOneKindOfListDisplacesThoseOfAllLists(t *testing.T) {
	m, problem := withKeys(map[Action][]string{Edit: {"q"}, Delete: {"/"}})
	if problem != nil || m.Label(Quit) == "q" || m.Label(Filter) == "/" {
		t.Errorf("quit has %q and filter %q: %v", m.Keys(Quit), m.Keys(Filter), problem)
	}
}
