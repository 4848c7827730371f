package gardensearch

import (
	"hash/crc32"
	"slices"
	"sync"
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/internal/testkit"
)

var built = sync.OnceValues(func() (Table, []float64) {
	var progress []float64
	table := BuildTable(func(done float64) { progress = append(progress, done) })
	return table, progress
})

func needsTable(t *testing.T) Table {
	t.Helper()
	if testing.Short() {
		t.Skip("the table takes too long to build under the race detector")
	}
	table, _ := built()
	return table
}

// The checksum is that of a breadth-first search's table, which players have in their caches as version 1.
func TestTheTableIsVersion1(t *testing.T) {
	if sum := crc32.ChecksumIEEE(needsTable(t)); sum != 0x5e0ed154 {
		t.Errorf("its checksum is %#x", sum)
	}
	if _, progress := built(); !slices.IsSorted(progress) || progress[len(progress)-1] != 1 {
		t.Errorf("the progress goes %v", progress)
	}
}

func TestANarrowBeamFindsShortLines(t *testing.T) {
	for _, table := range []Table{nil, needsTable(t)} {
		moves := 0
		for seed := range uint64(20) {
			p := garden.Goal()
			testkit.Rand(seed).Shuffle(cells, func(a, b int) { p = p.Swap(a, b) })
			line, _ := Beam(t.Context(), p, 110, 200, table)
			testkit.MustWin(t, p, line)
			moves += len(line)
		}
		if moves > 20*60 {
			t.Errorf("20 shuffles took %d moves, where about 50 each are optimal", moves)
		}
	}
}

// TestNearTheGoal checks the bound and the pruning against the true distance of
// every position within seven moves, and the bound along long walks.
func TestNearTheGoal(t *testing.T) {
	table := needsTable(t)
	seen, layer := map[garden.Position]bool{garden.Goal(): true}, []garden.Position{garden.Goal()}
	for depth := 1; depth <= 7; depth++ {
		var next []garden.Position
		for _, p := range layer {
			for _, to := range garden.Neighbours(p.Bee()) {
				if to >= 0 && !seen[p.Swap(p.Bee(), to)] {
					next = append(next, p.Swap(p.Bee(), to))
					seen[next[len(next)-1]] = true
				}
			}
		}
		layer = next
		for _, p := range layer {
			line, _, _ := Within(t.Context(), p, depth, table)
			if bound := Bound(p, table); bound > depth || bound%2 != depth%2 || len(line) != depth {
				t.Fatalf("%s needs %d moves, but has a bound of %d and a line of %d", p.Code(), depth, bound, len(line))
			}
		}
	}

	// A bound that is 0 at the goal and changes by at most one a move is admissible everywhere.
	r := testkit.Rand(1)
	var p game.Position = layer[0]
	for range 200_000 {
		next := testkit.Wander(r, p, 1)
		a, b := newNode(p.(garden.Position), table), newNode(next.(garden.Position), table)
		if change := a.bound() - b.bound(); change > 1 || change < -1 {
			t.Fatalf("the bound changes by %d between %s and %s", change, p.Code(), next.Code())
		}
		p = next
	}
}

func BenchmarkBuildTable(b *testing.B) {
	for b.Loop() {
		BuildTable(func(float64) {})
	}
}
