package form

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/scan"
)

// A Size is the rows and columns of a lot. The zero value states none.
type Size struct{ Rows, Cols int }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

var (
	classicSize       = Size{6, 6}
	spreadsheetNumber = regexp.MustCompile(`^(−\d+|[-−]?\d+(\.\d+|(\.\d+)?[eE][-+]\d+))$`)
	sizeForm          = regexp.MustCompile(`^(\d{1,9})(?:(?: ?[xX×*,] ?| +| by )(\d{1,9}))?$`)
)

// parseSize reads 5x6, or 6 for a square. It does not check the limits.
func parseSize(text string) (Size, bool) {
	parts := sizeForm.FindStringSubmatch(scan.Bare(text))
	if parts == nil {
		return Size{}, false
	}
	rows, _ := strconv.Atoi(parts[1])
	cols, err := strconv.Atoi(parts[2])
	if err != nil {
		cols = rows
	}
	return Size{rows, cols}, true
}

func sizeAdvice(s Size) string {
	return fmt.Sprintf("add `size: %s` above it, or pass --size %s", s, s)
}

// Stated is what one source of authority says about a lot.
type Stated struct {
	Player  string
	Size    Size
	Exit    string // a side, in lower case
	Columns string // of a list of vehicles
}

// Hints are all that is stated about a lot outside its board. They are never
// changed, so the levels of a file can share them.
type Hints struct {
	Own    Stated // by the level's own lines, which must fit
	Option Stated // by flags, for every lot that they fit
	File   Stated // at the top of the file, for the lots that cannot do without
}

// State checks the values of the flags.
func State(player, size, exit, columns string) (Stated, error) {
	s := Stated{Player: player, Exit: strings.ToLower(exit), Columns: columns}
	_, isSide := anylot.ParseExit(exit)
	switch {
	case player != "" && !isVehicleName(player):
		return s, fmt.Errorf("--player takes a vehicle's letter, name or number, not %.20q", player)
	case exit != "" && !isSide:
		return s, fmt.Errorf("--exit takes right, left, up or down, not %.20q", exit)
	}
	if columns != "" {
		if _, err := parseColumns(columns); err != nil {
			return s, fmt.Errorf("--columns: %w", err)
		}
	}
	if size == "" {
		return s, nil
	}
	var ok bool
	s.Size, ok = parseSize(size)
	if !ok {
		return s, fmt.Errorf("--size takes rows by columns, such as 5x6, not %.20q", size)
	}
	return s, anylot.CheckSize(s.Size.Rows, s.Size.Cols)
}

func isVehicleName(word string) bool {
	return anylot.IsName(word) || isInteger(word)
}

// isInteger reports whether a word is a whole number of a size that a board might hold.
func isInteger(word string) bool {
	return len(word) <= 6 && scan.IsNumber(strings.TrimPrefix(word, "-"))
}

// plainNumber undoes what spreadsheets do to a whole number, as in 2.0, 2E+00 or −1. Any other word is kept.
func plainNumber(word string) string {
	if !spreadsheetNumber.MatchString(word) {
		return word
	}
	value, err := strconv.ParseFloat(strings.Replace(word, "−", "-", 1), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > scan.MaxLine {
		return word
	}
	return strconv.Itoa(int(value))
}

// sideOf reads a side in the words that files use.
func sideOf(word string) (string, bool) {
	switch strings.ToLower(word) {
	case "right", "east":
		return "right", true
	case "left", "west":
		return "left", true
	case "up", "top", "north":
		return "up", true
	case "down", "bottom", "south":
		return "down", true
	}
	return "", false
}

// with returns the hints with what a board says of itself.
func (h *Hints) with(own Stated) *Hints {
	with := *h
	with.Own.Player = cmp.Or(own.Player, h.Own.Player)
	with.Own.Size = cmp.Or(own.Size, h.Own.Size)
	with.Own.Exit = cmp.Or(own.Exit, h.Own.Exit)
	return &with
}

// sizes returns the sizes that are stated, the weightiest first.
func (h *Hints) sizes() (sizes []Size) {
	if h.Own.Size != (Size{}) {
		return []Size{h.Own.Size}
	}
	for _, size := range []Size{h.Option.Size, h.File.Size} {
		if size != (Size{}) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// allowClassic reports whether nothing stated goes beyond what a classic lot can say.
func (h *Hints) allowClassic() bool {
	allows := func(s *Stated) bool { return len(s.Player) <= 1 && (s.Exit == "" || s.Exit == "right") }
	return allows(&h.Own) && allows(&h.Option) && (h.Own.Size == Size{} || h.Own.Size == classicSize)
}
