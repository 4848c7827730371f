package format

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// end returns what is wrong with the source as a whole, once it is read.
func (r *reader) end() *draft.Fault {
	var nowhere scan.Line
	number, err := r.source.Lines.Err()
	switch {
	case err != nil:
		return draft.FaultAt(scan.Line{Number: number}, "%s", Cause(err))
	case !r.source.Lines.Filled():
		return draft.FaultAt(nowhere, "the file is empty")
	case r.count > 0, r.closed && r.Contest:
		if !r.refused {
			r.warnOfLeftovers()
		}
		return nil
	case r.cause != nil:
		return r.cause
	case r.Flags.Skip > 0:
		return draft.FaultAt(r.firstText, "there is no level here after the %s that --skip passes over", display.Count(r.Flags.Skip, "line"))
	}
	return draft.FaultAt(r.firstText, "there is no level here: nothing looks like a board, a list of vehicles or a code. If it is a lot, describe its grid with --symbols or its list with --columns")
}

func (r *reader) warnOfLeftovers() {
	var nowhere scan.Line
	rest, above := &r.next, r.source.Above
	if r.stray.Number > r.warned {
		rest.warn(r.stray, "no board follows this line, so it is passed over")
	}
	r.checkCases(rest, r.count)
	if n := len(above); n > 0 && !above[n-1].IsComment() {
		rest.warn(above[n-1].Line, "no board follows this number")
	}
	if rest.Header.Name != "" {
		rest.warn(nowhere, "the last level, %q, has no board", rest.Header.Name)
	}
	if r.source.Own != (draft.Reading{}) {
		rest.warn(nowhere, "no board follows the last `player:`, `size:` or `exit:` line: put it above its board")
	}
	for _, flag := range [][2]string{
		{r.unused.Player, "no lot here has %s for its player's car"},
		{r.unused.Size.String(), "no lot here is %s"},
		{r.unused.Exit, "no lot here has the exit %q"},
		{r.unused.Columns, "--columns %s is not used, as there is no list of vehicles here"},
		{r.unused.Symbols.String(), "--symbols %s is not used, as there is no grid here"},
	} {
		if flag[0] != "" {
			rest.warn(nowhere, flag[1], flag[0])
		}
	}
	r.tell(rest.warnings)
}

// Cause words an error of the system without the path, which a message has already.
func Cause(err error) string {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return "it cannot be read: " + failed.Err.Error()
	}
	return err.Error()
}

// unsupported recognises the languages that are known by sight, and not read.
func unsupported(l scan.Line) *draft.Fault {
	text, language := strings.ToLower(strings.TrimSpace(l.Text)), ""
	key, _, hasValue := strings.Cut(strings.ReplaceAll(text, "=", ":"), ":")
	switch {
	case strings.HasPrefix(text, "(define"), strings.HasPrefix(text, "(:"):
		language = "PDDL"
	case strings.HasPrefix(text, "<"):
		language = "XML or HTML"
	case hasValue && slices.Contains([]string{"orientation", "direction", "length"}, strings.Trim(key, "- ")):
		language = "YAML or TOML"
	default:
		return nil
	}
	return draft.FaultAt(l, "%s is not supported: write the level as a grid, a list with a vehicle on each line, or JSON", language)
}
