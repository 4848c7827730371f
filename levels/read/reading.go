package read

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/lot"
)

// A Reading says how to read a lot. It is the same data whether it comes from flags,
// from the lines beside a level, or from the rule. A zero field says nothing.
type Reading struct {
	skip    int
	columns columns
	symbols symbols
	size    size
	player  string
	exit    string // a side, as [anylot.Exit] writes it
}

// Flags are the names of the parts of a [Reading], as the command line has them.
var Flags = []string{"skip", "columns", "symbols", "size", "player", "exit"}

// Set gives a value to one of the [Flags].
func (r *Reading) Set(flag, value string) (err error) {
	switch flag {
	case "skip":
		r.skip, err = strconv.Atoi(value)
		if err != nil || r.skip < 0 {
			return fmt.Errorf("--skip takes a number of lines, not %.20q", value)
		}
	case "columns":
		r.columns, err = parseColumns(value)
	case "symbols":
		r.symbols, err = parseSymbols(value)
	case "size":
		r.size = parseSize(value)
		if r.size == (size{}) {
			return fmt.Errorf("--size takes rows by columns, such as 5x6, not %.20q", value)
		}
		err = lot.CheckSize(r.size.rows, r.size.cols)
	case "player":
		r.player = value
		if !isVehicleName(value) && len(characters(value)) != 1 {
			return fmt.Errorf("--player takes a vehicle's letter, name or number, not %.20q", value)
		}
	case "exit":
		r.exit = strings.ToLower(value)
		if _, ok := lot.ParseExit(value); !ok {
			return fmt.Errorf("--exit takes right, left, up or down, not %.20q", value)
		}
	}
	return err
}

// Get returns the value of one of the [Flags], or "".
func (r Reading) Get(flag string) string {
	values := []string{strings.TrimPrefix(strconv.Itoa(r.skip), "0"), r.columns.String(), r.symbols.String(), r.size.String(), r.player, r.exit}
	return values[slices.Index(Flags, flag)]
}

// String writes the reading as flags that can be pasted into a shell.
func (r Reading) String() string {
	isSafe := func(r rune) bool { return isLetter(r) || isDigit(r) || strings.ContainsRune(",=-_.+@%:", r) }
	var flags []string
	for _, flag := range Flags {
		value := r.Get(flag)
		if value == "" {
			continue
		}
		if !consistsOf(value, isSafe) {
			value = "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
		}
		flags = append(flags, "--"+flag+" "+value)
	}
	return strings.Join(flags, " ")
}

// With returns the reading with all that another one says.
func (r Reading) With(other Reading) Reading {
	if other.columns.given() {
		r.columns = other.columns
	}
	r.skip = cmp.Or(other.skip, r.skip)
	r.symbols = cmp.Or(other.symbols, r.symbols)
	r.size = cmp.Or(other.size, r.size)
	r.player = cmp.Or(other.player, r.player)
	r.exit = cmp.Or(other.exit, r.exit)
	return r
}

func (r Reading) isZero() bool {
	return !r.columns.given() && r.symbols == symbols{} && r.size == size{} && r.player == "" && r.exit == ""
}

// without returns the reading less what another one says too.
func (r Reading) without(other Reading) (rest Reading) {
	if r.isZero() {
		return Reading{}
	}
	for _, flag := range Flags {
		if value := r.Get(flag); value != "" && value != other.Get(flag) {
			_ = rest.Set(flag, value) // it came from a reading
		}
	}
	return rest
}

func isVehicleName(word string) bool { return lot.IsName(word) || isInteger(word) }

// A size is the rows and columns of a lot. The zero value states none.
type size struct{ rows, cols int }

var classic = size{lot.Side, lot.Side}

func sizeOf(l lot.Lot) size { return size{l.Rows, l.Cols} }

func (s size) String() string {
	if s == (size{}) {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.rows, s.cols)
}

// parseSize reads 5x6, "5 by 6", or 6 for a square. It does not check the limits.
func parseSize(text string) size {
	sides := integers(words(strings.NewReplacer("x", " ", "X", " ", "×", " ", "*", " ", "by", " ").Replace(text)))
	if len(sides) == 0 || len(sides) > 2 {
		return size{}
	}
	return size{sides[0], sides[len(sides)-1]}
}

// sides are the words that files use for the side of an exit.
var sides = map[string]string{
	"right": "right", "east": "right", "left": "left", "west": "left",
	"up": "up", "top": "up", "north": "up", "down": "down", "bottom": "down", "south": "down",
}

// symbols say what the characters of a grid stand for. Each field has any number of them, set apart by spaces.
type symbols struct{ empty, wall, exit, player string }

var symbolKeys = []string{"empty", "wall", "exit", "player"}

func (s *symbols) fields() []*string { return []*string{&s.empty, &s.wall, &s.exit, &s.player} }

// parseSymbols reads the value of --symbols, such as empty=x,wall=W.
func parseSymbols(text string) (s symbols, err error) {
	var seen []string
	for pair := range strings.SplitSeq(text, ",") {
		key, symbol, _ := strings.Cut(strings.TrimLeft(pair, " "), "=")
		symbol = cmp.Or(strings.TrimSpace(symbol), strings.ReplaceAll(symbol, " ", "space"))
		i := slices.Index(symbolKeys, strings.ToLower(key))
		switch {
		case i < 0, symbol == "", strings.ContainsFunc(symbol, isApart):
			return s, fmt.Errorf("--symbols takes pairs such as empty=x,wall=W,exit=!,player=@, not %.20q", pair)
		case slices.Contains(seen, symbol), key == "player" && s.player != "":
			return s, fmt.Errorf("--symbols gives two meanings to %.20s, or names two players", symbol)
		}
		seen = append(seen, symbol)
		addSymbol(s.fields()[i], symbol)
	}
	return s, nil
}

func (s symbols) String() string {
	var pairs []string
	for i, field := range s.fields() {
		for symbol := range strings.FieldsSeq(*field) {
			pairs = append(pairs, symbolKeys[i]+"="+symbol)
		}
	}
	return strings.Join(pairs, ",")
}

func addSymbol(field *string, symbol string) { *field = strings.TrimSpace(*field + " " + symbol) }

func hasSymbol(field, symbol string) bool {
	return field != "" && slices.Contains(strings.Fields(field), symbol)
}

// isEmpty reports whether a square is empty: by these symbols, or in every file.
func (s symbols) isEmpty(square string) bool {
	isUsual := square == "" || consistsOf(square, oneOf(".-_·")) && !hasSymbol(s.wall, square)
	return isUsual || hasSymbol(s.empty, square)
}

func (s symbols) isWall(square string) bool {
	isUsual := consistsOf(square, oneOf("#█")) && !hasSymbol(s.empty, square) && square != s.player
	return isUsual || hasSymbol(s.wall, square)
}
