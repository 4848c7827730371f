// Package format finds the levels in a text.
//
// A format is a row of [newTable]: a function that says how well the lines ahead
// fit it. No format knows of another. The reader takes the first that is sure, or
// else the best match, so that a damaged board costs one level and gets an error
// about its own puzzle. It then accounts for every line that the format did not
// use: see account.go.
package format

import (
	"slices"
	"strings"

	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/gardenformat"
	"budge/levels/internal/format/knightsformat"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/format/lotformat/grid"
	"budge/levels/internal/format/lotformat/json"
	"budge/levels/internal/format/lotformat/line"
	"budge/levels/internal/format/lotformat/list"
	"budge/levels/internal/scan"
)

// puzzles are in the order that messages name them.
var puzzles = []*draft.Puzzle{lotformat.Puzzle, knightsformat.Puzzle, gardenformat.Puzzle}

// resemblances say whether a line that no format took could be a part of a board.
var resemblances = []func(l scan.Line) bool{grid.Resembles, list.Resembles, line.Resembles}

// A format is one way to write a puzzle.
type format struct {
	puzzle *draft.Puzzle // nil if each draft says
	find   func(*draft.Source) (draft.Draft, draft.Match)
	traits trait
}

type trait int

const (
	oneLine trait = 1 << iota // it looks at one line only
	inPacks                   // the built-in packs use it
	nested                    // it may hold the other formats, and have lines of any length
)

// newTable returns the formats, from those that are hardest to mistake. Some
// remember how a file's earlier levels were read, so each file has its own table.
func newTable() []format {
	lists := list.New()
	return []format{
		{lotformat.Puzzle, lists.FindResumed, 0},
		{lotformat.Puzzle, line.FindDatabase, oneLine},
		{lotformat.Puzzle, grid.FindClassic, inPacks},
		{nil, json.New().Find, nested},
		{nil, findCode, oneLine | inPacks},
		{lotformat.Puzzle, lists.FindHeaded, 0},
		{gardenformat.Puzzle, gardenformat.FindIDs, 0},
		{gardenformat.Puzzle, gardenformat.FindPicture, inPacks},
		{gardenformat.Puzzle, gardenformat.FindLine, oneLine},
		{knightsformat.Puzzle, knightsformat.FindRows, inPacks},
		{knightsformat.Puzzle, knightsformat.FindLine, oneLine},
		{lotformat.Puzzle, grid.FindFramed, 0},
		{lotformat.Puzzle, grid.FindBlanked, 0},
		{lotformat.Puzzle, grid.FindRows, inPacks},
		{lotformat.Puzzle, lists.FindRows, 0},
		{lotformat.Puzzle, line.FindLink, oneLine},
		{lotformat.Puzzle, line.Find, oneLine},
		{lotformat.Puzzle, lists.FindLoose, 0},
		{lotformat.Puzzle, grid.FindStrange, 0},
	}
}

// tableOf returns the formats that have a trait.
func tableOf(t trait) []format {
	return slices.DeleteFunc(newTable(), func(f format) bool { return f.traits&t == 0 })
}

// A found is the draft of the format that fits best.
type found struct {
	draft.Draft
	match  draft.Match
	format int // its index in the table
}

// find offers the lines ahead to the formats of a table that lack a trait.
func find(table []format, s *draft.Source, without trait) (best found) {
	isLong := len(s.Line(0).Text) > scan.MaxLine
	for i, f := range table {
		if f.traits&without != 0 || isLong && f.traits&nested == 0 {
			continue
		}
		d, match := f.find(s)
		// Of two damaged boards, the file's own puzzle is the likelier.
		isTie := match == best.match && match > draft.None
		isFamiliar := isTie && f.puzzle == s.Previous && best.Puzzle != s.Previous
		if match > best.match || isFamiliar {
			best = found{d, match, i}
			if f.puzzle != nil {
				best.Puzzle = f.puzzle
			}
		}
		if match == draft.Sure {
			break
		}
	}
	return best
}

func puzzleNamed(name string) *draft.Puzzle {
	for _, p := range puzzles {
		if strings.EqualFold(p.Name, name) {
			return p
		}
	}
	return nil
}
