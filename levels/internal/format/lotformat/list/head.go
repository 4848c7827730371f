package list

import (
	"cmp"
	"fmt"
	"slices"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// A head is what the numbers above a list say of it. The reader warns of any that the lot does not bear out.
type head struct {
	sizes       []draft.Size // to try in turn; the zero size is the smallest square that holds the vehicles
	isEither    bool         // the sizes are as likely as each other
	isLone      bool         // the size is a number by itself, which nothing else explains
	counted     bool
	exit        draft.Numbers // the square of the exit, if it has values
	mayMissExit bool          // that square is passed over if it does not fit
	pair        draft.Numbers // a size with no label, which may be the square of the exit instead
}

// headOf reads the numbers above a list:
//
//	6 6     its size, or 6 8 for its side and its count
//	2 5     the square of its exit: a second pair, or one that cannot be a size
//	8       its count of vehicles if that agrees, and otherwise its side
func (t *Table) headOf(c draft.Context) head {
	h := head{sizes: t.Sizes, isEither: true, exit: draft.Numbers{Values: t.Exit}}
	count := len(t.Records)
	var lone []int
	for _, numbers := range c.Above {
		n := numbers.Values
		if len(n) == 1 {
			lone = append(lone, n[0])
			continue
		}
		isBarePair := len(n) == 2 && numbers.Label == draft.Unlabelled
		if isBarePair && len(c.Above) == 1 && mayBeClassicExit(n, count) {
			h.pair = numbers
		}
		isTooSmall := n[0] < anylot.MinSide || n[1] < anylot.MinSide && n[1] != count
		switch pair := (draft.Size{Rows: n[0], Cols: n[1]}); {
		case numbers.Label == draft.ExitLabel, isBarePair && (h.sizes != nil || isTooSmall):
			h.exit, h.mayMissExit = numbers, numbers.MayBeTitle()
		case isBarePair && n[1] == count:
			h.sizes, h.isEither = []draft.Size{{Rows: n[0], Cols: n[0]}, pair}, false
		case numbers.Label != draft.Unlabelled:
			h.sizes = []draft.Size{pair}
		default:
			h.sizes = slices.Compact([]draft.Size{pair, {Rows: n[1], Cols: n[0]}})
		}
	}
	for i, n := range slices.Backward(lone) {
		isUnderSize := i > 0 || h.sizes != nil
		isCount := n == count || n == count-1 && isUnderSize // of the vehicles other than the player's
		mayBeSide := n == lot.Side || (i == 0 || h.counted) && anylot.CheckSize(n, n) == nil
		switch {
		case !h.counted && isCount:
			h.counted = true
		case h.sizes == nil && mayBeSide:
			h.sizes, h.isLone = []draft.Size{{Rows: n, Cols: n}}, true
			h.counted = h.counted || i < len(lone)-1 // even by a count that is wrong
		}
	}
	if stated := cmp.Or(c.Own.Size, c.Option.Size); stated.Stated() || h.sizes == nil {
		h.sizes, h.isLone = []draft.Size{cmp.Or(stated, c.File.Size)}, false
		if stated == lotformat.Classic && h.pair.Values != nil {
			h.exit, h.mayMissExit = h.pair, true
		}
		h.pair = draft.Numbers{}
	}
	return h
}

// mayBeClassicExit reports whether a pair is the end of the third row, counted from 1, and not a side and a count.
func mayBeClassicExit(pair []int, count int) bool {
	isSideAndCount := pair[0] >= lot.Side && pair[1] == count
	return slices.Min(pair) == 3 && slices.Max(pair) >= lot.Side && !isSideAndCount
}

// measure gives a sketch its size, and returns any reason to doubt that.
func (h head) measure(s *lotformat.Sketch, stated draft.Size, vehicles []parked) (doubt string) {
	reach := func(p parked) int { return max(p.Row+1, p.Col+1, p.Offset()+p.Length) }
	side := lot.Side
	for _, p := range vehicles {
		side = max(side, reach(p))
	}
	s.Rows, s.Cols = cmp.Or(stated.Rows, side), cmp.Or(stated.Cols, side)
	switch {
	case h.isLone && (stated.Rows == lot.Side || !stated.Stated()):
	case h.isLone && side == lot.Side && h.isTitle(stated.Rows, vehicles):
		s.Rows, s.Cols = side, side
	case h.isLone:
		s.Infer("the number %d above the list is taken for its size", stated.Rows)
		if side < stated.Rows {
			doubt = fmt.Sprintf("the vehicles fit in %dx%d: if the number %d above them is not the lot's size, pass --size %dx%d", side, side, stated.Rows, side, side)
		}
	case !stated.Stated() && side > lot.Side:
		s.Infer("the lot is %dx%d, the smallest square that holds the vehicles", side, side)
		sticksOut := func(p parked) bool { return reach(p) > lot.Side }
		if scan.Tally(vehicles, sticksOut) == 1 && likelyPlayer(vehicles).Row == 2 {
			doubt = fmt.Sprintf("only vehicle %.20s makes the lot larger than 6x6: if it is not mistyped, pass --size %dx%d", vehicles[slices.IndexFunc(vehicles, sticksOut)].Name, side, side)
		}
	}
	return doubt
}

// isTitle reports whether a lone number above vehicles that fit in 6x6 is a title or a wrong count, and not their
// size. Above a count, it must be well past the side of a lot that is full: "12" over 8 vehicles in one corner.
func (h head) isTitle(number int, vehicles []parked) bool {
	row := likelyPlayer(vehicles).Row
	isClassic := row == 2 || row == 3 // counted from the top or the bottom
	if h.counted {
		return row == 2 && number > lot.Side+1 && len(vehicles) > lot.Side
	}
	return isClassic
}

func likelyPlayer(vehicles []parked) parked {
	return vehicles[max(0, slices.IndexFunc(vehicles, func(p parked) bool { return p.player || p.Name == "X" || p.Name == "x" }))]
}
