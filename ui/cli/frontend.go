package cli

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"budge/internal/store"
	"budge/ui"
)

// A frontend runs a command that plays: on the full screen or in lines of text,
// with the flags that override the settings file.
type frontend struct {
	*app
	override func(*store.Settings)
}

func (a *app) frontend(cmd *cobra.Command) *frontend {
	flags := cmd.Flags()
	theme := flags.String("theme", "", strings.Join(ui.Themes(), ", "))
	preset := flags.String("keys", "", "the preset of keys: arrows or vi")
	speed := flags.Int("speed", 0, "the speed of playback, from 1 to 5")
	ascii := flags.Bool("ascii", false, "draw with ASCII only")
	still := flags.Bool("no-animation", false, "switch animation off")
	noMouse := flags.Bool("no-mouse", false, "leave the mouse to the terminal")
	hideLeft := flags.Bool("hide-left", false, "hide the number of moves left")
	_ = cmd.RegisterFlagCompletionFunc("theme", cobra.FixedCompletions(ui.Themes(), cobra.ShellCompDirectiveNoFileComp))

	overrides := map[string]func(*store.Settings){
		"theme":        func(s *store.Settings) { s.Theme = *theme },
		"keys":         func(s *store.Settings) { s.Preset = *preset },
		"speed":        func(s *store.Settings) { s.Speed = *speed },
		"ascii":        func(s *store.Settings) { s.ASCII = *ascii },
		"no-animation": func(s *store.Settings) { s.Animation = !*still },
		"no-mouse":     func(s *store.Settings) { s.Mouse = !*noMouse },
		"hide-left":    func(s *store.Settings) { s.ShowLeft = !*hideLeft },
	}
	f := &frontend{app: a, override: func(s *store.Settings) {
		for name, apply := range overrides {
			if flags.Changed(name) {
				apply(s)
			}
		}
	}}
	cmd.PreRunE = func(*cobra.Command, []string) error {
		settings := store.Defaults()
		f.override(&settings)
		if wrong, ok := errors.AsType[*store.SettingError](ui.CheckSettings(settings)); ok {
			return misuse(wrong.Reason)
		}
		return nil
	}
	return f
}

// withLines lets a command be played in line mode.
func (f *frontend) withLines(cmd *cobra.Command) *frontend {
	cmd.Flags().BoolVar(&f.lineMode, "plain", false, "play in lines of text, for a screen reader or a pipe")
	return f
}

// wantsLines is true with --plain, and on a terminal that can show nothing else.
func (f *frontend) wantsLines() bool { return f.lineMode || isDumb() && isTerminal(os.Stdout) }

func isDumb() bool { return os.Getenv("TERM") == "dumb" }

// onScreen runs the full-screen interface.
func (f *frontend) onScreen(start ui.Start) error {
	if isDumb() && isTerminal(os.Stdout) {
		return misuse("this needs a terminal that can draw, and TERM is dumb")
	}
	err := ui.Run(ui.Config{Solver: f.solver, Dirs: f.dirs, Override: f.override, Say: f.say}, start)
	if errors.Is(err, ui.ErrNoTerminal) {
		return misuse("this needs a terminal; without one, `budge play SOURCE --plain` plays in lines of text, and `budge solve SOURCE` prints a solution")
	}
	return err
}
