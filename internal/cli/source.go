package cli

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"budge/internal/plain"
	"budge/levels"
)

// A letter is the value of --player.
type letter byte

func (l *letter) Type() string { return "letter" }

func (l *letter) String() string {
	if *l == 0 {
		return ""
	}
	return string(rune(*l))
}

func (l *letter) Set(text string) error {
	if len(text) != 1 || text[0]|0x20 < 'a' || text[0]|0x20 > 'z' {
		return errors.New("the player's car is named by one letter")
	}
	*l = letter(text[0])
	return nil
}

// A positive is the value of a flag that counts from 1. It is 0 if not given.
type positive int

func (p *positive) Type() string   { return "N" }
func (p *positive) String() string { return strconv.Itoa(int(*p)) }

func (p *positive) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return errors.New("it takes a whole number, 1 or more")
	}
	*p = positive(n)
	return nil
}

// reading holds the flags of the commands that read levels.
type reading struct {
	*app
	player letter
	level  positive
}

func (a *app) reading(cmd *cobra.Command) *reading {
	r := &reading{app: a}
	cmd.Flags().Var(&r.player, "player", "the letter of the player's car, where a lot does not show it")
	cmd.ValidArgsFunction = completeSource
	return r
}

func (r *reading) withLevel(cmd *cobra.Command) *reading {
	cmd.Flags().Var(&r.level, "level", "take only this level of the source, counted from 1")
	return r
}

func (r *reading) options() levels.Options {
	return levels.Options{
		Player: byte(r.player), Stdin: stdin{r.console},
		Warn: func(p *levels.Problem) { r.say("warning: " + p.Error()) },
	}
}

// load yields the levels of a source, or the one that --level picks.
func (r *reading) load(source string) iter.Seq2[levels.Level, error] {
	return func(yield func(levels.Level, error) bool) {
		n := 0
		for l, err := range levels.Load(source, r.options()) {
			n++
			switch {
			case err != nil, n == int(r.level):
				yield(l, err)
				return
			case r.level == 0 && !yield(l, nil):
				return
			}
		}
		if r.level != 0 {
			yield(levels.Level{}, r.noSuchLevel(source, n))
		}
	}
}

func (r *reading) noSuchLevel(source string, n int) error {
	return fmt.Errorf("%s: there is no level %d, only %s", source, r.level, plain.Count(n, "level"))
}

// only returns the one readable level that the source and --level name.
func (r *reading) only(source string) (levels.Level, error) {
	var found []levels.Level
	for l, err := range r.load(source) {
		if err != nil {
			return l, err
		}
		if found = append(found, l); len(found) > 1 {
			return l, misuse(source + " has several levels: choose one with --level N")
		}
	}
	if found[0].Problem != nil {
		return found[0], found[0].Problem
	}
	return found[0], nil
}

// completeSource offers the built-in ids once one has been begun, and files otherwise.
func completeSource(_ *cobra.Command, _ []string, begun string) (ids []string, _ cobra.ShellCompDirective) {
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if len(begun) >= 3 && strings.HasPrefix(l.ID, begun) {
				ids = append(ids, cobra.CompletionWithDesc(l.ID, l.Name))
			}
		}
	}
	return ids, cobra.ShellCompDirectiveDefault
}
