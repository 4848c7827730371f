package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"budge/game"
	"budge/game/lot"
	"budge/internal/atomicfile"
)

const gamesDir = "games"

// A Saved is an unfinished game.
type Saved struct {
	Game *game.Game
	Details
}

// Begun reports whether a move has been made. A level where only a hint was taken is saved, but not begun.
func (s Saved) Begun() bool { return s.Game != nil && s.Game.Begun() }

// Details are what a save holds besides the moves.
type Details struct {
	Name      string        `json:"name"`
	Pack      string        `json:"pack,omitempty"`
	Daily     string        `json:"daily,omitempty"` // the date whose streak a win counts for
	Helped    bool          `json:"helped"`
	LeftSeen  bool          `json:"left_seen"`
	TakeBacks int           `json:"take_backs,omitempty"`
	Spent     time.Duration `json:"spent_ns,omitempty"`  // the time played so far
	ByMethod  bool          `json:"by_method,omitempty"` // the game is judged against the method
	Splits    Stages        `json:"splits_ns,omitzero"`  // in a full shuffle, the time played when each stage was finished, or 0
}

// Stages holds a time for each stage of a method.
type Stages [3]time.Duration

// StageTimes returns the time of each stage of a full shuffle that is finished, and 0 for the others.
func (d Details) StageTimes() (times Stages) {
	var before time.Duration
	for i, split := range d.Splits {
		times[i], before = max(split-before, 0), split
	}
	return times
}

// possible rejects values in a damaged game that would corrupt the streak or a rating.
func (d Details) possible() bool { return d.TakeBacks >= 0 && (d.Daily == "" || isDate(d.Daily)) }

// WithMarks merges in the marks of another try at the level. A mark is never cleared, and the
// counts never fall.
func (d Details) WithMarks(other Details) Details {
	d.Helped = d.Helped || other.Helped
	d.LeftSeen = d.LeftSeen || other.LeftSeen
	d.TakeBacks = max(d.TakeBacks, other.TakeBacks)
	d.Spent = max(d.Spent, other.Spent)
	return d
}

type gameFile struct {
	storedGame
	Details
	Stamp time.Time `json:"saved,omitzero"`
}

// A gameChange is all that has happened to a level's game since it was last written.
type gameChange struct {
	forget bool  // discard the game that is on disk
	saved  Saved // the game to store, if any
	moved  bool  // saved has newer moves than the disk, and not only newer marks
}

// applyTo returns the game that results from making the change to a stored game.
func (c *gameChange) applyTo(stored Saved) Saved {
	switch {
	case c.forget || stored.Game == nil:
		return c.saved
	case c.moved:
		return Saved{c.saved.Game, c.saved.WithMarks(stored.Details)}
	}
	return Saved{stored.Game, stored.WithMarks(c.saved.Details)}
}

// Save keeps a game, in the background. If a move was made, it replaces the moves that are stored for the
// level, and keeps their marks. Otherwise only its marks join the stored game, if there is one, which
// another copy of budge may have taken further.
func (s *Store) Save(saved Saved, moved bool) {
	saved.Game = saved.Game.Clone()
	s.update(fileOf(gamesDir, saved.Game.Start()), func(old change) change {
		next := &gameChange{saved: saved, moved: moved}
		if old, ok := old.(*gameChange); ok {
			return &gameChange{forget: old.forget, saved: next.applyTo(old.saved), moved: moved || old.moved}
		}
		return next
	})
}

// Forget removes a level's unfinished game, in the background.
func (s *Store) Forget(start game.Position) {
	s.update(fileOf(gamesDir, start), func(change) change { return &gameChange{forget: true} })
}

func (c *gameChange) write(s *Store, name string) error {
	return atomicfile.Locked(s.dir, func() error {
		stored, _, err := s.readGame(name)
		if err != nil {
			return err
		}
		saved := c.applyTo(stored)
		if saved.Game == nil {
			return atomicfile.Remove(filepath.Join(s.dir, name))
		}
		file := gameFile{encodeGame(saved.Game), saved.Details, s.nextStamp()}
		if err := write(s, gameFormat, name, file); err != nil {
			return err
		}
		// The stamp is also the file's modification time, so LastGame need open only one file.
		_ = os.Chtimes(filepath.Join(s.dir, name), file.Stamp, file.Stamp)
		return nil
	})
}

