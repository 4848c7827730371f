package store

import (
	"testing"
	"time"

	"budge/internal/testkit"
)

func TestTheMethodsSettingAndTargetOpen(t *testing.T) {
	dir := fixture(t, "v3")
	settings, err := SettingsFile{dir, func(Settings) error { return nil }}.Load()
	if err != nil || !settings.Method {
		t.Errorf("the settings are %+v: %v", settings, err)
	}
	s, start := open(t, dir), testkit.Parse(t, "garden:adfegcbhijklmnopqrs")
	s.Add(start, Record{Par: 12, Unaided: 40})
	if r := s.Record(start); r.Stars() != 3 || r.Perfect() {
		t.Errorf("the record %+v has %d stars", r, r.Stars())
	}
}

func TestShufflesAndJumpsOpen(t *testing.T) {
	const second = time.Second
	s := open(t, fixture(t, "v4"))
	saved, _ := s.Game(testkit.Parse(t, testkit.Garden3))
	if want := (Details{Name: "A full shuffle", Spent: 31 * second, ByMethod: true, Splits: Stages{12 * second, 25 * second}}); saved.Details != want {
		t.Errorf("the game has %+v", saved.Details)
	}
	if finished, _ := s.Finished(s.History()[0]); finished.Splits != (Stages{12 * second, 25 * second, 40 * second}) {
		t.Errorf("the finished game is %+v", finished)
	}
	s.AddShuffle("garden", Shuffle{90, 140 * second, Stages{50 * second, 60 * second, 30 * second}})
	if best := s.BestShuffle("garden"); best != (Shuffle{88, 140 * second, Stages{50 * second, 50 * second, 28 * second}}) {
		t.Errorf("the best figures are %+v", best)
	}
	if jump := s.Jump("lot"); jump != "lot-13" {
		t.Errorf("the jump is to %q", jump)
	}
}
