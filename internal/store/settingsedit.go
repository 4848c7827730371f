package store

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"budge/internal/atomicfile"
)

// Change applies change to the settings in the file. It rewrites only the values
// that differ, so comments and layout stay. A file with a mistake is left alone.
func (f SettingsFile) Change(change func(*Settings)) error {
	if f.Dir == "" {
		return errHomeless
	}
	return brief(atomicfile.Locked(f.Dir, func() error {
		text, err := f.text()
		if err != nil {
			return err
		}
		settings, err := f.decode(text)
		if err != nil {
			return err
		}
		before := settings.values()
		change(&settings)
		after, entries := settings.values(), entriesOf(text)
		for name := range before {
			if i := entries.find(name); after[name] == "" && i >= 0 {
				entries = slices.Delete(entries, i, i+1)
			}
		}
		for _, name := range slices.Sorted(maps.Keys(after)) {
			if after[name] != before[name] {
				entries = entries.set(name, after[name])
			}
		}
		edited := []byte(asIn(text, entries.String()))
		if check, err := f.decode(edited); err != nil || !maps.Equal(check.values(), after) {
			return errors.New(settingsName + " is laid out in a way that only a text editor can change")
		}
		return atomicfile.Write(f.Path(), edited)
	}))
}

// values returns each setting as TOML, by its dotted name.
func (s Settings) values() map[string]string {
	values := map[string]string{
		"theme": strconv.Quote(s.Theme), "preset": strconv.Quote(s.Preset), "speed": strconv.Itoa(s.Speed),
		"ascii": strconv.FormatBool(s.ASCII), "animation": strconv.FormatBool(s.Animation),
		"mouse": strconv.FormatBool(s.Mouse), "show_left": strconv.FormatBool(s.ShowLeft),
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

// An entry is a line of the settings file.
type entry struct {
	text  string
	table string // the table that the line opens, or is in
	name  string // the dotted name that it sets, if any
}

type entries []entry

var (
	tableLine = regexp.MustCompile(`^\s*\[\s*"?(\w+)"?\s*\]`)
	// The groups are all before the value, the name, and a comment after the value.
	valueLine = regexp.MustCompile(`^(\s*["']?([\w.-]+)["']?\s*=\s*)(?:"(?:\\.|[^"\\])*"|'[^']*'|[^#])*?(\s*#.*)?$`)
)

func entriesOf(text []byte) (lines entries) {
	table := ""
	for line := range strings.Lines(string(text)) {
		e := entry{text: strings.TrimRight(line, "\r\n")}
		if match := tableLine.FindStringSubmatch(e.text); match != nil {
			table = match[1] + "."
		} else if match := valueLine.FindStringSubmatch(e.text); match != nil {
			e.name = table + match[2]
		}
		e.table = table
		lines = append(lines, e)
	}
	return lines
}

func (lines entries) find(name string) int {
	return slices.IndexFunc(lines, func(e entry) bool { return strings.EqualFold(e.name, name) })
}

// set replaces a value, or adds it after the last one of its table.
func (lines entries) set(name, value string) entries {
	if i := lines.find(name); i >= 0 {
		match := valueLine.FindStringSubmatch(lines[i].text)
		lines[i].text = match[1] + value + match[3]
		return lines
	}
	table := name[:strings.Index(name, ".")+1]
	added := entry{fmt.Sprintf("%s = %s", name[len(table):], value), table, name}
	for i, e := range slices.Backward(lines) {
		if e.table == table && strings.TrimSpace(e.text) != "" && !strings.HasPrefix(strings.TrimSpace(e.text), "#") {
			return slices.Insert(lines, i+1, added)
		}
	}
	if table == "" {
		return slices.Insert(lines, 0, added)
	}
	return append(lines, entry{}, entry{text: "[" + strings.TrimSuffix(table, ".") + "]", table: table}, added)
}

func (lines entries) String() string {
	var text strings.Builder
	for _, e := range lines {
		text.WriteString(e.text + "\n")
	}
	return text.String()
}
