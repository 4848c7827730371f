package convert

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/levels"
)

// cases write one case of each puzzle's contest.
var cases = map[string]func(game.Position) (text, lost string, err error){
	lot.Name:     lotCase,
	knights.Name: knightsCase,
	garden.Name:  gardenCase,
}

// A contest is the input of the first puzzle that it is given. Two of the
// three start with their number of cases, so those are held back.
type contest struct {
	puzzle string
	held   strings.Builder
	count  int
}

func (c *contest) Add(l levels.Level) (text, lost string, err error) {
	puzzle := l.Position.Puzzle()
	if c.puzzle != "" && puzzle != c.puzzle {
		return "", "", fmt.Errorf("a contest has one puzzle, and this one's is the %s", c.puzzle)
	}
	text, lost, err = cases[puzzle](l.Position)
	if err != nil {
		return "", "", err
	}
	c.puzzle = puzzle
	c.count++
	if puzzle == lot.Name {
		return text, lost, nil
	}
	c.held.WriteString(text)
	return "", lost, nil
}

func (c *contest) Close() string {
	switch c.puzzle {
	case "":
		return ""
	case lot.Name:
		return "0\n"
	}
	return strconv.Itoa(c.count) + "\n" + c.held.String()
}

func lotCase(p game.Position) (text, lost string, err error) {
	l := anylot.Of(p)
	if _, ok := l.Classic(); !ok {
		return "", "", errors.New("the contest has only classic lots: 6x6, with cars and trucks, and the exit on the right")
	}
	if l.Walls != (anylot.Squares{}) {
		return "", "", errors.New("the contest has no walls")
	}
	isOdd := func(v anylot.Vehicle) bool { return len(v.Name) > 1 || v.Name != strings.ToLower(v.Name) }
	if l.Vehicles[0].Name != "x" || slices.ContainsFunc(l.Vehicles, isOdd) {
		l, lost = l.Standard(), "the contest has x for the player and small letters for the rest, so the vehicles are renamed"
	}
	return fmt.Sprintf("%d\n%s\n", len(l.Vehicles), strings.Join(l.Drawn(), "\n")), lost, nil
}

func knightsCase(p game.Position) (text, lost string, err error) {
	return strings.ReplaceAll(levels.Format(levels.Level{Position: p}), ".", " "), "", nil
}

// gardenCase centres the garden on cell 0, where the ids are the cells' own numbers.
func gardenCase(p game.Position) (text, lost string, err error) {
	_, cells, _ := strings.Cut(p.Code(), ":")
	ids := make([]string, garden.Cells)
	for cell, letter := range cells {
		ids[letter-'a'] = strconv.Itoa(cell)
	}
	return strings.Join(ids, " ") + "\n", "", nil
}
