package read

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"budge/game/lot"
	"budge/internal/prose"
)

// This file finds grids among lines of text, and cuts them into squares.

// findGrid recognises rows of squares. Their exit may be an arrow beside a row, or a mark on a line above or below.
func (r *reader) findGrid() (board, bool) {
	from := 0
	if r.isExitMark(r.at(0).text) {
		from = 1
	}
	run := r.rowsAhead(from, lot.MaxSide, func(i int) bool { return r.isRow(i, i == from) })
	if len(run) < 2 {
		return board{}, false
	}
	g := r.firstGrid(run)
	if !g.resemblesLot(r.Reading.symbols) || from == 1 && !r.markBeyond(&g, r.at(0), lot.Up) {
		return board{}, false
	}
	end := r.indexAfter(slices.MaxFunc(g.rows, func(a, b gridRow) int { return a.number - b.number }).line)
	if below := r.at(end); g.mark == nil && below.gap <= run[1].gap && r.isExitMark(below.text) && r.markBeyond(&g, below, lot.Down) {
		end++
	}
	return board{lines: end, grid: &g}, true
}

// isRow reports whether most signs of the line at an index are empty, walls, or come again
// in it or in a neighbour. A title's do not. A line between two of its own width is a row too.
func (r *reader) isRow(i int, isFirst bool) bool {
	l, below, above := r.at(i), r.at(i+1), r.at(max(i-1, 0))
	if isFirst {
		above = line{}
	}
	text, _ := r.rowText(l.text)
	if len(text) > longestRow {
		return false
	}
	signs, near := words(text), above.text+below.text+r.at(i+2).text
	isNumbers := len(signs) <= 3 && integers(signs) != nil && len(text) < max(len(above.text), len(below.text))-1
	isLong := func(word string) bool {
		return len(characters(word)) > 2*lot.MaxSide || len(signs) >= lot.MinSide && len(word) > longestName
	}
	isBetween := len(above.text) == len(l.text) && len(below.text) == len(l.text) && l.gap == 0 && below.gap == 0
	isLabels := areLabels(signs) && !strings.Contains(near, text) && !isBetween
	if isNumbers || isLabels || isEndMark(text) || r.isExitMark(text) || isPlainRecord(signs) || slices.ContainsFunc(signs, isLong) {
		return false
	}
	if len(signs) < lot.MinSide {
		signs = characters(strings.Join(signs, ""))
	}
	misfits := count(signs, func(sign string) bool {
		known, isDoubled := r.Reading.symbols, len(sign) > 1 && strings.Trim(sign, sign[:1]) == ""
		comesAgain := isDoubled || strings.Count(text, sign) > 1 || strings.Contains(near, sign)
		return !comesAgain && !known.isEmpty(sign) && !known.isWall(sign) && !slices.Contains(blanks, sign)
	})
	if isComment(text) {
		return misfits == 0
	}
	return len(signs) > 0 && len(signs) <= 2*lot.MaxSide && (3*misfits <= len(signs) || isBetween)
}

// areLabels reports whether some words, or the characters of one, count a grid's columns from either end.
func areLabels(signs []string) bool {
	if len(signs) == 1 {
		signs = characters(signs[0])
	}
	return isSequence(signs) && slices.ContainsFunc([]string{"0", "1", "a", "A"}, func(first string) bool { return first == signs[0] || first == signs[len(signs)-1] })
}

const (
	longestName = 12 // of a vehicle
	longestRow  = (longestName + 4) * lot.MaxSide
)

var (
	label      = regexp.MustCompile(`^([\s"]*|\s*\|\s*)(\w{1,2})"?(\s*[:,;]|\s*\|\s|\s)`)
	brackets   = regexp.MustCompile(`^[^\[({]*[\[({]+([^\[\](){}]*)[\])}]*[^\[({]*$`)
	rightArrow = regexp.MustCompile(`(?i)(\s+[=-]+>|=*>+|→)\s*(exit)?\s*$`)
)

// rowText strips a line of what may stand round a row: a note, a literal's name and brackets, and an arrow at the exit.
func (r *reader) rowText(text string) (row string, hasArrow bool) {
	if len(text) > longestRecord || !strings.ContainsAny(text, "#/[({<>→") {
		return text[:min(len(text), longestRecord)], false
	}
	// Among squares that are set apart, a # may as well be a wall.
	short, all := withoutNote(text), words(text)
	hasWord := slices.ContainsFunc(words(text[len(short):]), func(word string) bool { return word == "//" || len(word) > 2 && word != strings.ToUpper(word) })
	if (hasWord || len(words(short)) == 1 && len(bare(short)) >= lot.MinSide) && len(all) != r.head.own.size.Cols {
		text = short
	}
	if !strings.ContainsAny(text, "[({<>→") {
		return text, false
	}
	text, _, _ = strings.Cut(brackets.ReplaceAllString(text, "$1"), " <-")
	row = rightArrow.ReplaceAllString(text, "")
	return row, row != text
}

