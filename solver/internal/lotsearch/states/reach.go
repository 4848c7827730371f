package states

func (y *Yard) findNeighbours() {
	for i := range y.Vehicles {
		v := &y.Vehicles[i]
		v.Behind, v.Ahead = Nobody, Nobody
		for j, other := range y.Vehicles {
			switch at := y.Start[j]; {
			case other.Lane != v.Lane:
			case at < y.Start[i] && (v.Behind == Nobody || at > y.Start[v.Behind]):
				v.Behind = uint8(j)
			case at > y.Start[i] && (v.Ahead == Nobody || at < y.Start[v.Ahead]):
				v.Ahead = uint8(j)
			}
		}
	}
}

// findReach grows each vehicle's range for as long as the next square can ever
// be free: no wall is on it, and whatever stands there has the range to get off.
func (y *Yard) findReach() {
	for i := range y.Vehicles {
		y.Vehicles[i].Min, y.Vehicles[i].Max = y.Start[i], y.Start[i]
	}
	var on owners
	on.fill(y, &y.Start)
	for grown := true; grown; {
		grown = false
		for i := range y.Vehicles {
			v := &y.Vehicles[i]
			for v.Min > 0 && y.canEnter(&on, i, v.Min-1) {
				v.Min--
				grown = true
			}
			for y.canEnter(&on, i, v.Max+v.Length) {
				v.Max++
				grown = true
			}
		}
	}
}

func (y *Yard) canEnter(on *owners, vehicle int, square uint8) bool {
	v := y.Vehicles[vehicle]
	if y.walls[v.Lane]>>square&1 != 0 {
		return false
	}
	if v.Ahead != Nobody && y.Vehicles[v.Ahead].Max <= square {
		return false
	}
	if v.Behind != Nobody && y.Vehicles[v.Behind].Min+y.Vehicles[v.Behind].Length > square {
		return false
	}
	owner := on[v.Lane][square]
	if owner == Nobody {
		return true
	}
	other := y.Vehicles[owner]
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

func (on *owners) fill(y *Yard, s *State) {
	*on = vacant
	for i, v := range y.Vehicles {
		for square := s[i]; square < s[i]+v.Length; square++ {
			on[v.Lane%(2*side)][square%side] = uint8(i)
			on[v.crossing(square)][v.Across()] = uint8(i)
		}
	}
}
