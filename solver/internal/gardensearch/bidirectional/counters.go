package bidirectional

// counters packs three numbers that every move changes into one word, so that trying a
// move takes one addition and one test. From the lowest bit:
//
//	10 bits  the slack: how many moves the line may still take beyond the petals'
//	         distances from where they are going
//	20 bits  the budget left for reduced costs
//	34 bits  a Zobrist hash of the position
//
// The slack and the budget each have a guard bit on top, which clears when they go
// negative.
type counters uint64

const (
	budgetShift = 10
	hashShift   = 30

	slackOK      counters = 1 << (budgetShift - 1)
	budgetOK     counters = 1 << (hashShift - 1)
	withinLimits          = slackOK | budgetOK
)

// change returns the word whose addition changes each counter by the given amount.
func change(slack, budget int, hash uint64) counters {
	return counters(slack) + counters(budget)<<budgetShift + counters(hash)<<hashShift
}

func (t counters) is(bits counters) bool { return t&bits == bits }

// budget returns the budget left, which must not be negative.
func (t counters) budget() int { return int(t % budgetOK >> budgetShift) }

func (t counters) hash() uint64 { return uint64(t >> hashShift) }
