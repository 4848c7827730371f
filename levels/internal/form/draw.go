package form

import (
	"fmt"
	"strings"

	"budge/game"
	"budge/game/anylot"
)

// Draw writes a position as the lines of a pack, which read back as the same position.
func Draw(p game.Position) string {
	if _, ok := p.(anylot.Position); !ok {
		_, cells, _ := strings.Cut(p.Code(), ":")
		return formNamed(p.Puzzle()).draw(cells)
	}
	l := anylot.Of(p)
	p, _ = l.Position() // a won lot is drawn with its car at the edge
	head := fmt.Sprintf("size: %s\n", Size{l.Rows, l.Cols})
	if l.Exit != anylot.Right {
		head += "exit: " + l.Exit.String() + "\n"
	}
	player, rows := "player: "+l.Vehicles[0].Name+"\n", namedRows(l)
	if l.Vehicles[0].Name == "x" && readsAs(head+rows, p) {
		return head + rows
	}
	if longestName(l) > 1 || readsAs(head+player+rows, p) {
		return head + player + rows
	}
	// A grid has conventions for o and x, and this form of code has none.
	return fmt.Sprintf("%s:%s:%s:%s\n", p.Puzzle(), strings.Join(l.Drawn(), "/"), l.Vehicles[0].Name, l.Exit)
}

func readsAs(text string, p game.Position) bool {
	r := NewReader(strings.NewReader(text), Options{})
	b, ok := r.Next()
	if !ok {
		return false
	}
	reading, _ := b.Read()
	_, more := r.Next()
	return reading == Reading{Position: p} && !more
}

func longestName(l anylot.Lot) (longest int) {
	for _, v := range l.Vehicles {
		longest = max(longest, len(v.Name))
	}
	return longest
}

// namedRows packs the squares, or sets them apart if a name has several letters.
func namedRows(l anylot.Lot) string {
	rows, longest := l.Drawn(), longestName(l)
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
