package levels_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"budge/game/lot"
	"budge/levels"
)

// A dialect writes lots as some program does.
type dialect struct {
	name    string
	anySize bool // and not only 6x6 with the player in the third row
	anyExit bool // and any rectangle
	walls   bool
	write   func(l lot.Lot) string
}

var dialects = []dialect{
	{"pack", true, true, true, func(l lot.Lot) string {
		p, _ := l.Position()
		return levels.Format(levels.Level{Position: p})
	}},
	{"packed grid", true, false, true, func(l lot.Lot) string { return rowsOf(l, "", same) }},
	{"spaced grid under its size", true, false, true, func(l lot.Lot) string { return fmt.Sprintln(l.Rows) + rowsOf(l, " ", same) }},
	{"grid in CSV", true, false, true, func(l lot.Lot) string { return rowsOf(l, ",", same) }},
	{"grid of numbers", false, false, false, func(l lot.Lot) string {
		return rowsOf(l, " ", func(name string) string { return strconv.Itoa(l.Named(name) + 1) })
	}},
	{"drawn frame", true, true, true, func(l lot.Lot) string { return framed(l, '-', '|') }},
	{"solid frame", true, true, false, func(l lot.Lot) string { return framed(l, '@', '@') }},
	{"exit letter", true, true, false, exitLetter},
	{"line", true, false, true, func(l lot.Lot) string { return "12 " + strings.Join(l.Drawn(), "") + " -1 # a note\n" }},
	{"link", true, false, false, func(l lot.Lot) string { return "https://example.org/#" + strings.Join(l.Drawn(), "") + "/7\n" }},
	{"list with a header", false, false, false, listOf("car,orientation,col,row,length\n", "%[1]s,%[2]s,%[4]d,%[3]d,%[5]d\n", 1)},
	{"list from 0", false, false, false, listOf("id;y;x;dir;len\n", "%[1]s;%[3]d;%[4]d;%[2]s;%[5]d\n", 0)},
	{"list under its size", true, false, false, func(l lot.Lot) string {
		return listOf(fmt.Sprintf("%d,%d\n", l.Rows, l.Cols), "%[1]s,%[4]d,%[3]d,%[2]s,%[5]d\n", 0)(l)
	}},
	{"list with no names", false, false, false, func(l lot.Lot) string {
		return listOf("Jam-1\n6\n", "%[4]d %[3]d %[2]s %[5]d\n", 0)(l) + ".\n"
	}},
	{"JSON vehicles", true, true, false, jsonVehicles},
	{"JSON grid", true, false, true, func(l lot.Lot) string {
		text, _ := json.MarshalIndent(map[string][]string{"grid": l.Drawn()}, "", " ")
		return string(text) + "\n"
	}},
}

func same(name string) string { return name }

func rowsOf(l lot.Lot, separator string, symbol func(name string) string) (text string) {
	for _, row := range l.Drawn() {
		names := strings.Split(row, "")
		for i, name := range names {
			names[i] = symbol(name)
		}
		text += strings.Join(names, separator) + "\n"
	}
	return text
}

// around returns the rows inside a border, with a symbol at the exit.
func around(l lot.Lot, edge, side, exit byte) (rows [][]byte) {
	border := strings.Repeat(string(edge), l.Cols+2)
	for _, row := range l.Drawn() {
		rows = append(rows, []byte(string(side)+row+string(side)))
	}
	rows = slices.Concat([][]byte{[]byte(border)}, rows, [][]byte{[]byte(border)})
	player := l.Vehicles[0]
	at := [...][2]int{lot.Right: {player.Row + 1, l.Cols + 1}, lot.Left: {player.Row + 1, 0}, lot.Down: {l.Rows + 1, player.Col + 1}, lot.Up: {0, player.Col + 1}}[l.Exit]
	rows[at[0]][at[1]] = exit
	return rows
}

func framed(l lot.Lot, edge, side byte) (text string) {
	for _, row := range around(l, edge, side, ' ') {
		text += strings.TrimRight(string(row), " ") + "\n"
	}
	return text
}

func exitLetter(l lot.Lot) string {
	text := fmt.Sprintf("%d %d\n%d\n", l.Rows, l.Cols, len(l.Vehicles)-1)
	for _, row := range around(l, ' ', ' ', 'K') {
		if row := strings.TrimRight(strings.ReplaceAll(string(row), "x", "P"), " "); row != "" {
			text += row + "\n"
		}
	}
	return text
}

func lie(v lot.Vehicle) string {
	if v.Down {
		return "V"
	}
	return "H"
}

// listOf formats each vehicle's name, orientation, row, column and length.
func listOf(header, format string, base int) func(lot.Lot) string {
	return func(l lot.Lot) string {
		text := header
		for _, v := range l.Vehicles {
			text += fmt.Sprintf(format, v.Name, lie(v), v.Row+base, v.Col+base, v.Length)
		}
		return text
	}
}

func jsonVehicles(l lot.Lot) string {
	format := `  {"id": %[1]q, "row": %[3]d, "col": %[4]d, "length": %[5]d, "orientation": %[2]q},` + "\n"
	head := fmt.Sprintf(`{"rows": %d, "cols": %d, "exit": %q, "vehicles": [`+"\n", l.Rows, l.Cols, l.Exit)
	return strings.TrimSuffix(listOf(head, format, 1)(l), ",\n") + "\n]}\n"
}

// randomLot returns a lot that a dialect can write, with a vehicle in its first column.
func randomLot(r *rand.Rand, d dialect) lot.Lot {
	l := lot.Lot{Rows: 6, Cols: 6}
	if d.anySize && r.IntN(3) > 0 {
		l.Rows = 4 + r.IntN(13)
		l.Cols = l.Rows
	}
	if d.anyExit && r.IntN(2) == 0 {
		l.Cols = 3 + r.IntN(14)
	}
	l.Vehicles = []lot.Vehicle{{Name: "x", Row: (l.Rows - 1) / 2, Length: 2}}
	if wall := r.IntN(2 * l.Rows * l.Cols); d.walls && wall < l.Rows*l.Cols && l.At(wall) < 0 {
		l.Walls = l.Walls.With(wall)
	}
	for range l.Rows * l.Cols / 2 {
		v := lot.Vehicle{Name: lot.Letter(len(l.Vehicles)), Row: r.IntN(l.Rows), Col: r.IntN(l.Cols), Length: 2 + r.IntN(4)/3, Down: r.IntN(2) == 0}
		if l.Fits(v) && !l.Taken().Meets(l.Squares(v)) && len(l.Vehicles) < 24 && (v.Down || v.Row != l.Vehicles[0].Row) {
			l.Vehicles = append(l.Vehicles, v)
		}
	}
	for turns := r.IntN(4); d.anyExit && turns > 0; turns-- {
		l = l.Turned()
	}
	return l
}

func keyOf(l lot.Lot) string {
	p, _ := l.Position()
	return p.Key()
}
