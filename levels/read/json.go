package read

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// The limits of one value of JSON, beside maxValue. A file may have any number of values.
const mostItems, deepest = 4_000_000, 32

var errLargeValue = errors.New("this JSON is past the limit of 16 MB, 4 million items and 32 levels of nesting: put each level on a line of its own")

// A value is a value of JSON. Unlike a map, it keeps the order of an object's members, and their lines.
type value struct {
	key   string
	text  string // of a scalar; "" for null
	items []value
	line  int32
	opens byte // '{' or '[', or 0 for a scalar
}

func (v value) at() line       { return line{number: int(v.line)} }
func (v value) isScalar() bool { return v.opens == 0 }

// isFlat reports whether the value is an array or an object of scalars.
func (v value) isFlat() bool { return !v.isScalar() && count(v.items, value.isScalar) == len(v.items) }

// row writes a scalar or a flat value as a line of text. A blank in an array is an empty square.
func (v value) row() string {
	texts := []string{v.text}
	for _, item := range v.items {
		texts = append(texts, cmp.Or(strings.TrimSpace(item.text), "."))
	}
	return strings.Join(texts[min(len(v.items), 1):], ",")
}

// A jsonFeed hands the lines ahead to a decoder one at a time, so that it takes no more than its value has.
type jsonFeed struct {
	lines              *lines
	unread             string
	used, bytes, items int // lines, bytes and values so far
}

func (f *jsonFeed) Read(p []byte) (int, error) {
	if f.unread == "" && f.lines.at(f.used).number == 0 {
		return 0, errors.New("it ends before all its brackets are closed")
	}
	if f.unread == "" {
		f.unread = f.lines.at(f.used).text + "\n"
		f.used++
	}
	n := copy(p, f.unread)
	f.unread, f.bytes = f.unread[n:], f.bytes+n
	return n, nil
}

func (f *jsonFeed) decode(d *json.Decoder, depth int) (v value, err error) {
	token, err := d.Token()
	f.items++
	if f.items > mostItems || depth > deepest || f.bytes > maxValue {
		return v, errLargeValue
	}
	v.line = int32(f.lines.at(f.used - 1).number)
	opener, isOpener := token.(json.Delim)
	if !isOpener {
		v.text = fmt.Sprint(cmp.Or(token, ""))
		return v, err
	}
	v.opens = byte(opener)
	for err == nil && d.More() {
		var key json.Token
		var item value
		if v.opens == '{' {
			key, err = d.Token()
		}
		if err == nil {
			item, err = f.decode(d, depth+1)
		}
		item.key, _ = key.(string)
		v.items = append(v.items, item)
	}
	if err == nil {
		_, err = d.Token()
	}
	v.items = slices.Clone(v.items) // without the room to grow, which would double the memory
	return v, err
}

// readJSON takes the levels in a value of JSON that starts at the next line. It reports false if there is no
// such value, or one of one line with no level: brackets also go round the rows of a grid, or a vehicle.
func (r *reader) readJSON() bool {
	l := r.at(0)
	if start := strings.TrimSpace(l.text)[0]; start != '{' && start != '[' || l.number < r.notJSONBefore {
		return false
	}
	feed := &jsonFeed{lines: r.lines}
	d := json.NewDecoder(feed)
	d.UseNumber()
	v, err := feed.decode(d, 0)
	if rest, _ := io.ReadAll(d.Buffered()); err == nil && strings.Trim(string(rest)+feed.unread, " \t\n,;") != "" {
		err = errors.New("there is more after its end")
	}
	switch last := r.at(feed.used - 1); {
	case errors.Is(err, errLargeValue):
		r.fatal = problemAt(line{number: l.number}, "%s", err)
		return true
	case err != nil:
		r.cause, r.notJSONBefore = cmp.Or(r.cause, problemAt(last, "this is not valid JSON: %s", err)), last.number
		return false
	}
	before, outer := r.found, *r.head
	outer.warnings = nil
	r.walk(v, outer)
	if r.found > before {
		r.tell(r.head.warnings...)
		r.head = &head{pack: outer.pack}
	} else {
		r.cause = cmp.Or(r.cause, problemAt(l, "this JSON has no level: no code, grid or list of vehicles"))
		if feed.used == 1 {
			return false
		}
		r.warn(l, "this JSON has no level, and is passed over")
	}
	r.drop(feed.used)
	return true
}

var (
	// boardKeys are those under which a level has its board, the best first: budge's own "board" has names that a code lacks.
	boardKeys   = vocabularyOf("board grid code puzzle layout map cells rows state start level data")
	vehicleKeys = vocabularyOf("cars trucks vehicles pieces blocks others")
	// asideKeys hold what is not the start of a level, though it may look like one.
	asideKeys = vocabularyOf("solution solutions moves line path steps history goal exit solved name title note")
)

// walk takes the levels in a value. The head has what the objects round it have said.
func (r *reader) walk(v value, h head) {
	h.describedBy(v)
	if t := tableIn(v, &h); t != nil {
		outer := r.head
		r.add(board{head: &h, at: v.at(), table: t, foreign: true})
		r.head = outer
		return
	}
	before := r.found
	r.walkText(v, h)
	for _, key := range boardKeys {
		if i := slices.IndexFunc(v.items, func(item value) bool { return plainKey(item.key) == key }); i >= 0 && r.found == before {
			r.walk(v.items[i], h)
		}
	}
	if r.found > before {
		return
	}
	for _, item := range v.items {
		if !asideKeys.has(item.key) && !boardKeys.has(item.key) && !r.stopped {
			inner := h
			if v.opens == '[' {
				inner.name, inner.note = "", ""
			}
			r.walk(item, inner)
		}
	}
}

