package store

import (
	"testing"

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
