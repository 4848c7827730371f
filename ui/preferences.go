package ui

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/store"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/tty"
	"budge/ui/widget"
)

// CheckSettings returns a [store.SettingError] if the interface cannot follow the settings.
func CheckSettings(s store.Settings) error {
	_, fault := keyMap(s)
	switch {
	case !slices.Contains(style.ThemeNames(), s.Theme):
		return &store.SettingError{Name: "theme", Reason: fmt.Sprintf("the theme is one of %s, not %q", strings.Join(style.ThemeNames(), ", "), s.Theme)}
	case s.Speed < 1 || s.Speed > play.Speeds:
		return &store.SettingError{Name: "speed", Reason: fmt.Sprintf("the speed is from 1 to %d, not %d", play.Speeds, s.Speed)}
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

func (r *root) settingsFile() store.SettingsFile {
	return store.SettingsFile{Dir: r.services.Dirs.Config, Check: CheckSettings}
}

func (r *root) loadSettings(override func(*store.Settings)) {
	settings, err := r.settingsFile().Load()
	if err != nil {
		r.notices.add(err.Error()+". Using the defaults.", r.services.Now())
	}
	settings.ASCII = settings.ASCII || !r.terminal.UTF8
	if override != nil {
		override(&settings)
	}
	if err := CheckSettings(settings); err != nil { // a preset from a flag may clash with the file's own keys
		r.notices.add(err.Error()+". The preset's own keys are in use.", r.services.Now())
		settings.Keys = nil
	}
	r.settings = settings
	r.applySettings()
}

// applySettings puts the settings, which have been checked, into effect.
func (r *root) applySettings() {
	r.keys, _ = keyMap(r.settings)
	r.sheet = style.New(style.ThemeNamed(r.settings.Theme, r.terminal.Light), r.terminal.Depth, r.settings.ASCII)
	r.sheet = r.sheet.Naming(widget.GoalLabels(r.sheet.Look))
}

// adjust changes the settings, unless the result would make no sense.
func (r *root) adjust(request screen.Adjust) {
	next := r.settings
	next.Keys = maps.Clone(next.Keys)
	request.Change(&next)
	if wrong, ok := errors.AsType[*store.SettingError](CheckSettings(next)); ok {
		r.perform(screen.Fail(errors.New(wrong.Reason)))
		return
	}
	r.settings = next
	r.applySettings()
	r.flash = screen.Note{Text: request.Said}
	r.send(screen.ResizeMsg{})
	if !request.Keep {
		return
	}
	if err := r.settingsFile().Change(request.Change); err != nil {
		r.perform(screen.Fail(fmt.Errorf("changed for now, but not saved: %w", err)))
	}
}

// syncTerminal asks the terminal for what the settings need of it.
func (r *root) syncTerminal() {
	switch {
	case r.settings.Mouse && !r.mouseOn:
		r.do(tea.EnableMouseCellMotion)
	case !r.settings.Mouse && r.mouseOn:
		r.do(tea.DisableMouse)
	}
	r.mouseOn = r.settings.Mouse
	if !r.askedBackground && r.settings.Theme == style.Auto && r.terminal.Depth >= canvas.Colors256 {
		r.askedBackground = true
		r.do(tty.AskBackground())
	}
}
