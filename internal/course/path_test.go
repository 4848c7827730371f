package course_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/generate"
	"budge/levels/read"
	"budge/solver"
)

func (p *player) builtIn(id string) levels.Level {
	p.t.Helper()
	file, err := levels.Open(p.t.Context(), id, read.Options{})
	p.must(err)
	return file.Levels.At(0)
}

// win records wins at par. An id that ends in "?" is won with help, and one that ends in "+" over par.
func (p *player) win(ids string) *player {
	for id := range strings.FieldsSeq(ids) {
		l := p.builtIn(strings.TrimRight(id, "?+"))
		record := store.Record{Par: l.Par, Unaided: l.Par}
		switch id[len(id)-1] {
		case '?':
			record = store.Record{Par: l.Par, Helped: l.Par}
		case '+':
			record.Unaided++
		}
		p.Store.Add(l.Position, record)
	}
	return p
}

func numbered(prefix string, last int) (ids string) {
	for n := 1; n <= last; n++ {
		ids += fmt.Sprintf("%s-%d ", prefix, n)
	}
	return ids
}

func (p *player) onPath(id string) course.Place {
	p.t.Helper()
	path := course.PathOf(p.builtIn(id).Position.Puzzle())
	for i := range path.Len() {
		if path.At(i).ID == id {
			return course.Place{List: path, Index: i, OnPath: true}
		}
	}
	p.t.Fatalf("%s is not on its path", id)
	return course.Place{}
}

func idOf(place course.Place, ok bool) string {
	if !ok {
		return ""
	}
	return place.Level().ID
}

func TestAPathHasEachLevelOnceAndStartsWithTheRules(t *testing.T) {
	for puzzle, rule := range map[string]string{"lot": "slide only along their length", "knights": "as in chess", "garden": "swaps the bee with a petal"} {
		path, seen := course.PathOf(puzzle), map[string]bool{}
		for i := range path.Len() {
			l := path.At(i)
			if l.Position == nil || l.Position.Puzzle() != puzzle || seen[l.ID] {
				t.Fatalf("step %d of the %s's path is unknown, of another puzzle or a repeat", i+1, puzzle)
			}
			seen[l.ID] = true
		}
		for _, l := range course.LevelsOf(puzzle, levels.AllBuiltIn()) {
			if (course.IsLesson(l) || course.IsExercise(l)) && !seen[l.ID] {
				t.Errorf("%s is not on the path", l.ID)
			}
		}
		if first := path.At(0); !course.IsFirstLesson(first) || !strings.Contains(first.Note, rule) {
			t.Errorf("the %s's path starts with %+v", puzzle, first)
		}
	}
}

func TestWherePlayStarts(t *testing.T) {
	for wins, want := range map[string]string{
		"":                                    "lot-lesson-1",
		"lot-lesson-1":                        "lot-2",
		"lot-lesson-1? lot-2? lot-4?":         "lot-5",
		"lot-75?":                             "lot-lesson-1",
		"lot-lesson-1 lot-2 lot-lesson-3":     "lot-4",
		"lot-lesson-1 lot-2 lot-31":           "lot-4",
		"lot-lesson-1 " + numbered("lot", 75): "lot-lesson-2",
		"garden-lesson-8":                     "garden-lesson-1",
		"garden-lesson-1":                     "garden-2",
		wholePath("lot"):                      "knights-lesson-1",
		wholePath("lot") + wholePath("knights") + wholePath("garden"): "famous-8",
		"lot-lesson-1 famous-3 knights-lesson-1":                      "knights-2",
	} {
		p := newPlayer(t)
		p.must(p.Store.Close())
		p.Store = store.Open("", read.Code) // on disk, wins within one tick of the clock would have no order
		p.win(wins)
		if got := idOf(course.NextToPlay(p.Store)); got != want {
			t.Errorf("after %.60s, Play opens %s, and not %s", wins, got, want)
		}
	}
}

