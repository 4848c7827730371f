package cli

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/parallel"
	"budge/internal/practice"
	"budge/internal/prose"
	"budge/levels"
	"budge/solver"
)

// A search finds a line from a position, and shows its progress.
type search func(ctx context.Context, p game.Position, progress func(solver.Answer)) (solver.Answer, error)

// solveAll searches from the tasks on every core and hands them to report in order.
// It says what was wrong with the bad ones, and fails at the end if there were any.
func (a *app) solveAll(tasks iter.Seq[task], find search, report func(task) error) (failed error) {
	var progress solveProgress
	defer a.working(progress.String)()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	for t := range parallel.Map(tasks, func(t task) task {
		if !t.failed() {
			t.answer, t.err = find(ctx, t.Position, func(known solver.Answer) { progress.note(&t, known) })
			if t.failed() {
				t.err = fmt.Errorf("%s: %w", t.label(), t.err)
			}
			progress.finish(&t)
		}
		return t
	}) {
		if t.failed() {
			a.complain(t.err)
			failed = errReported
		}
		if err := report(t); err != nil {
			return err
		}
	}
	return failed
}

// A solving is one run of the solve command.
type solving struct {
	*app
	limits                            solver.Limits
	byMethod, asJSON, reasons, boards bool
}

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve SOURCE...",
		Short: "Print the optimal count and line of every level",
		Example: `  budge solve lot-1 levels.txt
  budge solve --explain lot-12
  budge solve --method garden-32
  budge solve --json knights:1011001.11101110100100000
  budge solve --timeout 2s garden:shobrlkdacegpqjmnfi`,
		Args: takes(1, many),
	}
	r, s, flags := a.reading(cmd).withLevel(cmd), &solving{app: a}, cmd.Flags()
	flags.BoolVar(&s.asJSON, "json", false, "print one JSON object a line")
	timeoutFlag(cmd, &s.limits.Time, "settle for the best line found in this `TIME`, for each level")
	flags.BoolVar(&s.reasons, "explain", false, "give the reason for each move")
	flags.BoolVar(&s.boards, "boards", false, "print the board after each move")
	flags.BoolVar(&s.byMethod, "method", false, "print the method's line, by stages, in place of the optimal one")
	cmd.RunE = func(_ *cobra.Command, sources []string) error {
		return a.solveAll(r.tasks(sources...), s.find, s.report)
	}
	return cmd
}

func (s *solving) find(ctx context.Context, p game.Position, progress func(solver.Answer)) (solver.Answer, error) {
	switch {
	case !s.byMethod:
		return s.solver.Watch(ctx, p, s.limits, progress)
	case !explain.HasMethod(p):
		return solver.Answer{}, explain.ErrNoMethod
	}
	return solver.Answer{Line: append([]game.Move{}, explain.Method(p).Moves...)}, nil
}

func (s *solving) report(t task) error {
	switch {
	case t.failed() && s.asJSON:
		return s.lines(jsonOf(failureObject{cmp.Or(t.Name, prose.Safe(t.source)), prose.Safe(t.err.Error())}))
	case t.failed():
		return nil
	case !s.byMethod && !t.answer.Exact() && s.limits.Time == 0:
		s.say(t.Name + ": the search stopped at the memory cap, which --memory raises")
	}
	if s.reasons && !s.byMethod {
		t.answer = explain.Tidied(s.solver, t.Position, t.answer)
	}
	plan := s.plan(t)
	if s.asJSON {
		return s.lines(jsonOf(s.object(t, plan)))
	}
	return s.result(t.label() + ": " + verdictOf(t.answer, plan) + s.details(plan))
}

// plan returns a task's line. It has steps only if they will be printed.
func (s *solving) plan(t task) explain.Plan {
	switch {
	case s.byMethod:
		return explain.Method(t.Position)
	case s.reasons:
		return explain.NewPlan(t.Position, t.answer.Line, t.answer.Exact())
	}
	return explain.Plan{Line: game.Follow(t.Position, t.answer.Line)}
}

func verdictOf(a solver.Answer, plan explain.Plan) string {
	switch moves := prose.Moves(len(plan.Moves)); {
	case a.Trapped:
		return "trapped, there is no solution"
	case a.Line == nil:
		return "not proved, no solution found yet: one would need at least " + prose.Moves(a.AtLeast)
	case len(plan.Moves) == 0:
		return "0 moves, it is solved already"
	case plan.ByMethod:
		return moves + " by the method"
	case a.Exact():
		return moves + ": " + plan.Text()
	default:
		return fmt.Sprintf("not proved, between %d and %s: %s", a.AtLeast, moves, plan.Text())
	}
}

// A failureObject stands in JSON for a level that could not be read or solved.
type failureObject struct {
	Name  string `json:"name"`
	Error string `json:"error"`
}

// A lineObject is a level's line in JSON.
type lineObject struct {
	Name     string        `json:"name"`
	Code     string        `json:"code"`
	Solvable *bool         `json:"solvable"`
	Moves    *int          `json:"moves"`
	Exact    bool          `json:"exact"` // false for the method's line, of which nothing is proved
	AtLeast  int           `json:"at_least,omitempty"`
	Line     []string      `json:"line"`
	Stages   []stageObject `json:"stages,omitzero"`
	Reasons  []reason      `json:"reasons,omitzero"`
	Boards   []string      `json:"boards,omitzero"`
	// Difficulty is an estimate from par, so a level has none unless its par is proved.
	Difficulty *int `json:"difficulty,omitzero"`
}

