package sat

// vsids is the decision heuristic (variable state independent decaying sum): a heap of the
// variables, with the one most active in recent conflicts first.
type vsids struct {
	heap      []int32
	place     []int32 // of each variable in the heap, or absent
	activity  []float64
	increment float64
	shuffle   uint64
}

const (
	absent = -1
	decay  = 0.95
	huge   = 1e100
)

func (o *vsids) add() {
	o.shuffle *= 0xd1342543de82ef95
	o.place, o.activity = append(o.place, absent), append(o.activity, float64(o.shuffle>>40)/(1<<30))
	o.restore(int32(len(o.place) - 1))
}

func (o *vsids) restore(v int32) {
	if o.place[v] == absent {
		o.heap = append(o.heap, v)
		o.siftUp(v, int32(len(o.heap)-1))
	}
}

func (o *vsids) bumpActivity(v int32) {
	o.activity[v] += o.increment
	if o.place[v] != absent {
		o.siftUp(v, o.place[v])
	}
}

// decayActivities makes later conflicts count for more than those so far.
func (o *vsids) decayActivities() {
	o.increment /= decay
	if o.increment > huge {
		o.increment /= huge
		for v := range o.activity {
			o.activity[v] /= huge
		}
	}
}

func (o *vsids) put(v, at int32) { o.heap[at], o.place[v] = v, at }

func (o *vsids) siftUp(v, at int32) {
	for at > 0 && o.activity[o.heap[(at-1)/2]] < o.activity[v] {
		o.put(o.heap[(at-1)/2], at)
		at = (at - 1) / 2
	}
	o.put(v, at)
}

// pop takes out the first variable. There must be one.
func (o *vsids) pop() int32 {
	first, size := o.heap[0], int32(len(o.heap)-1)
	v, at := o.heap[size], int32(0)
	for child := int32(1); child < size; child = 2*at + 1 {
		if child+1 < size && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[v] {
			break
		}
		o.put(o.heap[child], at)
		at = child
	}
	o.put(v, at)
	o.heap, o.place[first] = o.heap[:size], absent
	return first
}