func TestPlayAndTheNextLevelAgreeAlongEveryPath(t *testing.T) {
	for _, puzzle := range generate.Puzzles() {
		p, steps := newPlayer(t), 0
		for place, ok := course.NextOnPath(p.Store, puzzle); ok; steps++ {
			p.win(place.Level().ID + "+")
			place, ok = place.After(p.Store)
			if got := idOf(course.NextOnPath(p.Store, puzzle)); got != idOf(place, ok) {
				t.Fatalf("Play opens %s, and the next level is %s", got, idOf(place, ok))
			}
		}
		if steps != course.PathOf(puzzle).Len() {
			t.Errorf("only %d steps of the %s's path were offered", steps, puzzle)
		}
	}
}

func TestWhatFollowsAWin(t *testing.T) {
	p := newPlayer(t).win("lot-4")
	inPack := func(id string) course.Place { return course.PlaceIn(levels.ListOf(p.builtIn(id)), 0) }
	for want, place := range map[string]course.Place{
		"lot-5": p.onPath("lot-2"), "lot-3": inPack("lot-2"), "lot-lesson-2": inPack("lot-lesson-1"), "": p.onPath("lot-75"),
	} {
		if got := idOf(place.After(p.Store)); got != want {
			t.Errorf("%s leads to %q, and not %q", place.Level().ID, got, want)
		}
	}
}

func TestOnlyEasyWinsAreOfferedAJump(t *testing.T) {
	perfect := attempt.Result{Record: store.Record{Par: 4, Unaided: 4}, Moves: 4}
	withTakeBack := perfect
	withTakeBack.TakeBacks = 1
	for _, c := range []struct {
		earlier, level string
		result         attempt.Result
		want           string
	}{
		{"lot-lesson-1 lot-2", "lot-4", perfect, "lot-lesson-3"},
		{"lot-lesson-1 lot-2", "lot-4", withTakeBack, ""},
		{"lot-lesson-1 lot-2+", "lot-4", perfect, ""},
		{"lot-lesson-1? lot-2", "lot-4", perfect, ""},
		{"lot-lesson-1", "lot-2", perfect, ""},
		{"lot-4 lot-5", "lot-lesson-2", perfect, ""},
		{"lot-lesson-10 lot-43", "lot-48", perfect, "lot-lesson-11"},
		{"garden-lesson-7 garden-exercise-7", "garden-exercise-8", perfect, "garden-lesson-method-1"},
		{"lot-48 lot-49", "lot-51", perfect, ""},
		{"lot-57 lot-58", "lot-61", perfect, ""},
	} {
		p := newPlayer(t).win(c.earlier)
		if got := idOf(p.onPath(c.level).Jump(p.Store, c.result.Flawless())); got != c.want {
			t.Errorf("%+v: the jump is to %q", c, got)
		}
	}
}

// A player has a store of their own.
type player struct {
	attempt.Services
	t *testing.T
}

func newPlayer(t *testing.T) *player {
	p := &player{attempt.Services{Solver: solver.New(""), Store: store.Open(t.TempDir(), read.Code), Now: time.Now}, t}
	t.Cleanup(func() { p.Store.Close() })
	return p
}

func (p *player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func wholePath(puzzle string) (ids string) {
	path := course.PathOf(puzzle)
	for i := range path.Len() {
		ids += path.At(i).ID + " "
	}
	return ids
}

func TestOnlyAJumpThatIsTakenMovesThePathOn(t *testing.T) {
	p := newPlayer(t).win("lot-lesson-1 lot-2 lot-4")
	offered, _ := p.onPath("lot-4").Jump(p.Store, true)
	before := idOf(course.NextToPlay(p.Store))
	course.JumpTo(p.Store, offered)
	if after := idOf(course.NextToPlay(p.win("lot-lesson-3").Store)); before != "lot-5" || after != "lot-exercise-1" {
		t.Errorf("Play opens %s before the jump, and %s after it", before, after)
	}
}
