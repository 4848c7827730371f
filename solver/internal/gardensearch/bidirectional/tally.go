package bidirectional

// A tally is three numbers that every step changes, in one word, so that trying
// a step takes one addition and one test. From the lowest bit:
//
//	10  the slack: how many moves the line may still take beyond the petals'
//	    distances from where they are going
//	20  the budget left for tolls
//	34  a hash of the position
//
// The slack and the budget each have a top bit that is set until they are overdrawn.
type tally uint64

const (
	budgetShift = 10
	hashShift   = 30

	inTime   tally = 1 << (budgetShift - 1)
	inBudget tally = 1 << (hashShift - 1)
	solvent        = inTime | inBudget
)

// change returns what to add to a tally to add to each of its numbers.
func change(slack, budget int, hash uint64) tally {
	return tally(slack) + tally(budget)<<budgetShift + tally(hash)<<hashShift
}

func (t tally) is(bits tally) bool { return t&bits == bits }

// budget is for a tally that is in budget.
func (t tally) budget() int { return int(t % inBudget >> budgetShift) }

func (t tally) hash() uint64 { return uint64(t >> hashShift) }
