package lot

import (
	"errors"
	"fmt"
	"math/bits"
	"unicode/utf8"

	"budge/game"
)

// This file has the conventions by which the 36 squares of a classic code say who the player is.

var errNoPlayer = errors.New(
	"there is no player's car: letter it x, or name it with a `player: Q` line above it or with --player Q")

func isLetter(c byte) bool  { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func otherCase(c byte) byte { return c ^ 0x20 }

// A lettering holds the squares under each letter, indexed from 'A'.
type lettering ['z' - 'A' + 1]uint64

func (l Lot) lettering() (letters lettering) {
	for _, v := range l.Vehicles {
		letters[v.Name[0]-'A'] = l.Squares(v)[0]
	}
	return letters
}

func (l *lettering) of(letter byte) uint64 { return l[letter-'A'] }

// upper reports whether the vehicles are in upper case. The letters o and x
// have no vote, because their meaning is what is being decided.
func (l *lettering) upper() bool {
	var upper, lower uint64
	for c := byte('A'); c <= 'Z'; c++ {
		upper |= l.of(c)
		if c != 'O' && c != 'X' {
			lower |= l.of(otherCase(c))
		}
	}
	return upper != 0 && bits.OnesCount64(upper) >= bits.OnesCount64(lower)
}

func (l *lettering) acrossThirdRow(letter byte) bool {
	const thirdRow = (1<<Side - 1) << (2 * Side)
	return bits.OnesCount64(l.of(letter)) >= 2 && l.of(letter)&^thirdRow == 0
}

// fogleman reports whether the letters follow Michael Fogleman's database,
// where A is the player and x a wall.
func (l *lettering) fogleman() bool { return l.acrossThirdRow('A') && l.of('X') == 0 && l.upper() }

// player returns the letter that convention gives the player, or 0 if there
// is none or more than one.
func (l *lettering) player() byte {
	switch big, small := l.of('X') != 0, l.of('x') != 0; {
	case l.fogleman():
		return 'A'
	case big && small && l.upper():
		return 0
	case small:
		return 'x'
	case big:
		return 'X'
	}
	var found byte
	for _, letter := range []byte("RrP") {
		if l.acrossThirdRow(letter) {
			if found != 0 {
				return 0
			}
			found = letter
		}
	}
	return found
}

// Parse reads the 36 cells of a lot, row by row. The player is the vehicle with
// the given letter or, if that is 0, the one that convention points to:
//
//   - x or X;
//   - but A, if it lies across the third row among upper-case vehicles and
//     there is no X; x is then a wall;
//   - failing those, an R, r or P across the third row.
//
// An empty square is '.', '-', '_' or, among upper-case vehicles, 'o'. A wall is '#'.
func Parse(cells string, player byte) (game.Position, error) {
	if n := utf8.RuneCountInString(cells); n != Cells {
		return nil, fmt.Errorf("the board has %d squares, but a lot is 6x6 and has 36", n)
	}
	var letters lettering
	var walls uint64
	for i := range Cells {
		switch c := cells[i]; {
		case isLetter(c):
			letters[c-'A'] |= 1 << i
		case c == '#':
			walls |= 1 << i
		case c != '.' && c != '-' && c != '_':
			return nil, notASquare(i, cells[i:])
		}
	}
	if letters.of('o') != 0 && letters.upper() {
		letters['o'-'A'] = 0
	}
	player, err := letters.choose(player)
	if err != nil {
		return nil, err
	}
	if player != 'x' && letters.of('x') != 0 && letters.fogleman() {
		walls |= letters.of('x')
		letters['x'-'A'] = 0
	}

	l := Lot{Rows: Side, Cols: Side, Walls: Squares{walls}, Vehicles: new(room)[:1]}
	for i, squares := range &letters {
		if squares == 0 {
			continue
		}
		v := &l.Vehicles[0]
		if byte('A'+i) != player {
			l.Vehicles = append(l.Vehicles, Vehicle{})
			v = &l.Vehicles[len(l.Vehicles)-1]
		}
		if err := v.cover(byte('A'+i), squares); err != nil {
			return nil, err
		}
		if l.Vehicles[0].Down {
			return nil, game.FaultAt(l.First(*v), fmt.Sprintf("the player's car must lie across, but %c lies down", player))
		}
	}
	return l.pack(), nil
}

// choose returns the player's letter, given the one that was named, if any.
func (l *lettering) choose(named byte) (byte, error) {
	switch {
	case named == 0:
		if found := l.player(); found != 0 {
			return found, nil
		}
		return 0, errNoPlayer
	case isLetter(named) && l.of(named) != 0:
		return named, nil
	case isLetter(named) && l.of(otherCase(named)) != 0:
		return otherCase(named), nil
	}
	return 0, fmt.Errorf("the player's car is named %c, but no vehicle has that letter", named)
}

// cover makes v the vehicle on exactly the given squares of a classic lot.
func (v *Vehicle) cover(letter byte, squares uint64) error {
	const firstRow, firstColumn = 1<<Side - 1, (1<<Cells - 1) / (1<<Side - 1)
	first := bits.TrailingZeros64(squares)
	v.Name, v.Row, v.Col = string([]byte{letter}), first/Side, first%Side
	v.Length, v.Down = bits.OnesCount64(squares), squares>>first&2 == 0
	straight := (1<<v.Length - 1) << first & uint64(firstRow<<(v.Row*Side))
	if v.Down {
		straight = (firstColumn & (1<<(v.Length*Side) - 1)) << first
	}
	var fault string
	switch {
	case v.Length == 1:
		fault = "has only one square: a car has 2 and a truck 3, and a wall is #"
	case squares != straight:
		fault = "is not straight: its squares must lie side by side in one row or column"
	case v.Length > 3:
		fault = fmt.Sprintf("is %d squares long: a car has 2 and a truck 3", v.Length)
	default:
		return nil
	}
	if letter|0x20 == 'o' {
		fault += " (o is an empty square only in lower case among upper-case vehicles; . always is)"
	}
	return game.FaultAt(bits.Len64(squares)-1, fmt.Sprintf("vehicle %c %s", letter, fault))
}
