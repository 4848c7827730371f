package story

import (
	"fmt"
	"slices"

	"budge/game"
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
func outside(mistakes []Mistake, detours []Detour) []Mistake {
	return slices.DeleteFunc(slices.Clone(mistakes), func(m Mistake) bool {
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
