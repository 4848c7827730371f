package cli

import (
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/internal/prose"
	"budge/internal/solution"
	"budge/internal/workshop"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
)

// reading holds the flags of the commands that read levels.
type reading struct {
	*app
	options read.Options
	level   int // counted from 1, or 0 if not given
}

func (a *app) reading(cmd *cobra.Command) *reading {
	r := &reading{app: a, options: read.Options{Stdin: stdin{a.console}, Warn: func(p *read.Problem) { a.say("warning: " + p.Error()) }}}
	for flag, usage := range map[string]string{
		"player":  "the `NAME` of the player's car, where a lot does not show it",
		"size":    "a lot's size as `RxC`, rows by columns, where its file does not show it",
		"exit":    "the `SIDE` of a lot's exit: right, left, up or down",
		"columns": "the `LIST` of a vehicle list's columns, such as name,dir,col,row,length,from0",
		"symbols": "the `LIST` of what a grid's characters stand for, such as empty=x,wall=W,exit=!,player=@",
		"skip":    "pass over the file's first `N` lines",
	} {
		cmd.Flags().Func(flag, usage, func(value string) error {
			if err := r.options.Reading.Set(flag, value); err != nil && value != "" {
				return usageError{err}
			}
			return nil
		})
	}
	cmd.ValidArgsFunction = completeSource
	return r
}

func (r *reading) withLevel(cmd *cobra.Command) *reading {
	countFlag(cmd, &r.level, "level", "take only level `N` of the source, counted from 1")
	return r
}

// notes are the inferences that have been told of a source. A file of a thousand like levels gets one.
type notes map[string]bool

func (n notes) tell(t task, say func(string)) {
	const most = 20
	if t.Inferred != "" && !n[t.Inferred] && len(n) < most {
		n[t.Inferred] = true
		say(fmt.Sprintf("note: %s: %s: %s", prose.Safe(prose.Clip(t.source, 200)), t.Name, t.Inferred))
	}
}

// A task is a level on its way through a command, or a source's error in its place.
type task struct {
	levels.Level
	source string
	number int // in its source, counted from 1
	answer solver.Answer
	err    error

	oneOfSeveral bool // the command was given other sources too
}

// label names the level in a line of text.
func (t task) label() string {
	if t.oneOfSeveral && t.ID == "" {
		return prose.Safe(t.source) + ": " + t.Name
	}
	return t.Name
}

func (t task) failed() bool { return t.err != nil }

// load yields the levels of a source, or the one that --level picks.
func (r *reading) load(source string) iter.Seq[task] {
	return func(yield func(task) bool) {
		n := 0
		for l, err := range levels.Load(r.locate(source), r.options) {
			n++
			t := task{Level: l, source: source, number: n, err: err}
			if l.Problem != nil {
				t.err = l.Problem
			}
			switch {
			case err != nil, n == r.level:
				yield(t)
				return
			case r.level == 0 && !yield(t):
				return
			}
		}
		if r.level != 0 {
			yield(task{source: source, err: r.noSuchLevel(source, n)})
		}
	}
}

// tasks loads some sources, and says what was inferred in reading them.
func (r *reading) tasks(sources ...string) iter.Seq[task] {
	return func(yield func(task) bool) {
		for _, source := range sources {
			told := notes{}
			for t := range r.load(source) {
				t.oneOfSeveral = len(sources) > 1
				told.tell(t, r.say)
				if !yield(t) {
					return
				}
			}
		}
	}
}

func (r *reading) noSuchLevel(source string, n int) error {
	return fmt.Errorf("%s: there is no level %d, only %s", source, r.level, prose.Count(n, "level"))
}

// only returns the one readable level that the source and --level name.
func (r *reading) only(source string) (levels.Level, error) {
	var found []task
	for t := range r.tasks(source) {
		if t.failed() && t.Problem == nil { // the whole source is at fault
			return t.Level, t.err
		}
		found = append(found, t)
		if len(found) > 1 {
			return t.Level, misuse("%s has several levels: choose one with --level N", source)
		}
	}
	return found[0].Level, found[0].err
}

// completeSource offers the built-in ids once one has been begun, and files otherwise.
func completeSource(_ *cobra.Command, _ []string, begun string) (ids []string, _ cobra.ShellCompDirective) {
	for _, l := range levels.AllBuiltIn() {
		if len(begun) >= 3 && strings.HasPrefix(l.ID, begun) {
			ids = append(ids, cobra.CompletionWithDesc(l.ID, l.Name))
		}
	}
	return ids, cobra.ShellCompDirectiveDefault
}

var errStdinTwice = misuse("standard input can hold the level or the moves, but not both")

// readMoves returns the text of a file of moves, or of standard input for "-".
func (a *app) readMoves(path string) (string, error) {
	const most = 1 << 20
	var in io.Reader = stdin{a.console}
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", fmt.Errorf("--moves: %w", err)
		}
		defer file.Close()
		in = file
	}
	text, err := io.ReadAll(io.LimitReader(prose.Decode(in), most+1))
	if len(text) > most {
		return "", fmt.Errorf("%s is too large to be a line of moves", path)
	}
	return string(text), err
}

// playMoves plays a text of moves, and says if its letters had to be read in another way.
func (a *app) playMoves(g *game.Game, text string) (played int, err error) {
	played, note, err := solution.Play(g, text)
	if note != "" {
		a.say("note: " + note)
	}
	return played, err
}

// replay plays a file of moves from a start. It must have at least one.
func (a *app) replay(start game.Position, path string) (*game.Game, error) {
	text, err := a.readMoves(path)
	if err != nil {
		return nil, err
	}
	g := game.New(start)
	if _, err := a.playMoves(g, text); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if g.Count() == 0 {
		return nil, fmt.Errorf("%s: there are no moves in it", path)
	}
	return g, nil
}

// readable yields the good levels of some sources. It says what is wrong with any other, and sets failed.
func (r *reading) readable(sources []string, failed *error) iter.Seq[levels.Level] {
	return func(yield func(levels.Level) bool) {
		for t := range r.tasks(sources...) {
			if t.failed() {
				r.complain(t.err)
				*failed = errReported
			} else if !yield(t.Level) {
				return
			}
		}
	}
}

// locate returns the file of the player's pack that a source names, if it names nothing else. Otherwise it returns the source.
func (a *app) locate(source string) string {
	if _, err := os.Stat(source); err == nil || source == "-" || levels.IsBuiltInOrCode(source) {
		return source
	}
	for _, pack := range workshop.NewLibrary(a.dirs).Packs() {
		if strings.EqualFold(pack.Name(), source) {
			return pack.Path
		}
	}
	return source
}
