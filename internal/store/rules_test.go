package store

import (
	"testing"

	"budge/internal/testkit"
)

func TestTwoStarsAllowAQuarterOverParAndAtLeastTwoMoves(t *testing.T) {
	for par, most := range map[int]int{3: 5, 11: 13, 12: 15, 40: 50} {
		within, beyond := Record{Par: par, Unaided: most}, Record{Par: par, Unaided: most + 1}
		if within.Stars() != 2 || beyond.Stars() != 1 {
			t.Errorf("at par %d, %d moves earn %d stars and one more %d", par, most, within.Stars(), beyond.Stars())
		}
	}
}

func TestALaterSaveClearsNoTakeBack(t *testing.T) {
	s, saved := open(t, ""), played(t, testkit.Garden3, "j")
	saved.TakeBacks = 2
	s.Save(saved, true)
	s.Save(played(t, testkit.Garden3, "j i"), true)
	if got, _ := s.Game(saved.Game.Start()); got.TakeBacks != 2 {
		t.Errorf("got %+v", got.Details)
	}
}

func TestEachRatedGameCountsOnceAndALossEndsTheRun(t *testing.T) {
	s := open(t, "")
	for _, result := range []struct {
		id  string
		won bool
	}{{"a", true}, {"b", false}, {"b", true}, {"c", true}} {
		s.Rate(RatedGame{RatedInfo{result.id, 3, 300}, played(t, testkit.Garden3, "j")}, result.won, noon, Rating{}, plusTen)
	}
	if got := s.RatingHistory("garden"); got.Games != 3 || got.Wins != 2 || got.WinStreak != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestMarkingARatedGameKeepsItsMoves(t *testing.T) {
	s, info := open(t, ""), RatedInfo{"one", 3, 300}
	s.SaveRatedGame(RatedGame{info, played(t, testkit.Garden3, "j i")}, true)
	behind := played(t, testkit.Garden3, "j")
	behind.Helped = true
	s.SaveRatedGame(RatedGame{info, behind}, false)
	if got := s.RatedGames("garden")[0]; history(got.Saved) != "[j i] 2" || !got.Helped {
		t.Errorf("got %s, %+v", history(got.Saved), got.Details)
	}
}

func TestTheFirstAnswerCountsUntilTheMistakeIsMadeAgain(t *testing.T) {
	s, p := open(t, ""), testkit.Parse(t, testkit.Garden3)
	s.AddMistake(p, "Test", 3, noon)
	answered := s.Mistakes()[0]
	answered.Asked, answered.Right = 1, 1
	s.Reschedule(answered)
	answered.Right = 0 // as another copy of budge might answer
	s.Reschedule(answered)
	if got := s.Mistakes()[0].Right; got != 1 {
		t.Errorf("after two answers to one question, %d are right", got)
	}
	s.AddMistake(p, "Test", 3, noon.AddDate(0, 0, 2))
	if got := s.Mistakes(); len(got) != 1 || got[0].Right != 0 || got[0].Seen != "2026-12-27" {
		t.Errorf("after making it again: %+v", got)
	}
}

func TestALowerSprintScoreIsNotKept(t *testing.T) {
	s := open(t, "")
	s.AddSprint("lot", 9, noon)
	s.AddSprint("lot", 1, noon)
	if got := s.Sprints()["lot"].Solved; got != 9 {
		t.Errorf("the best is %d", got)
	}
}

func TestOverParCountsOnlyUnaidedWins(t *testing.T) {
	s := open(t, "")
	s.Add(testkit.Parse(t, testkit.Garden3), Record{Par: 3, Helped: 3})
	s.Add(testkit.Parse(t, testkit.Lot8), Record{Par: 8, Unaided: 9})
	if got := s.Stats(noon).OverPar; got != [11]int{1: 1} {
		t.Errorf("got %v", got)
	}
}
