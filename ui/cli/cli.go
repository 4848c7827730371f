// Package cli is budge's commands. Results go to standard output, and messages
// to standard error.
package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"budge/internal/crash"
	"budge/internal/store"
	"budge/solver"
)

// The exit codes, besides [crash.ExitCode].
const (
	exitOK          = 0
	exitBadInput    = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// errReported ends a command that has already said what was wrong.
var errReported = errors.New("reported")

// A usageError is a mistake in the command line itself.
type usageError struct{ error }

func misuse(format string, details ...any) error { return usageError{fmt.Errorf(format, details...)} }

// An app is what the commands share.
type app struct {
	*console
	dirs   store.Dirs
	solver *solver.Solver
}

// Main runs a command line, and returns the exit code.
func Main(args []string) (code int) {
	_ = crash.Catch(func() { code = run(args) })
	if crash.Report(os.Stderr) { // also of a panic in the background, which the command outlived
		return crash.ExitCode
	}
	return code
}

func run(args []string) int {
	a := &app{console: new(console), dirs: store.FindDirs()}
	a.solver = solver.New(a.dirs.Cache)

	root, ran := a.root(), false
	root.SetArgs(args)
	root.PersistentPreRun = func(*cobra.Command, []string) { ran = true }
	cmd, err := root.ExecuteC()
	_, isUsage := errors.AsType[usageError](err)
	_, isBug := errors.AsType[*crash.Error](err)
	switch {
	case isBug:
		return crash.ExitCode
	case err == nil:
		return exitOK
	case errors.Is(err, errReported):
		return exitBadInput
	case isUsage || !ran:
		a.say(err.Error())
		fmt.Fprintf(os.Stderr, "Usage: %s\nRun '%s --help' for more.\n", cmd.UseLine(), cmd.CommandPath())
		return exitUsage
	}
	a.complain(err)
	return exitBadInput
}

// complain says an error, with its boards if it is a question.
func (a *app) complain(err error) {
	a.say(err.Error())
	if boards := drawnCandidates(err); boards != "" {
		fmt.Fprintln(os.Stderr, boards[1:])
	}
}

func (a *app) root() *cobra.Command {
	cobra.MousetrapHelpText = "" // on Windows, a double click opens the game
	cobra.EnableCommandSorting = false
	root := a.playCommand()
	root.Use, root.Version = "budge [SOURCE]", versionText()
	root.Long = `budge plays three sliding puzzles: the lot (Rush Hour), the knights and the
bee's garden. From any position it knows how many moves a perfect player needs.

With no arguments it opens the home screen. A SOURCE is a level file, a code,
the id of a built-in level, the name of one of your packs, or - for standard input.`
	root.Example = `  budge
  budge lot-1
  budge levels.txt --level 3
  budge solve garden:bicdefghjaklmnopqrs
  budge generate lot --moves 20 | budge play -`
	root.SilenceErrors, root.SilenceUsage, root.SuggestionsMinimumDistance = true, true, 2
	root.SetVersionTemplate("budge {{.Version}}\n")
	root.SetFlagErrorFunc(flagMistake)
	root.Args = a.commandOrSource
	a.memoryFlag(root)
	root.AddCommand(
		a.playCommand(), a.dailyCommand(), a.practiceCommand(), a.editCommand(), a.showCommand(), a.exportCommand(),
		a.solveCommand(), a.hintCommand(), a.verifyCommand(), a.judgeCommand(), a.checkCommand(), a.convertCommand(),
		a.levelsCommand(), a.generateCommand(), a.statsCommand(), a.cacheCommand(),
	)
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.RunE = func(*cobra.Command, []string) error { return misuse("name a shell: bash, zsh, fish or powershell") }
	}
	return root
}

// version is the release that this source is, or follows.
const version = "0.4.0"

// versionText prefers what Go stamped on the build: a tag, or else the commit.
func versionText() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return version
	}
	if tag, ok := strings.CutPrefix(info.Main.Version, "v"); ok && !strings.ContainsAny(tag, "-+") {
		return tag
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" && len(setting.Value) >= 7 {
			return version + " (" + setting.Value[:7] + ")"
		}
	}
	return version
}

const many = math.MaxInt

// takes checks the number of a command's arguments, and that they are among its valid ones if it lists any.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("%s needs %s", cmd.Name(), strings.TrimSuffix(strings.Fields(cmd.Use)[1], "..."))
		case len(args) > most:
			return fmt.Errorf("%q is one argument too many", args[most])
		case len(args) > 0 && cmd.ValidArgs != nil && !slices.Contains(cmd.ValidArgs, args[0]):
			return fmt.Errorf("%s takes %s, not %q", cmd.Name(), strings.Join(cmd.ValidArgs, " or "), args[0])
		}
		return nil
	}
}

// optional returns the argument of a command that takes at most one, or "".
func optional(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}

func badValue(flag, wanted, text string) error {
	return misuse("--%s takes %s, not %q", flag, wanted, text)
}

// flagMistake words a flag's bad value without Go's names.
func flagMistake(_ *cobra.Command, err error) error {
	worded, isWorded := errors.AsType[usageError](err)
	switch wrong, isValue := errors.AsType[*pflag.InvalidValueError](err); {
	case isWorded:
		return worded
	case !isValue:
		return err
	case wrong.GetFlag().Value.Type() == "bool":
		return badValue(wrong.GetFlag().Name, "true or false", wrong.GetValue())
	default:
		return badValue(wrong.GetFlag().Name, "a whole number", wrong.GetValue())
	}
}

// commandOrSource tells a mistyped command from a source that is missing.
func (a *app) commandOrSource(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(a.locate(args[0])); err == nil || strings.ContainsAny(args[0], `.:/\-0123456789`) || len(args[0]) >= 16 {
		return takes(0, 1)(cmd, args)
	}
	text := fmt.Sprintf("%q is not a command or a file", args[0])
	if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
		text += "; did you mean " + strings.Join(similar, " or ") + "?"
	}
	return errors.New(text)
}

// countFlag adds a flag that counts from 1.
func countFlag(cmd *cobra.Command, n *int, name, usage string) {
	cmd.Flags().Func(name, usage, func(text string) (err error) {
		*n, err = strconv.Atoi(text)
		if err != nil || *n < 1 {
			return badValue(name, "a whole number from 1 up", text)
		}
		return nil
	})
}

// timeoutFlag adds --timeout.
func timeoutFlag(cmd *cobra.Command, limit *time.Duration, usage string) {
	cmd.Flags().Func("timeout", usage, func(text string) (err error) {
		*limit, err = time.ParseDuration(text)
		if err != nil || *limit < 0 {
			return badValue("timeout", "a time such as 2s or 500ms", text)
		}
		return nil
	})
}

// complete offers a flag's values in the shell.
func complete(cmd *cobra.Command, flag string, values []string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}
