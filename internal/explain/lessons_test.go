package explain_test

import (
	"slices"
	"strings"
	"testing"

	"budge/internal/explain"
	"budge/internal/support/piecename"
	"budge/levels"
	"budge/solver"
)

// A lesson's note stands beside the coach's words, so the coach must play what the note teaches.
func TestTheCoachPlaysWhatEachLessonTeaches(t *testing.T) {
	teaches := map[string]string{
		"lot-lesson-1":     "which blocks the exit",
		"lot-lesson-2":     "are still in the way",
		"lot-lesson-3":     "One square less would block",
		"lot-lesson-4":     "Backing up",
		"lot-lesson-5":     "only steps aside",
		"lot-lesson-6":     "now, before truck b parks",
		"lot-lesson-7":     "To free it, first",
		"knights-lesson-1": "It also opens",
		"knights-lesson-2": "two wrong ones can jump in",
		"knights-lesson-3": "stays on its own side",
		"knights-lesson-4": "fills the centre",
		"knights-lesson-5": "needs a second jump",
		"knights-lesson-6": "stays on its own side",
		"garden-lesson-1":  "Whose home",
		"garden-lesson-2":  "change places",
		"garden-lesson-3":  "start circling",
		"garden-lesson-4":  "leaves home for now",
		"garden-lesson-5":  "start circling c",
		"garden-lesson-6":  "along the outer ring",
		"garden-lesson-7":  "change places",
	}
	s := solver.New("")
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if !strings.Contains(l.ID, "-lesson-") || strings.Contains(l.ID, "-lesson-method-") {
				continue
			}
			if err := s.Study(t.Context(), l.Position); err != nil {
				t.Fatal(err)
			}
			phrase, listed := teaches[l.ID]
			steps := explain.Line(l.Position, explain.Tidy(l.Position, s.Known(l.Position).Line, s.Known), true)
			if !listed || !slices.ContainsFunc(steps, func(step explain.Step) bool { return strings.Contains(piecename.Plain(step.Idea+step.Text), phrase) }) {
				t.Errorf("%s: the coach never says %q", l.ID, phrase)
			}
			if l.Note == "" || len(l.Note) > 150 {
				t.Errorf("%s: the note has %d characters", l.ID, len(l.Note))
			}
			delete(teaches, l.ID)
		}
	}
	if len(teaches) > 0 {
		t.Errorf("these lessons are missing: %v", teaches)
	}
}
