package levels

import (
	"fmt"
	"strings"

	"budge/game"
	"budge/game/lot"
	"budge/internal/prose"
	"budge/levels/read"
)

// Format writes a readable level as a part of a pack, which reads back with no question.
func Format(l Level) string {
	var text strings.Builder
	for _, field := range [][2]string{{"name", l.Name}, {"note", l.Note}} {
		if value := strings.TrimSpace(prose.Safe(field[1])); value != "" {
			fmt.Fprintf(&text, "%s: %s\n", field[0], value)
		}
	}
	switch p := l.Position.(type) {
	case lot.Position:
		text.WriteString(formatLot(lot.Of(p)))
	case interface{ Drawn() []string }: // the knights and the garden
		fmt.Fprintln(&text, strings.Join(p.Drawn(), "\n"))
	}
	return text.String()
}

// formatLot draws a lot under as few directives as it needs.
func formatLot(l lot.Lot) string {
	p, _ := l.Position() // a won lot is drawn with its car at the edge
	head, player, rows := "", l.Vehicles[0].Name, strings.Join(l.DrawnWithNames(), "\n")+"\n"
	if !strings.Contains(p.Code(), "/") && !strings.Contains(rows, " ") {
		if strings.Count(p.Code(), ":") == 1 && ReadsBackAs(rows, p) {
			return rows
		}
	} else {
		head = fmt.Sprintf("size: %s\n", l.Size())
	}
	if l.Exit != lot.Right {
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

// ReadsBackAs reports whether a text, with no flags, gives exactly one position.
func ReadsBackAs(text string, p game.Position) bool {
	for e, err := range read.Entries(strings.NewReader(text), "", read.Options{}) {
		return err == nil && e.Position == p
	}
	return false
}
