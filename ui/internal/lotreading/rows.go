package lotreading

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
)

// A row is one thing about the reading that the player can change.
type row struct {
	label, about string
	values       []value
	current      string                               // the word of the value in force
	with         func(r reading, word string) reading // returns a reading with another value
	fields       []field                              // the parts of the text that the row is about
}

// A value is a word of a flag, and what the player sees in its place.
type value struct{ word, label string }

func valuesOf(words ...string) (values []value) {
	for _, word := range words {
		values = append(values, value{word, word})
	}
	return values
}

// position returns the index of the value in force, or -1 if it is not one of those on offer.
func (r row) position() int {
	return slices.IndexFunc(r.values, func(v value) bool { return v.word == r.current })
}

// shown returns the label of the value in force.
func (r row) shown() string {
	if i := r.position(); i >= 0 {
		return r.values[i].label
	}
	return cmp.Or(r.current, "not set")
}

// neighbour returns the word of the next value if by is 1, or of the one before if it is -1.
func (r row) neighbour(by int) string {
	switch i, n := r.position(), len(r.values); {
	case n == 0:
		return r.current
	case i < 0 && by < 0:
		return r.values[n-1].word
	default:
		return r.values[(i+by+n)%n].word
	}
}

// The labels of the rows that the screen treats apart.
const (
	guessLabel  = "Guess"
	playerLabel = "Red car"
	exitLabel   = "Exit"
)

// makeRows returns the rows that apply to the file's shape, the most often needed first.
func (s *Screen) makeRows() (rows []row) {
	if len(s.guesses) > 1 {
		rows = append(rows, s.guessRow())
	}
	if s.problem.Shape() == "list" {
		records := s.text.records(max(s.chosen.Skip, s.firstLine), parseColumns(s.chosen.Columns).packed)
		rows = slices.Concat(rows, []row{s.listPlayerRow(records), s.exitRow()}, s.columnRows(records))
	} else {
		squares := s.text.symbols(s.text.block(s.firstLine, s.chosen.Skip))
		rows = slices.Concat(rows, []row{s.gridPlayerRow(squares), s.exitRow()}, s.symbolRows(squares))
	}
	return slices.Concat(rows, []row{s.skipRow()}, s.sizeRows())
}

func (s *Screen) guessRow() row {
	r := row{label: guessLabel, about: "The ways to read the file that fit, the likeliest first.", current: "your own"}
	for i, guess := range s.guesses {
		r.values = append(r.values, value{strconv.Itoa(i), fmt.Sprintf("%d of %d", i+1, len(s.guesses))})
		if guess == s.chosen {
			r.current = strconv.Itoa(i)
		}
	}
	r.with = func(_ reading, word string) reading {
		i, _ := strconv.Atoi(word)
		return s.guesses[i]
	}
	return r
}

// playerRow returns the row of the player's car, to be picked among the file's names for its vehicles.
func (s *Screen) playerRow(names []string, fields []field) row {
	r := row{label: playerLabel, about: "The car that has to get out.", current: cmp.Or(s.chosen.Player, s.preview.file.reading.Player)}
	l, isLot := s.preview.lot()
	onBoard := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return l.Named(name) < 0 })
	if isLot && len(onBoard) == len(l.Vehicles) { // the others are of a frame, or of another level
		names = onBoard
	}
	if isLot && r.current == "" && slices.Contains(names, l.Vehicles[0].Name) {
		r.current = l.Vehicles[0].Name
	}
	r.values = valuesOf(names...)
	if isLot && r.current == "" {
		r.values = slices.Insert(r.values, 0, value{"", "as shown"})
	}
	r.fields = withWord(fields, r.current)
	r.with = func(r reading, name string) reading {
		r.Player, r.Exit = name, "" // another car may lie the other way
		return r
	}
	return r
}

func withWord(fields []field, word string) []field {
	return slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return f.word != word })
}

var exitLabels = map[string]string{"right": "right", "left": "left", "up": "top", "down": "bottom"}

// exitRow offers the two ends of the player's lane, or every side while there is no board.
func (s *Screen) exitRow() row {
	r := row{label: exitLabel, about: "The side by which the red car leaves.", current: s.chosen.Exit}
	l, isLot := s.preview.lot()
	for _, side := range []anylot.Exit{anylot.Right, anylot.Left, anylot.Up, anylot.Down} {
		if !isLot || side.Vertical() == l.Exit.Vertical() {
			r.values = append(r.values, value{side.String(), exitLabels[side.String()]})
		}
	}
	if isLot {
		r.current = cmp.Or(r.current, l.Exit.String())
	}
	player := s.preview.file.reading.Player
	r.with = func(r reading, side string) reading {
		r.Player, r.Exit = cmp.Or(r.Player, player), side
		return r
	}
	return r
}

func (s *Screen) skipRow() row {
	r := row{label: "Skip lines", about: "Lines at the top that are no part of the board.", current: strconv.Itoa(s.chosen.Skip)}
	for n := range min(len(s.text), mostLines) {
		r.values = append(r.values, valuesOf(strconv.Itoa(n))...)
	}
	r.with = func(r reading, word string) reading {
		r.Skip, _ = strconv.Atoi(word)
		return r
	}
	return r
}

// A size is a lot's rows and columns.
type size struct{ rows, cols int }

// sizeOf reads a size as a reading holds it: 5x6, or 6 for a square.
func sizeOf(text string) size {
	first, second, _ := strings.Cut(strings.ToLower(text), "x")
	rows, _ := strconv.Atoi(first)
	cols, _ := strconv.Atoi(cmp.Or(second, first))
	return size{rows, cols}
}

// sizeRows returns the rows of the lot's height and width. Setting one fixes the other as it is shown.
func (s *Screen) sizeRows() []row {
	shown := sizeOf(s.chosen.Size)
	if l, isLot := s.preview.lot(); isLot && s.chosen.Size == "" {
		shown = size{l.Rows, l.Cols}
	}
	rows, cols := cmp.Or(shown.rows, lot.Side), cmp.Or(shown.cols, lot.Side)
	return []row{
		sideRow("Height", rows, func(word string) string { return fmt.Sprintf("%sx%d", word, cols) }),
		sideRow("Width", cols, func(word string) string { return fmt.Sprintf("%dx%s", rows, word) }),
	}
}

func sideRow(label string, squares int, sizeWith func(word string) string) row {
	r := row{label: label, about: "The " + strings.ToLower(label) + " of the lot, in squares.", current: strconv.Itoa(squares)}
	for n := anylot.MinSide; n <= anylot.MaxSide; n++ {
		r.values = append(r.values, valuesOf(strconv.Itoa(n))...)
	}
	r.with = func(r reading, word string) reading {
		r.Size = sizeWith(word)
		return r
	}
	return r
}
