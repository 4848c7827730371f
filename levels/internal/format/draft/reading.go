package draft

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"budge/levels/internal/scan"
)

// A Reading says how to read a file. It is the same data whether it comes from
// flags, from a level's own lines or from inference. A zero field says nothing.
type Reading struct {
	Skip    int
	Columns string // of a list of vehicles
	Symbols Symbols
	Size    Size
	Player  string
	Exit    string // a side, in lower case
}

// With returns the reading with all that another one says.
func (r Reading) With(other Reading) Reading {
	return Reading{
		Skip: cmp.Or(other.Skip, r.Skip), Columns: cmp.Or(other.Columns, r.Columns), Symbols: cmp.Or(other.Symbols, r.Symbols),
		Size: cmp.Or(other.Size, r.Size), Player: cmp.Or(other.Player, r.Player), Exit: cmp.Or(other.Exit, r.Exit),
	}
}

// Flags writes the reading as flags that can be pasted into a shell.
func (r Reading) Flags() string {
	return Flags(r.Skip, r.Columns, r.Symbols.String(), r.Size.String(), r.Player, r.Exit)
}

// Flags writes the flags that have a value.
func Flags(skip int, columns, symbols, size, player, exit string) string {
	var flags []string
	if skip != 0 {
		flags = append(flags, "--skip "+strconv.Itoa(skip))
	}
	isSafe := func(r rune) bool { return scan.IsAlphanumeric(r) || strings.ContainsRune(",=-_.+@%:", r) }
	for _, flag := range [][2]string{{"columns", columns}, {"symbols", symbols}, {"size", size}, {"player", player}, {"exit", exit}} {
		name, value := flag[0], flag[1]
		if !scan.All(value, isSafe) {
			value = "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
		}
		if value != "" {
			flags = append(flags, "--"+name+" "+value)
		}
	}
	return strings.Join(flags, " ")
}

// Hints are all that is stated about a lot outside its board. They are never
// changed, so the levels of a file can share them.
type Hints struct {
	Own    Reading // by the level's own lines, which must fit
	Option Reading // by flags, for every lot that they fit
	File   Reading // at the top of the file, for the lots that cannot do without
}

// Sizes returns the sizes that are stated, the weightiest first.
func (h *Hints) Sizes() (sizes []Size) {
	if h.Own.Size.Stated() {
		return []Size{h.Own.Size}
	}
	for _, size := range []Size{h.Option.Size, h.File.Size} {
		if size.Stated() {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// A Context is all that bears on a board from outside its lines.
type Context struct {
	*Hints
	Above []Numbers // the lines of numbers since the last board
	Title string    // the last other line since then
	Usual string    // the name of the player's car in most of the file's other levels
}

// With returns the context with what a board says of itself.
func (c Context) With(own Reading) Context {
	if own != (Reading{}) {
		c.Hints = &Hints{c.Own.With(own), c.Option, c.File}
	}
	return c
}

// A Size is the rows and columns of a lot. The zero value states none.
type Size struct{ Rows, Cols int }

// Stated reports whether the size is not the zero value.
func (s Size) Stated() bool { return s != Size{} }

func (s Size) String() string {
	if !s.Stated() {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.Rows, s.Cols)
}

// ParseSize reads 5x6, "5 by 6", or 6 for a square. It does not check the limits.
func ParseSize(text string) (Size, bool) {
	sides := strings.FieldsFunc(strings.Replace(scan.Bare(text), " by ", "x", 1), scan.OneOf("xX×*, "))
	isSide := func(word string) bool { return len(word) <= 9 && scan.IsNumber(word) }
	if len(sides) == 0 || len(sides) > 2 || !scan.Every(sides, isSide) || !strings.HasSuffix(scan.Bare(text), sides[len(sides)-1]) {
		return Size{}, false
	}
	rows, _ := strconv.Atoi(sides[0])
	cols, _ := strconv.Atoi(sides[len(sides)-1])
	return Size{rows, cols}, true
}

// ParseSide reads the side of an exit, in the words that files use. It returns "" for any other word.
func ParseSide(word string) string {
	switch strings.ToLower(word) {
	case "right", "east":
		return "right"
	case "left", "west":
		return "left"
	case "up", "top", "north":
		return "up"
	case "down", "bottom", "south":
		return "down"
	}
	return ""
}
