package store

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"
)

// LastGame returns the unfinished game that was saved last.
func (s *Store) LastGame() (Saved, bool) {
	for _, name := range slices.Backward(s.unwrittenNames()) {
		if path.Dir(name) != gamesDir {
			continue
		}
		if saved, _ := s.game(name); saved.Begun() {
			return saved, true
		}
	}
	var last Saved
	var lastModified, lastStamp time.Time
	for _, file := range s.gamesNewestFirst() {
		if last.Begun() && file.modified.Before(lastModified) {
			break
		}
		// Where the disk's clock is too coarse to tell two games apart, their stamps do.
		saved, stamp := s.game(file.name)
		if saved.Begun() && (!last.Begun() || stamp.After(lastStamp)) {
			last, lastModified, lastStamp = saved, file.modified, stamp
		}
	}
	return last, last.Begun()
}

type datedFile struct {
	name     string
	modified time.Time
}

func (s *Store) gamesNewestFirst() (files []datedFile) {
	for _, name := range s.files(gamesDir) {
		if info, err := os.Stat(filepath.Join(s.dir, name)); err == nil {
			files = append(files, datedFile{name, info.ModTime()})
		}
	}
	slices.SortFunc(files, func(a, b datedFile) int { return b.modified.Compare(a.modified) })
	return files
}

// nextStamp returns the time to give a game that is being written. It is later than
// that of any game before, even if the clock has stood still or gone back.
func (s *Store) nextStamp() time.Time {
	if s.stamp.IsZero() {
		if files := s.gamesNewestFirst(); len(files) > 0 {
			s.stamp = files[0].modified
		}
	}
	s.stamp = s.stamp.Add(time.Microsecond).UTC()
	if now := s.now().UTC(); now.After(s.stamp) {
		s.stamp = now
	}
	return s.stamp
}
