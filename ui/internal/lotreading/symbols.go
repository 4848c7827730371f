package lotreading

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"budge/game/anylot"
)

// symbols are the value of --symbols, taken apart: for each meaning, the symbols that have it.
type symbols map[string][]string

var meanings = []string{"empty", "wall", "exit", "player"}

func parseSymbols(list string) symbols {
	s := symbols{}
	for pair := range strings.SplitSeq(list, ",") {
		if meaning, symbol, found := strings.Cut(strings.TrimSpace(pair), "="); found {
			meaning = strings.ToLower(meaning)
			s[meaning] = append(s[meaning], cmp.Or(symbol, "space"))
		}
	}
	return s
}

func (s symbols) String() string {
	var pairs []string
	for _, meaning := range meanings {
		for _, symbol := range s[meaning] {
			if symbol != "" {
				pairs = append(pairs, meaning+"="+symbol)
			}
		}
	}
	return strings.Join(pairs, ",")
}

// at returns one of the symbols with a meaning, or "" if there are not so many.
func (s symbols) at(meaning string, index int) string {
	if index >= len(s[meaning]) {
		return ""
	}
	return s[meaning][index]
}

// assign puts a symbol, or "" for none, among those with a meaning. It loses any other meaning.
func (s symbols) assign(meaning string, index int, symbol string) {
	for _, others := range s {
		if i := slices.Index(others, symbol); i >= 0 {
			others[i] = ""
		}
	}
	for len(s[meaning]) <= index {
		s[meaning] = append(s[meaning], "")
	}
	s[meaning][index] = symbol
}

// isUsual reports whether a symbol means the same in every file.
func isUsual(symbol string) bool { return symbol == anylot.Empty || symbol == anylot.Wall }

// symbolRows returns the rows that say what stands for an empty square, a wall and the exit.
func (s *Screen) symbolRows(squares []field) (rows []row) {
	words := slices.DeleteFunc(distinctWords(squares), isUsual)
	slices.Sort(words)
	stated := parseSymbols(s.chosen.Symbols)
	for _, kind := range []struct{ meaning, label, about string }{
		{"empty", "Empty", "What stands for an empty square. A dot always does."},
		{"wall", "Wall", "What stands for a wall. A # always does."},
		{"exit", "Exit mark", "What stands beside the grid to mark the exit."},
	} {
		count := max(len(stated[kind.meaning]), 1)
		if s.preview.board == nil && kind.meaning != "exit" { // a second symbol may be what is missing
			count = len(stated[kind.meaning]) + 1
		}
		for i := range count {
			r := row{label: kind.label, about: kind.about, current: stated.at(kind.meaning, i)}
			r.values = append([]value{{"", "as usual"}}, valuesOf(words...)...)
			if i > 0 {
				r.label += " " + strconv.Itoa(i+1)
				r.values[0].label = "no other"
			}
			if kind.meaning == "empty" {
				r.values = append(r.values, value{"space", "a space"})
			}
			r.fields = withWord(squares, r.current)
			r.with = func(r reading, symbol string) reading {
				changed := parseSymbols(r.Symbols)
				changed.assign(kind.meaning, i, symbol)
				r.Symbols = changed.String()
				return r
			}
			rows = append(rows, r)
		}
	}
	return rows
}

// gridPlayerRow offers the symbols that fill enough squares to be a vehicle, and have no other meaning.
func (s *Screen) gridPlayerRow(squares []field) row {
	stated := parseSymbols(s.chosen.Symbols)
	taken := slices.Concat(stated["empty"], stated["wall"], stated["exit"])
	names := slices.DeleteFunc(distinctWords(squares), func(symbol string) bool {
		length := len(withWord(squares, symbol))
		return isUsual(symbol) || slices.Contains(taken, symbol) || length < 2 || length >= anylot.MaxSide
	})
	slices.Sort(names)
	r := s.playerRow(names, squares)
	if symbol := stated.at("player", 0); symbol != "" && s.chosen.Player == "" {
		r.current, r.values, r.fields = symbol, valuesOf(names...), withWord(squares, symbol)
	}
	r.with = withPlayerSymbol
	return r
}

// withPlayerSymbol names the player's car in a grid. A symbol such as @ is no name, so it is given as a symbol.
func withPlayerSymbol(r reading, symbol string) reading {
	changed := parseSymbols(r.Symbols)
	delete(changed, "player")
	r.Player, r.Exit = symbol, ""
	if strings.ContainsFunc(symbol, func(c rune) bool { return c > unicode.MaxASCII || !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
		changed.assign("player", 0, symbol)
		r.Player = ""
	}
	r.Symbols = changed.String()
	return r
}
