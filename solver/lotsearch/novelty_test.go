package lotsearch

import (
	"errors"
	"testing"

	"budge/game/lot"
	"budge/internal/testkit"
)

const knot = "lot:.eeee...rpEEE.../oR......rpJLcBBB/oRFFFbbbrpJLc..z/oR.NNN...pJLc..z/oR.f.mmmSSSLck.z/sssfPPP..KKKckHz/QQQfhhh.yyyyykHz/xx.f.........kHW/...f.ggggUUUikHW/.llll.tttt..i.HW/GDDDD..CYYY.iOOO/G.wwwwwCddddi.a./G..IIIIC.MMMMMaj/GVAAAAAC..ZZZuaj/.V..qqq...vvvuaj/.VTTT..nnn...u.."

func TestTheRelaxedPlanFollowsTheBlockers(t *testing.T) {
	for code, want := range map[string]int{
		"lot:...../xx.../...../.....":            1,
		"lot:...a./xx.a./..bb./.....":            3,
		"lot:...a../xx.a../cbbb../c...../......": 4,
		"lot:xxa/..a/..a":                        0,
	} {
		sp := NewSpace(lot.Of(testkit.Parse(t, code)))
		if moves, ok := newRelaxedPlan(sp).solve(&sp.Start); moves != want || ok != (want > 0) {
			t.Errorf("%s has a plan of %d moves, not %d", code, moves, want)
		}
	}
}

func TestAKnotHasLinesWithinAFewExpansions(t *testing.T) {
	p := testkit.Parse(t, knot)
	sp := NewSpace(lot.Of(p))
	search := NewNovelty(sp, 0, NewBudget().Open())
	for range 2 {
		line, err := search.Step(100_000)
		if err != nil {
			t.Fatal(err)
		}
		testkit.MustWin(t, p, sp.Moves(sp.Start, line))
	}
}

func TestTheMemoryCapEndsTheSearch(t *testing.T) {
	budget := NewBudget()
	budget.SetCap(0)
	sp := NewSpace(lot.Of(testkit.Parse(t, "lot:NNNNN..l.sss..../.jjjM.clmq..AAA./f...MLclmqyyy.../fBBBMLclmq.uuuuJ/f.d.MLc.mq.QQQ.J/f.dCtLZPmggggg.J/f.dCtEZP..iiii.J/xxdCtEZP.....Vr./obRCtESSSYYYaVr./obRCt...zzzDaVr./obRF..OOOO.Da.GK/o.RF..nHHHHDa.GK/..RF..n.UUUDaeGK/...wwwnIIIpppeGK/WWWW..n.kkk..e../.hhhh.nvvvvTTTT.")))
	if _, err := NewNovelty(sp, 0, budget.Open()).Step(100_000); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
}
