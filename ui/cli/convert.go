package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"budge/ui/cli/internal/convert"
)

func (a *app) convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert SOURCE --to " + strings.Join(convert.Formats, "|"),
		Short: "Write a source's levels in another format",
		Long: `Write the levels as they were read, in a format that reads back the same. A
level that is bad, or that the format cannot hold, is named and left out, and
the exit code is then 1.`,
		Example: "  budge convert jams.txt --to pack\n  budge convert lot-12 --to csv",
		Args:    takes(1, 1),
	}
	r := a.reading(cmd).withLevel(cmd)
	format := cmd.Flags().String("to", "pack", "the `FORMAT`: "+strings.Join(convert.Formats, ", "))
	_ = cmd.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(convert.Formats, cobra.ShellCompDirectiveNoFileComp))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		w, err := convert.New(*format)
		if err != nil {
			return misuse(err.Error())
		}
		return r.convert(args[0], w)
	}
	return cmd
}

func (r *reading) convert(source string, w convert.Writer) (failed error) {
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
