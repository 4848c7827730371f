package form

import (
	"regexp"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// classic reads a lot that is drawn as six plain rows. Knowing its height, it
// can part boards that touch, and tell which of them is damaged.
func (f lotForm) classic(s *Reader) (draft, bool) {
	l, _ := s.lines.Peek(0)
	like := lotLikeness(l.Text)
	if like == unlike {
		return draft{}, false
	}
	r := grid{f, "a lot", lot.Side, lotLikeness, adviseSize, joinLot}.run(s)
	if len(r.rows) == 0 || r.rows[0] != l || isHeading(r, like) {
		return draft{}, false
	}
	return r.read(s), true
}

func adviseSize(rows int) string {
	if anylot.CheckSize(rows, lot.Side) != nil {
		return ""
	}
	return " unless its size is stated: " + sizeAdvice(Size{rows, lot.Side})
}

// isHeading reports whether the first line of a run only looks like a row: it
// is a word such as "Sample", or a rule under or between titles.
func isHeading(r run, like likeness) bool {
	row := squares(lotRow(r.rows[0].Text))
	var below string
	if len(r.rows) > 1 {
		below = squares(lotRow(r.rows[1].Text))
	}
	if like == doubtful && 2*explained(row, below) <= len(row) {
		return true
	}
	// This parses several boards, so only a first line that could be a heading asks.
	spare := func() bool { return len(r.rows) == 1 || r.valid(1) && r.evidence(1) > r.evidence(0) }
	if isRule(row) && !scan.IsHollow(r.rows[0].Text) {
		if len(r.rows) > 1 && scan.Separator(r.rows[0].Text) != scan.Separator(r.rows[1].Text) && scan.Separator(r.rows[0].Text) == "" {
			return true
		}
		// Dashes are a row of the board only if the board draws its empty squares so.
		others := func(square string) bool {
			return slices.ContainsFunc(r.rows[1:min(len(r.rows), 1+lot.Side)], func(l scan.Line) bool { return strings.Contains(l.Text, square) })
		}
		return (spare() || row[0] != '#' && others(".")) && (len(row) != lot.Side || !others(row[:1]))
	}
	if strings.EqualFold(row, "abcdef") { // the columns' labels, or six vehicles
		return spare() || !r.valid(0) && explained(row, below) < lot.Side/2
	}
	capitalised := scan.IsLetters(row) && scan.IsUpper(rune(row[0])) && scan.Count(row, scan.IsUpper) == 1 && !scan.All(row[1:], scan.OneOf("ox"))
	return capitalised && (spare() || !r.valid(0))
}

var (
	dots = strings.NewReplacer("…", "...", "·", ".", "•", ".")
	// bullet is the dash of a list in YAML or Markdown, before a packed row.
	bullet = regexp.MustCompile(`^\s*- (["']?[\w.#-]{6,}["']?)\s*$`)
	// exitNote is a comment or a sign of the exit, after a packed row.
	exitNote = regexp.MustCompile(`^(\s*[\w.#-]{6})\s+(?i:#\s|//|<|[-=]*>|→|←|exit\b).*`)
)

func unadorned(text string) string {
	text = dots.Replace(text)
	if !strings.Contains(strings.TrimSpace(text), " ") {
		return text
	}
	return bullet.ReplaceAllString(exitNote.ReplaceAllString(text, "$1"), "$1")
}

// lotRow splits a row into its fields. An empty field is an empty square.
func lotRow(text string) []string {
	text = unadorned(text)
	if sep := scan.Separator(text); sep != "" {
		if words := scan.Fields(text); len(words) != 1 || scan.Width(words[0]) == 1 {
			return scan.Columns(text, sep)
		}
	}
	return strings.Split(scan.Packed(text), "")
}

func isWellFormed(row []string) bool {
	return !slices.ContainsFunc(row, func(field string) bool { return len(field) > 1 || !scan.All(field, isSquare) })
}

func squares(row []string) string {
	var cells strings.Builder
	for _, field := range row {
		if field == "" {
			field = "."
		}
		cells.WriteString(field)
	}
	return cells.String()
}

func lotLikeness(text string) likeness {
	row := lotRow(text)
	cells := squares(row)
	n, words := scan.Width(cells), scan.Fields(unadorned(text))
	isProse := func(word string) bool { return len(word) >= 3 && scan.IsLetters(word) && explained(word, "") < 2 }
	switch good := scan.Count(cells, isSquare); {
	case n < 3 || n > 15 || 3*good < 2*n: // far from six squares, or a third is foreign
		return unlike
	case n < lot.Side && scan.IsHollow(text), n != lot.Side && isRule(cells): // filler, or "====="
		return unlike
	case n > len(row)+2: // a title in a spreadsheet's cell
		return unlike
	case len(words) > 1 && n > len(words)+strings.Count(cells, ".")+1 && slices.ContainsFunc(words, isProse): // "Level one"
		return unlike
	case 2*explained(cells, "") > n, scan.Count(cells, isGround) >= 2, len(words) >= lot.Side-1: // "aabbc.", "c..d.b", "a b c d e f"
		return alike
	}
	return doubtful
}

func joinLot(rows []scan.Line) draft {
	table := make([][]string, len(rows))
	for i, l := range rows {
		table[i] = lotRow(l.Text)
	}
	if !trimMargins(table) {
		return faulty(rows[0], "the rows have more than 6 fields, with empty columns on both sides: mark the empty squares with dots")
	}
	var cells strings.Builder
	for i, row := range table {
		if long := slices.IndexFunc(row, func(field string) bool { return scan.Width(field) > 1 }); long >= 0 {
			return faulty(rows[i], "%.20q is not a square: each field holds one character", row[long])
		}
		if len(row) != lot.Side {
			d := faulty(rows[i], "this row has %s, but a lot is 6x6", display.Count(len(row), "square"))
			if isBlankedRow(rows[i].Text) && strings.Contains(rows[i].Text, " ") && len(row) < lot.Side {
				d.fault += ": if a space is an empty square, write a dot for it"
			}
			return d
		}
		cells.WriteString(squares(row))
	}
	return draft{cells: cells.String(), at: rows[0], lineOf: rowsOf(rows, lot.Side)}
}

// trimMargins removes the empty columns that a spreadsheet has beside the
// board. It reports false if it cannot tell them from the board's own.
func trimMargins(table [][]string) bool {
	left, widest, right, dotted := scan.MaxLine, 0, 0, false
	for _, row := range table {
		widest = max(widest, len(row))
		for i, field := range row {
			if field != "" {
				left, right, dotted = min(left, i), max(right, i+1), dotted || field == "."
			}
		}
	}
	switch used := right - left; {
	case widest <= lot.Side || used > lot.Side || used <= 0:
		return true
	case right == widest:
		left = widest - lot.Side
	case left > 0 && used < lot.Side && !dotted:
		return false
	}
	for i, row := range table {
		if len(row) >= left+lot.Side {
			table[i] = row[left : left+lot.Side]
		}
	}
	return true
}