// isRule reports whether a line is drawn with the signs of frames and underlinings alone.
func isRule(text string) bool {
	return consistsOf(text, func(r rune) bool { return strings.ContainsRune("-=+|:_~*# \t", r) || '─' <= r && r <= '╿' })
}

// isInnerRule recognises a line between the rows of a table, which cannot be a row itself.
func isInnerRule(text string) bool {
	return isRule(text) && (strings.ContainsAny(text, "─═=") || strings.Contains(text, "+-") || strings.Contains(text, "|---|"))
}

func (r *reader) isExitMark(text string) bool {
	sign := bare(text)
	return slices.Contains([]string{"K", "^", "v", "↑", "↓"}, sign) || hasSymbol(r.Reading.symbols.exit, sign)
}

// markBeyond takes a line above or below a grid for its exit, in the column that it stands over.
func (r *reader) markBeyond(g *grid, l line, side lot.Exit) bool {
	if bare(l.text) == "K" && r.Reading.symbols.exit == "" {
		if g.countOf("K") > 0 || g.countOf("P") == 0 {
			return false
		}
		g.flagged = "P"
	}
	g.mark = &mark{side, slices.Index(inkColumns(g.rows[1].text), inkColumns(l.text)[0])}
	return true
}

// firstGrid cuts a run of rows into squares, and returns the first board among them. That has no rows if the run starts with something else.
func (r *reader) firstGrid(run []line) grid {
	texts, arrows := make([]string, len(run)), map[int]bool{}
	for i, l := range run {
		texts[i], arrows[l.number] = r.rowText(l.text)
	}
	g, hasBlanks := r.split(run, withoutLabels(texts), 0)
	width := g.width()
	g.rows = slices.DeleteFunc(g.rows, func(row gridRow) bool { return isComment(row.text) && len(row.squares) != width })
	if len(g.rows) == 0 || g.rows[0].number != run[0].number || !g.startsWithRow() {
		return grid{}
	}
	height := width
	for _, s := range slices.Backward(append(r.head.sizes(), r.Reading.size)) {
		if s.Cols == width {
			height = s.Rows
		}
	}
	if hasBlanks {
		g.rows = withEmptyRows(g.rows, width)
	}
	all, lines := g.rows, make([]line, len(g.rows))
	for i, row := range all {
		lines[i] = row.line
	}
	n := extent(lines, height, func(from, to int) bool { return grid{rows: all[from:to]}.faults(r.Reading.symbols) == 0 })
	g.rows = all[:n]
	if hasBlanks {
		r.pad(&g, height)
	}
	isSound := n == height && g.faults(r.Reading.symbols) == 0 && g.countOf(lot.Empty)+g.countOf("_")+g.countOf("0") > 0
	if count(lines[:n], func(l line) bool { return isComment(l.text) }) == n && !isSound {
		return grid{} // its lines are comments, and not rows that start with a wall
	}
	if y := slices.IndexFunc(g.rows, func(row gridRow) bool { return arrows[row.number] }); y >= 0 {
		g.mark = &mark{lot.Right, y}
	}
	return g
}

// startsWithRow reports whether the first row belongs with the others, and is no title or underlining.
func (g grid) startsWithRow() bool {
	first, width := g.rows[0].squares, g.width()
	if width < lot.MinSide || max(len(first)-width, width-len(first)) > 1 {
		return false
	}
	isUsedBelow := g.countOf(first[0]) > len(first) || first[0] == lot.Wall && len(g.rows)%width == 0
	return len(distinct(characters(bare(g.rows[0].text)))) > 1 || !isRule(g.rows[0].text) || isUsedBelow && len(first) == width
}

// withoutLabels strips rows of the numbers or letters that count them.
func withoutLabels(texts []string) []string {
	var labels []string
	rest := slices.Clone(texts)
	for i, text := range texts {
		if found := label.FindStringSubmatch(text); found != nil {
			rest[i] = strings.TrimLeft(found[1], " \t\"") + text[len(found[0]):]
			labels = append(labels, found[2])
		}
	}
	// Cars A, B and C at the edge are no labels, as each goes on into the next square.
	isCar := func(i int) bool { return strings.HasPrefix(bare(rest[i]), labels[i]) }
	if len(labels) < len(texts) || !isSequence(labels[:min(len(labels), 3)]) || isCar(0) && isCar(1) && isCar(2) {
		return texts
	}
	return rest
}

