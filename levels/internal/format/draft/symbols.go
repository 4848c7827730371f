package draft

import (
	"fmt"
	"slices"
	"strings"

	"budge/levels/internal/scan"
)

// Symbols say what the characters of a grid stand for. Each field has any number of them, set apart by spaces.
type Symbols struct{ Empty, Wall, Exit, Player string }

// Space is how [Symbols] name a blank.
const Space = "space"

var symbolKeys = []string{"empty", "wall", "exit", "player"}

func (s *Symbols) fields() []*string { return []*string{&s.Empty, &s.Wall, &s.Exit, &s.Player} }

// ParseSymbols reads the value of --symbols, such as empty=x,wall=W.
func ParseSymbols(text string) (s Symbols, err error) {
	var seen []string
	for pair := range strings.SplitSeq(text, ",") {
		key, symbol, _ := strings.Cut(strings.TrimLeft(pair, " "), "=")
		if symbol == " " {
			symbol = Space
		}
		symbol = strings.TrimSpace(symbol)
		i := slices.Index(symbolKeys, strings.ToLower(key))
		switch {
		case i < 0 || symbol == "":
			return s, fmt.Errorf("--symbols takes pairs such as empty=x,wall=W,exit=!,player=@, not %.20q", pair)
		case strings.ContainsFunc(symbol, scan.IsApart):
			return s, fmt.Errorf("--symbols cannot take %.20q: spaces, bars, quotes and square brackets only set squares apart", symbol)
		case slices.Contains(seen, symbol):
			return s, fmt.Errorf("--symbols gives %.20s two meanings", symbol)
		}
		seen = append(seen, symbol)
		field := s.fields()[i]
		*field = strings.TrimSpace(*field + " " + symbol)
	}
	if strings.Contains(s.Player, " ") {
		return s, fmt.Errorf("--symbols names two players, %.20s", s.Player)
	}
	return s, nil
}

// String writes the symbols as --symbols takes them.
func (s Symbols) String() string {
	var pairs []string
	for i, field := range s.fields() {
		for symbol := range strings.FieldsSeq(*field) {
			pairs = append(pairs, symbolKeys[i]+"="+symbol)
		}
	}
	return strings.Join(pairs, ",")
}

// Stated reports whether any symbol has a meaning.
func (s Symbols) Stated() bool { return s != Symbols{} }

// Has reports whether a field of [Symbols] has a symbol.
func Has(field, symbol string) bool {
	return field != "" && slices.Contains(strings.Fields(field), symbol)
}
