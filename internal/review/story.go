package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/solver"
)

// A judgedGame is a game with all that is proved about it.
type judgedGame struct {
	game.Line
	Known    []solver.Answer   // for each position
	Mistakes []NumberedMistake // in the order played
	Tally    Tally
}

// A NumberedMistake is a mistake with the number of its move.
type NumberedMistake struct {
	coach.Mistake
	Number int
}

// A Story is the short version of a game's review.
type Story struct {
	Summary string // one or two sentences
	// Findings is what the summary adds to the number of moves and the optimum, for a text that has given those. It may be empty.
	Findings string
	Moments  []NumberedMistake // the ones that mattered most, in the order played; none is in a detour
	Detours  []Detour
	Remarks  []Remark // at most one on the detours, and one on a shuffled vehicle
}

// A Remark speaks of several moves at once.
type Remark struct {
	Number int    // the move to look at
	Title  string // a few words, for a list
	Text   string
}

// mostMoments is as many mistakes as a player will take away from one game.
const mostMoments = 3

// storyOf tells the story of a game.
func storyOf(g judgedGame) Story {
	s := Story{Detours: detoursOf(g.Positions)}
	if len(s.Detours) > 0 {
		s.Remarks = append(s.Remarks, detourRemark(s.Detours))
	}
	worst := worstShuffle(g, s.Detours)
	if worst.piece != noPiece {
		s.Remarks = append(s.Remarks, worst.remark(g))
	}
	s.Moments = momentsOf(g, s.Detours, worst.piece)
	found := diagnosis(g, s.Detours)
	s.Summary = outcome(g) + found
	if n, nearest, notable := nearestApproach(g); notable {
		found = fmt.Sprintf("After move %d the goal was only %s away.", n, prose.Moves(nearest)) + found
	}
	s.Findings = strings.TrimSpace(found)
	return s
}

// momentsOf chooses the mistakes outside the detours that cost most. Of equal ones it prefers
// one that is not like those already chosen, and then that which began the worst run of
// mistakes. It takes only one mistake of a shuffled piece, since a remark covers the others.
func momentsOf(g judgedGame, detours []Detour, shuffled int) (moments []NumberedMistake) {
	lost, pieces := lostInRuns(g.Mistakes), piecesOf(g.Moves)
	pieceOf := func(m NumberedMistake) int { return pieces[m.Number-1] }
	likeness := func(m NumberedMistake) (n int) {
		for _, chosen := range moments {
			isNext := chosen.Number == m.Number-1 || chosen.Number == m.Number+1
			if isNext || pieceOf(chosen) == pieceOf(m) {
				n++
			}
		}
		return n
	}
	candidates := outside(g.Mistakes, detours)
	for len(moments) < mostMoments && len(candidates) > 0 {
		best := slices.MinFunc(candidates, func(a, b NumberedMistake) int {
			return cmp.Or(b.Cost-a.Cost, likeness(a)-likeness(b), lost[b.Number]-lost[a.Number])
		})
		moments = append(moments, best)
		candidates = slices.DeleteFunc(candidates, func(m NumberedMistake) bool {
			return m.Number == best.Number || pieceOf(best) == shuffled && pieceOf(m) == shuffled
		})
	}
	slices.SortFunc(moments, func(a, b NumberedMistake) int { return a.Number - b.Number })
	return moments
}

// lostInRuns gives, by the number of the first mistake of each run of consecutive ones, the cost of the whole run.
func lostInRuns(mistakes []NumberedMistake) map[int]int {
	lost, first := map[int]int{}, 0
	for i, m := range mistakes {
		if i == 0 || mistakes[i-1].Number != m.Number-1 {
			first = m.Number
		}
		lost[first] += m.Cost
	}
	return lost
}

// UndoneBy returns the number of the move that move n takes back, or 0. That is the
// last move of the same piece, if move n returns the piece to where that one found it.
func UndoneBy(moves []game.Move, n int) int {
	for i, earlier := range slices.Backward(moves[:n-1]) {
		if earlier == moves[n-1].Reverse() {
			return i + 1
		}
		if earlier.To == moves[n-1].From {
			break
		}
	}
	return 0
}

const noPiece = -1

// piecesOf says which piece makes each move. A piece is known by the index of its first move.
func piecesOf(moves []game.Move) []int {
	pieces, on := make([]int, len(moves)), map[int]int{}
	for i, m := range moves {
		piece, hasMoved := on[m.From]
		if !hasMoved {
			piece = i
		}
		delete(on, m.From)
		on[m.To] = piece
		pieces[i] = piece
	}
	return pieces
}

// notableRun is the fewest optimal moves in a row that are worth a mention.
const notableRun = 4

// outcome is the summary's first sentence: how the game ended, or where it stands.
func outcome(g judgedGame) string {
	count := len(g.Moves)
	played, won := prose.Moves(count), g.End().Solved()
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

// diagnosis is the second sentence, after a space: what the mistakes had in common, and where they lay. It may be empty.
func diagnosis(g judgedGame, detours []Detour) string {
	switch {
	case len(g.Moves) == 0 || g.Known[0].Trapped || g.Known[len(g.Moves)].Trapped:
		return ""
	case g.Tally.Pending > 0:
		proved := "no mistake is"
		if n := len(g.Mistakes); n > 0 {
			proved = prose.Count(n, "mistake") + prose.Agree(n, " is", " are")
		}
		return fmt.Sprintf(" So far %s proved, with %s still to judge.", proved, prose.Moves(g.Tally.Pending))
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
	if circling := movesIn(detours); 2*circling >= g.Tally.Lost {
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

// A Detour is a run of moves that ends in the position before it. Both ends are included.
type Detour struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Len returns the number of moves.
func (d Detour) Len() int { return d.To - d.From + 1 }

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
		return slices.ContainsFunc(detours, func(d Detour) bool { return d.From <= m.Number && m.Number <= d.To })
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

// worstShuffle returns the shuffled vehicle whose mistakes cost most, or noPiece. A vehicle
// whose mistakes are all in detours does not count, since the remark on those covers it.
func worstShuffle(g judgedGame, detours []Detour) shuffle {
	pieces, shuffles := piecesOf(g.Moves), make([]shuffle, len(g.Moves))
	for i, m := range g.Moves {
		s := &shuffles[pieces[i]]
		if s.slides > 0 && !m.SameWay(s.last) {
			s.turns++
		}
		s.piece = pieces[i]
		s.slides++
		s.last = m
	}
	for _, m := range g.Mistakes {
		s := &shuffles[pieces[m.Number-1]]
		s.firstMistake = cmp.Or(s.firstMistake, m.Number)
		s.mistakes++
		s.cost += m.Cost
	}
	worst := shuffle{piece: noPiece}
	_, slides := g.Positions[0].(game.Slider)
	for _, m := range outside(g.Mistakes, detours) {
		s := shuffles[pieces[m.Number-1]]
		isShuffled := slides && s.turns >= leastTurns && s.mistakes >= leastShuffleMistakes
		if isShuffled && s.cost > worst.cost {
			worst = s
		}
	}
	return worst
}

func (s shuffle) remark(g judgedGame) Remark {
	name, _ := explain.Describe(g.Positions[s.firstMistake-1]).Move(g.Moves[s.firstMistake-1])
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
