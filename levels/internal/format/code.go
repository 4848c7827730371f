package format

import (
	"errors"
	"strings"
	"sync"

	"budge/game"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/gardenformat"
	"budge/levels/internal/scan"
)

// noHints is the context of a board that stands alone.
var noHints = draft.Context{Hints: new(draft.Hints)}

// ParseCode reads a position from its code.
func ParseCode(code string) (game.Position, error) {
	prefix, cells, _ := strings.Cut(code, ":")
	puzzle := puzzleNamed(prefix)
	if puzzle == nil {
		return nil, errors.New(howCodesStart())
	}
	result, err := puzzle.Parse(cells, noHints)
	return result.Position, err
}

func howCodesStart() string {
	var names []string
	for _, p := range puzzles {
		names = append(names, p.Name)
	}
	return "a code starts with " + strings.Join(names, " or ") + ", and a colon"
}

// The lengths that tell a code from a title such as "Lot: easy" or "Author: somebody".
const (
	shortestCells = 9  // a 3x3 lot
	longestWord   = 15 // of a title
)

// findCode recognises a code. Any label may come before it, and numbers or a comment after:
//
//	Try knights:1011001.11101110100100000 7 # from the contest
func findCode(s *draft.Source) (draft.Draft, draft.Match) {
	l := s.Line(0)
	switch {
	case l.IsComment():
		return draft.Draft{}, draft.None
	case strings.IndexByte(l.Text, ':') < 0:
		return findColonless(l)
	}
	refuse := func(match draft.Match, format string, details ...any) (draft.Draft, draft.Match) {
		return draft.Draft{Read: draft.Refuse(draft.FaultAt(l, format, details...))}, match
	}
	words := scan.Fields(scan.WithoutNote(l.Text))
	for i, word := range words {
		prefix, cells, hasColon := strings.Cut(word, ":")
		puzzle, after := puzzleNamed(prefix), words[i+1:]
		isSpaced := hasColon && cells == "" && len(after) == 1 // as in "lot: aa...b"
		if isSpaced && puzzle != nil && isCells(after[0]) {
			cells, after = after[0], nil
		}
		hasWordsAfter := len(after) > 0 && after[0][0] != '#'
		switch {
		case cells == "" || cells[0] == '/': // a title, or a web address
		case puzzle == nil && len(cells) > longestWord+3 && scan.IsLetters(prefix):
			return refuse(draft.Likely, "%.20q is not a puzzle: %s", prefix, howCodesStart())
		case puzzle == nil:
		case hasWordsAfter && (len(cells) < shortestCells || !scan.Every(after, scan.IsFigure)):
			return refuse(draft.Sure, "a code is one word, and the last on its line")
		default:
			isBare := len(words) == 1 || !scan.IsFigure(words[0]) && !scan.IsFigure(words[len(words)-1])
			return draft.Draft{Puzzle: puzzle, Cells: cells, Foreign: !isBare}, draft.Sure
		}
	}
	return draft.Draft{}, draft.None
}

func isCells(word string) bool {
	return len(word) > longestWord || len(word) >= shortestCells && !scan.IsLetters(word)
}

// findColonless refuses a code such as "garden bicdefghjaklmnopqrs".
func findColonless(l scan.Line) (draft.Draft, draft.Match) {
	for _, p := range puzzles {
		if len(l.Text) <= len(p.Name) || !strings.EqualFold(l.Text[:len(p.Name)], p.Name) {
			continue
		}
		if _, err := p.Parse(scan.Bare(l.Text[len(p.Name):]), noHints); err == nil {
			return draft.Draft{Read: draft.Refuse(draft.FaultAt(l, "this code has lost the colon after %s", p.Name))}, draft.Sure
		}
	}
	return draft.Draft{}, draft.None
}

// lineTable is shared, since the formats of one line remember nothing.
var lineTable = sync.OnceValue(func() []format { return tableOf(oneLine) })

func findOnLine(text string, c draft.Context) found {
	return find(lineTable(), &draft.Source{Context: c, Lines: scan.Of([]string{text})}, 0)
}

// ReadLine reads a level again from its [Level.Lone] line.
func ReadLine(l scan.Line, h *draft.Hints) (draft.Result, *draft.Fault) {
	level := Level{Context: draft.Context{Hints: h}}
	level.found = findOnLine(l.Text, level.Context)
	level.Start = l
	result, fault := level.Result()
	if fault != nil {
		fault.At = l
	}
	return result, fault
}

// IsBoard reports whether a source that is not a file is a board itself.
func IsBoard(source string) bool {
	prefix, _, hasColon := strings.Cut(source, ":")
	isJSON := strings.HasPrefix(source, "{") || strings.HasPrefix(source, "[[") || strings.HasPrefix(source, "[{")
	isCode := hasColon && puzzleNamed(prefix) != nil
	if isCode || isJSON || strings.Contains(source, "\n") || gardenformat.HasIDs(source) {
		return true
	}
	return strings.TrimSpace(source) != "" && findOnLine(source, noHints).match != draft.None
}

// Draw writes a position as the lines of a pack, which read back as the same position.
func Draw(p game.Position) string {
	return puzzleNamed(p.Puzzle()).Draw(p, func(text string, p game.Position) bool {
		var results []draft.Result
		for level, fault := range Read(strings.NewReader(text), Options{}) {
			if fault != nil {
				return false
			}
			result, _ := level.Result()
			results = append(results, result)
		}
		return len(results) == 1 && results[0].Position == p && results[0].Inferred == ""
	})
}
