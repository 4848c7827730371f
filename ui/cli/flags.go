package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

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
func commandOrSource(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil || strings.ContainsAny(args[0], `.:/\-0123456789`) || len(args[0]) >= 16 {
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
