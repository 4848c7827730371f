package format

import (
	"cmp"
	"slices"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// A ledger keeps track of the lines and flags that the formats do not use.
// Every line of a file must be a part of a
// board, a number that agrees with one, a title above one, or a comment. Every flag must fit some level.
type ledger struct {
	firstText scan.Line    // the first line that was passed over, to quote if no level is found
	stray     scan.Line    // the first one since the last level
	warned    int          // the last line of a run that was warned of
	toldAside bool         // text below a board has been warned of
	cause     *draft.Fault // a likely reason for finding no level
	cases     caseCount
	unused    draft.Reading
}

// A caseCount is a number of levels, and how many came before it.
type caseCount struct {
	draft.Numbers
	before int
}

const (
	mostNumbers  = 4  // lines above one board: a count of cases, a size, an exit and a count of vehicles
	mostWarnings = 10 // between two boards
)

func resembles(l scan.Line) bool {
	return slices.ContainsFunc(resemblances, func(resembles func(scan.Line) bool) bool { return resembles(l) })
}

// saysNothing reports whether a line is a comment, a rule, a tag or the mark of an end.
func saysNothing(l scan.Line) bool {
	text := strings.TrimSpace(l.Text)
	isTag := strings.HasPrefix(text, "<") && strings.HasSuffix(text, ">") && !strings.Contains(text, "=")
	return l.IsComment() || isTag || draft.IsTerminator(l) || !strings.ContainsFunc(text, scan.IsAlphanumeric)
}

// consume drops the lines of a draft, with a word about any among them that it does not use. It returns the number of the last.
func (r *reader) consume(f *found, first scan.Line) (last int) {
	lines := r.source.Lines
	last = max(first.Number, f.Through)
	for _, used := range f.Lines {
		for l := lines.At(0); l.Number != 0 && l.Number < used.Number; l = lines.At(0) {
			if !saysNothing(l) || resembles(l) {
				r.passOver(l, "this line is passed over, though it stands among the lines of a board")
			}
			lines.Drop(l.Number)
		}
		last = used.Number
		lines.Drop(last - min(len(f.Rest), 1))
	}
	if f.Rest != "" {
		lines.Rewrite(0, f.Rest)
	} else {
		lines.Drop(last)
	}
	return last
}

// pass drops a line that no format took: numbers, a title or a comment.
func (r *reader) pass(l scan.Line) {
	s := &r.source
	s.Lines.Drop(l.Number)
	if numbers, ok := draft.NumbersOn(l); ok {
		r.noteNumbers(numbers)
		return
	}
	if resembles(l) {
		r.passOver(l, "this line is passed over, though it could be part of a board")
	}
	if saysNothing(l) {
		return
	}
	isBelowBoard := r.count > 0 && l.Number == r.last.line+1 && s.Lines.At(0).Apart()
	if isBelowBoard && !r.toldAside {
		r.passOver(l, "this line below a board is passed over, and so is any other like it")
		r.toldAside = true
	}
	s.Title = l.Text
	r.firstText, r.stray = cmp.Or(r.firstText, l), cmp.Or(r.stray, l)
	if r.count == 0 && r.cause == nil {
		r.cause = unsupported(l)
	}
}

// passOver warns of a line, once for a run of them.
func (r *reader) passOver(l scan.Line, reason string) {
	if (r.warned == 0 || l.Number > r.warned+1) && len(r.next.warnings) < mostWarnings {
		r.next.warn(l, "%s", reason)
	}
	r.warned = l.Number
}

func (r *reader) noteNumbers(numbers draft.Numbers) {
	above := r.source.Above
	r.firstText = cmp.Or(r.firstText, numbers.Line)
	r.closed = slices.Max(numbers.Values) == 0 && (r.count > 0 || r.Contest)
	n := len(above)
	switch {
	case r.closed:
		above = nil
	case n > 0 && numbers.Label == draft.WidthLabel && above[n-1].Label == draft.HeightLabel:
		above[n-1].Values[1] = numbers.Values[1]
	case n > 0 && numbers.Label == draft.HeightLabel && above[n-1].Label == draft.WidthLabel:
		above[n-1].Values[0] = numbers.Values[0]
	case n >= mostNumbers:
		r.passOver(above[0].Line, "these numbers are passed over")
		above = append(above[1:], numbers)
	default:
		above = append(above, numbers)
	}
	r.source.Above = above
}

// account warns of what is odd about a level, and notes which flags it has obeyed.
func (r *reader) account(l *Level) {
	above := l.Context.Above
	if len(above) > 0 {
		l.Foreign = true
	}
	if l.Puzzle == nil || l.Lone.Number != 0 && !r.mayObeyFlags(l.Lone.Text) {
		return
	}
	if l.Puzzle.Measure == nil {
		r.accountForCases(l)
		return
	}
	result, fault := l.Result()
	if fault != nil {
		r.unused = draft.Reading{} // the fault may be why they do not fit
		return
	}
	// A doubt is a question, unless the symbols are settled: by the contest, a pack's lines or an earlier level.
	isSettled := r.Contest || l.First < l.Board || r.opened
	if len(result.Rivals) > 0 && !isSettled {
		l.refuse(&draft.Fault{At: l.Start, Reason: result.Doubt, Shape: result.Shape, Choices: result.Rivals})
		r.unused = draft.Reading{}
		return
	}
	if result.Doubt != "" {
		l.warn(l.Start, "%s", result.Doubt)
	}
	if len(above) == 0 && r.unused == (draft.Reading{}) {
		return
	}
	measures := l.Puzzle.Measure(result.Position)
	for _, numbers := range above {
		if numbers.Number != result.ExitLine {
			r.accountForNumbers(l, numbers, measures)
		}
	}
	r.noteObeyed(result, measures)
}

// accountForNumbers warns of a line above a board that is not its size or its count.
func (r *reader) accountForNumbers(l *Level, numbers draft.Numbers, m draft.Measures) {
	values := numbers.Values
	count := values[len(values)-1]
	// Under a size, some formats count the vehicles other than the player's.
	isCount := count == m.Pieces || count == m.Pieces-1 && len(l.Context.Above)+len(values) > 2
	isSize := slices.Contains(numbers.Sizes(), m.Size)
	isLoneSize := isSize && !r.Contest // the contest has only counts
	isRowsAndColumns := len(values) == 2 && values[0]*values[1] == m.Size.Rows*m.Size.Cols
	isOverruled := numbers.Label != draft.Unlabelled && r.Flags.Size == m.Size
	switch {
	case numbers.Label == draft.ExitLabel:
		l.warn(numbers.Line, "this line is passed over: the exit of the lot below is not taken from it")
	case len(values) == 1 && (isCount || isLoneSize):
	case len(values) == 1:
		l.warn(numbers.Line, "the count says %s, but the lot has %d", display.Count(count, "vehicle"), m.Pieces)
	case isSize && (isCount || isRowsAndColumns), isOverruled:
	default:
		l.warn(numbers.Line, "these numbers are not the size of the lot below, which is %s, or its count of vehicles", m.Size)
	}
}

// accountForCases takes a number above a board that has no size to state for a count of cases.
func (r *reader) accountForCases(l *Level) {
	for i, numbers := range l.Context.Above {
		if len(numbers.Values) > 1 || i < len(l.Context.Above)-1 {
			l.warn(numbers.Line, "these numbers are passed over")
			continue
		}
		r.checkCases(l, l.Number-1)
		r.cases = caseCount{numbers, l.Number - 1}
	}
}

func (r *reader) checkCases(l *Level, found int) {
	if n := found - r.cases.before; r.cases.Values != nil && n != r.cases.Values[0] {
		l.warn(r.cases.Line, "the count says %s, but the file has %d", display.Count(r.cases.Values[0], "case"), n)
	}
}

// mayObeyFlags reports whether a level on one line could use a flag that no level has used
// yet. If not, it is left unread, so that a database of millions opens quickly.
func (r *reader) mayObeyFlags(text string) bool {
	unused := &r.unused
	isMentioned := unused.Player != "" && (strings.Contains(text, strings.ToLower(unused.Player)) || strings.Contains(text, strings.ToUpper(unused.Player)))
	others := draft.Reading{Size: unused.Size, Exit: unused.Exit, Symbols: unused.Symbols}
	return isMentioned || others != draft.Reading{}
}

func (r *reader) noteObeyed(result draft.Result, m draft.Measures) {
	unused := &r.unused
	if strings.EqualFold(m.Player, unused.Player) || scan.IsInteger(unused.Player) && result.Guessed == "" {
		unused.Player = ""
	}
	if unused.Size == m.Size {
		unused.Size = draft.Size{}
	}
	if unused.Exit == m.Exit {
		unused.Exit = ""
	}
	switch result.Shape {
	case draft.List:
		unused.Columns = ""
	case draft.Grid:
		unused.Symbols = draft.Symbols{}
	}
}