// split cuts the texts of some lines into squares. If they have no sign for an empty square, a blank
// is one, and it reports so. A frame gives the characters between its sides, which are otherwise 0.
func (r *reader) split(lines []line, texts []string, inside int) (g grid, hasBlanks bool) {
	sample := texts[:min(len(texts), classic.Rows)]
	isSign := func(sign string) bool { return strings.Count(strings.Join(sample, " "), sign) > 3 } // more than a truck has
	hasBlanks = !strings.ContainsAny(strings.Join(sample, ""), "._-·") && !slices.ContainsFunc(blanks, isSign) &&
		!slices.ContainsFunc(strings.Fields(r.Reading.symbols.empty), func(sign string) bool { return strings.Contains(texts[0]+texts[1], sign) })
	separator := commonest(sample, separatorOf)
	bars := commonest(sample, func(text string) int { return strings.Count(text, string(separator)) })
	isSpaced := mostly(sample, func(text string) bool { return len(words(text)) >= lot.MinSide })
	g.head = r.head
	for i, text := range texts {
		var squares []string
		switch w := words(text); {
		case separator != 0 && (hasBlanks || separator == ',' || separator == ';' || strings.Contains(strings.TrimSpace(text), "\t\t")) && bars > 2:
			squares = prose.Each(csvFields(text, separator), bare)
			if strings.ContainsRune("|│", separator) && len(squares) > 1 && squares[0] == "" {
				squares = squares[1:min(len(squares), bars)]
			}
		case hasBlanks:
			squares = characters(text)
		case isSpaced:
			squares = w
		case len(w) == 2 && (r.isExitMark(w[0]) || r.isExitMark(w[1])):
			squares = characters(w[0] + w[1])
		default:
			squares = characters(bare(text))
		}
		g.rows = append(g.rows, gridRow{lines[i], squares})
	}
	room := len(lines) + r.at(r.indexAfter(lines[len(lines)-1])).emptyRows
	for _, l := range lines {
		room += l.emptyRows
	}
	if separator != 0 && g.width() <= room {
		inside = g.width() // a spreadsheet that has the rows to be square has no margins
	}
	g.dropMargins(hasBlanks, separator == 0, inside)
	return g, hasBlanks
}

// dropMargins keeps the columns that hold squares. Where blanks are squares too, the lot is taken to start in the first
// column if it then fits the classic width. Rows of characters may have a space after every square.
func (g *grid) dropMargins(hasBlanks, areCharacters bool, inside int) {
	first, end, stride := maxLine, 0, 1
	var parities []int
	for _, r := range g.rows {
		for x, square := range r.squares {
			if strings.TrimSpace(square) != "" {
				first, end, parities = min(first, x), max(end, x+1), append(parities, x%2)
			}
		}
	}
	if hasBlanks && areCharacters && len(slices.Compact(parities)) == 1 {
		stride = 2
	}
	width := (end-first-1)/stride + 1
	side := cmp.Or(g.head.own.size.Cols, classic.Cols)
	switch {
	case !hasBlanks:
		for i, r := range g.rows {
			g.rows[i].squares = r.squares[min(first, len(r.squares)):min(end, len(r.squares))]
		}
		return
	case inside > 0:
		first, width = first%stride, (inside-first%stride+stride-1)/stride
	case end <= side*stride:
		first, width = first%stride, side
	}
	for i, r := range g.rows {
		squares := make([]string, max(width, 0))
		for x := range squares {
			if at := first + x*stride; at < len(r.squares) {
				squares[x] = strings.TrimSpace(r.squares[at])
			}
		}
		g.rows[i].squares = squares
	}
}

func emptyRows(n, width int) []gridRow {
	return slices.Repeat([]gridRow{{squares: make([]string, width)}}, min(n, lot.MaxSide))
}

// withEmptyRows puts back the rows that were taken for blank lines, in a grid whose empty squares are blank.
func withEmptyRows(rows []gridRow, width int) []gridRow {
	all := []gridRow{rows[0]}
	for _, r := range rows[1:] {
		n := r.emptyRows
		if separatorOf(r.text) == 0 { // an editor may have trimmed a row of spaces
			n = r.gap
		}
		r.gap -= n
		all = append(append(all, emptyRows(n, width)...), r)
	}
	return all
}