// describedBy adds what an object's members say of its level.
func (h *head) describedBy(v value) {
	for i := 0; i < len(v.items) && v.opens == '{'; i++ {
		switch item, key := v.items[i], plainKey(v.items[i].key); {
		case key == "title", key == "id" && h.name == "" && !isInteger(item.text):
			h.name = item.text
		case key == "pack":
			h.pack = item.text
		case key == "fuel":
			h.problem = problemAt(item.at(), noFuel)
		case boardKeys.has(key) && item.opens == '{' && item.isFlat(): // "board": {"width": 7, "height": 7}
			h.describedBy(item)
		case len(item.items) <= 4 && !truthWords.has(item.text):
			h.state(key, item.row())
		}
	}
}

// walkText takes the levels in a string, an array of rows or an array of squares, by reading it as lines of text.
func (r *reader) walkText(v value, h head) {
	rows := v.items
	if v.isScalar() || v.isFlat() && mostly(v.items, func(item value) bool { return len(item.text) < 3 }) {
		rows = []value{v}
	}
	var texts []line
	for _, row := range rows {
		if v.opens == '{' || row.opens == '{' || !row.isScalar() && !row.isFlat() || mostly(row.items, func(item value) bool { return len(item.text) > 3 }) {
			return
		}
		for text := range strings.Lines(row.row()) {
			texts = append(texts, line{text: strings.TrimRight(text, "\r\n"), number: int(row.line)})
		}
	}
	const shortestBoard = 9
	if len(texts) > 1 || len(texts) == 1 && len(texts[0].text) >= shortestBoard {
		outer, outerHead := r.lines, r.head
		r.lines, r.head, r.embedded = linesOf(texts...), &h, true
		r.scan()
		r.lines, r.head, r.embedded, r.closed = outer, outerHead, false, false
	}
}

// tableIn returns the vehicles in an array, or in the members of an object, or nil if the value is not one lot's.
func tableIn(v value, h *head) *table {
	t, members := &table{head: h}, v.items
	if v.opens == '[' {
		members = []value{{items: v.items}}
	}
	isOneLot, lists := false, 0
	for _, m := range members {
		switch {
		case asideKeys.has(m.key):
		case isVehicle(m):
			t.addVehicle(m, m.key)
			isOneLot = true
		case len(m.items) <= mostRecords && mostly(m.items, isVehicle):
			for _, item := range m.items {
				t.addVehicle(item, cmp.Or(item.key, m.key))
			}
			isOneLot, lists = isOneLot || vehicleKeys.has(m.key), lists+1
		case wallWords.has(m.key) && len(m.items) > 0:
			t.addWalls(m.items)
		}
	}
	if t.records == nil && t.walls != nil {
		h.problem = problemAt(t.walls[0].line, "walls cannot be listed beside a grid: draw them in it, as #")
	}
	if !isOneLot && lists != 1 { // each list is a level of its own
		return nil
	}
	for i, r := range t.records {
		t.records[i].fields = slices.Concat(r.fields, make([]string, len(t.headings)-len(r.fields)))
	}
	return t
}

// addVehicle adds a record, and a column for each key that is new. The key that it stands under may name it, or say what it is.
func (t *table) addVehicle(v value, under string) {
	keys, values := flatten(v)
	if v.key != "" && v.opens == '{' && !(columns{roles: rolesOf(keys)}).has(name) {
		keys, values = append([]string{"name"}, keys...), append([]string{v.key}, values...)
	}
	r := record{line: v.at(), flagged: names(under, player)}
	for i, key := range keys {
		if !slices.Contains(t.headings, key) {
			t.headings = append(t.headings, key)
		}
		r.fields = append(r.fields, make([]string, len(t.headings)-len(r.fields))...)
		r.fields[slices.Index(t.headings, key)] = values[i]
	}
	t.records = append(t.records, r)
}

// addWalls adds squares that are each an object, the number of a cell, or a pair of numbers in the vehicles' order.
func (t *table) addWalls(squares []value) {
	for _, v := range squares {
		if v.opens == '{' {
			v.items = append(v.items, value{key: "kind", text: "wall"})
			t.addVehicle(v, "")
			continue
		}
		square := integers(slices.DeleteFunc(words(v.row()), func(word string) bool { return !isInteger(word) }))
		if len(square) == 0 || len(square) > 2 {
			t.head.problem = problemAt(v.at(), "a wall is a row and a column, or the number of a cell")
			return
		}
		t.walls = append(t.walls, numbers{v.at(), square})
	}
}

// isVehicle reports whether a value has keys that place a vehicle and say how it lies, or else values that could.
func isVehicle(v value) bool {
	const mostFields = 24
	if len(v.items) > mostFields {
		return false
	}
	keys, values := flatten(v)
	if c := (columns{roles: rolesOf(keys)}); c.places() {
		return slices.ContainsFunc(values, isInteger) && (c.spans() || c.has(length, dir, horizontal, vertical))
	}
	return v.isFlat() && isRecord(values) && slices.ContainsFunc(values, isAxis)
}

// flatten lists the scalars in a vehicle, each with the key that it would have as a heading.
// A place may be a pair, or an object such as {"x": 0, "y": 2}.
func flatten(v value) (keys, values []string) {
	for i, item := range v.items {
		if item.isScalar() {
			keys, values = append(keys, cmp.Or(item.key, strconv.Itoa(i))), append(values, item.text)
		}
		for j := 0; j < 2 && len(item.items) == 2 && item.isFlat() && pairKeys(item.key) != nil; j++ {
			key := item.items[j].key
			if key != "" && names(item.key, cell2) {
				key += "2"
			}
			keys, values = append(keys, cmp.Or(key, pairKeys(item.key)[j])), append(values, item.items[j].text)
		}
	}
	return keys, values
}
