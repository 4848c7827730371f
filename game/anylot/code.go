package anylot

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/lot"
)

// Code returns the lot in one word: its rows, then the player unless that is x,
// then the exit unless that is right. A classic lot has its classic code.
func (p Position) Code() string { return p.lot().code() }

// Key returns the code of the lot with standard letters.
func (p Position) Key() string { return p.lot().Standard().code() }

func (l Lot) code() string {
	if classic, ok := l.Classic(); ok {
		return classic.Code()
	}
	code := lot.Name + ":" + strings.Join(l.Drawn(), "/")
	if player := l.letters()[0]; player != 'x' {
		code += ":" + string(rune(player))
	}
	if l.Exit != Right {
		code += ":" + l.Exit.String()
	}
	return code
}

// Drawn returns the rows of a valid lot, with a letter for each vehicle, . and #.
func (l Lot) Drawn() []string {
	cells := bytes.Repeat([]byte{'.'}, l.Rows*l.Cols)
	for cell := range l.Walls.All() {
		cells[cell] = '#'
	}
	for i, letter := range l.letters() {
		for cell := range l.Squares(l.Vehicles[i]).All() {
			cells[cell] = letter
		}
	}
	var rows []string
	for row := range slices.Chunk(cells, l.Cols) {
		rows = append(rows, string(row))
	}
	return rows
}

// ParseCode reads what follows "lot:" in a code whose rows are set apart by slashes.
func ParseCode(text string) (game.Position, error) {
	parts := strings.SplitN(text, ":", 4)
	player, exit, suffixes := "x", Right, parts[1:]
	if len(suffixes) > 0 && len(suffixes[0]) == 1 {
		player, suffixes = suffixes[0], suffixes[1:]
	}
	if len(suffixes) > 0 {
		var ok bool
		exit, ok = ParseExit(suffixes[0])
		if !ok || len(suffixes) > 1 {
			return nil, errors.New("after its rows, a code may name the player's letter and then the exit: right, left, up or down")
		}
	}
	grid, err := gridOf(strings.Split(parts[0], "/"))
	if err != nil {
		return nil, err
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

func gridOf(rows []string) ([][]string, error) {
	if err := CheckSize(len(rows), len(rows[0])); err != nil {
		return nil, err
	}
	grid := make([][]string, len(rows))
	for y, row := range rows {
		grid[y] = strings.Split(row, "")
		for x, square := range grid[y] {
			if square != Empty && square != Wall && !IsName(square) {
				return nil, game.FaultAt(y*len(grid[0])+x,
					fmt.Sprintf("%q is not a square: use a letter for a vehicle, . for empty and # for a wall", square))
			}
		}
	}
	return grid, nil
}
