package lotformat

import (
	"cmp"
	"slices"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
)

// A Trial is what one reading makes of each of a file's levels.
type Trial struct {
	Index    int // for the caller to know it by
	Outcomes []Outcome

	Literal    bool // it takes a header, or the flags, at their word
	Rare       bool // few programs write lots so
	FromBottom bool
	Expected   bool // it counts from 1, and the header or a vehicle in the first row and column points to that
	Customary  bool // it counts as the best-known program with such columns does
}

// An Outcome is what a reading makes of one level.
type Outcome struct {
	Position   game.Position // nil if the reading is not legal
	Asked      bool          // the player or the exit is open, and the position is one of the answers
	Guessed    bool          // the player was known only by its lane
	Last       bool          // that answer is the last vehicle, which some programs make the player's
	MissesGoal bool          // a line that may give the exit does not fit, and is passed over
	Damaged    bool          // the reading is legal only without one vehicle, which the position lacks
}

// IsThirdRow reports whether a position is a classic lot with the player across the third row, as the board game's are.
func IsThirdRow(p game.Position) bool {
	l := anylot.Of(p)
	return IsClassic(l) && l.Vehicles[0].Row == 2
}

// IsClassic reports whether a lot has the board game's size, exit and vehicles.
func IsClassic(l anylot.Lot) bool {
	return sizeOf(l) == Classic && l.Exit == anylot.Right && !slices.ContainsFunc(l.Vehicles, func(v anylot.Vehicle) bool { return v.Length > 3 })
}

// IsConvincing reports whether a position is unlikely to be legal by chance: it has
// the player in the exit's lane, of a classic lot or of one with more than six vehicles.
func IsConvincing(p game.Position) bool {
	if p == nil {
		return false
	}
	l := anylot.Of(p)
	isInLane := IsExitLane(l.Vehicles[0].Row, l.Rows) && !l.Vehicles[0].Down
	return isInLane && (IsClassic(l) || len(l.Vehicles) > lot.Side)
}

// The tiers of an outcome, from the best.
const (
	literalThirdRow = iota
	literalClassic
	thirdRow
	literal
	legal
	illegal
)

func (t Trial) tier(o Outcome) int {
	if o.Position == nil {
		return illegal
	}
	switch isThirdRow := IsThirdRow(o.Position); {
	case o.Damaged && (!isThirdRow || !t.isPlain()):
		return illegal
	case t.Literal && isThirdRow:
		return literalThirdRow
	case t.Literal && IsClassic(anylot.Of(o.Position)):
		return literalClassic
	case isThirdRow:
		return thirdRow
	case t.Literal:
		return literal
	}
	return legal
}

func (t Trial) isPlain() bool { return !t.Rare && !t.FromBottom }

// count returns how many outcomes that have a position pass a test.
func (t Trial) count(is func(Outcome) bool) (n int) {
	for _, o := range t.Outcomes {
		if o.Position != nil && is(o) {
			n++
		}
	}
	return n
}

// IsDamaged reports whether the reading finds one vehicle at fault in some level.
func (t Trial) IsDamaged() bool { return t.count(func(o Outcome) bool { return o.Damaged }) > 0 }

// IsUnbeatable reports whether no reading that is not literal could rank with this one.
func (t Trial) IsUnbeatable() bool {
	return t.count(func(o Outcome) bool { return t.tier(o) == literalThirdRow && !o.Asked && !o.Damaged }) == len(t.Outcomes)
}

// Rank returns the best trials, one for each different puzzle. If there are several, a person must choose.
func Rank(trials []Trial) []Trial {
	trials = slices.DeleteFunc(slices.Clone(trials), func(t Trial) bool {
		return t.count(func(o Outcome) bool { return t.tier(o) != illegal }) == 0
	})
	trials = keepLeast(trials, func(t Trial) (sum int) {
		for _, o := range t.Outcomes {
			sum += t.tier(o)
		}
		return sum
	})
	// A far-fetched reading never rescues a file that a plain one finds damaged.
	trials = keep(trials, func(t Trial) bool { return t.isPlain() || !slices.ContainsFunc(trials, Trial.isPlainButDamaged) })
	trials = keep(trials, func(t Trial) bool { return !t.IsDamaged() })
	trials = keep(trials, func(t Trial) bool { return !t.Rare })
	trials = preferSettled(trials)
	trials = keepLeast(trials, func(t Trial) int { return t.count(func(o Outcome) bool { return o.MissesGoal }) })
	trials = keep(trials, func(t Trial) bool { return t.Expected })
	trials = different(trials)
	if len(trials) > 1 {
		trials = keepLeast(trials, func(t Trial) int { return t.count(func(o Outcome) bool { return IsTrapped(o.Position) }) })
	}
	trials = keep(trials, func(t Trial) bool { return t.Customary })
	// Among classic lots, the plain reading is far likelier. Among others it is not, so a person is asked.
	if len(trials) > 1 && trials[0].count(func(o Outcome) bool { return IsThirdRow(o.Position) && !o.Asked }) > 0 {
		trials = keep(trials, Trial.isPlain)
	}
	return trials
}

