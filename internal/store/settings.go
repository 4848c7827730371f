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
	"github.com/pelletier/go-toml/v2/unstable"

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
	return Settings{Version: settingsVersion, Theme: "auto", Animation: true, Speed: 3, Mouse: true, ShowLeft: true, Preset: "arrows"}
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

// A tomlText is a TOML document that is changed one value at a time, with every other byte kept.
type tomlText string

// An entry is a value or a table's heading, and its place in the text.
type entry struct {
	name              string // dotted, from the top of the document
	table             string // the name of the table that it is written in
	start, value, end int    // where its key starts, where its value starts, and where that ends
	heading           bool
	inline            bool // it stands between braces
}

// entries lists what the text holds, up to its first mistake. An inline table comes before its values.
func (t tomlText) entries() (entries []entry) {
	var parser unstable.Parser
	parser.Reset([]byte(t))
	table := ""
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			entries = append(entries, t.valuesOf(node, table, false)...)
			continue
		}
		name, end := keyOf(node, "")
		table = name
		entries = append(entries, entry{name: name, table: name, start: end, end: end, heading: true})
	}
	return entries
}

func (t tomlText) valuesOf(pair *unstable.Node, table string, inline bool) []entry {
	name, keyEnd := keyOf(pair, table)
	value := strings.TrimLeft(string(t[keyEnd:]), " \t=")
	entries := []entry{{
		name: name, table: table, inline: inline,
		start: int(pair.Raw.Offset), value: len(t) - len(value), end: endOf(pair),
	}}
	if pair.Value().Kind == unstable.InlineTable {
		for inner := pair.Value().Children(); inner.Next(); {
			entries = append(entries, t.valuesOf(inner.Node(), name, true)...)
		}
	}
	return entries
}

// keyOf returns the full name of a pair or a heading, and where its key ends.
func keyOf(node *unstable.Node, table string) (name string, end int) {
	name = table
	for part := node.Key(); part.Next(); {
		name += "." + string(part.Node().Data)
		end = endOf(part.Node())
	}
	return strings.TrimPrefix(name, "."), end
}

func endOf(node *unstable.Node) int { return int(node.Raw.Offset + node.Raw.Length) }

func (t tomlText) last(matches func(entry) bool) (entry, bool) {
	for _, e := range slices.Backward(t.entries()) {
		if matches(e) {
			return e, true
		}
	}
	return entry{}, false
}

func (t tomlText) find(name string) (entry, bool) {
	return t.last(func(e entry) bool { return strings.EqualFold(e.name, name) })
}

// set replaces a value, or adds it after the last one of its table, written as that is.
func (t tomlText) set(name, value string) tomlText {
	if e, ok := t.find(name); ok {
		return t.replace(e.value, e.end, value)
	}
	table, key, nested := strings.Cut(name, ".")
	if !nested {
		if before, ok := t.last(func(e entry) bool { return e.table == "" }); ok {
			return t.addLine(t.lineEnd(before.end), name+" = "+value)
		}
		return t.addLine(0, name+" = "+value)
	}
	pair := key + " = " + value
	before, ok := t.last(func(e entry) bool {
		first, _, _ := strings.Cut(e.name, ".")
		return strings.EqualFold(first, table)
	})
	switch {
	case !ok:
		return t.addLine(len(t), "\n["+table+"]\n"+pair)
	case before.inline:
		return t.replace(before.end, before.end, ", "+pair)
	case before.table != "":
		return t.addLine(t.lineEnd(before.end), pair)
	case t[before.value] == '{':
		return t.replace(before.value+1, before.value+1, pair)
	}
	return t.addLine(t.lineEnd(before.end), table+"."+pair)
}

// remove takes out a value, with its line or its comma.
func (t tomlText) remove(name string) tomlText {
	e, ok := t.find(name)
	switch {
	case !ok:
		return t
	case !e.inline:
		return t.replace(t.lineStart(e.start), t.lineEnd(e.end), "")
	}
	if comma, ok := t.commaAfter(e); ok {
		rest := strings.TrimLeft(string(t[comma+1:]), " \t")
		return t.replace(comma, len(t)-len(rest), "").replace(e.start, e.end, "")
	}
	before, ok := t.last(func(other entry) bool { return other.inline && other.end < e.start })
	t = t.replace(len(strings.TrimRight(string(t[:e.start]), " \t")), e.end, "")
	if comma, found := t.commaAfter(before); ok && found {
		return t.replace(comma, comma+1, "")
	}
	return t
}

// commaAfter finds the comma that follows an inline value, past any space and comments.
func (t tomlText) commaAfter(e entry) (int, bool) {
	for at := e.end; at < len(t); at++ {
		switch t[at] {
		case ' ', '\t', '\r', '\n':
		case '#':
			at = t.lineEnd(at) - 1
		default:
			return at, t[at] == ','
		}
	}
	return 0, false
}

func (t tomlText) replace(from, to int, with string) tomlText {
	return t[:from] + tomlText(with) + t[to:]
}

// addLine inserts a line, with the line ending that the text uses.
func (t tomlText) addLine(at int, line string) tomlText {
	line += "\n"
	if at > 0 && t[at-1] != '\n' {
		line = "\n" + line
	}
	if strings.Contains(string(t), "\r\n") {
		line = strings.ReplaceAll(line, "\n", "\r\n")
	}
	return t.replace(at, at, line)
}

func (t tomlText) lineStart(at int) int { return strings.LastIndexByte(string(t[:at]), '\n') + 1 }

// lineEnd returns where the next line starts.
func (t tomlText) lineEnd(at int) int {
	_, rest, _ := strings.Cut(string(t[at:]), "\n")
	return len(t) - len(rest)
}

// lineOf returns the line of a value, counted from 1.
func (t tomlText) lineOf(name string) int {
	e, _ := t.find(name)
	return strings.Count(string(t[:e.start]), "\n") + 1
}

// nameAt returns the name of the value at a line and column, even if the value cannot be read.
func (t tomlText) nameAt(line, column int) string {
	start := 0
	for range line - 1 {
		start = t.lineEnd(start)
	}
	at := start + column - 1
	if e, ok := t.last(func(e entry) bool { return !e.heading && e.start <= at && at <= e.end }); ok {
		return e.name
	}
	key, _, isPair := strings.Cut(string(t[start:t.lineEnd(start)]), "=")
	if !isPair {
		return ""
	}
	mended := t.replace(start, len(t), key+"= 0")
	e, _ := mended.last(func(e entry) bool { return e.start >= start })
	return e.name
}
