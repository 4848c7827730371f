package store

import (
	"strings"

	"budge/game"
	"budge/internal/store/vehiclenames"
)

// A writtenPosition is a position as files hold it.
type writtenPosition struct {
	Code string `json:"code"`
	// Names are the vehicles' names that the code cannot carry, by their letters in it.
	Names map[string]string `json:"names,omitempty"`
}

func writePosition(p game.Position) writtenPosition {
	return writtenPosition{p.Code(), vehiclenames.Lost(p)}
}

// classic reports whether the position is one that the first release knew.
func (w writtenPosition) classic() bool { return len(w.Names) == 0 && !strings.Contains(w.Code, "/") }

func (s *Store) position(w writtenPosition) (game.Position, error) {
	p, err := s.parse(w.Code)
	if err != nil {
		return nil, err
	}
	return vehiclenames.Restore(p, w.Names)
}

// A writtenGame is a game as files hold it.
type writtenGame struct {
	writtenPosition
	Steps []string `json:"steps"`
	At    int      `json:"at"`
}

func writeGame(g *game.Game) writtenGame {
	steps, at := g.History()
	return writtenGame{writePosition(g.Start()), steps, at}
}

func (s *Store) replay(w writtenGame) (*game.Game, error) {
	start, err := s.position(w.writtenPosition)
	if err != nil {
		return nil, err
	}
	return game.Replay(start, w.Steps, w.At)
}
