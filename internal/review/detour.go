package review

import (
	"fmt"
	"slices"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/prose"
)

// A Detour is a run of moves that ends in the position before it. Both ends are included.
type Detour struct{ From, To int }

// Len returns the number of moves.
func (d Detour) Len() int { return d.To - d.From + 1 }

// Holds reports whether move n is one of the detour's.
func (d Detour) Holds(n int) bool { return d.From <= n && n <= d.To }

// detoursOf returns every detour that does not lie inside another. Two may overlap:
// the positions A B C A D B have the detours A B C A and B C A D B.
func detoursOf(positions []game.Position) (detours []Detour) {
	lastVisit := map[game.Position]int{}
	for n, p := range positions {
		lastVisit[p] = n
	}
	covered := 0 // the last move of any detour so far
	for n, p := range positions {
		if last := lastVisit[p]; last > max(n, covered) {
			detours = append(detours, Detour{From: n + 1, To: last})
			covered = last
		}
	}
	return detours
}

// separate returns detours that share no move, taking the longest first. All of
// them could be cut from the game together, so their lengths may be added up.
func separate(detours []Detour) (kept []Detour) {
	byLength := slices.SortedStableFunc(slices.Values(detours), func(a, b Detour) int { return b.Len() - a.Len() })
	for _, d := range byLength {
		if !slices.ContainsFunc(kept, func(other Detour) bool { return d.From <= other.To && other.From <= d.To }) {
			kept = append(kept, d)
		}
	}
	return kept
}

func movesIn(detours []Detour) (n int) {
	for _, d := range separate(detours) {
		n += d.Len()
	}
	return n
}

// outside returns the mistakes that are in no detour.
func outside(mistakes []NumberedMistake, detours []Detour) []NumberedMistake {
	return slices.DeleteFunc(slices.Clone(mistakes), func(m NumberedMistake) bool {
		return slices.ContainsFunc(detours, func(d Detour) bool { return d.Holds(m.Number) })
	})
}

// detourRemark describes the longest detour, and counts the others.
func detourRemark(detours []Detour) Remark {
	apart := separate(detours)
	longest := apart[0]
	where, to := "at the start", "to"
	if longest.From > 1 {
		where = fmt.Sprint("after move ", longest.From-1)
	}
	if longest.Len() == 2 {
		to = "and"
	}
	text := fmt.Sprintf("Moves %d %s %d were a detour: they left the board just as it was %s.", longest.From, to, longest.To, where)
	switch others := movesIn(detours) - longest.Len(); {
	case len(apart) == 2:
		text += fmt.Sprintf(" Another detour took %d moves.", others)
	case len(apart) > 2:
		text += fmt.Sprintf(" Another %d detours took %d moves.", len(apart)-1, others)
	}
	return Remark{Number: longest.To, Title: fmt.Sprintf("Detour, %d to %d", longest.From, longest.To), Text: text}
}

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
func worstShuffle(g judgedGame, detours []Detour) (worst shuffle, found bool) {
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

func (s shuffle) remark(g judgedGame) Remark {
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
