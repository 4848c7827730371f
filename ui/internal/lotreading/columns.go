package lotreading

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// columns are the value of --columns, taken apart.
type columns struct {
	roles  []string // what each field of a vehicle holds
	base   string   // from0 or from1
	from   string   // top or bottom
	across string   // the direction's value for a vehicle that lies across, where that is not plain
	anchor string   // which of a vehicle's squares its row and column are of
	packed bool
}

const unused = "skip"

// roles are what a field can hold, the commonest first.
var roles = []value{
	{"name", "name"}, {"row", "row"}, {"col", "column"}, {"length", "length"}, {"dir", "direction"}, {unused, "not used"},
	{"width", "width"}, {"height", "height"}, {"row2", "end row"}, {"col2", "end column"}, {"cell", "square"}, {"cell2", "end square"},
	{"horizontal", "is across"}, {"vertical", "is down"}, {"player", "is red car"}, {"kind", "kind"},
}

func parseColumns(list string) (c columns) {
	for word := range strings.FieldsFuncSeq(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ' ' }) {
		switch {
		case word == "from0", word == "from1":
			c.base = word
		case word == "top", word == "bottom":
			c.from = word
		case word == "packed":
			c.packed = true
		case strings.HasPrefix(word, "at-"):
			c.anchor = word
		case strings.HasPrefix(word, "across="):
			c.across = strings.TrimPrefix(word, "across=")
		default:
			c.roles = append(c.roles, word)
		}
	}
	return c
}

func (c columns) String() string {
	words := slices.Concat(c.roles, []string{c.base, c.from})
	if c.across != "" && slices.Contains(c.roles, "dir") {
		words = append(words, "across="+c.across)
	}
	words = append(words, c.anchor)
	if c.packed {
		words = append(words, "packed")
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), ",")
}

// fault says in the screen's words which role no field has, or returns "".
func (c columns) fault() string {
	isOffered := func(word string) bool {
		return slices.ContainsFunc(roles, func(v value) bool { return v.word == word })
	}
	hasOtherWords := slices.ContainsFunc(c.roles, func(word string) bool { return !isOffered(word) }) // such as x and y, from a flag
	switch {
	case slices.Contains(c.roles, "cell"), hasOtherWords:
		return ""
	case !slices.Contains(c.roles, "row"):
		return "one of the fields must be the row"
	case !slices.Contains(c.roles, "col"):
		return "one of the fields must be the column"
	}
	return ""
}

// assign gives a field a role. A field that had the role gets this one's in exchange.
func (c *columns) assign(index int, role string) {
	for len(c.roles) <= index {
		c.roles = append(c.roles, unused)
	}
	if other := slices.Index(c.roles, role); other >= 0 && role != unused {
		c.roles[other] = c.roles[index]
	}
	c.roles[index] = role
}

// changeColumns returns a row's way to change the columns of a reading. The counting is
// stated as the rows show it, so that the reader does not choose another unseen.
func changeColumns(change func(c *columns, word string)) func(reading, string) reading {
	return func(r reading, word string) reading {
		c := parseColumns(r.Columns).counted()
		change(&c, word)
		r.Columns = c.String()
		return r
	}
}

func (c columns) counted() columns {
	c.base, c.from = cmp.Or(c.base, "from0"), cmp.Or(c.from, "top")
	return c
}

// columnRows returns a row for each field of a vehicle, and those for the counting.
func (s *Screen) columnRows(records [][]field) (rows []row) {
	c := parseColumns(s.chosen.Columns).counted()
	count := len(c.roles)
	if len(records) > 0 {
		count = max(count, len(records[0]))
	}
	for i := range count {
		r := row{label: fmt.Sprint("Field ", i+1), values: roles, current: unused, fields: column(records, i)}
		r.about = fmt.Sprintf("What field %d says of each vehicle.", i+1)
		r.with = changeColumns(func(c *columns, role string) { c.assign(i, role) })
		if i < len(c.roles) {
			r.current = c.roles[i]
		}
		rows = append(rows, r)
	}
	if across, applies := acrossRow(c, records); applies {
		rows = append(rows, across)
	}
	return append(rows, countingRows(c)...)
}

// acrossRow applies to a list whose directions are other words than H and V, such as 0 and 1.
func acrossRow(c columns, records [][]field) (_ row, applies bool) {
	fields := column(records, slices.Index(c.roles, "dir"))
	r := row{
		label: "Across is", about: "The direction of a vehicle that lies left to right.", current: c.across,
		with: changeColumns(func(c *columns, word string) { c.across = word }),
	}
	hasH := false
	for _, word := range distinctWords(fields) {
		r.values = append(r.values, value{strings.ToLower(word), word})
		hasH = hasH || strings.EqualFold(word, "h") || strings.EqualFold(word, "horizontal")
		if strings.EqualFold(word, c.across) {
			r.fields = withWord(fields, word)
		}
	}
	return r, len(fields) > 0 && (c.across != "" || len(r.values) <= 2 && !hasH)
}

func countingRows(c columns) []row {
	rows := []row{{
		label: "Count from", about: "The number of the first row and the first column.",
		values: []value{{"from0", "0"}, {"from1", "1"}}, current: c.base,
		with: changeColumns(func(c *columns, word string) { c.base = word }),
	}, {
		label: "First row", about: "Whether rows are counted from the top or the bottom.",
		values: valuesOf("top", "bottom"), current: c.from,
		with: changeColumns(func(c *columns, word string) { c.from = word }),
	}}
	if c.from == "top" && c.anchor == "" { // lists that count from the top nearly all give a vehicle's first square
		return rows
	}
	return append(rows, row{
		label: "Placed by", about: "Which square of a vehicle the file gives.",
		values: []value{{"", "first end"}, {"at-top", "top end"}, {"at-tail", "tail"}, {"at-head", "head"}}, current: c.anchor,
		with: changeColumns(func(c *columns, word string) { c.anchor = word }),
	})
}

// listPlayerRow offers the vehicles by name or, in a list without names, by number.
func (s *Screen) listPlayerRow(records [][]field) row {
	nameField := slices.Index(parseColumns(s.chosen.Columns).roles, "name")
	fields := column(records, nameField)
	l, isLot := s.preview.lot()
	names := distinctWords(fields)
	switch {
	case nameField < 0:
		count := len(records)
		if isLot {
			count = len(l.Vehicles)
		}
		for n := range count {
			names = append(names, strconv.Itoa(n+1))
		}
	case len(names) < len(l.Vehicles): // the text is not laid out as records expects
		names = nil
		for _, v := range l.Vehicles {
			names = append(names, v.Name)
		}
		slices.Sort(names)
	}
	r := s.playerRow(names, fields)
	if n, err := strconv.Atoi(r.current); nameField < 0 && err == nil && n >= 1 && n <= len(records) {
		r.fields = records[n-1]
	}
	if nameField < 0 {
		r.about = "The car that has to get out, by its place in the list."
	}
	return r
}
