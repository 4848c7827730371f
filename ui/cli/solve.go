package cli

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/parallel"
	"budge/internal/practice"
	"budge/internal/prose"
	"budge/levels"
	"budge/solver"
)

// A task is a level on its way through the solver, or a source's error in its place.
type task struct {
	levels.Level
	source string
	answer solver.Answer
	err    error

	oneOfSeveral bool // the command was given other sources too
}

// label names the level in a line of text.
func (t task) label() string {
	if t.oneOfSeveral && t.ID == "" {
		return prose.Safe(t.source) + ": " + t.Name
	}
	return t.Name
}

func (t task) failed() bool { return t.err != nil }

func tasksOf(source string, from iter.Seq2[levels.Level, error]) iter.Seq[task] {
	return func(yield func(task) bool) {
		for l, err := range from {
			if l.Problem != nil {
				err = l.Problem
			}
			if !yield(task{Level: l, source: source, err: err}) {
				return
			}
		}
	}
}

// solveAll solves the tasks on every core and hands them to report in order.
// It says what was wrong with the bad ones, and fails at the end if there were any.
func (a *app) solveAll(tasks iter.Seq[task], limits func(game.Position) solver.Limits, report func(task) error) (failed error) {
	var progress solveProgress
	defer a.working(progress.String)()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	for t := range parallel.Map(tasks, func(t task) task {
		if !t.failed() {
			t.answer, t.err = a.solver.Watch(ctx, t.Position, limits(t.Position), func(known solver.Answer) { progress.note(&t, known) })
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
	r := a.reading(cmd).withLevel(cmd)
	var limits solver.Limits
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object a line")
	cmd.Flags().Var((*timeLimit)(&limits.Time), "timeout", "settle for the best line found in this time, for each level")
	var details lineDetails
	cmd.Flags().BoolVar(&details.reasons, "explain", false, "give the reason for each move")
	cmd.Flags().BoolVar(&details.boards, "boards", false, "print the board after each move")
	byMethod := cmd.Flags().Bool("method", false, "print the method's line, by stages, in place of the optimal one")
	cmd.RunE = func(_ *cobra.Command, sources []string) error {
		tasks := r.tasks(sources)
		if *byMethod {
			return a.solveByMethod(tasks, details, *asJSON)
		}
		return a.solveAll(tasks, func(game.Position) solver.Limits { return limits }, func(t task) error {
			if !t.failed() && !t.answer.Exact() && limits.Time == 0 {
				a.say(t.Name + ": the search stopped at the memory cap, which --memory raises")
			}
			if details.reasons && !t.failed() {
				t.answer = explain.Tidied(a.solver, t.Position, t.answer)
			}
			if *asJSON {
				return a.reportJSON(t, details)
			}
			return a.reportText(t, details)
		})
	}
	return cmd
}

func (a *app) reportText(t task, details lineDetails) error {
	if t.failed() {
		return nil
	}
	line, err := game.Notate(t.Position, t.answer.Line)
	if err != nil {
		return err
	}
	verdict := prose.Moves(len(line)) + ": " + strings.Join(line, " ")
	switch {
	case t.answer.Trapped:
		verdict = "trapped, there is no solution"
	case t.answer.Line == nil:
		verdict = fmt.Sprintf("not proved, no solution found yet: one would need at least %s", prose.Moves(t.answer.AtLeast))
	case len(line) == 0:
		verdict = "0 moves, it is solved already"
	case !t.answer.Exact():
		verdict = fmt.Sprintf("not proved, between %d and %s", t.answer.AtLeast, verdict)
	}
	return a.result(t.label() + ": " + verdict + details.text(details.plan(t)))
}

func (a *app) reportJSON(t task, details lineDetails) error {
	if t.failed() {
		if t.Name == "" {
			t.Name = prose.Safe(t.source)
		}
		return a.lines(jsonOf(struct {
			Name  string `json:"name"`
			Error string `json:"error"`
		}{t.Name, prose.Safe(t.err.Error())}))
	}
	line, err := game.Notate(t.Position, t.answer.Line)
	if err != nil {
		return err
	}
	object := struct {
		Name     string   `json:"name"`
		Code     string   `json:"code"`
		Solvable *bool    `json:"solvable"`
		Moves    *int     `json:"moves"`
		Exact    bool     `json:"exact"`
		AtLeast  int      `json:"at_least,omitempty"`
		Line     []string `json:"line"`
		detailFields
	}{Name: t.Name, Code: t.Position.Code(), Exact: t.answer.Exact(), Line: line, detailFields: details.fields(t, details.plan(t))}
	switch {
	case t.answer.Trapped:
		object.Solvable = new(false)
	case t.answer.Line != nil:
		object.Solvable, object.Moves = new(true), new(len(line))
	}
	if !object.Exact {
		object.AtLeast = t.answer.AtLeast
	}
	return a.lines(jsonOf(object))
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
	moves := fmt.Sprintf("at least %d moves", a.AtLeast)
	if a.Line != nil {
		moves = fmt.Sprintf("between %d and %d moves", a.AtLeast, len(a.Line))
	}
	if done == 0 {
		return "Solving: " + moves
	}
	return fmt.Sprintf("Solving: %d done, and another needs %s", done, moves)
}

// lineDetails says what solve prints of a line beyond its moves: --explain and --boards.
type lineDetails struct{ reasons, boards bool }

// detailFields holds the fields that --explain and --boards add to a level's JSON object.
type detailFields struct {
	Reasons []reason `json:"reasons,omitzero"`
	Boards  []string `json:"boards,omitzero"`
	// Difficulty is an estimate from par, so a level has none unless its par is proved.
	Difficulty *int `json:"difficulty,omitzero"`
}

// plan explains a task's line, if any detail is asked for.
func (t lineDetails) plan(solved task) explain.Plan {
	if !t.reasons && !t.boards {
		return explain.Plan{}
	}
	return explain.NewPlan(solved.Position, solved.answer.Line, solved.answer.Exact())
}

func (t lineDetails) fields(solved task, p explain.Plan) (fields detailFields) {
	if t.reasons {
		fields.Reasons = reasonsOf(p, 0)
	}
	if par, proved := solved.answer.Moves(); t.reasons && proved && !p.ByMethod {
		fields.Difficulty = new(practice.Difficulty(solved.Position.Puzzle(), par))
	}
	if t.boards {
		fields.Boards = make([]string, len(p.Steps))
		for i := range p.Steps {
			fields.Boards[i] = p.Positions[i+1].Code()
		}
	}
	return fields
}

// text returns the lines that follow a level's result, each after a line break.
func (t lineDetails) text(p explain.Plan) string {
	if len(p.Steps) == 0 {
		return ""
	}
	var text strings.Builder
	if t.boards {
		text.WriteString("\n\n" + drawn(p.Positions[0]))
	}
	words := p.Notation()
	digits, widest := len(fmt.Sprint(len(p.Steps))), 0
	for _, word := range words {
		widest = max(widest, len(word))
	}
	for i, step := range p.Steps {
		opens := t.reasons && step.Stage.First == i+1
		if opens || t.boards {
			text.WriteString("\n")
		}
		if opens {
			text.WriteString("\n" + step.Stage.Heading())
		}
		if t.reasons {
			fmt.Fprintf(&text, "\n%*d. %-*s  %s", digits, i+1, widest, words[i], step.Brief)
		} else {
			fmt.Fprintf(&text, "\n%*d. %s", digits, i+1, words[i])
		}
		if t.boards {
			text.WriteString("\n" + drawn(p.Positions[i+1]))
		}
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
	words := p.Notation()[played:]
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
