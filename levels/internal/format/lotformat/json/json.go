// Package json finds the levels in JSON, and in the nested lists of a program.
// Vehicles become a [list.Table], and strings and rows are read as if they were a file.
package json

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat/list"
	"budge/levels/internal/scan"
)

// A Finder finds the values of one file.
type Finder struct {
	lists      *list.Finder
	plainUntil int // the last line of brackets that held no level
}

// New returns a finder for a file.
func New() *Finder { return &Finder{lists: list.New()} }

// opening finds where a value starts: at a bracket, after an assignment such as
// "int[][] board = new int[][] {", or in a call such as "solve(0, [". Its groups
// are the name that is assigned, the start of that value, and the start of any other.
var opening = sync.OnceValue(func() *regexp.Regexp {
	const assigned = `[\w\[\]<>.*&:$ ]*?([\w$]+)(?:\[\w*\])*(?::[\w\[\]<>, ]+)?\s*=\s*(?:new [\w\[\]]+\s*)?`
	return regexp.MustCompile(`^\s*(?:` + assigned + `([\w.]*\(?[\[{(]|""")|([\w.]+\([^\[]*\[|[\[{(]))`)
})

// start returns the byte at which a value starts on a line, or -1, and any name that it is given.
func start(text string) (from int, name string) {
	head := text[:min(len(text), 200)]
	switch {
	case strings.HasPrefix(head, "{"):
		return 0, ""
	case !strings.ContainsAny(head, "[{(") && !strings.Contains(head, `"""`), strings.HasPrefix(strings.TrimSpace(head), "(define"):
		return -1, ""
	}
	switch at := opening().FindStringSubmatchIndex(head); {
	case at == nil:
		return -1, ""
	case at[6] >= 0:
		return at[6], ""
	default:
		return at[4], head[at[2]:at[3]]
	}
}

// Find recognises a value that holds levels, or JSON that is broken or has none.
func (f *Finder) Find(s *draft.Source) (draft.Draft, draft.Match) {
	first := s.Line(0)
	from, name := start(first.Text)
	isLong := len(first.Text) > scan.MaxLine
	if from < 0 || first.Number <= f.plainUntil {
		return refusal(first, first, scan.ErrLongLine.Error()), draft.Sure.If(isLong)
	}
	parse := values(s, from)
	isJSON := isLong || parse.Committed || parse.Keyed && (first.Text[from] == '{' || first.Text[from] == '[')
	switch {
	case parse.Err != nil && isJSON:
		return refusal(parse.Last, endOfBroken(s, parse), parse.Err.Error()), draft.Sure
	case parse.Err == nil && (isJSON || !isText(parse)):
		d := f.draftOf(s, parse, name)
		// Brackets may be only the wrapping of a grid or a list, which other formats read better if it is damaged.
		isDeep := slices.ContainsFunc(parse.Values.Items, func(v scan.Value) bool { return len(v.Items) >= 3 && v.Items[0].Nested() })
		for level := range d.Levels {
			if isJSON || isDeep || len(level.Spare) == 0 && level.IsGood(s.Context) {
				return d, draft.Sure
			}
		}
	}
	if isJSON {
		spare := draft.FaultAt(first, "this JSON has no level: no code, no grid and no list of vehicles was found in it")
		return draft.Draft{Through: parse.Last.Number, Levels: func(func(draft.Draft) bool) {}, Spare: []draft.Fault{*spare}}, draft.Sure
	}
	f.plainUntil = parse.Last.Number
	return draft.Draft{}, draft.None
}

func refusal(at, last scan.Line, reason string) draft.Draft {
	return draft.Draft{Through: last.Number, Foreign: true, Read: draft.Refuse(&draft.Fault{At: at, Reason: reason})}
}

// draftOf returns a draft that walks the value when it is asked for its levels.
func (f *Finder) draftOf(s *draft.Source, parse scan.Parse, name string) draft.Draft {
	var lines []scan.Line
	for i := 0; i < parse.Lines && !parse.Committed; i++ {
		lines = append(lines, s.Line(i))
	}
	root := parse.Values
	if items := slices.Collect(firstItems(root, 2)); len(items) == 1 {
		root = items[0]
	}
	hints := s.Hints
	return draft.Draft{Through: parse.Last.Number, Levels: func(yield func(draft.Draft) bool) {
		w := walker{lists: f.lists, embedded: s.Embedded, hints: hints, lines: lines, yield: yield}
		w.walk(root, place{name: name})
	}}
}

// values parses the value ahead and, if that is one vehicle, the others on the lines below it.
func values(s *draft.Source, from int) scan.Parse {
	parse := s.Lines.Values(s.From, from)
	for items := parse.Values.Items; parse.Err == nil && len(items) > 0 && len(items) < list.Longest && isVehicle(items[0]); {
		if parse.Committed || !strings.HasPrefix(strings.TrimSpace(s.Lines.At(parse.Lines).Text), "{") {
			break
		}
		parse = s.Lines.Values(parse.Lines, 0)
		items = append(items, parse.Values.Items...)
		parse.Values = scan.Value{Kind: scan.List, Items: items}
	}
	return parse
}

// isText reports whether brackets are a part of a title, or hold only one row of a board, as in "[0, 0, 2, 2, 0, 0]".
func isText(parse scan.Parse) bool {
	const widestRow = 16
	items := parse.Values.Items
	if parse.Values.Large() {
		return false
	}
	if len(items) == 0 || slices.ContainsFunc(items, func(v scan.Value) bool { return v.Kind == scan.Word }) {
		return true
	}
	isSquare := func(v scan.Value) bool { return !v.Nested() && (len(v.Text) <= 2 || v.Kind == scan.Word) }
	return parse.Lines == 1 && len(items) == 1 && len(items[0].Items) <= widestRow && scan.Every(items[0].Items, isSquare)
}

// endOfBroken returns the last line of JSON that does not parse, so that all of it is one fault.
func endOfBroken(s *draft.Source, parse scan.Parse) scan.Line {
	goesOn := func(text string) bool {
		return strings.ContainsAny(text[:1], " \t]}\"") || strings.HasSuffix(text, ",") || text == "["
	}
	last := parse.Last
	for {
		s.Lines.Drop(last.Number)
		next := s.Lines.At(0)
		if next.Number == 0 || !goesOn(next.Text) {
			return last
		}
		last = next
	}
}
