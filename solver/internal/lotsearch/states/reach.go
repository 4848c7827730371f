package states

func (sp *Space) findNeighbours() {
	for i := range sp.Vehicles {
		v := &sp.Vehicles[i]
		v.Behind, v.Ahead = Nobody, Nobody
		for j, other := range sp.Vehicles {
			switch at := sp.Start[j]; {
			case other.Lane != v.Lane:
			case at < sp.Start[i] && (v.Behind == Nobody || at > sp.Start[v.Behind]):
				v.Behind = uint8(j)
			case at > sp.Start[i] && (v.Ahead == Nobody || at < sp.Start[v.Ahead]):
				v.Ahead = uint8(j)
			}
		}
	}
}

// findReach sets each vehicle's Min and Max, by a fixpoint. A range grows onto the next
// square if that can ever be free: it has no wall, and the vehicle that starts on it has
// the range to get off.
func (sp *Space) findReach() {
	for i := range sp.Vehicles {
		sp.Vehicles[i].Min, sp.Vehicles[i].Max = sp.Start[i], sp.Start[i]
	}
	var on owners
	on.fill(sp, &sp.Start)
	for grown := true; grown; {
		grown = false
		for i := range sp.Vehicles {
			v := &sp.Vehicles[i]
			for v.Min > 0 && sp.canEnter(&on, i, v.Min-1) {
				v.Min--
				grown = true
			}
			for sp.canEnter(&on, i, v.Max+v.Length) {
				v.Max++
				grown = true
			}
		}
	}
}

func (sp *Space) canEnter(on *owners, vehicle int, square uint8) bool {
	v := sp.Vehicles[vehicle]
	if sp.walls[v.Lane]>>square&1 != 0 {
		return false
	}
	if v.Ahead != Nobody && sp.Vehicles[v.Ahead].Max <= square {
		return false
	}
	if v.Behind != Nobody && sp.Vehicles[v.Behind].Min+sp.Vehicles[v.Behind].Length > square {
		return false
	}
	owner := on[v.Lane][square]
	if owner == Nobody {
		return true
	}
	other := sp.Vehicles[owner]
	return other.Lane == v.Lane || other.Min+other.Length <= v.Across() || other.Max > v.Across()
}

// owners says which vehicle is on each square, by rows and then by columns.
type owners [2 * side][side]uint8

// Nobody stands for no vehicle.
const Nobody = 0xff

var vacant = func() (on owners) {
	for lane := range on {
		for square := range on[lane] {
			on[lane][square] = Nobody
		}
	}
	return on
}()

func (on *owners) fill(sp *Space, s *State) {
	*on = vacant
	for i, v := range sp.Vehicles {
		for square := s[i]; square < s[i]+v.Length; square++ {
			on[v.Lane%(2*side)][square%side] = uint8(i)
			on[v.Crossing(square)][v.Across()] = uint8(i)
		}
	}
}