// pad gives such a grid its empty rows at the top and the bottom. If there is a choice, the player's car goes in the third row.
func (r *reader) pad(g *grid, height int) {
	for g.rows[len(g.rows)-1].number == 0 {
		g.rows = g.rows[:len(g.rows)-1]
	}
	first, missing := g.rows[0].line, height-len(g.rows)
	fewest, most := max(missing-r.at(r.indexAfter(g.rows[len(g.rows)-1].line)).gap, 0), min(missing, first.gap)
	isPlayer := func(square string) bool { return strings.EqualFold(square, "x") || isRed(square) }
	top := 2 - slices.IndexFunc(g.rows, func(row gridRow) bool { return slices.ContainsFunc(row.squares, isPlayer) })
	if fewest == most {
		top = most
	}
	if fewest <= top && top <= most {
		g.rows = slices.Concat(emptyRows(top, g.width()), g.rows, emptyRows(missing-top, g.width()))
		g.rows[0].line = first
	}
}

// findFramed recognises a grid in a frame of any character. A gap in the frame, or an arrow beside it, is the exit.
//
//	+------+     ########
//	|....A.|     #....A.#
//	|XX.CA.      #XX.CA.# ->
//	+------+     ########
func (r *reader) findFramed() (board, bool) {
	fill := borderFill(r.at(0).text)
	sides := "|│║┃" + strings.Trim(string(fill), "-_─═")
	isSide := oneOf(sides)
	var lines []line
	var rows [][]rune
	for i := 1; fill != 0 && borderFill(r.at(i).text) != fill; i++ {
		if i > lot.MaxSide || r.at(i).number == 0 {
			return board{}, false
		}
		lines, rows = append(lines, r.at(i)), append(rows, []rune(strings.ReplaceAll(r.at(i).text, "\t", " ")))
	}
	left := commonest(rows, func(row []rune) int { return slices.IndexFunc(row, isSide) })
	right := commonest(rows, func(row []rune) int {
		return len([]rune(strings.TrimRightFunc(string(row), func(c rune) bool { return !isSide(c) }))) - 1
	})
	if len(rows) < lot.MinSide || left < 0 || right-left <= lot.MinSide {
		return board{}, false
	}
	var marks []mark
	var inner []string
	for y, row := range rows {
		row = append(row, []rune(strings.Repeat(" ", right+1))...)
		if !isSide(row[left]) || strings.ContainsAny(string(row[:left]), "<←") {
			marks = append(marks, mark{lot.Left, y})
		}
		if after := withoutNote(string(row[right+1:])); !isSide(row[right]) || rightArrow.MatchString(after) || r.isExitMark(after) {
			marks = append(marks, mark{lot.Right, y})
		}
		inner = append(inner, string(row[left+1:right]))
	}
	g, _ := r.split(lines, inner, right-left-1)
	for side, border := range map[lot.Exit]line{lot.Up: r.at(0), lot.Down: r.at(len(rows) + 1)} {
		if len(inkColumns(border.text)) < len(inkColumns(r.at(0).text)) || len(inkColumns(border.text)) < len(inkColumns(r.at(len(rows)+1).text)) {
			marks = append(marks, mark{side, anyMarkedLane})
		}
	}
	if len(marks) == 1 {
		g.mark = &marks[0]
	}
	g.sized = true
	// Walls or empty squares may also go all round a lot that has no frame.
	outer := lot.Size{Rows: len(rows) + 2, Cols: g.width() + 2}
	isAllLot := isSide(fill) && (fill == '#' && (outer == classic || outer == r.head.own.size) || fill != '#' && g.countOf(string(fill)) > 0)
	isTable := strings.ContainsAny(inner[0], "|│")
	return board{lines: len(rows) + 2, grid: &g, foreign: true}, len(marks) <= 1 && !isAllLot && !isTable && g.resemblesLot(r.Reading.symbols)
}

// borderFill returns the character that a frame's top or bottom is drawn with, or 0 if the line is neither.
func borderFill(text string) rune {
	ink := []rune(strings.Join(strings.Fields(text[:min(len(text), longestRecord)]), ""))
	if len(ink) <= lot.MinSide || ink[0] == '|' {
		return 0
	}
	fill := commonest(ink[1:4], func(r rune) rune { return r })
	hasCorners := ink[0] == fill || !isAlphanumeric(fill) && !isAlphanumeric(ink[0])
	if fill == '.' || isApart(fill) || !hasCorners || count(ink[1:len(ink)-1], func(r rune) bool { return r != fill }) > 1 {
		return 0
	}
	return fill
}
