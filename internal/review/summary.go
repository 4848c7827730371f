package review

import (
	"fmt"
	"slices"

	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"
)

// notableRun is the fewest optimal moves in a row that are worth a mention.
const notableRun = 4

// outcome is the summary's first sentence: how the game ended, or where it stands.
func outcome(g judgedGame) string {
	count := len(g.Moves)
	played, won := prose.Moves(count), g.Positions[count].Solved()
	par, parProved := g.Known[0].Moves()
	left, leftProved := g.Known[count].Moves()
	switch {
	case g.Known[0].Trapped || g.Known[count].Trapped:
		return "This level has no solution, so no move was better than another."
	case won && parProved && count == par:
		return "Won in " + played + ", the fewest possible."
	case won && parProved:
		return fmt.Sprintf("Won in %s, where %d would do.", played, par)
	case won:
		return "Won in " + played + "."
	case count == 0:
		return "Not won: nothing has moved."
	case !parProved || !leftProved:
		return "Not won after " + played + "."
	}
	text := fmt.Sprintf("Not won: after %s there %s %d to go", played, prose.Agree(left, "is", "are"), left)
	if n, nearest, notable := nearestApproach(g); notable {
		return fmt.Sprintf("%s, up from only %d after move %d.", text, nearest, n)
	}
	if left == par {
		return text + ", just as at the start."
	}
	return fmt.Sprintf("%s, from %d at the start.", text, par)
}

// nearestApproach returns the first position with the lowest proved distance, and that distance.
// It is notable if the game was not won, and ended farther from the goal than one mistake can lead.
func nearestApproach(g judgedGame) (n, distance int, notable bool) {
	distance = g.Known[0].AtLeast
	for i, known := range g.Known {
		if left, proved := known.Moves(); proved && left < distance {
			n, distance = i, left
		}
	}
	const costliestMistake = 2
	return n, distance, n > 0 && distance+costliestMistake < g.Known[len(g.Moves)].AtLeast
}

// nearMiss is a sentence on a notable nearest approach. It may be empty.
func nearMiss(g judgedGame) string {
	n, nearest, notable := nearestApproach(g)
	if !notable {
		return ""
	}
	return fmt.Sprintf("After move %d the goal was only %s away.", n, prose.Moves(nearest))
}

// diagnosis is the second sentence, after a space: what the mistakes had in common, and where they lay. It may be empty.
func diagnosis(g judgedGame, detours []Detour) string {
	switch {
	case len(g.Moves) == 0 || g.Known[0].Trapped || g.Known[len(g.Moves)].Trapped:
		return ""
	case g.Unjudged > 0:
		return fmt.Sprintf(" So far %s proved, with %s still to judge.", countMistakes(len(g.Mistakes)), prose.Moves(g.Unjudged))
	case len(g.Mistakes) == 0:
		return " Every move was optimal."
	case len(g.Mistakes) == 1:
		return fmt.Sprintf(" Move %d was the only mistake.", g.Mistakes[0].Number)
	}
	if where := whereLost(g, detours); where != "" {
		return " " + commonKinds(g, 1) + "; " + where + "."
	}
	return " " + commonKinds(g, 2) + "."
}

func countMistakes(n int) string {
	if n == 0 {
		return "no mistake is"
	}
	return prose.Count(n, "mistake") + prose.Agree(n, " is", " are")
}

// commonKinds counts several mistakes, and names up to most of their kinds, the commonest first.
// It leaves out a kind that has only one mistake, or no more than a kind that is not named.
func commonKinds(g judgedGame, most int) string {
	counts := map[coach.MistakeKind]int{}
	for _, m := range g.Mistakes {
		counts[m.Kind]++
	}
	kinds := explain.MistakeKinds(g.Positions[0].Puzzle())
	slices.SortStableFunc(kinds, func(a, b coach.KindInfo) int { return counts[b.Kind] - counts[a.Kind] })
	var named []string
	for _, info := range kinds[:most] {
		if n := counts[info.Kind]; n > max(counts[kinds[most].Kind], 1) {
			named = append(named, fmt.Sprint(n, " ", info.Did))
		}
	}
	switch all := len(g.Mistakes); {
	case named == nil || counts[""] > 0: // with some kinds unknown, a count might be too low
		return fmt.Sprintf("There were %d mistakes", all)
	case counts[kinds[0].Kind] < all:
		return fmt.Sprintf("Of %d mistakes, %s", all, prose.List(named))
	case all == 2:
		return "Both mistakes " + kinds[0].Did
	default:
		return fmt.Sprintf("All %d mistakes %s", all, kinds[0].Did)
	}
}

// whereLost is a clause on the detours, if they took half of the moves lost, or else on the longest optimal run.
func whereLost(g judgedGame, detours []Detour) string {
	lost := 0
	for _, m := range g.Mistakes {
		lost += m.Cost
	}
	if circling := movesIn(detours); 2*circling >= lost {
		return fmt.Sprintf("detours took %d moves", circling)
	}
	first, last := longestOptimalRun(g)
	switch length := last - first + 1; {
	case length < notableRun:
		return ""
	case last == len(g.Moves):
		return fmt.Sprintf("the last %d moves were perfect", length)
	case first == 1:
		return fmt.Sprintf("the first %d moves were perfect", length)
	}
	return fmt.Sprintf("moves %d to %d were perfect", first, last)
}

// longestOptimalRun returns the first and last move of the longest run without a mistake. Of equal runs it takes the last.
func longestOptimalRun(g judgedGame) (first, last int) {
	first, start := 1, 1
	consider := func(end int) {
		if end-start >= last-first {
			first, last = start, end
		}
	}
	for _, m := range g.Mistakes {
		consider(m.Number - 1)
		start = m.Number + 1
	}
	consider(len(g.Moves))
	return first, last
}
