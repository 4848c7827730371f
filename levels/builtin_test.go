package levels_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"budge/game"
	gardenrules "budge/game/garden"
	lotrules "budge/game/lot"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
)

func builtIn() (all []levels.Level) {
	for _, pack := range levels.BuiltIn() {
		all = append(all, pack.Levels...)
	}
	return all
}

func TestEveryParIsProved(t *testing.T) {
	s, pars := solver.New(""), map[string][]int{}
	for _, l := range builtIn() {
		if l.Problem != nil {
			t.Fatal(l.Problem)
		}
		a, err := s.Solve(t.Context(), l.Position, solver.Limits{})
		if moves, proved := a.Moves(); err != nil || !proved || moves != l.Par {
			t.Errorf("%s has par %d, but needs %d: %v", l.ID, l.Par, moves, err)
		}
		group := l.ID[:strings.LastIndex(l.ID, "-")]
		pars[group] = append(pars[group], l.Par)
	}
	for group, want := range map[string][3]int{"lot": {70, 3, 45}, "knights": {40, 1, 39}, "garden": {40, 1, 45}, "sizes": {15, 6, 26}} {
		if got := pars[group]; len(got) < want[0] || got[0] != want[1] || slices.Max(got) < want[2] || !slices.IsSorted(got) {
			t.Errorf("the %s's pars are %v", group, got)
		}
	}
}

// TestIDsNeverChange may be updated only to add levels.
func TestIDsNeverChange(t *testing.T) {
	var text strings.Builder
	for _, l := range builtIn() {
		fmt.Fprintln(&text, l.ID, l.Position.Key())
	}
	golden.RequireEqual(t, []byte(text.String()))
}

// images returns the keys of the positions that are the same level as p, seen another way.
func images(t *testing.T, p game.Position) []string {
	t.Helper()
	puzzle, cells, _ := strings.Cut(p.Key(), ":")
	var all []string
	switch puzzle {
	case lotrules.Name: // turned and mirrored
		l := lotrules.Of(p)
		for range 4 {
			l = l.Turned()
			for _, image := range []lotrules.Lot{l, l.Mirrored()} {
				position, _ := image.Position()
				all = append(all, strings.TrimPrefix(position.Key(), puzzle+":"))
			}
		}
	case gardenrules.Name: // turned and mirrored, with the petals renamed to match
		for symmetry := range 12 {
			image := func(cell int) int {
				h := gardenrules.Spiral(cell)
				if symmetry >= 6 {
					h.Q, h.R = h.R, h.Q
				}
				for range symmetry % 6 {
					h.Q, h.R = h.Q+h.R, -h.Q
				}
				return h.Cell()
			}
			turned := make([]byte, len(cells))
			for cell, letter := range cells {
				turned[image(cell)] = byte('a' + image(int(letter-'a')))
			}
			all = append(all, string(turned))
		}
	default: // a half turn, with the colours swapped
		turned := []byte(replace(cells, "0", "1", "1", "0"))
		slices.Reverse(turned)
		all = append(all, string(turned))
	}
	for i, cells := range all {
		image, err := read.Code(puzzle + ":" + cells)
		if err != nil {
			t.Fatal(err)
		}
		all[i] = image.Key()
	}
	return append(all, p.Key())
}

func TestNoLevelRepeats(t *testing.T) {
	seen := map[string]string{}
	for _, l := range builtIn() {
		for _, key := range append(images(t, l.Position), l.ID, l.Name) {
			if other := seen[key]; other != "" && other != l.ID {
				t.Errorf("%s repeats %s", l.ID, other)
			}
			seen[key] = l.ID
		}
	}
}
