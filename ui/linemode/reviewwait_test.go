package linemode

import (
	"strings"
	"testing"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/review"
	"budge/internal/solution"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels/read"
	"budge/solver"
)

func TestASlowReviewSaysSoAndWaitsLongOnlyOnce(t *testing.T) {
	const tooHardToProve = "lot:aabccdeef/ghbi.djjf/ghbi.klm./.xxinklmo/pp.qnkr.o/sttqn.ruu/svvww.ryz/AA.BBBCyz/DDDEE.CFF"
	g := game.New(testkit.Parse(t, tooHardToProve))
	if _, _, err := solution.Play(g, "x-1"); err != nil {
		t.Fatal(err)
	}
	services := attempt.Services{Solver: solver.New(""), Store: store.Open("", read.Code), Now: time.Now}
	defer services.Store.Close()
	var heard strings.Builder
	c, p := New(services, strings.NewReader(""), &heard), newProver(t.Context(), services.Solver)
	defer p.stop()
	p.shortReviewWait, p.longReviewWait = 20*time.Millisecond, 20*time.Millisecond
	for range 3 {
		c.awaitReview(p, review.New(services.Solver, g.Path()))
	}
	if strings.Count(heard.String(), "Still proving") != 1 {
		t.Errorf("it said %q", heard.String())
	}
}