func (t Trial) isPlainButDamaged() bool { return t.isPlain() && t.IsDamaged() }

// keep returns the trials that pass a test, or all if none does.
func keep(trials []Trial, is func(Trial) bool) []Trial {
	return keepLeast(trials, func(t Trial) int {
		if is(t) {
			return 0
		}
		return 1
	})
}

func keepLeast(trials []Trial, cost func(Trial) int) (kept []Trial) {
	least := 0
	for _, t := range trials {
		switch c := cost(t); {
		case kept == nil || c < least:
			kept, least = []Trial{t}, c
		case c == least:
			kept = append(kept, t)
		}
	}
	return kept
}

// preferSettled drops the readings that leave the player open, if another finds it. A reading
// from the bottom must find it by name, since some other vehicle may then happen to lie in the exit's lane.
// An open reading stays if its last vehicle lies there, since that is as good a sign as the first one's doing so.
func preferSettled(trials []Trial) []Trial {
	isSure := func(t Trial) bool {
		return t.count(func(o Outcome) bool { return !o.Asked && (!o.Guessed || !t.FromBottom) }) > 0
	}
	if !slices.ContainsFunc(trials, isSure) {
		return trials
	}
	return keepLeast(trials, func(t Trial) int {
		return t.count(func(o Outcome) bool { return o.Asked && (!o.Last || t.FromBottom) })
	})
}

// different keeps one trial for each puzzle, the smallest lots first. A lot and its upside-down image
// are one puzzle, and the usual one has the player's lane just above the middle.
func different(trials []Trial) (kept []Trial) {
	if len(trials) == 1 {
		return trials
	}
	unusualness := func(t Trial) int {
		switch l := t.firstLot(); {
		case l.Vehicles[0].Row == (l.Rows-1)/2:
			return 0
		case !t.FromBottom:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(trials, func(a, b Trial) int { return cmp.Compare(unusualness(a), unusualness(b)) })
	seen := map[string]bool{}
	for _, t := range trials {
		var key, upsideDown strings.Builder
		for _, o := range t.Outcomes {
			if o.Position != nil {
				image, _ := anylot.Of(o.Position).Transposed().Mirrored().Transposed().Position()
				key.WriteString(o.Position.Key())
				upsideDown.WriteString(image.Key())
			}
		}
		if !seen[key.String()] {
			kept = append(kept, t)
		}
		seen[key.String()], seen[upsideDown.String()] = true, true
	}
	slices.SortStableFunc(kept, func(a, b Trial) int { return a.firstLot().Rows - b.firstLot().Rows })
	return kept
}

func (t Trial) firstLot() anylot.Lot {
	return anylot.Of(t.Outcomes[slices.IndexFunc(t.Outcomes, func(o Outcome) bool { return o.Position != nil })].Position)
}

// IsTrapped reports whether a short search proves that a lot cannot be won. It
// counts positions and not time, so that a file reads the same on every machine.
func IsTrapped(start game.Position) bool {
	const mostPositions = 20_000 // more than all but a few classic lots have, and a few milliseconds' work
	l := anylot.Of(start)
	limit := mostPositions
	if !IsClassic(l) {
		limit /= 10 // their moves take that much longer to list
	}
	seen, stack := map[game.Position]bool{start: true}, []game.Position{start}
	for len(stack) > 0 && len(seen) < limit {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, move := range p.Moves() {
			next, _ := p.Apply(move)
			if next.Solved() {
				return false
			}
			if !seen[next] {
				seen[next], stack = true, append(stack, next)
			}
		}
	}
	return len(stack) == 0
}
