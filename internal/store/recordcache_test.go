package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"budge/internal/testkit"
)

func TestTheRecordCacheAgreesWithTheStore(t *testing.T) {
	dir := t.TempDir()
	s, won, unwon := open(t, dir), testkit.Parse(t, testkit.Garden3), testkit.Parse(t, testkit.Lot8)
	check := func(when string, s *Store) {
		t.Helper()
		c := s.CachedRecords()
		if c.Record(won).Unaided != 3 || c.LastWon(won).IsZero() || c.Record(unwon).Won() || !c.LastWon(unwon).IsZero() {
			t.Errorf("%s: got %+v and %+v", when, c.Record(won), c.Record(unwon))
		}
	}
	homeless := open(t, "")
	homeless.Add(won, Record{Par: 3, Unaided: 3})
	check("unwritten", homeless)
	s.Add(won, Record{Par: 3, Unaided: 3})
	must(t, s.Flush())
	check("written", s)
	for i := range 2 * maxListed {
		must(t, os.WriteFile(filepath.Join(dir, recordsDir, fmt.Sprint(i)), nil, 0o600))
	}
	check("among too many to list", s)
}
