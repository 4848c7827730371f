package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	handsDir = "practice"
	// mostHands bounds the unfinished puzzles of one kind. There is more than one only when two copies of budge deal at once.
	mostHands = 8
)

// A Hand is a rated puzzle that has been dealt, and the game on it so far.
type Hand struct {
	Deal
	Saved
}

// A Deal is what is fixed about a [Hand].
type Deal struct {
	ID         string `json:"id"`
	Par        int    `json:"par"`
	Difficulty int    `json:"difficulty"`
}

type writtenHand struct {
	Deal
	writtenGame
	Details
}

type handFile struct {
	header
	Hands []writtenHand `json:"hands"` // the one played last is last
}

// take removes a hand and returns it.
func (f *handFile) take(id string) (writtenHand, bool) {
	i := slices.IndexFunc(f.Hands, func(h writtenHand) bool { return h.ID == id })
	if i < 0 {
		return writtenHand{}, false
	}
	hand := f.Hands[i]
	f.Hands = slices.Delete(f.Hands, i, i+1)
	return hand, true
}

func handLedger(puzzle string) ledger[handFile] {
	return ledger[handFile]{handsDir + "/" + puzzle + ".json", handFormat, func(s *Store, file *handFile) error {
		for _, hand := range file.Hands {
			g, err := s.replay(hand.writtenGame)
			if err := errors.Join(err, hand.check()); err != nil {
				return err
			}
			if hand.Par < 1 || hand.ID == "" || g.Start().Puzzle() != puzzle {
				return errors.New("the puzzle is impossible")
			}
		}
		return nil
	}}
}

// SaveHand keeps a rated puzzle, in the background. As with [Store.Save] and [Store.Mark],
// marks are merged, and the stored moves are replaced only if a move was made.
func (s *Store) SaveHand(hand Hand, moved bool) {
	written := writtenHand{hand.Deal, writeGame(hand.Game), hand.Details}
	handLedger(hand.Game.Start().Puzzle()).edit(s, func(file *handFile) {
		next := written
		if stored, ok := file.take(hand.ID); ok {
			next.Details = next.WithMarks(stored.Details)
			if !moved {
				next.writtenGame = stored.writtenGame
			}
		}
		file.Hands = last(append(file.Hands, next), mostHands)
	})
}

// Hands returns the rated puzzles of a kind that have no result yet, the latest first.
func (s *Store) Hands(puzzle string) (hands []Hand) {
	standing := s.Standing(puzzle)
	for _, hand := range slices.Backward(handLedger(puzzle).load(s).Hands) {
		if g, err := s.replay(hand.writtenGame); err == nil && !standing.Rated(hand.ID) {
			hands = append(hands, Hand{hand.Deal, Saved{g, hand.Details}})
		}
	}
	return hands
}

// HandSaved returns when a rated puzzle of a kind was last saved.
func (s *Store) HandSaved(puzzle string) (time.Time, bool) {
	name := handLedger(puzzle).name
	if i := slices.Index(s.unwrittenNames(), name); i >= 0 {
		return s.now().Add(time.Duration(i+1) * time.Second), true // after any that is written, and in order
	}
	info, err := os.Stat(filepath.Join(s.dir, name))
	if err != nil || s.dir == "" {
		return time.Time{}, false
	}
	return info.ModTime(), true
}
