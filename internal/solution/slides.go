package solution

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"budge/game"
	"budge/game/lot"
)

var (
	// A slide is a name, then signed squares or a direction and squares. Only
	// a space or a sign parts a name from a number, so AD3 is A down 3 even
	// beside a vehicle AD, whose moves are AD+3, AD 3 and ADD3.
	signed   = regexp.MustCompile(`^([A-Za-z]\w*)(?::? ?([+-]) ?|:? )(\d{1,3})$`)
	directed = regexp.MustCompile(`^([A-Za-z]\w*?)[:-]? ?(?i:(left|right|up|down|[lrud])) ?(\d{1,3})$`)

	errSlideForm = errors.New("write a vehicle's letter and signed squares, such as a+1 or b-2")
)

// longestSlide is the most words that one slide takes, as in "B left 1".
const longestSlide = 3

// A writtenSlide is a slide that has not yet been tried on a lot.
type writtenSlide struct {
	name      string
	squares   int
	direction string // "" where the sign alone gives it
}

// Next takes the fewest words that make a slide.
func Next(start game.Position, w *Words) Move {
	var words []string
	for len(words) < longestSlide && w.Peek(len(words)) != "" {
		words = append(words, w.Peek(len(words)))
		text := strings.Join(words, " ")
		s, ok := parseSlide(text)
		if !ok {
			continue
		}
		for range words {
			w.Take()
		}
		// An id such as lot-1 has the form of a slide, and so may a file's name.
		named := len(s.name) == 1 || lot.Of(start).Named(s.name) >= 0
		return Move{Text: text, In: s.move, Plausible: named && s.squares != 0}
	}
	return Move{Text: w.Take(), In: func(game.Position) (game.Move, error) { return game.Move{}, errSlideForm }}
}

func parseSlide(text string) (writtenSlide, bool) {
	parts := signed.FindStringSubmatch(text)
	if parts != nil {
		squares, _ := strconv.Atoi(parts[2] + parts[3])
		return writtenSlide{name: parts[1], squares: squares}, true
	}
	parts = directed.FindStringSubmatch(text)
	if parts == nil {
		return writtenSlide{}, false
	}
	s := writtenSlide{name: parts[1], direction: strings.ToLower(parts[2][:1])}
	s.squares, _ = strconv.Atoi(parts[3])
	if s.direction == "l" || s.direction == "u" {
		s.squares = -s.squares
	}
	return s, true
}

func (s writtenSlide) move(p game.Position) (game.Move, error) {
	l := lot.Of(p)
	i := l.Named(s.name)
	if i < 0 {
		return game.Move{}, fmt.Errorf("there is no vehicle %.20s", s.name)
	}
	v := l.Vehicles[i]
	switch upOrDown := s.direction == "u" || s.direction == "d"; {
	case s.direction == "":
	case v.Down && !upOrDown:
		return game.Move{}, fmt.Errorf("%s lies down, so it slides up or down", v.Name)
	case !v.Down && upOrDown:
		return game.Move{}, fmt.Errorf("%s lies across, so it slides left or right", v.Name)
	}
	sign := l.Exit.Sign()
	if toEdge := max(l.ToExit()*sign, 1); i == 0 && s.squares*sign > toEdge {
		return l.Slide(v, toEdge*sign), nil
	}
	return l.Slide(v, s.squares), nil
}

// Reletter returns a lot as Fogleman's solver names it: A for the player, then B,
// C and so on without gaps. The note says which names differ. It is "" if none do.
func Reletter(p game.Position) (relettered game.Position, note string) {
	l, ok := lot.Of(p).Foglemans()
	if !ok {
		return p, ""
	}
	var changes []string
	for i, v := range lot.Of(p).Vehicles {
		if !strings.EqualFold(v.Name, l.Vehicles[i].Name) {
			changes = append(changes, l.Vehicles[i].Name+" is "+v.Name)
		}
	}
	relettered, err := l.Position()
	if err != nil || len(changes) == 0 {
		return p, ""
	}
	return relettered, "the moves letter the vehicles from A without gaps, as Fogleman's solver does: " + strings.Join(changes, ", ")
}
