package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/coach"
	"budge/internal/prose"
	"budge/internal/review"
	"budge/solver"
)

func (a *app) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify SOURCE [MOVE...]",
		Short: "Replay a solution and compare it with the optimum",
		Long: `Replay a solution, and say whether it is legal, whether it wins and how it
compares with the optimum. The exit code is 0 only if it wins.

With --explain it also reviews the game: a summary, the mistakes that mattered
most, and what follows from each.

A slide may be written B-1, B -1, BL1 or B left 1, in a list or as CSV.`,
		Example: `  budge verify lot-1 a-2 b-2 x+4
  budge verify garden:bicdefghjaklmnopqrs "j i b"
  budge verify level.txt --moves solution.csv --explain
  budge verify level.txt --moves solution.csv --json`,
		Args: takes(1, many),
	}
	r := a.reading(cmd).withLevel(cmd)
	path := cmd.Flags().String("moves", "", "read the moves from this `FILE`, or - for standard input")
	asJSON := cmd.Flags().Bool("json", false, "print the verdict as a JSON object")
	explained := cmd.Flags().Bool("explain", false, "review the game, and explain the mistakes that mattered most")
	all := cmd.Flags().Bool("all", false, "like --explain, but explain every mistake")
	limits := patienceFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		text, err := a.movesGiven(args, *path)
		if err != nil {
			return err
		}
		l, err := r.only(args[0])
		if err != nil {
			return err
		}
		v := verdict{game: game.New(l.Position)}
		v.typed, v.illegal = a.playMoves(v.game, text)
		if v.typed == 0 && v.illegal == nil && !l.Position.Solved() {
			return errors.New("there are no moves: put them after the source, or name their file with --moves FILE, or --moves - for standard input")
		}
		switch {
		case v.illegal != nil:
		case *explained || *all:
			err = a.reviewSolution(&v, limits(l.Position).Time)
		default:
			err = a.compareWithOptimum(&v, limits(l.Position))
		}
		switch {
		case err != nil:
			return err
		case *asJSON:
			err = a.lines(jsonOf(v.object(l.Name)))
		case v.review != nil:
			err = a.result(reviewText(v, *all))
		default:
			err = a.result(v.String())
		}
		if v.wins() {
			return err
		}
		return cmp.Or(err, errReported)
	}
	return cmd
}

// patience is how long a proof may take on a lot that is not classic, where one may never come.
const patience = 20 * time.Second

// patienceFlag adds --timeout, for a command that should end on any level.
func patienceFlag(cmd *cobra.Command) func(game.Position) solver.Limits {
	usage := fmt.Sprintf("settle for a range after this `TIME` (default %v for a lot that is not classic; 0 never does)", patience)
	timeout := new(time.Duration)
	timeoutFlag(cmd, timeout, usage)
	return func(p game.Position) solver.Limits {
		if !cmd.Flags().Changed("timeout") && isOtherLot(p) {
			return solver.Limits{Time: patience}
		}
		return solver.Limits{Time: *timeout}
	}
}

// movesGiven returns the moves after the source, or in the file.
func (a *app) movesGiven(args []string, path string) (string, error) {
	switch {
	case path == "":
		return strings.Join(args[1:], " "), nil
	case len(args) > 1:
		return "", misuse("give the moves after the source or with --moves, but not both")
	case path == "-" && args[0] == "-":
		return "", errStdinTwice
	}
	return a.readMoves(path)
}

// compareWithOptimum solves the start of a legal solution and, if it does not win, its end too.
func (a *app) compareWithOptimum(v *verdict, limits solver.Limits) (err error) {
	defer a.working(func() string { return "Proving the optimum" })()
	if v.wins() {
		limits.Moves = max(v.game.Count()-1, 0) // it is optimal once no fewer will do
	} else {
		limits.Time -= limits.Time / 2 // there are two positions to prove; rounded up, since 0 is no limit
	}
	v.best, err = a.solver.Solve(context.Background(), v.game.Start(), limits)
	if played := v.game.Path().Moves; v.wins() && (v.best.Line == nil || len(played) < len(v.best.Line)) && len(played) > 0 {
		v.best.Line = played
	}
	if err != nil || v.wins() || v.best.Trapped {
		return err
	}
	v.left, err = a.solver.Solve(context.Background(), v.game.Position(), limits)
	return err
}

// A verdict is what verify has found out about a solution.
type verdict struct {
	game       *game.Game
	typed      int
	illegal    error
	best, left solver.Answer  // from the start, and from where the moves end
	review     *review.Review // nil unless it was asked for, and the moves are legal
}

func (v verdict) wins() bool { return v.illegal == nil && v.game.Position().Solved() }

func (v verdict) String() string {
	count := v.game.Count()
	played := prose.Moves(count)
	if v.typed != count {
		played += fmt.Sprintf(" (%d slides, as consecutive ones of a vehicle are one move)", v.typed)
	}
	switch {
	case v.illegal != nil:
		return "Illegal: " + prose.Safe(v.illegal.Error()) + "."
	case v.best.Trapped, v.left.Trapped:
		return "Legal, but it does not win: the level has no solution."
	case !v.wins():
		return fmt.Sprintf("Legal, but it does not win: after %s, the goal is %s away. The optimum is %s.", played, attempt.BoundsOf(v.left).Words(), attempt.BoundsOf(v.best).Words())
	case count == v.best.AtLeast:
		return fmt.Sprintf("Legal, and it wins in %s, which is optimal.", played)
	case v.best.Exact():
		return fmt.Sprintf("Legal, and it wins in %s: %d more than the optimum of %d.", played, count-v.best.AtLeast, v.best.AtLeast)
	}
	return fmt.Sprintf("Legal, and it wins in %s. The optimum is not proved: it is %s.", played, attempt.BoundsOf(v.best).Words())
}

