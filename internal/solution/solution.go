// Package solution reads lines of moves as people and other programs write them. It is the one
// reader of moves, for every command, prompt and paste.
package solution

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/garden"
	"budge/game/lot"
	"budge/internal/prose"
)

// Read returns the moves in a text that is played from a position, if all are readable and legal.
//
// A slide in the lot may be written B-1, B -1, BL1, B left 1 or B left, and the last may
// drive the car past the edge. Brackets, quotes, the moves' numbers, comments
// and a header such as car,move are passed over. A count in front must agree with the moves.
func Read(p game.Position, text string) (moves []game.Move, err error) {
	all, count := split(p, text)
	for _, written := range all {
		m, err := written.in(p)
		next := p
		switch {
		case p.Solved():
			err = game.ErrSolved
		case err == nil:
			next, err = p.Apply(m)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d (%.20s): %w", len(moves)+1, written.text, err)
		}
		moves, p = append(moves, m), next
	}
	if count > 0 && count != len(moves) && !p.Solved() { // a win is whole, however its writer counts
		return nil, fmt.Errorf("it starts with the count %d, but has %s", count, prose.Moves(len(moves)))
	}
	return moves, nil
}

// Play plays what [Read] finds in a text, and returns the number of moves. With an error, none is played.
//
// If the moves win only with the letters that Fogleman's solver gives a lot, they are played that way, and the note says so.
func Play(g *game.Game, text string) (played int, note string, err error) {
	start := g.Position()
	moves, err := Read(start, text)
	if start.Puzzle() == lot.Name && !game.Follow(start, moves).End().Solved() {
		relettered, changes := reletter(start)
		if others, _ := Read(relettered, text); game.Follow(start, others).End().Solved() {
			moves, note, err = others, changes, nil
		}
	}
	for _, m := range moves {
		_ = g.Play(m) // it is legal
	}
	return len(moves), note, err
}

// reletter returns a lot as Fogleman's solver names it, with a note that says which names differ.
func reletter(p game.Position) (relettered game.Position, note string) {
	l, ok := lot.Of(p).Foglemans()
	relettered, err := l.Position()
	if !ok || err != nil {
		return p, ""
	}
	var changes []string
	for i, v := range lot.Of(p).Vehicles {
		if !strings.EqualFold(v.Name, l.Vehicles[i].Name) {
			changes = append(changes, l.Vehicles[i].Name+" is "+v.Name)
		}
	}
	return relettered, "the moves letter the vehicles from A without gaps, as Fogleman's solver does: " + strings.Join(changes, ", ")
}

// Looks reports whether a text is moves for a position's puzzle, legal or not,
// rather than a path, a code, an id or a board. One typing error is allowed among several moves.
func Looks(p game.Position, text string) bool {
	all, _ := split(p, text)
	good, different := 0, map[string]bool{}
	for _, written := range all {
		if written.plausible {
			good++
			different[strings.ToLower(written.text)] = true
		}
	}
	// A drawn garden is single letters too, but only that has the bee, a, among them.
	isPicture := p.Puzzle() == garden.Name && different["a"] && len(different) > garden.Cells/2
	return good > 2*(len(all)-good) && !isPicture
}

// A writtenMove has not yet been tried on a board.
type writtenMove struct {
	text      string
	in        func(game.Position) (game.Move, error) // finds it in the position that it is played from
	plausible bool                                   // it has the form of a move, legal or not
}

var (
	// answer is what `budge solve` prints before a line, as text or as JSON.
	answer = regexp.MustCompile(`^(?:.*\d moves?: |\{.*"line": ?\[)`)
	// foglemanResult is what Fogleman's solver prints: the moves, and then its counts.
	foglemanResult = regexp.MustCompile(`^\{true \[(.*)\][ 0-9]*\}\s*$`)
	// signs are what word processors make of a minus.
	signs    = strings.NewReplacer("−", "-", "–", "-", "\ufeff", "")
	headings = strings.Fields("car vehicle piece id move moves step steps direction distance solution")
)

// bare returns a word in lower case, without the punctuation of a label.
func bare(word string) string { return strings.ToLower(strings.TrimRight(word, ".:")) }

// wordsOf cuts a text into words, without its comments and its header. That is a line of headings alone,
// several headings in a row, or one with a colon, before the first move.
func wordsOf(text string) (all []string) {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[](){}\"'`", r) }
	for line := range strings.FieldsFuncSeq(signs.Replace(text), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(" "+line, " #")
		line = foglemanResult.ReplaceAllString(strings.TrimSpace(line), "$1")
		words := strings.FieldsFunc(answer.ReplaceAllString(line, ""), isSeparator)
		n := slices.IndexFunc(words, func(word string) bool { return !slices.Contains(headings, bare(word)) })
		switch {
		case len(all) > 0:
		case n < 0:
			words = nil
		case n > 1 && words[0] != words[1], n == 1 && strings.HasSuffix(words[0], ":"):
			words = words[n:]
		}
		all = append(all, words...)
	}
	return all
}

