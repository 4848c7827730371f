package coach

import "slices"

// A Span is a run of consecutive moves of a [Line], with both ends included.
type Span struct{ First, Last int }

// Len returns the number of moves.
func (s Span) Len() int { return s.Last - s.First + 1 }

// Partition divides n moves into the spans whose costs add up to the least, by
// dynamic programming. A span has at most longest moves. The cost function may
// forbid a span, but a span of one move is always allowed, so that a partition exists.
func Partition(n, longest int, cost func(Span) (cost int, allowed bool)) (spans []Span, total int) {
	// For the first k moves, least[k] is the lowest cost, and lastSpan[k] ends a partition that has it.
	least, lastSpan := make([]int, n+1), make([]Span, n+1)
	for end := 1; end <= n; end++ {
		for first := end - 1; first >= max(end-longest, 0); first-- {
			s := Span{first, end - 1}
			c, allowed := cost(s)
			isBestSoFar := allowed && least[first]+c <= least[end]
			if s.Len() == 1 || isBestSoFar {
				least[end] = least[first] + c
				lastSpan[end] = s
			}
		}
	}
	for end := n; end > 0; end = lastSpan[end].First {
		spans = append(spans, lastSpan[end])
	}
	slices.Reverse(spans)
	return spans, least[n]
}
