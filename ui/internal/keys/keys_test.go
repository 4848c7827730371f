package keys

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestNoTwoDefaultsShareAKey(t *testing.T) {
	for _, preset := range Presets() {
		m, _ := New(preset, nil)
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

// Whatever key the first release let a player bind must still be taken, and still work.
func TestOldSettingsOutrankNewDefaults(t *testing.T) {
	defaults, _ := New("arrows", nil)
	for action, scope := range firstReleaseScopes {
		for r := 'a'; r <= 'z'; r++ {
			pressed := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
			taken := false
			for other, otherScope := range firstReleaseScopes {
				taken = taken || other != action && otherScope&scope != 0 && defaults.Label(other) == string(r)
			}
			m, problem := New("arrows", map[Action][]string{action: {string(r)}})
			if (problem != nil) != taken || !taken && m.Action(pressed, scope) != action {
				t.Errorf("%s = %c: %v", action, r, problem)
			}
		}
	}
}

func TestAnActionWhoseDefaultKeyIsTakenGetsASpareOne(t *testing.T) {
	m, problem := New("arrows", map[Action][]string{Hint: {"m", "f2"}, Mistake: {"tab"}, PreviousMistake: {"c", "d"}, Filter: {"n"}})
	if problem != nil {
		t.Fatal(problem)
	}
	for action, want := range map[Action]string{
		Method: "f3", Compare: "f3", Drill: "f4", AllMoves: "f5", Rename: "f2", Jump: "tab", Count: "c", MoveTo: "m",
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
	m, _ := New("arrows", nil)
	for _, spec := range Specs {
		if got := strings.Join(m.Keys(spec.Action), " "); got != spec.Keys {
			t.Errorf("%s has the keys %q, want %q", spec.Action, got, spec.Keys)
		}
	}
}
