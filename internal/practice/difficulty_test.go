package practice

import (
	"math"
	"testing"

	"budge/internal/course"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels"
)

// medianPersonWins is the logistic fit to the share of the study's people who won a lot within
// the limit. Below six moves it is an extrapolation.
func medianPersonWins(par int) float64 {
	return 1 / (1 + math.Exp(1.61+2.2*math.Log(float64(par)/10)))
}

func TestTheLotsDifficultyFollowsPeoplesOdds(t *testing.T) {
	logOdds := func(par int) float64 { return math.Log(medianPersonWins(par) / (1 - medianPersonWins(par))) }
	for _, par := range []int{6, 13, 15} {
		got, want := float64(Difficulty("lot", par)-Difficulty("lot", 10)), glickoScale*(logOdds(10)-logOdds(par))
		if math.Abs(got-want) > 5 {
			t.Errorf("par %d is %v points from par 10, and people's odds say %.0f", par, got, want)
		}
	}
}

func TestStoredRatingsKeepTheirMeaning(t *testing.T) {
	// These are the median difficulties of generated levels of each par in version 0.2.0, on which
	// stored ratings were earned. Each must still bring a level of about that length.
	for puzzle, released := range map[string]map[int]int{
		"lot":     {3: 400, 4: 528, 6: 780, 8: 982, 10: 1201, 15: 1495, 20: 1615, 28: 1814},
		"knights": {4: 530, 6: 833, 10: 1108, 15: 1310, 28: 1699},
		"garden":  {4: 416, 6: 656, 10: 991, 15: 1242, 28: 1572},
	} {
		for par, difficulty := range released {
			if served := movesFor(puzzle, difficulty); 3*served < 2*par || 3*served > 4*par {
				t.Errorf("%s: difficulty %d brought par %d, and brings par %d", puzzle, difficulty, par, served)
			}
			if got := movesFor(puzzle, Difficulty(puzzle, par)); got != par {
				t.Errorf("%s: the difficulty of par %d is served as par %d", puzzle, par, got)
			}
		}
	}
}

// expectedWins is the mean number of wins in a median person's next games in the lot.
func expectedWins(r store.Rating, games int) float64 {
	if games == 0 {
		return 0
	}
	par := movesFor("lot", targetDifficulty(r))
	chance, difficulty := medianPersonWins(par), Difficulty("lot", par)
	afterWin, afterLoss := ratingAfter(r, difficulty, score(par, par+1)), ratingAfter(r, difficulty, 0)
	return chance*(1+expectedWins(afterWin, games-1)) + (1-chance)*expectedWins(afterLoss, games-1)
}

func TestAMedianNewcomerWinsTwoOfThree(t *testing.T) {
	wins := expectedWins(newcomer, 3)
	t.Logf("%.2f wins", wins)
	if wins < 1.85 || wins > 2.2 {
		t.Errorf("they win %.2f", wins)
	}
}

func TestStoredWinsRaiseTheFirstRating(t *testing.T) {
	var lesson levels.Level
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if course.IsLesson(l) && l.Position.Puzzle() == "lot" {
				lesson = l
			}
		}
	}
	hard := float64(Difficulty("lot", 20))
	for name, c := range map[string]struct {
		record store.Record
		copies int
		want   float64
	}{
		"Left hidden":    {store.Record{Code: testkit.Lot8, Par: 20, Unaided: 22, Blind: 22}, 3, hard},
		"Left shown":     {store.Record{Code: testkit.Lot8, Par: 20, Unaided: 20}, 3, hard - leftShownDiscount},
		"one win":        {store.Record{Code: testkit.Lot8, Par: 20, Unaided: 20, Blind: 20}, 1, (hard + 2*newcomer.Value) / 3},
		"easy wins":      {store.Record{Code: testkit.Lot8, Par: 3, Unaided: 3, Blind: 3}, 3, newcomer.Value},
		"helped":         {store.Record{Code: testkit.Lot8, Par: 20, Helped: 20}, 3, newcomer.Value},
		"over the limit": {store.Record{Code: testkit.Lot8, Par: 20, Unaided: 26}, 3, newcomer.Value},
		"another puzzle": {store.Record{Code: testkit.Garden3, Par: 20, Unaided: 20}, 3, newcomer.Value},
		"a lesson":       {store.Record{Code: lesson.Position.Code(), Par: 20, Unaided: 20}, 3, newcomer.Value},
	} {
		records := []store.Record{c.record, c.record, c.record}[:c.copies]
		if got := firstRating("lot", records).Value; math.Abs(got-c.want) > 0.01 {
			t.Errorf("%s: the first rating is %v, not %v", name, got, c.want)
		}
	}
}

func TestTheFirstRatingStartsTheChart(t *testing.T) {
	p := playerIn(t, "")
	p.gardenRound().GiveUp()
	chart := p.Store.RatingHistory("garden").Chart
	if len(chart) != 2 || chart[0].Game != 0 || chart[0].Points != newcomer.Points() || chart[1].Points >= chart[0].Points {
		t.Errorf("the chart is %+v", chart)
	}
}

func TestAPuzzleFinishedInAnotherCopyIsNotRatedAgain(t *testing.T) {
	p := playerIn(t, t.TempDir())
	here, there := p.gardenRound(), p.gardenRound()
	_, err := there.Attempt.Type("j")
	must(t, err)
	there.GiveUp()
	p.solve(here.Attempt)
	o := here.Outcome
	if o.Verdict() != "Not rated" || o.Change() >= 0 || o.Reason() != "This puzzle had already ended in another copy of budge, and that result stands." {
		t.Errorf("%s, %+d. %s", o.Verdict(), o.Change(), o.Reason())
	}
	if games, history := p.Store.RatingHistory("garden").Games, len(p.Store.History()); games != 1 || history != 1 {
		t.Errorf("%d games are rated, and %d are in the history", games, history)
	}
}
