package store

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"budge/game"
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
	Name     string `json:"name"`
	Pack     string `json:"pack,omitempty"`
	Daily    string `json:"daily,omitempty"` // the date whose streak a win counts for
	Helped   bool   `json:"helped"`
	LeftSeen bool   `json:"left_seen"`
}

type gameFile struct {
	header
	Code string `json:"code"`
	Details
	Steps []string `json:"steps"`
	At    int      `json:"at"`
}

type (
	saving struct {
		Saved
		when time.Time
	}
	forgetting struct{}
)

// Save keeps a game, in the background.
func (s *Store) Save(saved Saved) {
	saved.Game = saved.Game.Clone()
	s.update(fileOf(gamesDir, saved.Game.Start()), func(change) change { return &saving{saved, time.Now()} })
}

// Forget removes a level's unfinished game, in the background.
func (s *Store) Forget(start game.Position) {
	s.update(fileOf(gamesDir, start), func(change) change { return forgetting{} })
}

func (c *saving) write(s *Store, name string) error {
	if _, err := s.readGame(name); err != nil {
		return err
	}
	file := gameFile{header: header{version}, Code: c.Game.Start().Code(), Details: c.Details}
	file.Steps, file.At = c.Game.History()
	if err := write(s, name, file); err != nil {
		return err
	}
	// The time says which game was last, and a disk's own clock is too coarse for that.
	_ = os.Chtimes(filepath.Join(s.dir, name), c.when, c.when)
	return nil
}

func (forgetting) write(s *Store, name string) error {
	saved, err := s.readGame(name)
	if saved.Game != nil {
		err = os.Remove(filepath.Join(s.dir, name))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (s *Store) readGame(name string) (Saved, error) {
	var saved Saved
	_, err := read(s, name, func(file *gameFile) error {
		start, err := s.parse(file.Code)
		if err != nil {
			return err
		}
		if fileOf(gamesDir, start) != name {
			return errors.New("the file holds another level")
		}
		if saved.Game, err = game.Replay(start, file.Steps, file.At); err == nil {
			saved.Details = file.Details
		}
		return err
	})
	return saved, err
}

func (s *Store) game(name string) Saved {
	switch c := s.unwritten()[name].(type) {
	case *saving:
		return Saved{c.Game.Clone(), c.Details}
	case forgetting:
		return Saved{}
	}
	saved, _ := s.readGame(name) // a notice reports it
	return saved
}

// Game returns the unfinished game of a level, in the level's own lettering.
func (s *Store) Game(start game.Position) (Saved, bool) {
	saved := s.game(fileOf(gamesDir, start))
	if saved.Game == nil {
		return Saved{}, false
	}
	var err error
	saved.Game, err = saved.Game.Reletter(start)
	return saved, err == nil
}

// LastGame returns the unfinished game that was saved last.
func (s *Store) LastGame() (Saved, bool) {
	times := map[string]time.Time{}
	for name, c := range s.unwritten() {
		if c, ok := c.(*saving); ok {
			times[name] = c.when
		}
	}
	for _, name := range s.files(gamesDir) {
		if info, err := os.Stat(filepath.Join(s.dir, name)); err == nil && times[name].IsZero() {
			times[name] = info.ModTime()
		}
	}
	for _, name := range slices.SortedFunc(maps.Keys(times), func(a, b string) int { return times[b].Compare(times[a]) }) {
		if saved := s.game(name); saved.Begun() {
			return saved, true
		}
	}
	return Saved{}, false
}
