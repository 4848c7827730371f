package ui

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/store"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
	"budge/ui/internal/tty"
)

// CheckSettings returns a [store.SettingError] if the interface cannot follow the settings.
func CheckSettings(s store.Settings) error {
	_, fault := keyMap(s)
	switch {
	case !slices.Contains(theme.Names(), s.Theme):
		return &store.SettingError{Name: "theme", Reason: fmt.Sprintf("the theme is one of %s, not %q", strings.Join(theme.Names(), ", "), s.Theme)}
	case s.Speed < 1 || s.Speed > len(paces):
		return &store.SettingError{Name: "speed", Reason: fmt.Sprintf("the speed is from 1 to %d, not %d", len(paces), s.Speed)}
	case fault == nil:
		return nil
	case fault.Action == "":
		return &store.SettingError{Name: "preset", Reason: fault.Reason}
	}
	return &store.SettingError{Name: "keys." + string(fault.Action), Reason: fault.Reason}
}

func keyMap(s store.Settings) (keys.Map, *keys.Error) {
	custom := map[keys.Action][]string{}
	for action, names := range s.Keys {
		custom[keys.Action(action)] = names
	}
	return keys.New(s.Preset, custom)
}

func (e *env) settingsFile() store.SettingsFile {
	return store.SettingsFile{Dir: e.dirs.Config, Check: CheckSettings}
}

func (e *env) loadSettings(override func(*store.Settings)) {
	var err error
	if e.settings, err = e.settingsFile().Load(); err != nil {
		e.notify(err.Error() + ". Using the defaults.")
	}
	e.settings.ASCII = e.settings.ASCII || !e.terminal.utf8
	if override != nil {
		override(&e.settings)
	}
	if err := CheckSettings(e.settings); err != nil { // a preset from a flag may clash with the file's own keys
		e.notify(err.Error() + ". The preset's own keys are in use.")
		e.settings.Keys = nil
	}
	e.apply()
}

// apply puts the settings, which have been checked, into effect.
func (e *env) apply() {
	e.keys, _ = keyMap(e.settings)
	e.look = &theme.Look{Theme: theme.Named(e.settings.Theme, e.terminal.light), Outline: e.settings.ASCII}
	if e.terminal.depth < canvas.Colors256 {
		e.look = &theme.Look{Theme: theme.Basic, Outline: true}
	}
}

// set changes a setting for now and in the file, unless the result would make no sense.
func (e *env) set(change func(*store.Settings)) {
	next := e.settings
	next.Keys = maps.Clone(next.Keys)
	change(&next)
	if wrong, ok := errors.AsType[*store.SettingError](CheckSettings(next)); ok {
		e.complain(errors.New(wrong.Reason))
		return
	}
	e.settings = next
	e.apply()
	if err := e.settingsFile().Change(change); err != nil {
		e.complain(fmt.Errorf("changed for now, but not saved: %w", err))
	}
}

func (e *env) wantsBackground() bool {
	return tty.Answers && e.settings.Theme == theme.Auto && e.terminal.depth >= canvas.Colors256
}

// send writes a request to the terminal, outside the frames.
func (e *env) send(sequence string) {
	send := e.terminal.send
	e.do(func() tea.Msg {
		send(sequence)
		return nil
	})
}
