package cli

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"budge/ui/cli/internal/profile"
)

// A survey collects what `check --solve` reports: repeated, trapped and solved
// levels, and the spread of the pars. A nil survey collects nothing.
type survey struct {
	first map[digest]int         // the number of the first level with each position
	pars  map[string]map[int]int // for each puzzle, how many levels have each par
}

// A digest stands for a position's key, in a third of the memory.
type digest [16]byte

func newSurvey() *survey { return &survey{map[digest]int{}, map[string]map[int]int{}} }

// called names a level by its number, and by its name if it has one.
func called(number int, name string) string {
	if name == fmt.Sprint("Level ", number) {
		return fmt.Sprint("level ", number)
	}
	return fmt.Sprintf("level %d, %q,", number, name)
}

// add returns what is wrong with a level that has been solved.
func (s *survey) add(number int, t task) (findings []string) {
	if s == nil {
		return nil
	}
	sum := sha256.Sum256([]byte(t.Position.Key()))
	if first, ok := s.first[digest(sum[:])]; ok {
		findings = append(findings, fmt.Sprint("repeats level ", first))
	} else {
		s.first[digest(sum[:])] = number
	}
	par, proved := t.answer.Moves()
	puzzle, flaw := t.Position.Puzzle(), profile.Flaw(t.Position)
	switch {
	case t.answer.Trapped:
		return append(findings, "is trapped: it has no solution")
	case t.Position.Solved():
		return append(findings, "is already solved")
	case flaw != "":
		findings = append(findings, flaw)
	case !proved:
		return append(findings, "has no proved par: it is "+distance(t.answer))
	}
	if s.pars[puzzle] == nil {
		s.pars[puzzle] = map[int]int{}
	}
	s.pars[puzzle][par]++
	return findings
}

// spreads returns a line for each puzzle that has a proved par.
func (s *survey) spreads() (lines []string) {
	if s == nil {
		return nil
	}
	for _, puzzle := range slices.Sorted(maps.Keys(s.pars)) {
		lines = append(lines, fmt.Sprintf("pars of the %s: %s", puzzle, spread(s.pars[puzzle])))
	}
	return lines
}

// spread sums up pars by their range, their median and how many fall in each band.
func spread(counts map[int]int) string {
	const band = 10
	pars := slices.Sorted(maps.Keys(counts))
	if len(pars) == 1 {
		return fmt.Sprint("all ", pars[0])
	}
	total, bands := 0, map[int]int{}
	for par, n := range counts {
		total += n
		bands[(par-1)/band] += n
	}
	median := 0
	for i, below := 0, 0; 2*below < total; i++ {
		median, below = pars[i], below+counts[pars[i]]
	}
	var parts []string
	for _, b := range slices.Sorted(maps.Keys(bands)) {
		parts = append(parts, fmt.Sprintf("%d of %d-%d", bands[b], b*band+1, (b+1)*band))
	}
	return fmt.Sprintf("%d to %d, median %d (%s)", pars[0], pars[len(pars)-1], median, strings.Join(parts, ", "))
}
