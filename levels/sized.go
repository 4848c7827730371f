package levels

import (
	"cmp"
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/anylot"
)

// A shape is what the lines above a lot say of it.
type shape struct{ size, exit, player string }

// sizedGrid reads the grid under a `size:` line.
func (s *scanner) sizedGrid() (draft, bool) {
	var rows, cols int
	if n, _ := fmt.Sscanf(s.shape.size, "%dx%d", &rows, &cols); n != 2 || anylot.CheckSize(rows, cols) != nil {
		return draft{}, false
	}
	first, _ := s.peek(0)
	var grid [][]string
	for range rows {
		l, _ := s.peek(0)
		s.consume(l)
		row := fields(l.text)
		if len(row) == 1 {
			row = strings.Split(row[0], "")
		}
		grid = append(grid, row)
	}
	l, err := anylot.FromGrid(grid)
	l.Exit, _ = anylot.ParseExit(s.shape.exit)
	if err == nil {
		l, err = l.WithPlayer(cmp.Or(s.shape.player, "x"))
	}
	d := draft{at: first}
	if err == nil {
		d.ready, err = l.Position()
	}
	if err != nil {
		d.fault = err.Error()
	}
	return d, true
}

func drawSized(p game.Position) string {
	l := anylot.Of(p)
	text, widest := fmt.Sprintf("size: %dx%d\n", l.Rows, l.Cols), 0
	if l.Exit != anylot.Right {
		text += "exit: " + l.Exit.String() + "\n"
	}
	if name := l.Vehicles[0].Name; name != "x" {
		text += "player: " + name + "\n"
	}
	for _, v := range l.Vehicles {
		widest = max(widest, len(v.Name))
	}
	for y, row := range l.Drawn() {
		if widest > 1 {
			names := strings.Split(row, "")
			for x := range names {
				if i := l.At(l.Cell(y, x)); i >= 0 {
					names[x] = l.Vehicles[i].Name
				}
				names[x] = fmt.Sprintf("%-*s", widest, names[x])
			}
			row = strings.TrimSpace(strings.Join(names, " "))
		}
		text += row + "\n"
	}
	return text
}