// split returns the moves in a text, and the count that some programs print first, or 0.
func split(start game.Position, text string) (all []writtenMove, count int) {
	words := wordsOf(text)
	if len(words) > 1 {
		if n, _ := strconv.Atoi(bare(words[0])); n > 1 { // a 1 is the first move's own number
			count, words = n, words[1:]
			if len(words) > 0 && slices.Contains([]string{"moves", "steps"}, bare(words[0])) {
				words = words[1:]
			}
		}
	}
	for len(words) > 0 {
		number, taken := strconv.Itoa(len(all)+1), 1
		switch word := bare(words[0]); {
		case word == "->", word == "→", word == number && len(words) > 1:
		case (word == "move" || word == "step") && len(words) > 2 && bare(words[1]) == number:
		case start.Puzzle() == lot.Name:
			var slide writtenMove
			slide, taken = nextSlide(lot.Of(start), words)
			all = append(all, slide)
		default:
			text := words[0]
			_, err := start.ParseMove(text)
			all = append(all, writtenMove{text, func(p game.Position) (game.Move, error) { return p.ParseMove(text) }, err == nil})
		}
		words = words[taken:]
	}
	return all, count
}

var (
	// A slide is a name, then signed squares or a direction and squares. Only
	// a space or a sign parts a name from a number, so AD3 is A down 3 even
	// beside a vehicle AD, whose moves are AD+3, AD 3 and ADD3.
	signed    = regexp.MustCompile(`^([A-Za-z]\w*)(?::? ?([+-]) ?|:? )(\d{1,3})$`)
	directed  = regexp.MustCompile(`^([A-Za-z]\w*?)[:-]? ?(?i:(left|right|up|down|[lrud])) ?(\d{1,3})$`)
	oneSquare = regexp.MustCompile(`^([A-Za-z]\w*) (?i:(left|right|up|down))()$`)
)

// nextSlide returns the slide that the fewest words make, and how many those are. Only if none has a number is it of one square.
func nextSlide(l lot.Lot, words []string) (_ writtenMove, taken int) {
	if noun := bare(words[0]); slices.Contains([]string{"car", "truck", "vehicle"}, noun) && len(words) > 1 && l.Named(noun) < 0 {
		if slide, taken := nextSlide(l, words[1:min(len(words), 4)]); slide.plausible {
			return slide, taken + 1
		}
	}
	for _, forms := range [][]*regexp.Regexp{{signed, directed}, {oneSquare}} {
		for taken := 1; taken <= min(len(words), 3); taken++ {
			text := strings.Join(words[:taken], " ")
			for _, form := range forms {
				if parts := form.FindStringSubmatch(text); parts != nil {
					name, way := parts[1], strings.ToLower(parts[2])
					squares, _ := strconv.Atoi(cmp.Or(parts[3], "1"))
					in := func(p game.Position) (game.Move, error) { return slideIn(lot.Of(p), name, way, squares) }
					// An id such as lot-1 has the form of a slide, and so may a file's name.
					return writtenMove{text, in, squares != 0 && (len(name) == 1 || l.Named(name) >= 0)}, taken
				}
			}
		}
	}
	return writtenMove{text: words[0], in: func(game.Position) (game.Move, error) { return game.Move{}, lot.ErrMoveForm }}, 1
}

// slideIn finds a slide in a lot. Its way is a sign, a direction, a direction's first letter, or "".
func slideIn(l lot.Lot, name, way string, squares int) (game.Move, error) {
	way = way[:min(len(way), 1)]
	if strings.ContainsAny(way, "-lu") {
		squares = -squares
	}
	i := l.Named(name)
	if i < 0 {
		return game.Move{}, fmt.Errorf("there is no vehicle %.20s", name)
	}
	v, sign := l.Vehicles[i], l.Exit.Sign()
	switch toEdge := max(l.ToExit()*sign, 1); {
	case v.Down && strings.ContainsAny(way, "lr"):
		return game.Move{}, fmt.Errorf("%s lies down, so it slides up or down", v.Name)
	case !v.Down && strings.ContainsAny(way, "ud"):
		return game.Move{}, fmt.Errorf("%s lies across, so it slides left or right", v.Name)
	case i == 0 && squares*sign > toEdge:
		return l.Slide(v, toEdge*sign), nil
	}
	return l.Slide(v, squares), nil
}