func (s *Store) readGame(name string) (saved Saved, stamp time.Time, err error) {
	file, err := read(s, gameFormat, name, func(file *gameFile) bool {
		if g, err := s.replay(file.storedGame); err == nil && file.possible() && fileOf(gamesDir, g.Start()) == name {
			saved = Saved{g, file.Details}
		}
		return saved.Game != nil
	})
	return saved, file.Stamp, err
}

func (s *Store) game(name string) (Saved, time.Time) {
	c, changed := s.unwrittenChange(name).(*gameChange)
	saved, stamp, _ := s.readGame(name) // a notice reports it
	if changed {
		saved = c.applyTo(saved)
	}
	if saved.Game != nil {
		saved.Game = saved.Game.Clone()
	}
	return saved, stamp
}

// Game returns the unfinished game of a level, in the level's own lettering.
func (s *Store) Game(start game.Position) (Saved, bool) {
	saved, _ := s.game(fileOf(gamesDir, start))
	if saved.Game == nil {
		return Saved{}, false
	}
	var err error
	saved.Game, err = saved.Game.Reletter(start)
	return saved, err == nil
}

// A storedPosition is a position as files hold it.
type storedPosition struct {
	Code string `json:"code"`
	// Names are the vehicles' names that the code cannot carry, by their letters in it.
	Names map[string]string `json:"names,omitempty"`
}

func encodePosition(p game.Position) storedPosition {
	return storedPosition{p.Code(), lot.LostNames(p)}
}

func (s *Store) position(w storedPosition) (game.Position, error) {
	p, err := s.parse(w.Code)
	if err != nil {
		return nil, err
	}
	return lot.WithNames(p, w.Names)
}

// A storedGame is a game as files hold it.
type storedGame struct {
	storedPosition
	Steps []string `json:"steps"`
	At    int      `json:"at"`
}

func encodeGame(g *game.Game) storedGame {
	steps, at := g.History()
	return storedGame{encodePosition(g.Start()), steps, at}
}

func (s *Store) replay(w storedGame) (*game.Game, error) {
	start, err := s.position(w.storedPosition)
	if err != nil {
		return nil, err
	}
	return game.Replay(start, w.Steps, w.At)
}

// LastGame returns the unfinished game that was saved last.
func (s *Store) LastGame() (Saved, bool) {
	for _, p := range slices.Backward(s.unwritten()) {
		if !p.isGame() {
			continue
		}
		if saved, _ := s.game(p.name); saved.Begun() {
			return saved, true
		}
	}
	var last Saved
	var lastModified, lastStamp time.Time
	for _, file := range s.gamesNewestFirst() {
		if last.Begun() && file.ModTime().Before(lastModified) {
			break
		}
		// Where the disk's clock is too coarse to tell two games apart, their stamps do.
		saved, stamp := s.game(gamesDir + "/" + file.Name())
		if saved.Begun() && (!last.Begun() || stamp.After(lastStamp)) {
			last, lastModified, lastStamp = saved, file.ModTime(), stamp
		}
	}
	return last, last.Begun()
}

func (s *Store) gamesNewestFirst() (files []fs.FileInfo) {
	for _, name := range s.files(gamesDir) {
		if info, err := os.Stat(filepath.Join(s.dir, name)); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return files
}

// nextStamp returns the time to give a game that is being written. It is later than
// that of any game before, even if the clock has stood still or gone back.
func (s *Store) nextStamp() time.Time {
	if s.stamp.IsZero() {
		if files := s.gamesNewestFirst(); len(files) > 0 {
			s.stamp = files[0].ModTime()
		}
	}
	s.stamp = s.stamp.Add(time.Microsecond).UTC()
	if now := s.now().UTC(); now.After(s.stamp) {
		s.stamp = now
	}
	return s.stamp
}
