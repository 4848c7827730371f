package lot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"budge/game"
)

// Code returns the lot in one word. A classic lot's is its 36 squares, and then the player, after a
// colon, where convention would not find it. Any other's is its rows, set apart by slashes, then
// the player unless that is x, then the exit unless that is right.
func (p Position) Code() string { return p.unpack(new(room)[:0]).code() }

// Key returns the code of the lot with standard letters.
func (p Position) Key() string { return p.unpack(new(room)[:0]).Standard().code() }

func (l Lot) code() string {
	l = l.asCoded()
	player := l.Vehicles[0].Name
	if l.IsClassic() {
		cells := l.draw(make([]byte, Cells))
		if letters := l.lettering(); letters.player() != player[0] {
			return Name + ":" + string(cells) + ":" + player
		}
		return Name + ":" + string(cells)
	}
	code := Name + ":" + strings.Join(l.Drawn(), "/")
	if player != "x" {
		code += ":" + player
	}
	if l.Exit != Right {
		code += ":" + l.Exit.String()
	}
	return code
}

// asCoded returns the lot with the letters that its code has. Those are the standard ones where
// the conventions of a classic code would take a vehicle o for empty squares, or x for walls.
func (l Lot) asCoded() Lot {
	l = l.withOneLetterEach()
	if !l.IsClassic() {
		return l
	}
	letters := l.lettering()
	if letters.of('o') != 0 && letters.upper() || letters.of('x') != 0 && l.Vehicles[0].Name != "x" && letters.fogleman() {
		return l.Standard()
	}
	return l
}

// draw fills in a square for each cell, with the first letter of a vehicle's name.
func (l Lot) draw(cells []byte) []byte {
	for i := range cells {
		cells[i] = Empty[0]
	}
	for cell := range l.Walls.All() {
		cells[cell] = Wall[0]
	}
	for _, v := range l.Vehicles {
		for i := range v.Length {
			cells[l.First(v)+i*l.stride(v)] = v.Name[0]
		}
	}
	return cells
}

// Drawn returns the rows of a valid lot, with a letter for each vehicle, . and #.
func (l Lot) Drawn() (rows []string) {
	for row := range slices.Chunk(l.withOneLetterEach().draw(make([]byte, l.Rows*l.Cols)), l.Cols) {
		rows = append(rows, string(row))
	}
	return rows
}

// DrawnWithNames is [Lot.Drawn], but if a name has several letters it writes them all and sets the squares apart.
func (l Lot) DrawnWithNames() []string {
	longest := len(slices.MaxFunc(l.Vehicles, func(a, b Vehicle) int { return len(a.Name) - len(b.Name) }).Name)
	rows := l.Drawn()
	for y := 0; y < l.Rows && longest > 1; y++ {
		names := strings.Split(rows[y], "")
		for x, name := range names {
			if i := l.At(l.Cell(y, x)); i >= 0 {
				name = l.Vehicles[i].Name
			}
			names[x] = fmt.Sprintf("%-*s", longest, name)
		}
		rows[y] = strings.TrimSpace(strings.Join(names, " "))
	}
	return rows
}

// ParseCode reads what follows "lot:" in a code. A player's letter and an exit may be given, which
// count where the code names none of its own.
func ParseCode(code, player, exit string) (game.Position, error) {
	cells, suffix, _ := strings.Cut(code, ":")
	ownPlayer, ownExit, _ := strings.Cut(suffix, ":")
	if len(ownPlayer) > 1 {
		ownPlayer, ownExit = "", suffix
	}
	if len(player) != 1 || !strings.Contains(strings.ToLower(cells), strings.ToLower(player)) {
		player = ""
	}
	player = cmp.Or(ownPlayer, player)
	switch {
	case strings.Contains(cells, "/"):
		return parseRows(cells, cmp.Or(player, "x"), cmp.Or(ownExit, exit, Right.String()))
	case ownExit != "":
		return nil, fmt.Errorf("a code names the player's car by one letter, as in :Q, not by %.20q", suffix)
	case player == "":
		return Parse(cells, 0)
	}
	return Parse(cells, player[0])
}

