package store

import (
	"strings"

	"budge/game"
	"budge/internal/store/lotnames"
)

// A storedPosition is a position as files hold it.
type storedPosition struct {
	Code string `json:"code"`
	// Names are the vehicles' names that the code cannot carry, by their letters in it.
	Names map[string]string `json:"names,omitempty"`
}

func encodePosition(p game.Position) storedPosition {
	return storedPosition{p.Code(), lotnames.Lost(p)}
}

// classic reports whether version 1 of the format can hold the position: it is no lot of another
// shape, and has no long vehicle names.
func (w storedPosition) classic() bool { return len(w.Names) == 0 && !strings.Contains(w.Code, "/") }

func (s *Store) position(w storedPosition) (game.Position, error) {
	p, err := s.parse(w.Code)
	if err != nil {
		return nil, err
	}
	return lotnames.Restore(p, w.Names)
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
