package levels

import (
	"slices"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/internal/plain"
)

// knightsForm reads the knights from five rows, or from a line of FEN.
type knightsForm struct{}

var (
	isKnight = oneOf("01")
	isGap    = oneOf(".*_")
)

func (knightsForm) puzzle() string           { return knights.Name }
func (knightsForm) draw(cells string) string { return chunks(cells, knights.Side) }

func (knightsForm) parse(cells string, _ players) (game.Position, error) {
	return knights.Parse(strings.NewReplacer("*", ".", "_", ".", " ", ".").Replace(cells))
}

func (f knightsForm) oneLine(l line) (draft, bool) {
	if strings.Count(l.text, "/") >= 2 {
		return f.fen(l)
	}
	if strings.Count(l.text, "0")+strings.Count(l.text, "1") < 16 {
		return draft{}, false
	}
	// The cells of a code, without its prefix.
	cells := bare(l.text)
	return draft{form: f, cells: cells, at: l}, width(cells)-count(cells, isKnight) <= 3 && len(fields(cells)) <= 2
}

// fen reads ranks set apart by slashes, with n for black, N for white and a
// digit for empty squares. The rest of a FEN record is ignored.
func (f knightsForm) fen(l line) (draft, bool) {
	words := fields(l.text)
	i := slices.IndexFunc(words, func(word string) bool { return strings.Count(word, "/") >= 2 })
	if i < 0 || count(words[i], oneOf("nN")) < max(8, len(words[i])/2) {
		rows := strings.Split(bare(l.text), "/")
		return draft{form: f, cells: strings.Join(rows, ""), at: l}, count(l.text, isKnight) >= 16 && all(bare(l.text), oneOf("01.*_ /"))
	}
	d := draft{form: f, at: l}
	ranks := strings.Split(strings.TrimPrefix(strings.ToUpper(words[i]), "FEN:"), "/")
	placement := words[i][len(words[i])-min(len(words[i]), len(strings.Join(ranks, "/"))):]
	for rank := range strings.SplitSeq(placement, "/") {
		row := strings.NewReplacer("n", "1", "N", "0", "1", ".", "2", "..", "3", "...").Replace(rank)
		switch {
		case !all(rank, oneOf("nN123.*_")):
			d.fault = "this FEN has something other than n for a black knight, N for a white one and 1 for the gap"
		case len(row) != knights.Side || len(ranks) != knights.Side:
			d.fault = "this FEN does not have 5 ranks of 5 squares"
		}
		d.cells += row
	}
	return d, true
}

func (f knightsForm) block(s *scanner) (draft, bool) {
	l, _ := s.peek(0)
	if knightsLikeness(l.text) != alike {
		return f.lettered(s)
	}
	r := grid{f, "a board of knights", knights.Side, knightsLikeness, joinKnights}.run(s)
	// A number of cases, such as 100 or 1000, is written in ones and zeros too.
	if n, ok := loneNumber(l.text); ok && s.found == 0 && bare(l.text)[0] != '0' &&
		(n < 1000 || len(r.rows) == 1 || len(r.rows) == r.limit() && r.evidence(1) == boardsAhead && r.evidence(0) < boardsAhead) {
		return draft{}, false
	}
	return r.read(s), true
}

// lettered recognises five rows of knights that are drawn in letters or glyphs, and refuses them.
func (knightsForm) lettered(s *scanner) (draft, bool) {
	for i := range knights.Side {
		l, _ := s.peek(i)
		if cells := strings.Join(fields(l.text), ""); width(cells) > knights.Side || count(cells, oneOf("nNbBwW♞♘")) < knights.Side-1 {
			return draft{}, false
		}
	}
	first := s.ahead[0]
	s.consume(s.ahead[knights.Side-1])
	return faulty(first, "write the knights as 1 for black and 0 for white, with a dot for the gap"), true
}

func knightsLikeness(text string) likeness {
	cells := strings.Join(fields(text), "")
	n, good := width(cells), count(cells, isKnight)
	switch foreign := n - good - count(cells, isGap); {
	case n > 9 || good < 3 || foreign > 1:
		return unlike
	case foreign == 1 && (good < 4 || isNumber(cells)):
		return doubtful
	}
	return alike
}

func joinKnights(rows []line) draft {
	var cells strings.Builder
	for i, l := range rows {
		row, placed := knightsRow(rows, i)
		if !placed {
			return faulty(l, "this row has 4 squares, and its indentation does not show where the gap is: mark the gap with a dot")
		}
		if width(row) != knights.Side {
			return faulty(l, "this row has %s, but the knights' board is 5x5", plain.Count(width(row), "square"))
		}
		cells.WriteString(row)
	}
	return draft{cells: cells.String(), at: rows[0], lineOf: rowsOf(rows, knights.Side)}
}

// knightsRow returns the squares of rows[i]. A gap drawn as a blank at either
// end is found by lining the row up with the others, which may fail.
func knightsRow(rows []line, i int) (row string, placed bool) {
	text := rows[i].text
	words := fields(text)
	packed := strings.Join(words, "")
	switch sep := separator(text); {
	case width(packed) != knights.Side-1:
		return packed, true
	case sep != "" && len(words) > 2:
		values := columns(text, sep)
		return squares(values[:min(len(values), knights.Side)]), true
	}
	inner := strings.Trim(strings.TrimSpace(text), `"`)
	spaced := len(words) == knights.Side-1
	if spaced {
		inner = strings.NewReplacer("   ", ".", " ", "").Replace(inner)
	}
	if width(inner) >= knights.Side || strings.ContainsFunc(inner, isGap) {
		return strings.TrimRight(inner, ",;"), true
	}
	var indents []int
	for j, other := range rows {
		if j != i {
			indents = append(indents, indent(other.text))
		}
	}
	slices.Sort(indents)
	usual := indents[len(indents)/2]
	switch extra := indent(text) - usual; {
	case indents[1] != indents[len(indents)-1]: // one row, as the first often is, may have lost its margin
		return inner, false
	case extra == 0:
		return inner + ".", true
	case extra == 1, extra == 2 && spaced:
		return "." + inner, true
	}
	return inner, false
}

func indent(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }
