package levels

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/read"
)

// Format writes a readable level as a part of a pack, which reads back with no question.
func Format(l Level) string {
	var text strings.Builder
	for _, field := range [][2]string{{"name", l.Name}, {"note", l.Note}} {
		if value := strings.TrimSpace(display.Text(field[1])); value != "" {
			fmt.Fprintf(&text, "%s: %s\n", field[0], value)
		}
	}
	_, cells, _ := strings.Cut(l.Position.Code(), ":")
	switch l.Position.Puzzle() {
	case lot.Name:
		text.WriteString(formatLot(anylot.Of(l.Position)))
	case knights.Name:
		for row := range slices.Chunk([]byte(cells), knights.Side) {
			fmt.Fprintf(&text, "%s\n", row)
		}
	case garden.Name:
		for _, row := range garden.Rows {
			letters := make([]string, len(row))
			for i, cell := range row {
				letters[i] = cells[cell : cell+1]
			}
			fmt.Fprintf(&text, "%*s%s\n", len(garden.Rows)-len(row), "", strings.Join(letters, " "))
		}
	}
	return text.String()
}

// formatLot draws a lot under as few directives as it needs.
func formatLot(l anylot.Lot) string {
	p, _ := l.Position() // a won lot is drawn with its car at the edge
	head, player, rows := "", l.Vehicles[0].Name, namedRows(l)
	if !strings.Contains(p.Code(), "/") && !strings.Contains(rows, " ") {
		if strings.Count(p.Code(), ":") == 1 && ReadsBackAs(rows, p) {
			return rows
		}
	} else {
		head = fmt.Sprintf("size: %dx%d\n", l.Rows, l.Cols)
	}
	if l.Exit != anylot.Right {
		head += "exit: " + l.Exit.String() + "\n"
	}
	for _, text := range []string{head + rows, head + "player: " + player + "\n" + rows} {
		if (player == "x" || strings.Contains(text, "player")) && ReadsBackAs(text, p) {
			return text
		}
	}
	// A grid has conventions for o and x, and this form of code has none.
	return fmt.Sprintf("%s:%s:%s:%s\n", lot.Name, strings.Join(l.Drawn(), "/"), l.Drawn()[l.Vehicles[0].Row][l.Vehicles[0].Col:][:1], l.Exit)
}

// namedRows packs the squares, or sets them apart if a name has several letters.
func namedRows(l anylot.Lot) string {
	longest := len(slices.MaxFunc(l.Vehicles, func(a, b anylot.Vehicle) int { return len(a.Name) - len(b.Name) }).Name)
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
	return strings.Join(rows, "\n") + "\n"
}

// ReadsBackAs reports whether a text, with no flags, gives exactly one position.
func ReadsBackAs(text string, p game.Position) bool {
	for e := range read.Entries(strings.NewReader(text), "", read.Options{}) {
		return e.Position == p
	}
	return false
}
