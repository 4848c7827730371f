package solver_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"budge/game"
	"budge/game/lot"
	"budge/internal/testkit"
	"budge/solver"
)

const (
	loose12 = "lot:abbb.c.deee./a.ff.c.dgghh/i..jkc.lmnn./ioojkpplmqqq/...rs.tumvwy/.xxrs.tuzvwy/AA.BsCCDzEEy/FG.B.HIDJJJ./FGKKLHI.MMM./F.N.L.OOOP../..N..Q...P../RRSS.QTT...."
	// Nothing settles this one for many seconds.
	knotted = "lot:aabccdeef/ghbi.djjf/ghbi.klm./.xxinklmo/pp.qnkr.o/sttqn.ruu/svvww.ryz/AA.BBBCyz/DDDEE.CFF"
)

func positionOf(tb testing.TB, l lot.Lot) game.Position {
	tb.Helper()
	p, err := l.Position()
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func TestKnownAnswersOfAnySize(t *testing.T) {
	s := solver.New("")
	for i, c := range cases(t, "anylot") {
		if !testing.Short() || i%8 == 0 {
			mustBe(t, c.Position, solve(t, s, c.Position, solver.Limits{}), c.moves)
		}
	}
}

func TestTurningAndMirroringKeepTheCount(t *testing.T) {
	s := solver.New("")
	for seed := range uint64(24) {
		l := testkit.AnyLot(testkit.Rand(seed), 6+int(seed%4))
		want, _ := solve(t, s, positionOf(t, l), solver.Limits{}).Moves()
		if want == 0 {
			want = -1
		}
		for range 4 {
			l = l.Turned()
			for _, image := range []lot.Lot{l, l.Mirrored()} {
				p := positionOf(t, image.Standard())
				mustBe(t, p, solve(t, s, p, solver.Limits{}), want)
			}
		}
	}
}

func TestOneStudyAnswersASmallLotOfAnySize(t *testing.T) {
	s, p, r := solver.New(""), testkit.Parse(t, "lot:abccd/ab.ed/xx.e./f.ggh/fii.h"), testkit.Rand(1)
	study(t, s, p)
	for range 30 {
		p = testkit.Wander(r, p, 3)
		mustBe(t, p, s.Known(p), testkit.Distance(p))
	}
}

func TestOneStudyAnswersAClassicLotWithLongNames(t *testing.T) {
	l := lot.Of(testkit.Parse(t, testkit.Lot8))
	l.Vehicles[3].Name = "AB"
	s, p := solver.New(""), positionOf(t, l)
	mustBe(t, p, study(t, s, p), 8)
	for seed := range uint64(3) {
		p = testkit.Wander(testkit.Rand(seed), p, 40)
		mustBe(t, p, s.Known(p), testkit.Distance(p))
	}
}

func TestACarAtTheExitNeedsOneMove(t *testing.T) {
	p := testkit.Parse(t, "lot:xa./xa./...:up")
	mustBe(t, p, solver.New("").Known(p), 1)
}

func TestAProvedLineNeedsNoMoreSearch(t *testing.T) {
	s, p := solver.New(""), testkit.Parse(t, loose12)
	for left := study(t, s, p).AtLeast; left > 0; left-- {
		a := s.Known(p)
		mustBe(t, p, a, left)
		p, _ = p.Apply(a.Line[0])
	}
}

func TestStrayingLeavesALineThatCountsRight(t *testing.T) {
	s, p, r := solver.New(""), testkit.Parse(t, loose12), testkit.Rand(1)
	study(t, s, p)
	for range 60 {
		p = testkit.Wander(r, p, 1)
		testkit.MustWin(t, p, s.Known(p).Line)
	}
	for most := len(s.Known(p).Line); !p.Solved(); most-- {
		line := s.Known(p).Line
		if len(line) > most {
			t.Fatalf("a line of %d moves follows one of %d", len(line), most+1)
		}
		p, _ = p.Apply(line[0])
	}
}

func TestLimitsLeaveAnHonestBound(t *testing.T) {
	p, cramped := testkit.Parse(t, knotted), solver.New("")
	cramped.SetMemory(1 << 20)
	for name, a := range map[string]solver.Answer{
		"time":            solve(t, solver.New(""), p, solver.Limits{Time: 50 * time.Millisecond}),
		"moves":           solve(t, solver.New(""), p, solver.Limits{Moves: 10}),
		"memory":          solve(t, cramped, p, solver.Limits{}),
		"memory, in play": study(t, cramped, p),
	} {
		if a.Exact() || a.AtLeast < 1 || name != "time" && a.AtLeast <= 10 {
			t.Errorf("at the limit of %s: %+v", name, a)
		}
	}
}

func TestCancellingStopsALargeLot(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0
	a, err := solver.New("").Watch(ctx, testkit.Parse(t, knotted), solver.Limits{}, func(a solver.Answer) {
		if a.AtLeast < last {
			t.Errorf("the bound fell from %d to %d", last, a.AtLeast)
		}
		last = a.AtLeast
		if last >= 17 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || a.AtLeast != last {
		t.Errorf("got %+v, %v", a, err)
	}
}

func TestHardestLot(t *testing.T) {
	s, p := solver.New(""), testkit.Parse(t, "lot:aab../c.bdd/cxxe./ff.eg/hhiig")
	easier := testkit.Wander(testkit.Rand(1), p, 200)
	hardest, moves, err := s.HardestLot(t.Context(), easier, 1000)
	if err != nil || moves != 20 || testkit.Distance(hardest) != 20 || testkit.Distance(easier) == 20 {
		t.Errorf("got %s, %d, %v", hardest.Code(), moves, err)
	}
	if same, _, _ := s.HardestLot(t.Context(), p, 1000); same != p {
		t.Errorf("%s is no harder than %s", same.Code(), p.Code())
	}
	if _, moves, err := s.HardestLot(t.Context(), testkit.Parse(t, "lot:xxa/..a/..a"), 1000); moves != 0 || err != nil {
		t.Errorf("a trapped lot gives %d, %v", moves, err)
	}
	if _, _, err := s.HardestLot(t.Context(), testkit.Parse(t, loose12), 1000); !errors.Is(err, solver.ErrTooLarge) {
		t.Errorf("a large lot gives %v", err)
	}
}
