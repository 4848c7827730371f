package states

import "budge/solver/internal/memory"

// A Queue is a bucket queue of numbers: the least rank first, and within a
// rank the latest first. Each rank is a stack of blocks, which are reused.
type Queue struct {
	account   *memory.Account
	tops      []*block // by rank
	least     int      // no lower rank has any
	spare     *block
	uncharged int // bytes allocated, and not yet taken from the account
}

const blockSize = 252 // which makes a block 1 KB

type block struct {
	under *block
	count int
	items [blockSize]uint32
}

// NewQueue returns an empty queue, whose memory [Queue.Charge] takes from an account.
func NewQueue(account *memory.Account) *Queue { return &Queue{account: account} }

// Push adds a number.
func (q *Queue) Push(rank int, n uint32) {
	for len(q.tops) <= rank {
		q.tops = append(q.tops, nil)
	}
	top := q.tops[rank]
	if top == nil || top.count == blockSize {
		fresh := q.spare
		if fresh == nil {
			fresh = new(block)
			q.uncharged += 1 << 10
		}
		q.spare, fresh.under = fresh.under, top
		top, q.tops[rank] = fresh, fresh
	}
	top.items[top.count] = n
	top.count++
	q.least = min(q.least, rank)
}

// Pop takes out the first number, or reports false if there is none.
func (q *Queue) Pop() (n uint32, ok bool) {
	for q.least < len(q.tops) && q.tops[q.least] == nil {
		q.least++
	}
	if q.least == len(q.tops) {
		return 0, false
	}
	top := q.tops[q.least]
	top.count--
	if top.count == 0 {
		q.tops[q.least], top.under, q.spare = top.under, q.spare, top
	}
	return top.items[top.count], true
}

// Clear empties the queue, and keeps its blocks for reuse.
func (q *Queue) Clear() {
	for rank := range q.tops {
		for top := q.tops[rank]; top != nil; top = q.tops[rank] {
			q.tops[rank] = top.under
			top.count, top.under = 0, q.spare
			q.spare = top
		}
	}
}

// Charge takes the blocks allocated since its last call from the memory account.
func (q *Queue) Charge() error {
	uncharged := q.uncharged
	q.uncharged = 0
	return q.account.Take(uncharged)
}
