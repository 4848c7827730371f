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
		"speed = 5\ntheme = light\n":              "line 2: theme takes a name in quotes",
		"# hello\n\nmouse = \"yes\"\n":            "line 3: mouse takes true or false",
		"speed = 5\ncolour = \"red\"\n":           "line 2: there is no setting called colour",
		"speed = 5\n[keys\n":                      "line 2:",
		"speed = 5\nspeed = 4\n":                  "line 2:",
		"[keys]\nundo = \"z\"\ndance = [\"d\"]\n": "line 3: there is no such action",
		"keys = \"vi\"\n":                         "line 1: keys are set in a [keys] table",
		"version = 2\nshape = \"new\"\n":          "from a newer budge",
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
