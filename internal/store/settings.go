package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"budge/internal/atomicfile"
	"budge/internal/prose"
)

// Settings are the player's choices, as the settings file holds them.
type Settings struct {
	Version   int    `toml:"version"`
	Theme     string `toml:"theme"`
	ASCII     bool   `toml:"ascii"`
	Animation bool   `toml:"animation"`
	Speed     int    `toml:"speed"`
	Mouse     bool   `toml:"mouse"`
	ShowLeft  bool   `toml:"show_left"`
	Method    bool   `toml:"method"` // hints follow the method, in the puzzles that have one
	Preset    string `toml:"preset"`
	// Keys replace those that the preset gives to an action.
	Keys map[string]Keys `toml:"keys"`
}

// Keys are the keys of one action. A file may give a single one without brackets.
type Keys []string

// UnmarshalText reads a single key.
func (k *Keys) UnmarshalText(text []byte) error {
	*k = Keys{string(text)}
	return nil
}

// Defaults returns the settings of a player who has changed nothing.
func Defaults() Settings {
	return Settings{Version: settingsVersion, Theme: "auto", Animation: true, Speed: 3, Mouse: true, ShowLeft: true, Preset: "arrows", Keys: map[string]Keys{}}
}

// A SettingError says that a setting has a value of the right type that makes no sense.
type SettingError struct {
	Name   string // as in "theme" or "keys.hint"
	Reason string
}

func (e *SettingError) Error() string { return e.Name + ": " + e.Reason }

// A SettingsFile is the settings on disk.
type SettingsFile struct {
	Dir string // "" if there is no home folder
	// Check returns a [SettingError] for settings that the game cannot follow.
	Check func(Settings) error
}

const settingsName, settingsVersion = "settings.toml", 1

// Path returns where the file is.
func (f SettingsFile) Path() string { return filepath.Join(f.Dir, settingsName) }

// Load reads the settings. With an error, which names the line of a mistake, it
// returns the defaults.
func (f SettingsFile) Load() (Settings, error) {
	_, text, err := f.text()
	if err != nil {
		return Defaults(), err
	}
	return f.decode(text)
}

// text returns the file's byte order mark, if any, and the rest.
func (f SettingsFile) text() (mark, text []byte, err error) {
	file, err := atomicfile.Read(f.Path())
	switch {
	case f.Dir == "", errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Appendf(nil, "# Settings for budge.\nversion = %d\n", settingsVersion), nil
	case err != nil:
		return nil, nil, fmt.Errorf("%s: %w", settingsName, prose.Cause(err))
	}
	text = bytes.TrimPrefix(file, []byte("\ufeff"))
	mark = file[:len(file)-len(text)]
	var h header
	_ = toml.Unmarshal(text, &h) // the line is optional, and decoding names any mistake
	if h.Version > settingsVersion {
		return nil, nil, fmt.Errorf("%s is from a newer budge, and is left untouched", settingsName)
	}
	return mark, text, nil
}

func (f SettingsFile) decode(text []byte) (Settings, error) {
	settings := Defaults()
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&settings)
	if err == nil {
		err = f.Check(settings)
	}
	if err != nil {
		line, reason := describeError(err, tomlText(text))
		return Defaults(), fmt.Errorf("%s line %d: %s", settingsName, max(line, 1), reason)
	}
	return settings, nil
}

// describeError returns the line of a mistake in the settings, and a reason that has no Go type
// names in it.
func describeError(err error, text tomlText) (line int, reason string) {
	if wrong, ok := errors.AsType[*SettingError](err); ok {
		return text.lineOf(wrong.Name), wrong.Reason
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ = unknown.Errors[0].Position()
		return line, "there is no setting called " + strings.Join(unknown.Errors[0].Key(), ".")
	}
	reason = strings.TrimPrefix(err.Error(), "toml: ")
	failed, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return 0, reason
	}
	line, column := failed.Position()
	if strings.Contains(reason, "already") {
		return line, reason
	}
	switch name := text.nameAt(line, column); name {
	case "theme", "preset":
		reason = name + " takes a name in quotes"
	case "speed", "version":
		reason = name + " takes a whole number"
	case "ascii", "animation", "mouse", "show_left", "method":
		reason = name + " takes true or false"
	case "keys":
		reason = `keys are set in a [keys] table, and a preset with preset = "vi"`
	default:
		if strings.HasPrefix(name, "keys.") {
			reason = name + ` takes keys in quotes, as in ["x", "ctrl+x"]`
		}
	}
	return line, reason
}

// Change applies change to the settings in the file. It rewrites only the values
// that differ, so comments and layout stay. A file with a mistake is left alone.
func (f SettingsFile) Change(change func(*Settings)) error {
	if f.Dir == "" {
		return errNoHome
	}
	return prose.Cause(atomicfile.Locked(f.Dir, func() error {
		mark, text, err := f.text()
		if err != nil {
			return err
		}
		settings, err := f.decode(text)
		if err != nil {
			return err
		}
		before := settings.values()
		change(&settings)
		after := settings.values()
		edited := editSettings(tomlText(text), before, after)
		check, err := f.decode(edited)
		if err != nil || !maps.Equal(check.values(), after) {
			return errors.New(settingsName + " is laid out in a way that only a text editor can change")
		}
		err = atomicfile.Write(f.Path(), mark, edited)
		if errors.Is(err, atomicfile.ErrReadOnly) {
			return errors.New(settingsName + " is read-only")
		}
		return err
	}))
}

// editSettings rewrites the values that differ.
func editSettings(text tomlText, before, after map[string]string) []byte {
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if after[name] == "" {
			text = text.remove(name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if after[name] != before[name] {
			text = text.set(name, after[name])
		}
	}
	return []byte(text)
}

// values returns each setting as TOML, by its dotted name.
func (s Settings) values() map[string]string {
	values := map[string]string{
		"theme": strconv.Quote(s.Theme), "preset": strconv.Quote(s.Preset), "speed": strconv.Itoa(s.Speed),
		"ascii": strconv.FormatBool(s.ASCII), "animation": strconv.FormatBool(s.Animation),
		"mouse": strconv.FormatBool(s.Mouse), "show_left": strconv.FormatBool(s.ShowLeft), "method": strconv.FormatBool(s.Method),
	}
	for action, keys := range s.Keys {
		values["keys."+action] = "[" + strings.Join(prose.Each(keys, strconv.Quote), ", ") + "]"
	}
	return values
}
