// Package cli is budge's commands. Results go to standard output, and messages
// to standard error.
package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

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
the id of a built-in level, or - for standard input.`
	root.Example = `  budge
  budge lot-1
  budge levels.txt --level 3
  budge solve garden:bicdefghjaklmnopqrs
  budge generate lot --moves 20 | budge play -`
	root.SilenceErrors, root.SilenceUsage, root.SuggestionsMinimumDistance = true, true, 2
	root.SetVersionTemplate("budge {{.Version}}\n")
	root.SetFlagErrorFunc(flagMistake)
	root.Args = commandOrSource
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
const version = "0.3.0"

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