func parseRows(rows, player, side string) (game.Position, error) {
	exit, ok := ParseExit(side)
	if !ok {
		return nil, errors.New("after its rows, a code may name the player's letter and then the exit: right, left, up or down")
	}
	if i := strings.IndexFunc(rows, func(r rune) bool { return !strings.ContainsRune(alphabet+Empty+Wall+"/", r) }); i >= 0 {
		return nil, notASquare(i-strings.Count(rows[:i], "/"), rows[i:])
	}
	var grid [][]string
	for row := range strings.SplitSeq(rows, "/") {
		grid = append(grid, strings.Split(row, ""))
	}
	l, err := FromGrid(grid)
	if err != nil {
		return nil, err
	}
	l.Exit = exit
	l, err = l.WithPlayer(player)
	if err != nil {
		return nil, fmt.Errorf("%w: letter the player's car x, or name it after the rows, as in :Q", err)
	}
	return l.Position()
}

// What a grid holds where there is no vehicle.
const (
	Empty = "."
	Wall  = "#"
)

// FromGrid finds the vehicles and walls in one or more rows of names, in reading order.
// [Lot.WithPlayer] then says which is the player's.
func FromGrid(grid [][]string) (Lot, error) {
	l := Lot{Rows: len(grid), Cols: len(grid[0])}
	if err := CheckSize(l.Rows, l.Cols); err != nil {
		return Lot{}, err
	}
	for row, squares := range grid {
		if len(squares) != l.Cols {
			return Lot{}, game.FaultAt(l.Cell(row, 0), fmt.Sprintf("row %d has %d squares, but the first has %d", row+1, len(squares), l.Cols))
		}
		for col, name := range squares {
			if err := l.addSquare(name, row, col); err != nil {
				return Lot{}, err
			}
		}
	}
	for _, v := range l.Vehicles {
		if v.Length == 1 {
			return Lot{}, game.FaultAt(l.First(v), fmt.Sprintf("vehicle %.20s has only one square: a vehicle has 2 or more, and a wall is #", v.Name))
		}
	}
	return l, nil
}

// addSquare takes the squares in reading order, so each must lengthen its vehicle at the far end.
func (l *Lot) addSquare(name string, row, col int) error {
	i := slices.IndexFunc(l.Vehicles, func(v Vehicle) bool { return v.Name == name })
	switch {
	case name == Empty:
	case name == Wall:
		l.Walls = l.Walls.With(l.Cell(row, col))
	case i < 0:
		l.Vehicles = append(l.Vehicles, Vehicle{Name: name, Row: row, Col: col, Length: 1})
	default:
		v := &l.Vehicles[i]
		if v.Length == 1 {
			v.Down = row != v.Row
		}
		v.Length++
		if !v.Covers(row, col) {
			return game.FaultAt(l.Cell(row, col),
				fmt.Sprintf("vehicle %.20s is not straight: its squares must lie side by side in one row or column", name))
		}
	}
	return nil
}

// WithPlayer returns the lot with a named vehicle as the player's.
func (l Lot) WithPlayer(name string) (Lot, error) {
	i := l.Named(name)
	if i < 0 {
		return l, fmt.Errorf("there is no vehicle %.20s", name)
	}
	l.Vehicles = slices.Concat(l.Vehicles[i:i+1], l.Vehicles[:i], l.Vehicles[i+1:])
	return l, nil
}

// notASquare is the fault of the first character of a text.
func notASquare(cell int, text string) error {
	r, _ := utf8.DecodeRuneInString(text)
	return game.FaultAt(cell, fmt.Sprintf("%q is not a square: use a letter for a vehicle, . for empty and # for a wall", r))
}
