package practice

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels/generate"
)

// submit answers with a move, and has it judged.
func (p *player) submit(q *Question, m game.Move) {
	q.TakeBack()
	must(p.t, q.Play(m))
	q.Submit()
	for _, position := range q.Unproved() {
		must(p.t, p.Solver.Study(p.t.Context(), position))
	}
	q.Judge()
}

// answer answers a question rightly, if told to after a wrong answer.
func (p *player) answer(q *Question, atFirstTry bool) {
	best := p.line(q.Start)
	if !atFirstTry {
		wrong := slices.IndexFunc(q.Start.Moves(), func(m game.Move) bool {
			next, _ := q.Start.Apply(m)
			return !next.Solved() && len(p.line(next)) >= len(best)
		})
		p.submit(q, q.Start.Moves()[wrong])
	}
	p.submit(q, best[0])
}

func (p *player) nextDrill(d *Drills) *Question {
	d.NextTopic()
	made, err := d.Maker()(p.t.Context())
	must(p.t, err)
	return d.Ask(made)
}

func TestEveryKindOfEveryPuzzleHasDrills(t *testing.T) {
	for _, puzzle := range generate.Puzzles() {
		for _, info := range explain.MistakeKinds(puzzle) {
			if err := CheckKind(puzzle, string(info.Kind)); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestLessonsAreTrue(t *testing.T) {
	for _, topic := range Topics("") {
		t.Run(topic.Puzzle+"/"+string(topic.Kind), func(t *testing.T) {
			p, pages := playerIn(t, ""), topic.Lesson().Pages()
			for _, page := range pages {
				if left := len(p.line(page.Position)); left != page.Left {
					t.Errorf("%s: it needs %d moves, and says %d", page.Heading, left, page.Left)
				}
				const threeNarrowRows = 130
				if length := len(prose.Unmarked(page.Text)); length == 0 || length > threeNarrowRows || strings.Contains(page.Text, "[") {
					t.Errorf("%s: the text is %q", page.Heading, page.Text)
				}
			}
			trap, failure := pages[1], pages[2]
			p.line(trap.Position)
			if m, _ := explain.NewClassifier(p.Solver.Known).Classify(trap.Position, trap.Shown); m.Kind != topic.Kind {
				t.Errorf("the tempting move is of the kind %q", m.Kind)
			}
			if repaired, err := failure.Position.Apply(failure.Shown); err == nil && len(p.line(repaired)) >= failure.Left {
				t.Error("the repair is not optimal")
			}
		})
	}
}

func TestTheTemptingMoveOfADrillIsOfItsKind(t *testing.T) {
	for _, topic := range Topics("") {
		t.Run(topic.Puzzle+"/"+string(topic.Kind), func(t *testing.T) {
			p, r := playerIn(t, ""), testkit.Rand(1)
			session := DrillsOf(p.Services, topic)
			for range 2 {
				made, err := topic.Make(t.Context(), p.Solver, r, func(game.Position) bool { return true })
				must(t, err)
				q := session.Ask(made)
				for _, m := range MostAppealing(made.Position, topic.Appeal) {
					p.submit(q, m)
					if q.State != Wrong || !strings.HasPrefix(q.Feedback, topic.Info().Title+": it costs") || strings.Contains(q.Feedback, "no short reason") {
						t.Errorf("%s in %s: %s", made.Position.Notation(m), made.Position.Code(), q.Feedback)
					}
				}
				best := p.line(made.Position)
				p.submit(q, best[0])
				if q.State != Right || len(best) != q.Left || q.Left > topic.MaxMoves {
					t.Errorf("%s needs %d moves, and says %d: %s", made.Position.Code(), len(best), q.Left, q.Feedback)
				}
			}
			if score := session.Score(); score != "0 of 2 right" {
				t.Errorf("the score is %s", score)
			}
		})
	}
}

func TestDrillsStayFreshAfterTheShortOnesRunOut(t *testing.T) {
	p := playerIn(t, "")
	topics := Topics("knights")
	topic := topics[slices.IndexFunc(topics, func(t Topic) bool { return t.Kind == "breaks" })]
	topic.MinMoves, topic.MaxMoves = 4, 4 // there are 8 such drills
	session, seen := DrillsOf(p.Services, topic), map[game.Position]bool{}
	const moreThanTheShortOnes = 9
	for range moreThanTheShortOnes {
		q := p.nextDrill(session)
		seen[q.Start] = true
	}
	if len(seen) != moreThanTheShortOnes {
		t.Errorf("only %d drills differ", len(seen))
	}
}

func TestALessonIsMetOnceAndTheBestStreakIsKept(t *testing.T) {
	p := playerIn(t, "")
	topic := Topics("garden")[0]
	session := DrillsOf(p.Services, topic)
	if !session.TakeLesson() || DrillsOf(p.Services, topic).TakeLesson() {
		t.Error("the lesson is not met exactly once")
	}
	for _, atFirstTry := range []bool{true, true, false, true} {
		q := p.nextDrill(session)
		p.answer(q, atFirstTry)
	}
	if best := p.Store.DrillProgress("garden", string(topic.Kind)).BestStreak; best != 2 || session.Score() != "3 of 4 right" {
		t.Errorf("the best streak is %d, with %s", best, session.Score())
	}
}

func TestMixedDrillsStartWithTheCommonestKindAndTakeTurns(t *testing.T) {
	p := playerIn(t, "")
	if first := YourMistakes(p.Services, "").NextTopic(); first.Kind != coach.Early {
		t.Errorf("a newcomer starts with %s", first.Kind)
	}
	p.Store.SetMistakeCount("knights", store.MistakeCount{Moves: 9, Kinds: map[string]int{"breaks": 3}})
	session := YourMistakes(p.Services, "")
	var titles []string
	for range drillsPerTurn + 1 {
		q := p.nextDrill(session)
		titles = append(titles, q.Start.Puzzle()+" "+q.Title)
	}
	if titles[0] != "knights Leaves home" || len(slices.Compact(titles)) != 2 {
		t.Errorf("the drills are %q", titles)
	}
}

func TestASlideIsJudgedWhereItStops(t *testing.T) {
	p := playerIn(t, "")
	start := testkit.Parse(t, "lot:...a.b...a.bxx.a.b....cc............") // c-3
	q := NewQuestion(p.Services, start, 4)
	for range 3 {
		m, err := q.Position().ParseMove("c-1")
		must(t, err)
		must(t, q.Play(m))
		q.Judge()
	}
	other, _ := q.Position().ParseMove("a+1")
	if err := q.Play(other); !strings.Contains(fmt.Sprint(err), "the answer is one move") || q.State != Sliding {
		t.Errorf("a second move gives %v, in the state %v", err, q.State)
	}
	q.Submit()
	p.line(start)
	q.Judge()
	if q.State != Right {
		t.Errorf("the state is %v: %s", q.State, q.Feedback)
	}
}

func TestMistakesComeBackAtGrowingIntervals(t *testing.T) {
	p, start := playerIn(t, t.TempDir()), testkit.Parse(t, testkit.Garden3)
	p.Store.AddMistake(start, "Test", 3, p.clock)
	var days []int
	shown := map[game.Position]bool{start: true}
	for day := range 30 {
		if q := YourMistakes(p.Services, "").NextMistake(); q != nil {
			shown[q.Start] = true
			p.answer(q, len(days) != 1)
			days = append(days, day)
		}
		p.clock = p.clock.AddDate(0, 0, 1)
	}
	if !slices.Equal(days, []int{1, 4, 5, 8, 15}) || len(shown) != 6 || len(p.Store.Mistakes()) > 0 {
		t.Errorf("it was asked on days %v, in %d views", days, len(shown)-1)
	}
}

func TestAnAnswerAfterAHintIsWrong(t *testing.T) {
	p := playerIn(t, "")
	p.Store.AddMistake(testkit.Parse(t, testkit.Garden3), "Test", 3, p.clock.AddDate(0, 0, -1))
	q := YourMistakes(p.Services, "").NextMistake()
	p.line(q.Start)
	_, err := q.AskHint()
	must(t, err)
	p.answer(q, true)
	if stored := p.Store.Mistakes()[0]; q.State != Right || stored.Right != 0 || stored.Asked != 1 {
		t.Errorf("the mistake is stored as %+v", stored)
	}
}

func TestDueMistakesAreOfOnePuzzleAndNameTheNextDay(t *testing.T) {
	p := playerIn(t, "")
	for _, code := range []string{testkit.Garden3, testkit.Garden51} {
		p.Store.AddMistake(testkit.Parse(t, code), "Test", 3, p.clock)
	}
	p.Store.AddMistake(testkit.Parse(t, testkit.Lot8), "Test", 8, p.clock.AddDate(0, 0, -1))
	reschedule(p.Store, p.Store.Mistakes()[0], true, p.clock) // it comes back in 3 days, and the other garden in 1
	if got := DueMistakesOf(p.Store, "garden", p.clock); len(got.Due) != 0 || got.Waiting != 2 || got.NextIn != 1 {
		t.Errorf("got %+v", got)
	}
}

// Earlier releases stored mistakes that are far from the goal, and one move apart.
func TestAlikeMistakesAreAllAskedButNeverRunning(t *testing.T) {
	p, first := playerIn(t, ""), testkit.Parse(t, testkit.Garden51)
	second, _ := first.Apply(first.Moves()[0])
	third, _ := second.Apply(second.Moves()[1])
	yesterday := p.clock.AddDate(0, 0, -1)
	for i, position := range []game.Position{first, second, third, testkit.Parse(t, testkit.Garden3)} {
		p.Store.AddMistake(position, string(rune('A'+i)), 29, yesterday)
	}
	session, order := YourMistakes(p.Services, "garden"), ""
	for session.Handover() == "" {
		if q := session.NextMistake(); q != nil {
			order += q.Source
		} else {
			p.nextDrill(session)
			order += "-"
		}
	}
	if order != "ADB-C" {
		t.Errorf("they are asked in the order %s", order)
	}
}

func BenchmarkDrill(b *testing.B) {
	for _, topic := range Topics("") {
		b.Run(topic.Puzzle+"/"+string(topic.Kind), func(b *testing.B) {
			s, r := playerIn(b, "").Solver, testkit.Rand(1)
			for b.Loop() {
				_, err := topic.Make(b.Context(), s, r, func(game.Position) bool { return true })
				must(b, err)
			}
		})
	}
}

func TestAnAnswerMayBeInWords(t *testing.T) {
	start := testkit.Parse(t, "lot:...a.b...a.bxx.a.b....cc............")
	for text, want := range map[string]string{"x right 1": "x+1", "c left": "c-1", "cL3": "c-3"} {
		q := NewQuestion(playerIn(t, "").Services, start, 4)
		must(t, q.Type(text))
		if got := start.Notation(q.Answer()); got != want {
			t.Errorf("%q is taken for %s", text, got)
		}
	}
}