// A stageObject is a stage of the method. Its moves are counted from 1.
type stageObject struct {
	Title string `json:"title"`
	First int    `json:"first"`
	Last  int    `json:"last"`
}

func (s *solving) object(t task, plan explain.Plan) lineObject {
	o := lineObject{Name: t.Name, Code: t.Position.Code(), Exact: t.answer.Exact() && !s.byMethod, Line: plan.Words()}
	switch {
	case t.answer.Trapped:
		o.Solvable = new(false)
	case t.answer.Line != nil:
		o.Solvable, o.Moves = new(true), new(len(o.Line))
	}
	if !o.Exact {
		o.AtLeast = t.answer.AtLeast
	}
	if s.byMethod {
		o.Stages = []stageObject{}
		for i, step := range plan.Steps {
			if stage := step.Stage; stage.First == i+1 {
				o.Stages = append(o.Stages, stageObject{stage.Title, stage.First, stage.Last})
			}
		}
	}
	if s.reasons {
		o.Reasons = reasonsOf(plan, 0)
	}
	if s.reasons && o.Exact && o.Moves != nil {
		o.Difficulty = new(practice.Difficulty(t.Position.Puzzle(), *o.Moves))
	}
	if s.boards {
		o.Boards = prose.Each(plan.Positions[1:], game.Position.Code)
	}
	return o
}

// A solveProgress is how far the solving of some levels has got. It is safe for concurrent use.
type solveProgress struct {
	done    atomic.Int64
	watched atomic.Pointer[task] // one of those in progress
	known   atomic.Pointer[solver.Answer]
}

// note takes an improved answer, unless another task's is being shown.
func (s *solveProgress) note(t *task, a solver.Answer) {
	if !a.Exact() && a.AtLeast > 1 && (s.watched.CompareAndSwap(nil, t) || s.watched.Load() == t) {
		s.known.Store(new(a))
	}
}

func (s *solveProgress) finish(t *task) {
	s.done.Add(1)
	if s.watched.Load() == t {
		s.known.Store(nil)
		s.watched.Store(nil)
	}
}

func (s *solveProgress) String() string {
	done, a := s.done.Load(), s.known.Load()
	if a == nil {
		return fmt.Sprintf("Solving: %d done", done)
	}
	moves := attempt.BoundsOf(*a).Words() + " moves"
	if done == 0 {
		return "Solving: " + moves
	}
	return fmt.Sprintf("Solving: %d done, and another needs %s", done, moves)
}

// details returns the lines that follow a level's verdict, each after a line break.
func (s *solving) details(p explain.Plan) string {
	switch {
	case len(p.Moves) == 0, !s.reasons && !s.boards && !s.byMethod:
		return ""
	case !s.reasons && !s.boards:
		return stagesText(p)
	}
	var text strings.Builder
	if s.boards {
		text.WriteString("\n\n" + drawn(p.Positions[0]))
	}
	words := p.Words()
	digits, widest := len(fmt.Sprint(len(words))), len(slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) }))
	for i, word := range words {
		switch {
		case s.reasons && p.Steps[i].Stage.First == i+1:
			text.WriteString("\n\n" + p.Steps[i].Stage.Heading())
		case s.boards:
			text.WriteString("\n")
		}
		if s.reasons {
			word = fmt.Sprintf("%-*s  %s", widest, word, p.Steps[i].Brief)
		}
		fmt.Fprintf(&text, "\n%*d. %s", digits, i+1, word)
		if s.boards {
			text.WriteString("\n" + drawn(p.Positions[i+1]))
		}
	}
	return text.String() + "\n"
}

// stagesText returns each stage's heading and rule, and then the moves of each of its tasks on a line.
func stagesText(plan explain.Plan) string {
	var text strings.Builder
	for i, move := range plan.Words() {
		step := plan.Steps[i]
		if step.Stage.First == i+1 {
			fmt.Fprintf(&text, "\n\n%s\n%s", step.Stage.Heading(), explain.MethodRule(plan.Positions[i], step.Stage))
		}
		if i == 0 || step.Task != plan.Steps[i-1].Task {
			fmt.Fprintf(&text, "\n  %s:", step.Task)
		}
		text.WriteString(" " + move)
	}
	return text.String() + "\n"
}

// drawn returns a board as a pack draws it, without the fields above it.
func drawn(p game.Position) string {
	rows := strings.Split(strings.TrimRight(levels.Format(levels.Level{Position: p}), "\n"), "\n")
	return strings.Join(slices.DeleteFunc(rows, func(row string) bool { return strings.Contains(row, ": ") }), "\n")
}

// A reason is a step as JSON gives it. What a step does not have is null.
type reason struct {
	Move *string     `json:"move"`
	Kind *coach.Kind `json:"kind"`
	For  *int        `json:"for"`
	Text string      `json:"text"`
}

// reasonsOf returns the steps of a plan that are left after some have been played.
// It numbers the moves from the first of those that are left. That one stands by itself, and the others say only what is new.
func reasonsOf(p explain.Plan, played int) []reason {
	words := p.Words()[played:]
	reasons := make([]reason, len(words))
	for i, step := range p.Steps[played:] {
		reasons[i] = reason{Move: &words[i], Text: step.Text}
		if i > 0 {
			reasons[i].Text = step.Brief
		}
		if step.Kind != "" {
			reasons[i].Kind = &step.Kind
		}
		if step.For != 0 {
			reasons[i].For = new(step.For - played)
		}
	}
	return reasons
}
