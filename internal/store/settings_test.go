package store

import (
	"os"
	"strings"
	"testing"
)

func settingsWith(t *testing.T, text string) SettingsFile {
	t.Helper()
	f := SettingsFile{t.TempDir(), func(s Settings) error {
		if len(s.Keys["dance"]) > 0 {
			return &SettingError{"keys.dance", "there is no such action"}
		}
		return nil
	}}
	must(t, os.WriteFile(f.Path(), []byte(text), 0o600))
	return f
}

func TestAMistakeNamesItsLineAndIsNotOverwritten(t *testing.T) {
	for text, want := range map[string]string{
		"speed = 5\ntheme = light\n":                          "line 2: theme takes a name in quotes",
		"# hello\n\nmouse = \"yes\"\n":                        "line 3: mouse takes true or false",
		"speed = 5\ncolour = \"red\"\n":                       "line 2: there is no setting called colour",
		"speed = 5\n[keys\n":                                  "line 2:",
		"speed = 5\nspeed = 4\n":                              "line 2:",
		"[keys]\nundo = \"z\"\ndance = [\"d\"]\n":             "line 3: there is no such action",
		"keys = \"vi\"\n":                                     "line 1: keys are set in a [keys] table",
		"[keys]\nundo = [\n  \"z\",\n  3.5.1,\n]\n":           "line 4:",
		"speed = 5\n\nkeys = {undo = \"z\", dance = \"d\"}\n": "line 3: there is no such action",
		"version = 2\nshape = \"new\"\n":                      "from a newer budge",
	} {
		f := settingsWith(t, text)
		if settings, err := f.Load(); err == nil || !strings.Contains(err.Error(), want) || settings.Speed != Defaults().Speed {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
		err := f.Change(func(s *Settings) { s.Speed = 1 })
		if now, _ := os.ReadFile(f.Path()); err == nil || string(now) != text {
			t.Errorf("%q became %q", text, now)
		}
	}
}

func TestAChangeKeepsCommentsAndLayout(t *testing.T) {
	f := settingsWith(t, "# Mine\r\ntheme   = \"dark\" # at night\r\n\r\n# My keys\r\n[keys]\r\nundo = \"#\" # odd\r\nredo = \"e\"\r\n")
	must(t, f.Change(func(s *Settings) {
		s.Theme, s.Mouse, s.Keys["undo"], s.Keys["hint"] = "light", false, Keys{"z"}, Keys{`"`, "f1"}
		delete(s.Keys, "redo")
	}))
	want := "# Mine\r\ntheme   = \"light\" # at night\r\nmouse = false\r\n\r\n# My keys\r\n[keys]\r\nundo = [\"z\"] # odd\r\nhint = [\"\\\"\", \"f1\"]\r\n"
	if text, _ := os.ReadFile(f.Path()); string(text) != want {
		t.Errorf("got  %q\nwant %q", text, want)
	}
}

func TestAnyLayoutCanBeChanged(t *testing.T) {
	for text, want := range map[string]string{
		"[keys]\nundo = [\n  \"u\", # ] one\n  \"y\",\n] # two\nredo = [\n  \"e\"\n]\n": "speed = 5\n[keys]\nundo = [\"z\"] # two\nhint = [\"g\"]\n",
		"keys = { undo = 'u', redo = 'e' } # mine":                                      "keys = { undo = [\"z\"], hint = [\"g\"] } # mine\nspeed = 5\n",
		"keys = {redo = 'e', \"undo\" = 'u'}\nspeed=1\n":                                "keys = {\"undo\" = [\"z\"], hint = [\"g\"]}\nspeed=5\n",
		"keys = {redo = 'e'}\n":                                                         "keys = {hint = [\"g\"], undo = [\"z\"]}\nspeed = 5\n",
		"keys = {\n  undo = 'u' # a, b\n  ,redo = 'e'\n}\n":                             "keys = {\n  undo = [\"z\"], hint = [\"g\"] # a, b\n  \n}\nspeed = 5\n",
		"keys . undo = 'u'\n'speed' = 0x1\n":                                            "keys . undo = [\"z\"]\nkeys.hint = [\"g\"]\n'speed' = 5\n",
		"\ufefftheme = \"\"\"\ndark\"\"\"\n[ 'keys' ] # none":                           "\ufefftheme = \"\"\"\ndark\"\"\"\nspeed = 5\n[ 'keys' ] # none\nhint = [\"g\"]\nundo = [\"z\"]\n",
		"# speed = 1": "speed = 5\n# speed = 1\n\n[keys]\nhint = [\"g\"]\nundo = [\"z\"]\n",
	} {
		f := settingsWith(t, text)
		err := f.Change(func(s *Settings) { s.Speed, s.Keys = 5, map[string]Keys{"undo": {"z"}, "hint": {"g"}} })
		if got, _ := os.ReadFile(f.Path()); err != nil || string(got) != want {
			t.Errorf("%q: %v\ngot  %q\nwant %q", text, err, got, want)
		}
	}
}

func TestReadOnlySettingsStay(t *testing.T) {
	f := settingsWith(t, "speed = 2\n")
	must(t, os.Chmod(f.Path(), 0o444))
	err := f.Change(func(s *Settings) { s.Speed = 1 })
	if settings, _ := f.Load(); err == nil || err.Error() != "settings.toml is read-only" || settings.Speed != 2 {
		t.Errorf("the speed is %d: %v", settings.Speed, err)
	}
}
