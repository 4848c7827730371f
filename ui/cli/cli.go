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

func misuse(text string) error { return usageError{errors.New(text)} }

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
	root.PersistentFlags().Var(newMemoryCap(a.solver), "memory", "the most memory for searching large lots, such as 500MB")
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

// flagMistake words a flag's bad value without Go's names.
func flagMistake(_ *cobra.Command, err error) error {
	wrong, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	if worded, ok := errors.AsType[usageError](err); ok {
		return worded
	}
	const whole = "a whole number"
	wanted := map[string]string{
		"int": whole, "int64": whole, "N": whole + " from 1 up", "bool": "true or false",
		"duration": "a time such as 2s or 500ms", "amount": "1MB or more, such as 500MB or 4GB",
	}[wrong.GetFlag().Value.Type()]
	return fmt.Errorf("--%s takes %s, not %q", wrong.GetFlag().Name, wanted, wrong.GetValue())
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

// A positive is the value of a flag that counts from 1. It is 0 if not given.
type positive int

func (p *positive) Type() string { return "N" }

func (p *positive) String() string { return strconv.Itoa(int(*p)) }

func (p *positive) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return errors.New("it takes a whole number, 1 or more")
	}
	*p = positive(n)
	return nil
}

// A timeLimit is the value of --timeout. It is 0 if not given.
type timeLimit time.Duration

func (t *timeLimit) Type() string   { return "duration" }
func (t *timeLimit) String() string { return time.Duration(*t).String() }

func (t *timeLimit) Set(text string) error {
	limit, err := time.ParseDuration(text)
	if err != nil || limit < 0 {
		return errors.New("it takes a time such as 2s or 500ms")
	}
	*t = timeLimit(limit)
	return nil
}

// complete offers a flag's values in the shell.
func complete(cmd *cobra.Command, flag string, values []string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}
