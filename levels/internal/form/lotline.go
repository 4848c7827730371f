package form

import (
	"fmt"
	"math"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// shortestLine is the fewest characters that may be a damaged lot. A whole 3x3 is shorter.
const shortestLine = 16

const noFuel = "fuel limits are not supported: remove them to play the lot without"

var (
	// rowsApart spaces out a lot that is written row/row/row.
	rowsApart = strings.NewReplacer("/", " ", "…", "...")
	figure    = regexp.MustCompile(`^[-+]?\d+(\.\d+)?$`)
	fuel      = regexp.MustCompile(`^[A-Z]\d{1,3}$`)
	// weighty are the words that may not be passed over beside a board.
	weighty = regexp.MustCompile(`(?i)^(left|up|down|top|bottom|exit|player|size)\b|\.\.|ooo|--`)
)

func isFigure(word string) bool { return figure.MatchString(word) }

// withoutNote cuts a comment from the end of a line.
func withoutNote(text string) string {
	for _, sign := range []string{" # ", "\t# ", " //", "\t//"} {
		text, _, _ = strings.Cut(text, sign)
	}
	return text
}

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

// databaseLine recognises 36 squares with at most a number on each side. Files have millions of these.
func databaseLine(l scan.Line) (draft, bool) {
	if len(l.Text) < lot.Cells {
		return draft{}, false
	}
	cells := unnumbered(l.Text)
	if len(cells) != lot.Cells {
		return draft{}, false
	}
	hasLetter := false
	for i := range len(cells) {
		c := rune(cells[i])
		if !isSquare(c) {
			return draft{}, false
		}
		hasLetter = hasLetter || scan.IsLetter(c)
	}
	return draft{form: lotForm{}, cells: cells, at: l}, hasLetter
}

func sideOfSquare(cells int) int { return int(math.Sqrt(float64(cells))) }

func isSquareCount(cells int) bool {
	side := sideOfSquare(cells)
	return side*side == cells && side >= anylot.MinSide
}

// isLotWord reports whether a word is the squares of a lot, whole or damaged:
// nearly all ground and repeated letters, which the words of a title are not.
func isLotWord(word string) bool {
	if len(word) < anylot.MinSide*anylot.MinSide {
		return false
	}
	side := sideOfSquare(len(word) + 2)
	ground, named, joined, isUpper := 0, 0, 0, isUpperCase(word)
	for i := range len(word) {
		c := word[i]
		switch {
		case isGround(rune(c)), c == '0', c == '/', c == 'o' && isUpper:
			ground++
		case scan.IsLetter(rune(c)), scan.IsDigit(rune(c)):
			named++
			if strings.IndexByte(word[max(0, i-side-1):i], c) >= 0 || strings.IndexByte(word[i+1:min(len(word), i+side+2)], c) >= 0 {
				joined++
			}
		}
	}
	if strings.ContainsFunc(word, scan.IsDigit) && !isSquareCount(len(word)) { // an id or a hash
		return false
	}
	return ground > 0 && joined >= 2 && 5*joined >= 4*named && ground+named >= len(word)-2
}

func (f lotForm) oneLine(l scan.Line) (draft, bool) {
	if len(l.Text) < anylot.MinSide*anylot.MinSide {
		return draft{}, false
	}
	words := scan.Fields(rowsApart.Replace(withoutNote(l.Text)))
	for _, read := range []func(scan.Line, []string) (draft, bool){oneWord, squareWords, rowWords} {
		if d, ok := read(l, words); ok {
			return d, true
		}
	}
	return draft{}, false
}

// oneWord recognises a lot that is the longest word on its line.
func oneWord(l scan.Line, words []string) (draft, bool) {
	if len(words) == 0 {
		return draft{}, false
	}
	cells := slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) })
	at := slices.Index(words, cells)
	if !isLotWord(cells) || slices.ContainsFunc(slices.Concat(words[:at], words[at+1:]), isLotWord) {
		return draft{}, false
	}
	d := draft{form: lotForm{}, at: l, read: squaresReader(cells)}
	isAlone := true
	for i, word := range words {
		switch {
		case i == at || isFigure(word):
		case i > at && fuel.MatchString(word):
			d.fault = noFuel
		case weighty.MatchString(word) || !isSquareCount(len(cells)):
			return draft{}, false
		default:
			isAlone, d.foreign = false, true
		}
	}
	if from := slices.IndexFunc(words[:at], func(word string) bool { return !isFigure(word) }); from >= 0 {
		d.name = display.Text(strings.TrimRight(strings.Join(words[from:at], " "), " :=-"))
	}
	if len(cells) < shortestLine || scan.IsNumber(cells) { // only a good lot stands out from a word or a number
		return d, isAlone && d.isGood(new(Hints))
	}
	return d, true
}

