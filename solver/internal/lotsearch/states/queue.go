package states

import "budge/solver/internal/memory"

// A bucketQueue is a priority queue of state numbers: the least rank first, and within a
// rank the latest first. Each rank is a stack of blocks, which are reused.
type bucketQueue struct {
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

func (q *bucketQueue) push(rank int, n uint32) {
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

func (q *bucketQueue) pop() (n uint32, ok bool) {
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

// charge takes the blocks allocated since its last call from the memory account.
func (q *bucketQueue) charge() error {
	uncharged := q.uncharged
	q.uncharged = 0
	return q.account.Take(uncharged)
}
