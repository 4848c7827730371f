package attempt_test

import (
	"errors"
	"testing"

	"budge/internal/attempt"
	"budge/internal/testkit"
	"budge/levels"
)

func TestALineFoundLateReachesThePlayer(t *testing.T) {
	const roomy = "lot:abbb.c.deee./a.ff.c.dgghh/i..jkc.lmnn./ioojkpplmqqq/...rs.tumvwy/.xxrs.tuzvwy/AA.BsCCDzEEy/FG.B.HIDJJJ./FGKKLHI.MMM./F.N.L.OOOP../..N..Q...P../RRSS.QTT...."
	p, start := newPlayer(t), testkit.Parse(t, roomy)
	a := attempt.Open(p.Services, levels.Level{Name: "Test", Position: start}, attempt.Options{})
	for r := testkit.Rand(1); a.Count() < 30; {
		moves := a.Position().Moves()
		p.must(a.Play(moves[r.IntN(len(moves))]))
	}
	if _, err := a.Hints.Advise(); !errors.Is(err, attempt.ErrNoLineYet) {
		t.Fatalf("before any search, advice gives %v", err)
	}
	p.study(start)
	testkit.MustWin(t, a.Position(), a.Continuation().Line)
}
