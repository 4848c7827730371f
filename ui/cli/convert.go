package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"budge/game/lot"
	"budge/levels"
)

func (a *app) convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert SOURCE --to " + strings.Join(Formats, "|"),
		Short: "Write a source's levels in another format",
		Long: `Write the levels as they were read, in a format that reads back the same. A
level that is bad, or that the format cannot hold, is named and left out, and
the exit code is then 1.`,
		Example: "  budge convert jams.txt --to pack\n  budge convert lot-12 --to csv",
		Args:    takes(1, 1),
	}
	r := a.reading(cmd).withLevel(cmd)
	format := cmd.Flags().String("to", "pack", "the `FORMAT`: "+strings.Join(Formats, ", "))
	_ = cmd.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(Formats, cobra.ShellCompDirectiveNoFileComp))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		w, err := newWriter(*format)
		if err != nil {
			return misuse(err.Error())
		}
		return r.convert(args[0], w)
	}
	return cmd
}

func (r *reading) convert(source string, w Writer) (failed error) {
	told := map[string]bool{}
	for t := range tasksOf(source, r.load(source)) {
		if t.failed() {
			r.say(t.err.Error())
			failed = errReported
			continue
		}
		text, notes, err := w.Add(t.Level)
		if err != nil {
			r.say(fmt.Sprintf("%s is left out: %v", t.Name, err))
			failed = errReported
		}
		for _, note := range notes {
			if !told[note] {
				r.say(fmt.Sprintf("note: %s: %s", t.Name, note))
			}
			told[note] = true
		}
		if err := r.lines(text); err != nil {
			return err
		}
	}
	if err := r.lines(w.Close()); err != nil {
		return err
	}
	return failed
}

// lines writes text that is empty or ends with a line break.
func (r *reading) lines(text string) error {
	if text == "" {
		return nil
	}
	return r.result(strings.TrimSuffix(text, "\n"))
}

// A Writer turns levels into text. It may hold some back until it is closed.
type Writer interface {
	// Add returns the text that is ready, and notes on what the level has lost in it. An
	// error says why the format cannot hold the level at all.
	Add(l levels.Level) (text string, notes []string, err error)
	// Close returns the rest of the text.
	Close() string
}

// Formats are the names that [New] takes.
var Formats = []string{"pack", "codes", "contest", "csv", "json", "amsterdam", "fogleman"}

// newWriter returns a writer of a format.
func newWriter(format string) (Writer, error) {
	switch format {
	case "pack":
		return new(pack), nil
	case "codes":
		return codes{}, nil
	case "contest":
		return new(contestWriter), nil
	case "csv":
		return new(CSV), nil
	case "json":
		return jsonLines{}, nil
	case "amsterdam":
		return new(Amsterdam), nil
	case "fogleman":
		return Fogleman{}, nil
	}
	return nil, errors.New("--to takes " + strings.Join(Formats, ", "))
}

type pack struct {
	name  string
	begun bool
}

func (p *pack) Add(l levels.Level) (text string, notes []string, err error) {
	if p.begun {
		text = "\n"
	}
	if l.Pack != p.name {
		text += strings.TrimSpace("pack: "+l.Pack) + "\n\n"
	}
	p.name, p.begun = l.Pack, true
	return text + levels.Format(l), nil, nil
}

func (*pack) Close() string { return "" }

type codes struct{}

func (codes) Add(l levels.Level) (text string, notes []string, err error) {
	if len(lot.LostNames(l.Position)) > 0 {
		notes = []string{"a code has one letter for each vehicle, so some are renamed"}
	}
	return l.Position.Code() + "\n", notes, nil
}

func (codes) Close() string { return "" }

// jsonLines has an object a line, like the other commands, so that a file of any length streams back.
type jsonLines struct{}

func (jsonLines) Add(l levels.Level) (text string, notes []string, err error) {
	object := struct {
		Name  string   `json:"name"`
		Pack  string   `json:"pack,omitempty"`
		Note  string   `json:"note,omitempty"`
		Board []string `json:"board,omitempty"`
		Code  string   `json:"code"`
	}{Name: l.Name, Pack: l.Pack, Note: l.Note, Code: l.Position.Code()}
	if len(lot.LostNames(l.Position)) > 0 {
		object.Board = strings.Split(strings.TrimSpace(levels.Format(levels.Level{Position: l.Position})), "\n")
	}
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(object)
	return line.String(), nil, err
}

func (jsonLines) Close() string { return "" }
