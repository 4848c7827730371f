package form

import (
	"regexp"
	"slices"
	"strings"

	"budge/levels/internal/scan"
)

// assigned matches a declaration up to its value, and captures its name.
const assigned = `[\w\[\]<>.*&:$ ]*?([\w$]+)(?:\[\w*\])*(?::[\w\[\]<>, ]+)?\s*=\s*(?:new [\w\[\]]+\s*)?`

var (
	// opening finds where a value starts: at a bracket, after an assignment, or in a call.
	opening = regexp.MustCompile(`^\s*(?:` + assigned + `([\w.]*\(?[\[{(]|""")|([\w.]+\([^\[]*\[|[\[{(]))`)
	pddl    = regexp.MustCompile(`(?i)^\s*\(\s*define\b`)
)

// nested reads the levels in JSON, or in the nested lists of a program.
func (r *Reader) nested(first scan.Line) (draft, bool) {
	head := first.Text[:min(len(first.Text), 200)]
	if first.Number <= r.plainUntil || !strings.ContainsAny(head, `[{("`) {
		return draft{}, false
	}
	if pddl.MatchString(head) {
		return r.skipPDDL(first), true
	}
	at := opening.FindStringSubmatchIndex(head)
	if at == nil {
		return r.refuseLong(first)
	}
	name, from := "", at[6]
	if from < 0 {
		name, from = head[at[2]:at[3]], at[4]
	}
	parse := r.values(from)
	last := rawLine(r.lines, parse.Lines-1)
	isJSON := parse.Keyed && (strings.HasPrefix(head[from:], "{") || strings.HasPrefix(head[from:], "["))
	w := walker{reader: r}
	if parse.Err == nil && !isRowOfText(parse) {
		w.walk(scan.Value{Kind: scan.List, Items: parse.Values}.Single(), place{name: name})
	}
	found := w.found
	isDeep := slices.ContainsFunc(parse.Values, func(v scan.Value) bool { return len(v.Items) >= 3 && v.Items[0].Nested() })
	switch {
	case parse.Err != nil && (isJSON || len(first.Text) > scan.MaxLine || scan.IsLimit(parse.Err)):
		return r.refuseBroken(last, parse.Err), true
	case len(found) > 0 && (isJSON || isDeep || len(w.warnings) == 0 && slices.ContainsFunc(found, func(d draft) bool { return d.isGood(r.hints) })):
		for _, warning := range w.warnings {
			r.warn(warning.At, warning.Reason)
		}
		r.lines.Take(last)
		r.queue, r.above = found[1:], nil
		return found[0], true
	case isJSON && parse.Err == nil:
		r.lines.Take(last)
		r.passJSON(first)
		return draft{}, false
	}
	r.plainUntil = last.Number
	return r.refuseLong(first)
}

// values parses the value ahead and, if that is one vehicle, the others on the lines below it.
func (r *Reader) values(from int) scan.Parse {
	parse := r.lines.Values(0, from)
	for parse.Err == nil && len(parse.Values) > 0 && len(parse.Values) < longestList && isVehicleObject(parse.Values[0]) {
		if next := rawLine(r.lines, parse.Lines); !strings.HasPrefix(strings.TrimSpace(next.Text), "{") {
			break
		}
		more := r.lines.Values(parse.Lines, 0)
		parse.Values, parse.Lines, parse.Err = append(parse.Values, more.Values...), more.Lines, more.Err
	}
	return parse
}

// isRowOfText reports whether brackets hold only one row of a board, or are a part of a title.
func isRowOfText(parse scan.Parse) bool {
	if len(parse.Values) == 0 || slices.ContainsFunc(parse.Values, func(v scan.Value) bool { return v.Kind == scan.Word }) {
		return true
	}
	first := parse.Values[0]
	isLong := func(v scan.Value) bool { return v.Nested() || len(v.Text) > 2 && v.Kind == scan.String }
	return parse.Lines == 1 && !parse.Keyed && len(parse.Values) == 1 && len(first.Items) <= 16 && !slices.ContainsFunc(first.Items, isLong)
}

func (r *Reader) passJSON(first scan.Line) {
	const reason = "this JSON has no level: no code, no grid and no list of vehicles was found in it"
	if r.found > 0 {
		r.warn(first, reason)
	} else if r.dropped.cause == nil {
		r.dropped.cause = &Fault{At: first, Reason: reason}
	}
}

// refuseBroken refuses JSON that does not parse, with all that is left of it, so that it is one fault.
func (r *Reader) refuseBroken(at scan.Line, err error) draft {
	r.lines.Take(at)
	for l, ok := r.lines.Raw(0); ok && isMoreJSON(l.Text); l, ok = r.lines.Raw(0) {
		r.lines.Take(l)
	}
	return faulty(at, "%v", err)
}

// isMoreJSON reports whether a line goes on with a value, and does not start one.
func isMoreJSON(text string) bool {
	return strings.ContainsAny(text[:1], " \t]}\"") || strings.HasSuffix(text, ",") || text == "["
}

// refuseLong refuses a line that was let past the limit in the hope that it was JSON.
func (r *Reader) refuseLong(l scan.Line) (draft, bool) {
	if len(l.Text) <= scan.MaxLine {
		return draft{}, false
	}
	r.lines.Take(l)
	return faulty(l, "%v", scan.ErrLongLine), true
}

func (r *Reader) skipPDDL(first scan.Line) draft {
	depth := 0
	for l, ok := r.lines.Raw(0); ok && (depth > 0 || l == first); l, ok = r.lines.Raw(0) {
		depth += strings.Count(l.Text, "(") - strings.Count(l.Text, ")")
		r.lines.Take(l)
	}
	return faulty(first, "PDDL is not supported: write the level as a grid, a list of vehicles or JSON")
}
