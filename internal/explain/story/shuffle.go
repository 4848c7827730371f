package story

import (
	"fmt"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/explain/internal/prose"
)

// A vehicle is shuffled if it turns round at least this often, and this many of its slides are mistakes.
// Optimal lines often take a vehicle out and back, so fewer would be no news.
const leastTurns, leastShuffleMistakes = 2, 3

// A shuffle counts the slides of one vehicle.
type shuffle struct {
	piece          int
	slides, turns  int
	mistakes, cost int
	firstMistake   int // the number of the move
	last           game.Move
}

// worstShuffle returns the shuffled vehicle whose mistakes cost most, if there is one. A vehicle
// whose mistakes are all in detours does not count, since the remark on those covers it.
func worstShuffle(g Game, detours []Detour) (worst shuffle, found bool) {
	if _, slides := g.Positions[0].(game.Slider); !slides {
		return shuffle{}, false
	}
	pieces, shuffles := piecesOf(g.Moves), make([]shuffle, len(g.Moves))
	for i, m := range g.Moves {
		s := &shuffles[pieces[i]]
		if s.slides > 0 && (m.To > m.From) != (s.last.To > s.last.From) {
			s.turns++
		}
		s.piece = pieces[i]
		s.slides++
		s.last = m
	}
	for _, m := range g.Mistakes {
		s := &shuffles[pieces[m.Number-1]]
		if s.mistakes == 0 {
			s.firstMistake = m.Number
		}
		s.mistakes++
		s.cost += m.Cost
	}
	for _, m := range outside(g.Mistakes, detours) {
		s := shuffles[pieces[m.Number-1]]
		isShuffled := s.turns >= leastTurns && s.mistakes >= leastShuffleMistakes
		if isShuffled && s.cost > worst.cost {
			worst, found = s, true
		}
	}
	return worst, found
}

func (s shuffle) remark(g Game) Remark {
	name, _ := explain.Move(g.Positions[s.firstMistake-1], g.Moves[s.firstMistake-1])
	name = prose.Capital(name)
	share := fmt.Sprintf("%d of its %d", s.mistakes, s.slides)
	if s.mistakes == s.slides {
		share = fmt.Sprint("all ", s.slides, " of its")
	}
	return Remark{
		Number: s.firstMistake,
		Title:  name + " to and fro",
		Text:   fmt.Sprintf("%s went to and fro: %s slides were mistakes, and cost %s.", name, share, prose.Moves(s.cost)),
	}
}
