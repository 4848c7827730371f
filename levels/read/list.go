package read

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"budge/game/lot"
)

// This file finds lists of vehicles among lines of text.

// mostRecords is a vehicle or a wall on every square of the largest lot.
const mostRecords = lot.MaxSide * lot.MaxSide

// A header is the first line of a list whose columns have names. It serves all the lists below it.
type header struct {
	separator rune // or 0 if the fields are words
	headings  []string
}

// headerOn recognises a line that names the columns of a list.
func headerOn(text string) (h header, ok bool) {
	text = strings.TrimLeft(text, "#/ ")
	if len(text) > longestRecord || slices.ContainsFunc(words(text), isInteger) {
		return h, false
	}
	h.separator = separatorOf(text)
	h.headings = h.split(text)
	roles := rolesOf(h.headings)
	if !(columns{roles: roles}).places() { // "x,y" may be one heading
		roles = rolesOf(words(text))
	}
	known := len(roles) - count(roles, func(r role) bool { return r == skipped })
	isProse := h.separator == 0 && known < len(roles)-2
	return h, known >= 3 && columns{roles: roles}.places() && !isProse
}

func (h header) split(text string) []string {
	if h.separator == 0 {
		return fieldsOf(text, false)
	}
	fields := csvFields(text, h.separator)
	for len(fields) > 0 && len(fields) > len(h.headings) && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// fieldsOf splits a record that has no header. If packed is set, each character is a field.
//
//	X 0 2 H 2
//	X02H
//	1. X 0 2 H 2
//	board.add(new Car('X', 0, 2, 2, Orientation.HORIZONTAL));
//	<car id="X" x="0" y="2" dir="H" length="2"/>
func fieldsOf(text string, packed bool) []string {
	if len(text) > longestRecord {
		return nil
	}
	isLoneBar := strings.Count(text, "|") == 1 // a direction, and no separator
	all := strings.FieldsFunc(strings.TrimRight(withoutNote(text), "./> "), func(r rune) bool {
		return isApart(r) && (r != '|' || !isLoneBar) || strings.ContainsRune(":<>", r)
	})
	if len(all) > 1 && strings.HasSuffix(all[0], ".") && isInteger(strings.TrimSuffix(all[0], ".")) {
		all = all[1:]
	}
	switch {
	case packed:
		return characters(strings.Join(all, ""))
	case len(all) > 0 && isPackedVehicle(all[0]) && !slices.ContainsFunc(all[1:], isInteger):
		return append(characters(all[0]), all[1:]...)
	}
	for i, word := range all { // x=1 and Orientation.HORIZONTAL are their values
		all[i] = word[strings.LastIndexByte(word, '=')+1:]
		if _, constant, found := strings.Cut(all[i], "."); found && isDirection(constant) {
			all[i] = constant
		}
	}
	return slices.DeleteFunc(all, func(word string) bool { return word == "" })
}

// isPackedVehicle recognises a vehicle in one word: X02H, XH02, 02H2, 2021 and the like.
func isPackedVehicle(word string) bool {
	characters := strings.Split(word, "")
	digits, letters := count(characters, isInteger), count(characters, isOneLetter)
	switch {
	case len(word) < 4 || len(word) > 5 || digits+letters != len(word):
		return false
	case letters == 0:
		return strings.ContainsAny(word, "23") // its length
	}
	return letters <= 2 && strings.ContainsAny(word[letters-1:], "HVhv")
}

// isRecord reports whether some fields could be a vehicle.
func isRecord(values []string) bool {
	numbers := count(values, func(word string) bool {
		n, ok := integer(word)
		return ok && -1 <= n && n <= mostRecords
	})
	others := len(values) - numbers
	switch {
	case numbers < 2, numbers > 7, numbers > 4 && isSequence(values) && values[0] < values[1]: // those label a grid's columns
		return false
	case slices.ContainsFunc(values, isAxis), slices.ContainsFunc(values, truthWords.has):
		return others <= 2*numbers+3 // a label for each field, but not a sentence
	}
	return numbers >= 3 && len(values) >= 4 && others <= 3
}

// isPlainRecord reports whether some fields have a direction and a length, as no row of a grid does.
func isPlainRecord(values []string) bool {
	isLength := func(word string) bool { return word == "2" || word == "3" }
	return len(values) <= 6 && isRecord(values) && slices.ContainsFunc(values, isAxis) && slices.ContainsFunc(values, isLength)
}

// wallOn recognises a wall such as "#,3,4" or "wall 3 4".
func wallOn(l line) (numbers, bool) {
	w := words(l.text)
	if len(w) != 3 || w[0] != lot.Wall && !wallWords.has(w[0]) {
		return numbers{}, false
	}
	wall := numbers{l, integers(w[1:])}
	return wall, wall.values != nil
}

// isDamagedRecord reports whether a line that is no record could be what is left of one: it has digits and letters, but no word.
func isDamagedRecord(text string) bool {
	runs := strings.FieldsFunc(text, func(r rune) bool { return !isLetter(r) })
	hasWord := slices.ContainsFunc(runs, func(run string) bool { return len(run) > 2 })
	return strings.ContainsFunc(text, isDigit) && len(runs) > 0 && !hasWord && !isComment(text)
}

// findHeadedList recognises a header with its first list, and the later lists below it.
func (r *reader) findHeadedList() (board, bool) {
	from := 0
	if h, ok := headerOn(r.at(0).text); ok && !r.Reading.columns.packed {
		r.header, from = &h, 1
		if isRule(r.at(1).text) {
			from++
		}
	}
	if r.header == nil {
		return board{}, false
	}
	return r.gatherList(from, r.header.headings)
}

// findList recognises a vehicle on each line, or all of a lot's on one.
func (r *reader) findList() (board, bool) {
	r.header = nil
	l := r.at(0)
	for _, end := range []string{";", "),", "],", "},", ")", "/", " "} {
		t := table{head: r.head}
		for piece := range strings.SplitSeq(withoutNote(l.text), end) {
			if strings.ContainsFunc(piece, isDigit) && !consistsOf(piece, isDigit) && !isComment(l.text) {
				t.add(l, fieldsOf(piece, r.Reading.columns.packed), piece)
			}
		}
		if len(t.records) > 1 && mostly(t.records, func(rec record) bool { return isRecord(rec.fields) }) {
			return r.listBoard(t, 1), true
		}
	}
	return r.gatherList(0, nil)
}

func (t *table) add(l line, fields []string, text string) {
	t.records = append(slices.Clip(t.records), record{line: l, fields: fields})
	t.packed = t.packed || t.headings == nil && len(fields) > 0 && isPackedVehicle(words(text)[0])
}

// gatherList takes the paragraph of records that starts some lines ahead, and any later ones that only go on with the same lot.
func (r *reader) gatherList(from int, headings []string) (board, bool) {
	t, end := r.paragraph(table{head: r.head, headings: headings}, from)
	isLone := len(t.records) == 1 && r.header == nil && !r.Reading.columns.given()
	if len(t.records) == 0 || isLone && !isPlainRecord(t.records[0].fields) {
		return board{}, false
	}
	for {
		between, next := r.at(end), end
		_, isHeader := headerOn(between.text)
		if _, _, isRecord := r.recordAt(end); !isRecord && !isHeader && !isDirective(between) && !isEndMark(between.text) && integers(words(between.text)) == nil {
			next++ // past a subheading such as "trucks"
		}
		joined, joinedEnd := r.paragraph(t, next)
		if len(joined.records) == len(t.records) || !r.isOneLot(joined.withPairsSplit()) {
			return r.listBoard(t.withPairsSplit(), end), true
		}
		if next > end && !isComment(between.text) {
			r.warn(between, "this line is passed over, though it stands among the lines of a list")
		}
		t, end = joined, joinedEnd
	}
}

// paragraph adds the records from a line on, up to a blank line or a change of level. It returns the index of the line after them.
func (r *reader) paragraph(t table, from int) (_ table, end int) {
	spacing := min(r.at(from+1).gap, r.at(from+2).gap) // some files have a blank line after every line
	level := slices.Index(rolesOf(t.headings), levelID)
	levelOf := func(fields []string) string {
		return strings.Join(fields[min(max(level, 0), len(fields)):min(level+1, len(fields))], "")
	}
	for end = from; len(t.records)+len(t.walls) <= mostRecords && (end == from || r.at(end).gap <= spacing); {
		l := r.at(end)
		fields, lines, isRecord := r.recordAt(end)
		_, _, isNextRecord := r.recordAt(end + lines)
		isInside := end > from || isNextRecord && r.at(end+lines).gap <= spacing
		switch wall, isWall := wallOn(l); {
		case isWall && isInside:
			t.walls = append(slices.Clip(t.walls), wall)
		case !isRecord && (!isInside || !isDamagedRecord(l.text)), len(t.records) > 0 && levelOf(fields) != levelOf(t.records[0].fields):
			return t, end
		default:
			t.add(l, fields, l.text)
		}
		end += lines
	}
	return t, end
}

// recordAt returns the fields of the record that starts at a line, and how many lines it takes.
func (r *reader) recordAt(i int) (fields []string, lines int, ok bool) {
	const mostLines = 20 // of a quoted field
	text := r.at(i).text
	if len(text) > longestRecord || isDirective(r.at(i)) {
		return nil, 1, false
	}
	if r.header == nil {
		fields = fieldsOf(text, r.Reading.columns.packed)
		isAsGiven := len(fields) == len(r.Reading.columns.roles) && slices.ContainsFunc(fields, isInteger)
		return fields, 1, !isComment(text) && (isRecord(fields) || isAsGiven)
	}
	for lines = 1; strings.Count(text, `"`)%2 == 1 && lines < mostLines && r.at(i+lines).number != 0; lines++ {
		text += "\n" + r.at(i+lines).text
	}
	fields = r.header.split(text)
	isRemark := isComment(text) && !slices.Contains(fields, lot.Wall)
	return fields, lines, !isRemark && 2*len(fields) > len(r.header.headings) && count(words(text), isInteger) >= 2
}

// isOneLot reports whether the paragraphs of a list make one lot: no name comes twice or,
// if there are no names, the rule reads them as a lot with no other car in the player's lane.
func (r *reader) isOneLot(t table) bool {
	all := alike{&t}
	for i := range t.width() {
		if values := t.column(i); all.isDistinct(i) && (!mostly(values, isInteger) || isSequence(values)) && len(values) > 2 {
			return true
		}
	}
	lots := all.judge(all.options(r.Reading)).lots
	return lots != nil && count(lots[0].Vehicles, func(v lot.Vehicle) bool { return !v.Down && v.Row == lots[0].Vehicles[0].Row }) <= 1
}

// withPairsSplit makes two columns of one that holds both numbers of a place, as "x,y" or "position" may.
func (t table) withPairsSplit() table {
	t.records = slices.Clone(t.records)
	for i, heading := range slices.Backward(t.headings) {
		parts := words(heading)
		if len(parts) != 2 || !(columns{roles: rolesOf(parts)}).places() {
			parts = pairKeys(heading)
		}
		if parts == nil || !mostly(t.column(i), func(field string) bool { return len(integers(words(field))) == 2 }) {
			continue
		}
		t.headings = slices.Concat(t.headings[:i], parts, t.headings[i+1:])
		for j, r := range t.records {
			if i < len(r.fields) {
				t.records[j].fields = slices.Concat(r.fields[:i], words(r.fields[i]), r.fields[i+1:])
			}
		}
	}
	return t
}

// pairKeys returns the headings for the two numbers under a heading such as "start", or nil if that is not a place.
func pairKeys(heading string) []string {
	switch {
	case names(heading, cell):
		return []string{"y", "x"}
	case names(heading, cell2):
		return []string{"y2", "x2"}
	}
	return nil
}

// formula finds where a spreadsheet would see a formula start, also one that splits its cells at semicolons.
var formula = regexp.MustCompile(`(^|;)('?)([\s"']*[-=+@＝＋－＠])`)

// Defuse puts the usual apostrophe before each formula in a title, so that it stays text. The reader takes it off again.
func Defuse(title string) string { return formula.ReplaceAllString(title, "$1'$2$3") }

// listBoard returns the board of a table. Its columns may say what lines above it otherwise would.
func (r *reader) listBoard(t table, lines int) board {
	first := fieldReader{columns: Reading{columns: columns{roles: rolesOf(t.headings)}}.With(r.Reading).columns, fields: t.records[0].fields}
	t.head.state("size", first.text(levelSize))
	t.head.state("exit", first.text(levelExit))
	name := strings.Trim(t.head.title.text, " \t,;:\"")
	if strings.ContainsAny(name, "[{(<") { // it opens a literal
		name = ""
	}
	if id := first.text(levelID); id != "" && !isInteger(id) {
		name = id
	}
	name = formula.ReplaceAllString(cmp.Or(first.text(levelTitle), name), "$1$3")
	return board{lines: lines, table: &t, name: name, foreign: true}
}
