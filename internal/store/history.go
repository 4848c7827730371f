package store

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"budge/internal/atomicfile"
)

const historyDir = "history"

// HistoryLength is how many of the latest finished games are kept. Each level's best is kept besides.
const HistoryLength = 10_000

// A Finished is a game that is over: won, or in rated practice given up.
type Finished struct {
	Saved
	Ending
}

// An Ending says when a game ended, and in which mode it was played.
type Ending struct {
	When time.Time `json:"finished"`       // in the time zone that the player was in
	Par  int       `json:"par,omitempty"`  // if it was proved by then
	Mode string    `json:"mode,omitempty"` // "" for a level, or the kind of practice
}

type historyFile struct {
	storedGame
	Details
	Ending
}

// A HistoryEntry stands for a finished game, which [Store.Finished] reads.
type HistoryEntry struct {
	Best bool // it is its level's best win

	name      string
	unwritten *historyChange
}

// A game's file is named ORDER_LEVEL_RANK_ID.json, so that listing and pruning open
// no file. ORDER is the time in milliseconds, raised where needed so that it always increases.
// Of a level's wins, the lowest RANK is the best. Practice has none, which sorts after every rank.
const unranked = "none"

func (f Finished) rank() string {
	switch {
	case f.Mode != "" || !f.Game.Position().Solved():
		return unranked
	case f.Helped:
		return fmt.Sprintf("h%07d", f.Game.Count())
	}
	return fmt.Sprintf("a%07d", f.Game.Count())
}

type historyChange struct{ Finished }

// AddFinished adds a game to the history, in the background.
func (s *Store) AddFinished(f Finished) {
	f.Game = f.Game.Clone()
	name := fmt.Sprintf("%s/_%s_%s_%s.json", historyDir, levelID(f.Game.Start()), f.rank(), strings.ToLower(rand.Text()[:6]))
	s.update(name, func(change) change { return &historyChange{f} })
}

func (c *historyChange) write(s *Store, name string) error {
	if s.order == 0 {
		s.order = s.pruneHistory(HistoryLength - 1)
	}
	s.order = max(s.order+1, s.now().UnixMilli())
	name = fmt.Sprintf("%s/%015d%s", historyDir, s.order, path.Base(name))
	return write(s, historyFormat, name, historyFile{encodeGame(c.Game), c.Details, c.Ending})
}

// pruneHistory removes all but the latest keep games and each level's best, and returns the
// highest ORDER.
func (s *Store) pruneHistory(keep int) (order int64) {
	atomicfile.Sweep(filepath.Join(s.dir, historyDir), time.Hour)
	entries := markBests(s.writtenHistory())
	for i, entry := range entries {
		number, _, _ := strings.Cut(path.Base(entry.name), "_")
		n, err := strconv.ParseInt(number, 10, 64)
		if err != nil {
			continue // the file is not one of ours
		}
		order = max(order, n)
		if i >= len(entries)-keep || entry.Best {
			continue
		}
		if _, ok := s.Finished(entry); ok { // a newer or damaged one is not ours to drop
			_ = atomicfile.Remove(filepath.Join(s.dir, entry.name))
		}
	}
	return order
}

func (s *Store) writtenHistory() (entries []HistoryEntry) {
	for _, name := range s.files(historyDir) {
		entries = append(entries, HistoryEntry{name: name})
	}
	return entries
}

// markBests marks each level's best win. Of equal wins, the earliest is marked.
func markBests(entries []HistoryEntry) []HistoryEntry {
	bests, ranks := map[string]int{}, map[string]string{} // by level
	for i, entry := range entries {
		if parts := strings.Split(entry.name, "_"); len(parts) == 4 && parts[2] < cmp.Or(ranks[parts[1]], unranked) {
			bests[parts[1]], ranks[parts[1]] = i, parts[2]
		}
	}
	for _, i := range bests {
		entries[i].Best = true
	}
	return entries
}

// History lists the finished games, the latest first. It waits for a write in progress.
func (s *Store) History() []HistoryEntry {
	s.writing.Lock()
	defer s.writing.Unlock()
	entries := s.writtenHistory()
	for _, p := range s.unwritten() {
		if c, ok := p.change.(*historyChange); ok {
			entries = append(entries, HistoryEntry{name: p.name, unwritten: c})
		}
	}
	entries = markBests(entries)
	slices.Reverse(entries)
	return entries
}

// Finished reads a game of the history. It reports false if the file is gone, damaged or newer.
func (s *Store) Finished(entry HistoryEntry) (Finished, bool) {
	var f Finished
	if entry.unwritten != nil {
		f = entry.unwritten.Finished
		f.Game = f.Game.Clone()
		return f, true
	}
	_, _ = read(s, historyFormat, entry.name, func(file *historyFile) bool { // a notice reports it
		if g, err := s.replay(file.storedGame); err == nil && !file.When.IsZero() {
			f = Finished{Saved{g, file.Details}, file.Ending}
		}
		return f.Game != nil
	})
	return f, f.Game != nil
}