// squareWords recognises a lot whose squares are set apart, as in a flat array.
func squareWords(l scan.Line, words []string) (draft, bool) {
	side := sideOfSquare(len(words))
	if len(words) < shortestLine || !isSquareCount(len(words)) || !isSound(slices.Collect(slices.Chunk(words, side))) {
		return draft{}, false
	}
	return draft{form: lotForm{}, at: l, read: func(h *Hints) (Reading, error) { return readSquares(words, h) }}, true
}

// rowWords recognises a lot with a word for each row, or one that is badly damaged.
func rowWords(l scan.Line, _ []string) (draft, bool) {
	words := scan.Fields(rowsApart.Replace(unnumbered(withoutNote(l.Text))))
	var rows [][]string
	for _, word := range words[:min(len(words), 2*anylot.MaxSide)] {
		rows = append(rows, strings.Split(word, ""))
	}
	if len(rows) >= anylot.MinSide && len(rows[0]) >= anylot.MinSide && len(rows[0]) != lot.Side && isSound(rows) {
		return draft{form: lotForm{}, at: l, read: picture{rows: rows}.read}, true
	}
	words = slices.DeleteFunc(words, func(word string) bool { return len(word) != lot.Side && len(word) > 2 && isRule(word) })
	cells := strings.Join(words, "")
	if len(words) >= 3 && len(words[0]) != len(words[1]) && scan.IsLetters(cells) && !isUpperCase(cells) {
		return draft{}, false // a sentence
	}
	// The line is drawn a little under half, to catch badly damaged boards.
	if n := scan.Width(cells); n < shortestLine || scan.Count(cells, isSquare) < n*3/4 || !strings.ContainsFunc(cells, scan.IsLetter) ||
		explained(cells, cells[lot.Side:]) < n*9/20 {
		return draft{}, false
	}
	d := draft{form: lotForm{}, cells: cells, at: l}
	switch {
	case slices.ContainsFunc(words, func(word string) bool { return len(word) != len(words[0]) }):
		d.fault = "this looks like a lot, but its squares must be one word, with nothing but numbers or a # note beside it"
	case len(words[0]) == lot.Side && len(words) != lot.Side:
		d.read = picture{rows: rows}.read
	}
	return d, true
}

// sizedLine reads a line that only its stated size shows to be a lot, since it is so short.
func (r *Reader) sizedLine(l scan.Line) (draft, bool) {
	cells := unnumbered(l.Text)
	fits := func(size Size) bool { return size.Rows*size.Cols == len(cells) }
	if len(cells) >= shortestLine || !slices.ContainsFunc(r.hints.sizes(), fits) || !isLotWord(cells) {
		return draft{}, false
	}
	r.lines.Take(l)
	return draft{form: lotForm{}, at: l, read: squaresReader(cells)}, true
}

func squaresReader(cells string) func(*Hints) (Reading, error) {
	return func(h *Hints) (Reading, error) { return readSquares(strings.Split(cells, ""), h) }
}

// readSquares folds a lot's squares into rows: by a stated size, or else into a square.
func readSquares(cells []string, h *Hints) (Reading, error) {
	side := sideOfSquare(len(cells))
	for _, size := range append(h.sizes(), Size{side, side}) {
		if size.Rows*size.Cols != len(cells) || size.Cols == 0 {
			continue
		}
		p := picture{rows: slices.Collect(slices.Chunk(cells, size.Cols))}
		if size != classicSize && !slices.Contains(h.sizes(), size) {
			p.how = []string{fmt.Sprintf("the %d squares are a %s lot", len(cells), size)}
		}
		return p.read(h)
	}
	return Reading{}, fmt.Errorf("the board has %d squares, but a lot is 6x6 and has 36, unless it is another square or its size is stated", len(cells))
}

// link recognises a lot inside a web address: as its fragment, or as a part of its path or query.
func link(l scan.Line) (draft, bool) {
	for _, word := range scan.Fields(l.Text) {
		_, path, _ := strings.Cut(word, "://")
		if decoded, err := url.PathUnescape(path); err == nil {
			path = decoded
		}
		_, fragment, _ := strings.Cut(path, "#")
		fragment, _, _ = strings.Cut(fragment, "/")
		for i, cells := range append([]string{fragment}, strings.FieldsFunc(path, scan.OneOf("/?&=:()<>"))...) {
			isLong := len(cells) >= lot.Cells-lot.Side || len(cells) >= shortestLine && (i == 0 || isSquareCount(len(cells)))
			if isLong && isLotWord(cells) && strings.ContainsFunc(cells, scan.IsLetter) {
				return draft{form: lotForm{}, at: l, read: squaresReader(cells), foreign: true}, true
			}
		}
	}
	return draft{}, false
}
