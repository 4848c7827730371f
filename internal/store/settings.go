package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"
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
	return Settings{Version: settingsFormat.version(), Theme: "auto", Animation: true, Speed: 3, Mouse: true, ShowLeft: true, Preset: "arrows"}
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

const settingsName = "settings.toml"

// Path returns where the file is.
func (f SettingsFile) Path() string { return filepath.Join(f.Dir, settingsName) }

// Load reads the settings. With an error, which names the line of a mistake, it
// returns the defaults.
func (f SettingsFile) Load() (Settings, error) {
	text, err := f.text()
	if err != nil {
		return Defaults(), err
	}
	return f.decode(text)
}

func (f SettingsFile) text() ([]byte, error) {
	text, err := os.ReadFile(f.Path())
	switch {
	case f.Dir == "", errors.Is(err, fs.ErrNotExist):
		return fmt.Appendf(nil, "# Settings for budge.\nversion = %d\n", settingsFormat.version()), nil
	case err != nil:
		return nil, fmt.Errorf("%s: %w", settingsName, brief(err))
	}
	return bytes.TrimPrefix(text, []byte("\ufeff")), nil
}

func (f SettingsFile) decode(text []byte) (Settings, error) {
	var h header
	if toml.Unmarshal(text, &h) == nil && h.Version > settingsFormat.version() {
		return Defaults(), fmt.Errorf("%s is from a newer budge, and is left untouched", settingsName)
	}
	settings := Defaults()
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&settings)
	if err == nil {
		if err = f.Check(settings); err == nil {
			return settings, nil
		}
	}
	line, reason := explain(err, text)
	return Defaults(), fmt.Errorf("%s line %d: %s", settingsName, max(line, 1), reason)
}

// explain finds a mistake's line, and words it without Go's names.
func explain(err error, text []byte) (line int, reason string) {
	entries := entriesOf(text)
	if wrong, ok := errors.AsType[*SettingError](err); ok {
		return entries.find(wrong.Name) + 1, wrong.Reason
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ = unknown.Errors[0].Position()
		return line, "there is no setting called " + strings.Join(unknown.Errors[0].Key(), ".")
	}
	reason = strings.TrimPrefix(err.Error(), "toml: ")
	if failed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = failed.Position()
	}
	if line < 1 || line > len(entries) || entries[line-1].name == "" || strings.Contains(reason, "already") {
		return line, reason
	}
	switch name := entries[line-1].name; name {
	case "theme", "preset":
		reason = name + " takes a name in quotes"
	case "speed", "version":
		reason = name + " takes a whole number"
	case "ascii", "animation", "mouse", "show_left":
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
