package store

import (
	"testing"

	"budge/internal/testkit"
)

func TestAGameWithImpossibleDetailsIsSetAside(t *testing.T) {
	for _, details := range []Details{{Daily: "2026-13-01"}, {TakeBacks: -5}} {
		s, saved := open(t, t.TempDir()), played(t, testkit.Lot8, "a+1")
		saved.Details = details
		s.Save(saved, true)
		s.SaveRatedGame(RatedGame{RatedInfo{"id", 8, 1100}, saved}, true)
		must(t, s.Flush())
		if _, resumed := s.LastGame(); resumed || len(s.RatedGames("lot")) > 0 || len(s.Notices()) != 1 {
			t.Errorf("a game with %+v goes on: %q", details, s.Notices())
		}
	}
}

func TestAGameThatAnotherCopyRatedNeverComesBack(t *testing.T) {
	s, saved := open(t, t.TempDir()), played(t, testkit.Garden3, "j")
	shared := RatedGame{RatedInfo{"shared", 3, 300}, saved}
	s.Rate(shared, true, noon, Rating{}, plusTen)
	s.SaveRatedGame(shared, true) // the other copy plays on, and quits
	s.Rate(RatedGame{RatedInfo{"next", 3, 300}, saved}, true, noon, Rating{}, plusTen)
	sharedRating("garden").edit(s, func(file *RatingHistory) { file.Recent = nil })
	if games := s.RatedGames("garden"); len(games) > 0 {
		t.Errorf("once its result is forgotten, %q is dealt again", games[0].ID)
	}
}
