// Package line reads lots that are written on one line.
package line

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// shortestLine is the fewest characters that may be a damaged lot. A whole 3x3 is shorter.
const shortestLine = 16

// rowsApart spaces out a lot that is written row/row/row.
var rowsApart = strings.NewReplacer("/", " ", "…", "...")

func isGround(r rune) bool { return r == '.' || r == '-' || r == '_' || r == '#' }
func isSquare(r rune) bool { return scan.IsLetter(r) || isGround(r) }

// unnumbered strips the numbers that Fogleman's database has around a board.
func unnumbered(text string) string {
	text = scan.Bare(text)
	if rest := scan.TrimStart(text, scan.IsDigit); rest != "" && scan.IsApart(rune(rest[0])) {
		text = rest
	}
	if rest := scan.TrimEnd(text, scan.IsDigit); rest != "" && scan.IsApart(rune(rest[len(rest)-1])) {
		text = rest
	}
	return scan.Bare(text)
}

// FindDatabase recognises 36 squares with at most a number on each side. Files have millions of these:
//
//	60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332
func FindDatabase(s *draft.Source) (draft.Draft, draft.Match) {
	text := s.Line(0).Text
	if len(text) < lot.Cells || s.Option.Symbols.Stated() {
		return draft.Draft{}, draft.None
	}
	cells := unnumbered(text)
	if len(cells) != lot.Cells {
		return draft.Draft{}, draft.None
	}
	hasLetter := false
	for i := range len(cells) {
		c := rune(cells[i])
		if !isSquare(c) {
			return draft.Draft{}, draft.None
		}
		hasLetter = hasLetter || scan.IsLetter(c)
	}
	isComment := cells[0] == '#' && !isLotWord(cells)
	return draft.Draft{Cells: cells, Foreign: len(cells) != len(scan.Bare(text))}, draft.Sure.If(hasLetter && !isComment)
}

func sideOfSquare(cells int) int { return int(math.Sqrt(float64(cells))) }

func isSquareCount(cells int) bool {
	side := sideOfSquare(cells)
	return side*side == cells && side >= anylot.MinSide
}

// isLotWord reports whether a word is the squares of a lot, whole or damaged: all but two are ground or
// letters, and four letters in five recur beside or a row away, which those of a title or a hash do not.
func isLotWord(word string) bool {
	if len(word) < anylot.MinSide*anylot.MinSide || len(word) > 2*anylot.MaxSide*anylot.MaxSide {
		return false
	}
	reach := sideOfSquare(len(word)+2) + 1
	ground, named, joined, isUpper := 0, 0, 0, lotformat.IsUpperCase(word)
	for i := range len(word) {
		c := word[i]
		switch {
		case isGround(rune(c)), c == '0', c == '/', isUpper && scan.IsLower(rune(c)):
			ground++
		case scan.IsLetter(rune(c)), scan.IsDigit(rune(c)):
			named++
			if strings.IndexByte(word[max(0, i-reach):i], c) >= 0 || strings.IndexByte(word[i+1:min(len(word), i+reach+1)], c) >= 0 {
				joined++
			}
		}
	}
	isID := strings.ContainsFunc(word, scan.IsDigit) && !isSquareCount(len(word))
	hasVehicles := joined >= 2 && 5*joined >= 4*named
	isMostlySquares := ground > 0 && ground+named >= len(word)-2
	return !isID && hasVehicles && isMostlySquares
}

// Find recognises the other ways to put a lot on one line.
func Find(s *draft.Source) (draft.Draft, draft.Match) {
	l := s.Line(0)
	text := scan.WithoutNote(l.Text)
	if len(text) < anylot.MinSide*anylot.MinSide && s.Previous == nil {
		return draft.Draft{}, draft.None
	}
	if strings.ContainsAny(text, "/…") {
		text = rowsApart.Replace(text)
	}
	words := scan.Fields(text)
	if len(words) == 0 || l.IsComment() && !startsWithWall(words) {
		return draft.Draft{}, draft.None
	}
	for _, find := range []func(*draft.Source, []string) (draft.Draft, draft.Match){oneWord, squareWords, rowWords, cutShort} {
		if d, match := find(s, words); match != draft.None {
			return d, match
		}
	}
	return draft.Draft{}, draft.None
}

// startsWithWall tells a lot whose first square is a wall from a comment, and from a lot that is commented out.
func startsWithWall(words []string) bool {
	first := words[0]
	return len(first) >= shortestLine && isLotWord(first) && !isSquareCount(len(first)-1)
}