// A verdictObject is a verdict in JSON. What is not known is null.
type verdictObject struct {
	Name    string `json:"name"`
	Code    string `json:"code"`
	Legal   bool   `json:"legal"`
	Wins    bool   `json:"wins"`
	Moves   *int   `json:"moves"`
	Optimal *bool  `json:"optimal"`
	Optimum *int   `json:"optimum"`
	AtLeast int    `json:"at_least,omitempty"`
	AtMost  int    `json:"at_most,omitempty"`
	Left    *int   `json:"left,omitempty"`
	Trapped bool   `json:"trapped,omitempty"`
	Error   string `json:"error,omitempty"`
	*reviewFields
}

func (v verdict) object(name string) verdictObject {
	o := verdictObject{Name: name, Code: v.game.Start().Code(), Legal: v.illegal == nil, Wins: v.wins(), Optimal: new(false)}
	if v.illegal != nil {
		o.Error = prose.Safe(v.illegal.Error())
		return o
	}
	count := v.game.Count()
	o.Moves, o.Trapped = &count, v.best.Trapped || v.left.Trapped
	if optimum, proved := v.best.Moves(); proved {
		o.Optimum, o.Optimal = &optimum, new(o.Wins && count == optimum)
	} else if !o.Trapped {
		o.AtLeast, o.AtMost = v.best.AtLeast, len(v.best.Line)
	}
	if o.Wins && o.AtMost == count && o.Optimum == nil {
		o.Optimal = nil
	}
	if left, proved := v.left.Moves(); proved {
		o.Left = &left
	}
	if v.review != nil {
		o.reviewFields = reviewFieldsOf(v.review)
	}
	return o
}

// reviewSolution proves as much of a legal solution as it can in a time, of which 0 is no
// limit, and gives the verdict its review. The optimum comes first, with up to half of the time.
func (a *app) reviewSolution(v *verdict, limit time.Duration) error {
	defer a.working(func() string { return "Reviewing the moves" })()
	limit = cmp.Or(limit, math.MaxInt64)
	whole, stop := context.WithTimeout(context.Background(), limit)
	defer stop()
	half, stopHalf := context.WithTimeout(whole, limit-limit/2)
	defer stopHalf()

	a.solver.Adopt(v.game.Start(), v.game.Path().Moves)
	if err := a.solver.Study(half, v.game.Start()); err != nil && half.Err() == nil {
		return err
	}
	review := review.New(a.solver, v.game.Path())
	if err := review.Prove(whole); err != nil {
		return err
	}
	v.review = review
	v.best = review.Known(0)
	if !v.wins() {
		v.left = review.Known(review.Len())
	}
	return nil
}

// reviewText returns a verdict, and then the story of its game in paragraphs. With all, it tells every mistake, and not only the moments.
func reviewText(v verdict, all bool) string {
	review := v.review
	story, mistakes := review.Story(), review.Mistakes()
	told := story.Moments
	if all {
		told = mistakes
	}
	paragraphs := []string{strings.TrimSpace(v.String() + "\n" + story.Findings)}
	for _, remark := range story.Remarks {
		paragraphs[0] += "\n" + remark.Text
	}
	for _, m := range told {
		wrong, better := review.ExplainMistake(m.Number)
		afterMistake, afterBetter := review.DescribeComparison(m.Number)
		paragraphs = append(paragraphs, strings.Join([]string{review.Headline(m.Number), wrong, better, afterMistake, afterBetter}, "\n  "))
	}
	if len(told) < len(mistakes) {
		paragraphs = append(paragraphs, fmt.Sprintf("Add --all for every mistake, %d in all.", len(mistakes)))
	}
	if len(story.Moments) > 0 && story.Moments[0].Kind != "" {
		m := story.Moments[0]
		paragraphs = append(paragraphs, fmt.Sprintf("To practise mistakes like move %d: budge practice %s --kind %s", m.Number, m.Before.Puzzle(), m.Kind))
	}
	return strings.Join(paragraphs, "\n\n")
}

// reviewFields holds the fields that --explain adds to a verdict in JSON. The lists are never null.
type reviewFields struct {
	Mistakes []mistakeObject `json:"mistakes"`
	Detours  []review.Detour `json:"detours"`
	Moments  []int           `json:"moments"`
	Summary  string          `json:"summary"`
	Unjudged []int           `json:"unjudged,omitempty"`
}

type mistakeObject struct {
	Number int                `json:"number"`
	Move   string             `json:"move"`
	Cost   int                `json:"cost"`
	Kind   *coach.MistakeKind `json:"kind"`
	Better string             `json:"better"`
	Text   string             `json:"text"`
}

func reviewFieldsOf(r *review.Review) *reviewFields {
	story := r.Story()
	fields := &reviewFields{Mistakes: []mistakeObject{}, Detours: append([]review.Detour{}, story.Detours...), Moments: []int{}, Summary: story.Summary}
	for n := 1; n <= r.Len(); n++ {
		if _, proved := r.Cost(n); !proved {
			fields.Unjudged = append(fields.Unjudged, n)
		}
	}
	for _, m := range r.Mistakes() {
		wrong, better := r.ExplainMistake(m.Number)
		o := mistakeObject{Number: m.Number, Move: r.Notation(m.Number), Cost: m.Cost, Better: r.Better(m.Number), Text: wrong + " " + better}
		if m.Kind != "" {
			o.Kind = &m.Kind
		}
		fields.Mistakes = append(fields.Mistakes, o)
	}
	for _, m := range story.Moments {
		fields.Moments = append(fields.Moments, m.Number)
	}
	return fields
}
