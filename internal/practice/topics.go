package practice

import (
	"fmt"
	"slices"
	"strings"

	"budge/internal/explain"
	"budge/internal/practice/drill"
	"budge/internal/practice/gardendrills"
	"budge/internal/practice/knightsdrills"
	"budge/internal/practice/lotdrills"
	"budge/internal/store"
)

// allTopics lists every kind of mistake that has drills. A puzzle that is left out has none.
var allTopics = slices.Concat(lotdrills.Topics, knightsdrills.Topics, gardendrills.Topics)

// Topics returns the kinds of mistake that can be drilled at one puzzle, or at all of them if puzzle is "".
func Topics(puzzle string) (topics []drill.Topic) {
	for _, t := range allTopics {
		if puzzle == "" || t.Puzzle == puzzle {
			topics = append(topics, t)
		}
	}
	return topics
}

// KindNames lists the names of those kinds, each once.
func KindNames(puzzle string) (names []string) {
	for _, t := range Topics(puzzle) {
		if !slices.Contains(names, string(t.Kind)) {
			names = append(names, string(t.Kind))
		}
	}
	return names
}

// FindTopic returns a kind of mistake by its name. If puzzle is "" and several have
// that kind, it prefers the puzzle that was practised last.
func FindTopic(s *store.Store, puzzle, kind string) (drill.Topic, error) {
	if err := CheckKind(puzzle, kind); err != nil {
		return drill.Topic{}, err
	}
	matches := slices.DeleteFunc(Topics(puzzle), func(t drill.Topic) bool { return t.Kind != explain.MistakeKind(kind) })
	last := LastPuzzle(s)
	return matches[max(slices.IndexFunc(matches, func(t drill.Topic) bool { return t.Puzzle == last }), 0)], nil
}

// CheckKind returns an error unless a puzzle, or any puzzle if that is "", has drills of a kind.
func CheckKind(puzzle, kind string) error {
	names := KindNames(puzzle)
	switch {
	case slices.Contains(names, kind):
		return nil
	case puzzle == "":
		return fmt.Errorf("there is no kind of mistake called %q: the kinds are %s", kind, strings.Join(names, ", "))
	case len(names) == 0:
		return fmt.Errorf("there are no drills for %q", puzzle)
	}
	return fmt.Errorf("there is no kind of mistake called %q in the %s: its kinds are %s", kind, puzzle, strings.Join(names, ", "))
}