// oneWord recognises a lot that is the longest word on its line, among numbers or after a label:
//
//	Card 7: ....A...BBA.XX.CA....CDDE..FF.E..GGG 7 0.25
func oneWord(s *draft.Source, words []string) (draft.Draft, draft.Match) {
	at := slices.Index(words, slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) }))
	cells := lotformat.Translate(strings.Split(words[at], ""), s.Option.Symbols)
	others := slices.Delete(slices.Clone(words), at, at+1)
	isLot := isLotWord(strings.ReplaceAll(strings.Join(cells, ""), lotformat.MarkedPlayer, "X"))
	if !isLot || slices.ContainsFunc(others, isLotWord) {
		return draft.Draft{}, draft.None
	}
	d := draft.Draft{Read: squaresReader(cells, s.Option.Symbols), Foreign: len(others) > 0}
	if from := slices.IndexFunc(words[:at], func(word string) bool { return !scan.IsFigure(word) }); from >= 0 {
		d.Name = display.Text(strings.TrimRight(strings.Join(words[from:at], " "), " :=-"))
	}
	isAlone, isWhole := scan.Every(others, scan.IsFigure), isSquareCount(len(cells))
	isLongWord := len(cells) >= shortestLine && !scan.IsNumber(words[at])
	mayBeRow := isWhole && len(cells) <= anylot.MaxSide+2
	switch {
	case slices.ContainsFunc(words[at+1:], isFuel):
		d.Read = draft.Refuse(draft.FaultAt(s.Line(0), lotformat.NoFuel))
		return d, draft.Sure
	case !isAlone && (!isWhole || slices.ContainsFunc(others, isWeighty)):
		return draft.Draft{}, draft.None
	case isLongWord && !mayBeRow:
		return d, max(draft.Likely, draft.Sure.If(isWhole))
	}
	// Only a good lot stands out from a word, a number or the row of a wide grid.
	isGood := isAlone && d.IsGood(s.Context)
	return d, max(draft.Sure.If(isGood), draft.Possible.If(isLongWord))
}

// isFuel recognises a limit on a vehicle's moves, such as B4.
func isFuel(word string) bool {
	return len(word) <= 4 && scan.IsUpper(rune(word[0])) && scan.IsNumber(word[1:])
}

// isWeighty reports whether a word may not be passed over beside a board, since it may be about the lot or a part of it.
func isWeighty(word string) bool {
	first := strings.ToLower(word[:len(word)-len(scan.TrimStart(word, scan.IsLetter))])
	isPart := strings.Contains(word, "..") || strings.Contains(word, "ooo") || strings.Contains(word, "--")
	return isPart || slices.Contains([]string{"left", "up", "down", "top", "bottom", "exit", "player", "size"}, first)
}

// squareWords recognises a lot whose squares are set apart, as in a flat array: 0,0,2,0,1,1,2,0,…
func squareWords(s *draft.Source, words []string) (draft.Draft, draft.Match) {
	if len(words) < shortestLine || !isSquareCount(len(words)) {
		return draft.Draft{}, draft.None
	}
	cells := lotformat.Translate(words, s.Option.Symbols)
	picture := lotformat.Picture{Rows: slices.Collect(slices.Chunk(cells, sideOfSquare(len(cells)))), Symbols: s.Option.Symbols}
	return draft.Draft{Read: squaresReader(cells, s.Option.Symbols)}, draft.Sure.If(picture.IsSound())
}

// rowWords recognises a lot with a word for each row, such as aab/x.b/x.., or one that spaces have broken up.
func rowWords(s *draft.Source, words []string) (draft.Draft, draft.Match) {
	d := draft.Draft{}
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		isFigure := scan.IsFigure(word) && !scan.Every(words, scan.IsFigure)
		d.Foreign = d.Foreign || isFigure
		return isFigure
	})
	picture := lotformat.Picture{Symbols: s.Option.Symbols}
	for _, word := range words[:min(len(words), 2*anylot.MaxSide)] {
		picture.Rows = append(picture.Rows, lotformat.Translate(strings.Split(word, ""), s.Option.Symbols))
	}
	d.Read = picture.Read
	if len(words) >= anylot.MinSide && picture.IsSound() {
		return d, draft.Sure
	}
	if cells := strings.Join(words, ""); len(cells) < shortestLine || !isLotWord(cells) {
		return draft.Draft{}, draft.None
	}
	if slices.ContainsFunc(words, func(word string) bool { return len(word) != len(words[0]) }) || len(words) < anylot.MinSide {
		d.Read = draft.Refuse(draft.FaultAt(s.Line(0), "this looks like a lot, but its squares must be one word, with nothing but numbers or a # note beside it"))
	}
	return d, draft.Possible
}

// cutShort recognises what is left of a database's line, such as "08 BBoo", after a whole one.
func cutShort(s *draft.Source, words []string) (draft.Draft, draft.Match) {
	isCut := s.Previous == lotformat.Puzzle && len(words) == 2 && scan.IsNumber(words[0]) && !s.Line(0).Apart()
	if !isCut || !scan.All(words[1], isSquare) || !lotformat.IsUpperCase(words[1]) {
		return draft.Draft{}, draft.None
	}
	return draft.Draft{Cells: words[1], Foreign: true}, draft.Possible
}

// squaresReader folds a lot's squares into rows: by a stated size, or else into a square.
func squaresReader(cells []string, symbols draft.Symbols) func(draft.Context) (draft.Result, error) {
	return func(c draft.Context) (draft.Result, error) {
		side := sideOfSquare(len(cells))
		for _, size := range append(c.Sizes(), draft.Size{Rows: side, Cols: side}) {
			if size.Rows*size.Cols != len(cells) || size.Cols == 0 {
				continue
			}
			p := lotformat.Picture{Rows: slices.Collect(slices.Chunk(cells, size.Cols)), Symbols: symbols}
			if size != lotformat.Classic && !slices.Contains(c.Sizes(), size) {
				p.Notes = []string{fmt.Sprintf("the %d squares are a %s lot", len(cells), size)}
			}
			return p.Read(c)
		}
		return draft.Result{}, fmt.Errorf("the board has %d squares, but a lot is 6x6 and has 36, unless it is another square or its size is stated", len(cells))
	}
}
