package levels

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"budge/game/lot"
	"budge/internal/plain"
)

// listColumns are the headings of a vehicle list, each with its spellings.
var listColumns = [...][]string{
	{"car", "vehicle"}, {"orientation", "direction"}, {"col", "column"}, {"row"}, {"length", "size"},
}

// values splits a line of a vehicle list.
func values(text string) []string {
	if sep := separator(text); sep != "" {
		return columns(text, sep)
	}
	return fields(text)
}

// listHeader returns where each of listColumns is on a line, and how many of them it names.
func listHeader(text string) (order [len(listColumns)]int, named int) {
	headings := values(strings.ToLower(text))
	for i, spellings := range listColumns {
		if order[i] = slices.IndexFunc(headings, func(h string) bool { return slices.Contains(spellings, h) }); order[i] >= 0 {
			named++
		}
	}
	return order, named
}

// isVehicle reports whether a line looks like a row of a vehicle list, whole or damaged.
func isVehicle(text string) bool {
	words := fields(text)
	short := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return width(word) > 2 && !isDigit(rune(word[0])) }))
	return short >= 3 || short > 0 && short == len(words) && !isNumber(bare(text))
}

// vehicleList reads a lot from CSV with a line for each vehicle.
func (f lotForm) vehicleList(s *scanner) (draft, bool) {
	head, _ := s.peek(0)
	order, named := listHeader(head.text)
	if named < len(order)-1 && !isListRow(head.text) {
		return draft{}, false
	}
	s.consume(head)
	list := vehicles{order: order, cells: bytes.Repeat([]byte("."), lot.Cells)}
	d := draft{form: f, at: head, lineOf: func(cell int) line { return list.lines[cell] }}
	if named < len(order) {
		d.fault = "a list of vehicles needs the header car,orientation,col,row,length"
	}
	for l, ok := s.peek(0); ok && inList(s, l); l, ok = s.peek(0) {
		if s.consume(l); d.fault == "" && !isHollow(l.text) {
			if d.fault = list.add(l); d.fault != "" {
				d.at = l
			}
		}
	}
	d.cells = string(list.cells)
	switch {
	case d.fault != "":
	case !strings.ContainsFunc(d.cells, isLetter):
		d.fault = "no vehicles follow this header"
	case strings.Contains(d.cells, "o") && strings.ContainsFunc(d.cells, isUpper):
		d.fault = "a vehicle cannot be called o among upper-case ones, where o is an empty square"
	case strings.Contains(d.cells, "x") && !strings.Contains(d.cells, "X") && s.players == (players{}):
		d.cells += ":x" // here it cannot be Fogleman's wall
	}
	return d, true
}

// isListRow reports whether a line is a vehicle, with its fields in the usual order.
func isListRow(text string) bool {
	words := fields(text)
	return len(words) == len(listColumns) && all(words[1], oneOf("hHvV")) && isNumber(strings.Join(words[2:], ""))
}

// inList reports whether the scanner's next line belongs to the list above it.
// Any line does that touches the list or has more of it below, since a vehicle
// that was passed over would leave a good lot with a wrong answer.
func inList(s *scanner, l line) bool {
	_, named := listHeader(l.text)
	if startsLevel(l) || named == len(listColumns) {
		return false
	}
	next, _ := s.peek(1)
	_, named = listHeader(next.text)
	return isHollow(l.text) || isVehicle(l.text) || isListRow(next.text) || !l.apart && named < len(listColumns)
}

// vehicles is a lot being filled from a list.
type vehicles struct {
	order [len(listColumns)]int
	cells []byte
	lines [lot.Cells]line
}

// add parks the vehicle on a line, or says why it cannot.
func (v *vehicles) add(l line) (fault string) {
	row := values(l.text)
	if len(row) <= slices.Max(v.order[:]) {
		return fmt.Sprintf("this line has %s, but a vehicle needs a car, orientation, col, row and length", plain.Count(len(row), "field"))
	}
	name, lie := row[v.order[0]], strings.ToLower(row[v.order[1]])
	var numbers [3]int
	for i := range numbers {
		value, err := strconv.ParseFloat(row[v.order[2+i]], 64) // a spreadsheet may write 2 as 2.0
		if numbers[i] = int(min(max(value, -1), maxLine)); err != nil || value != math.Trunc(value) {
			return fmt.Sprintf("the %s must be a whole number, not %.20q", listColumns[2+i][0], row[v.order[2+i]])
		}
	}
	col, top, length := numbers[0], numbers[1], numbers[2]
	down := lie == "v" || lie == "vertical"
	right, bottom := col+length-1, top
	if down {
		right, bottom = col, top+length-1
	}
	switch {
	case !down && lie != "h" && lie != "horizontal":
		return fmt.Sprintf("the orientation must be H or V, not %.20q", row[v.order[1]])
	case length < 2 || length > 3:
		return fmt.Sprintf("vehicle %.20s has length %d, but a car has 2 squares and a truck 3", name, length)
	case min(col, top) < 1:
		return "columns and rows are counted from 1"
	case max(col, top, right, bottom) > lot.Side:
		return fmt.Sprintf("vehicle %.20s does not fit: the lot is 6x6, and larger boards are not supported", name)
	case len(name) != 1 || !isLetters(name):
		return fmt.Sprintf("a vehicle is named by one letter, not by %.20q", name)
	case bytes.Contains(v.cells, []byte(name)):
		return fmt.Sprintf("vehicle %s is listed twice", name)
	}
	for y := top - 1; y < bottom; y++ {
		for cell := y*lot.Side + col - 1; cell < y*lot.Side+right; cell++ {
			if v.cells[cell] != '.' {
				return fmt.Sprintf("vehicle %s overlaps vehicle %c", name, v.cells[cell])
			}
			v.cells[cell], v.lines[cell] = name[0], l
		}
	}
	return ""
}
