package store

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"budge/internal/support/atomicfile"
)

// Change applies change to the settings in the file. It rewrites only the values
// that differ, so comments and layout stay. A file with a mistake is left alone.
func (f SettingsFile) Change(change func(*Settings)) error {
	if f.Dir == "" {
		return errNoHome
	}
	return withoutPath(atomicfile.Locked(f.Dir, func() error {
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
		quoted := make([]string, len(keys))
		for i, key := range keys {
			quoted[i] = strconv.Quote(key)
		}
		values["keys."+action] = "[" + strings.Join(quoted, ", ") + "]"
	}
	return values
}
