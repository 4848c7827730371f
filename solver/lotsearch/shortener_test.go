package lotsearch

import (
	"testing"

	"budge/game/lot"
	"budge/internal/testkit"
)

func firstLine(t *testing.T, sp *Space) []Slide {
	t.Helper()
	line, err := NewNovelty(sp, 0, NewBudget().Open()).Step(100_000)
	if line == nil {
		t.Fatalf("there is no first line: %v", err)
	}
	return line
}

func TestFreeingEveryVehicleGivesAnOptimalLine(t *testing.T) {
	for seed := range uint64(200) {
		l := testkit.AnyLot(testkit.Rand(seed), 5)
		p, _ := l.Position()
		moves := testkit.Distance(p)
		if moves < 2 {
			continue
		}
		sp := NewSpace(l)
		s := NewShortener(sp, seed)
		line, _ := s.solve(s.load(firstLine(t, sp), sp.AllVehicles()), 100_000)
		testkit.MustWin(t, p, sp.Moves(sp.Start, line))
		if len(line) != moves {
			t.Errorf("%s needs %d moves, not %v", p.Code(), moves, line)
		}
	}
}

func TestALineGetsShorterAndAlwaysWins(t *testing.T) {
	p := testkit.Parse(t, "lot:.......i...QQQQU/.fffff.iggguGdEU/NNN.wwwi..huGdEU/III...yyyyhuGdEU/Z.RRRmS...huG.../Z...KmSB.Yh.G.AJ/Z.sqKmSB.Yo..MAJ/xxsqK.SB.Yo.nMAJ/..sqKPPP..o.nMA./O..qKTTTeeeenDDD/O..qllljWWW.n.../OtLkkk.j.zzzHHHH/.tL....j.CCCC.../.tLVVVcccc.FFFF./..Lbbbb.aaaa.rrr/ppp........vvv..")
	sp := NewSpace(lot.Of(p))
	s := NewShortener(sp, 0)
	s.Start(firstLine(t, sp))
	first := len(s.line)
	for range 200 {
		before := len(s.line)
		line := s.Step(1)
		testkit.MustWin(t, p, sp.Moves(sp.Start, line))
		if len(line) > before {
			t.Fatalf("a line of %d moves became one of %d", before, len(line))
		}
	}
	if len(s.line) >= first {
		t.Errorf("the line still has %d moves", first)
	}
}
