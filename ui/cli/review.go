package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"budge/internal/coach"
	"budge/internal/review"
)

// reviewSolution proves as much of a legal solution as it can in a time, of which 0 is no
// limit, and gives the verdict its review. The optimum comes first, with up to half of the time.
func (a *app) reviewSolution(v *verdict, limit time.Duration) error {
	if v.illegal != nil {
		return nil
	}
	defer a.working(func() string { return "Reviewing the moves" })()
	whole, stop := within(context.Background(), limit)
	defer stop()
	half, stopHalf := within(whole, limit-limit/2)
	defer stopHalf()

	_, played := v.game.Path()
	a.solver.Adopt(v.game.Start(), played)
	if err := a.solver.Study(half, v.game.Start()); err != nil && half.Err() == nil {
		return err
	}
	review := review.New(a.solver, v.game)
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

// within returns a context that ends after a time, or never if that is 0.
func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, limit)
}

// reviewText returns a verdict, and then the story of its game in paragraphs. With all, it tells every mistake, and not only the moments.
func reviewText(v verdict, all bool) string {
	review := v.review
	story, told := review.Story(), 0
	paragraphs := []string{strings.TrimSpace(v.String() + "\n" + story.Findings)}
	for _, remark := range story.Remarks {
		paragraphs[0] += "\n" + remark.Text
	}
	for n := 1; n <= review.Len(); n++ {
		if !review.IsMistake(n) || !all && !story.HasMoment(n) {
			continue
		}
		told++
		wrong, better := review.ExplainMistake(n)
		afterMistake, afterBetter := review.DescribeComparison(n)
		paragraphs = append(paragraphs, strings.Join([]string{review.Headline(n), wrong, better, afterMistake, afterBetter}, "\n  "))
	}
	if mistakes := review.Tally().Mistakes; told < mistakes {
		paragraphs = append(paragraphs, fmt.Sprintf("Add --all for every mistake, %d in all.", mistakes))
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
	Detours  []detourObject  `json:"detours"`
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

type detourObject struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func reviewFieldsOf(review *review.Review) *reviewFields {
	story := review.Story()
	fields := &reviewFields{Mistakes: []mistakeObject{}, Detours: []detourObject{}, Moments: []int{}, Summary: story.Summary}
	for n := 1; n <= review.Len(); n++ {
		if _, proved := review.Cost(n); !proved {
			fields.Unjudged = append(fields.Unjudged, n)
		}
		m, isMistake := review.Mistake(n)
		if !isMistake {
			continue
		}
		wrong, better := review.ExplainMistake(n)
		o := mistakeObject{Number: n, Move: review.Notation(n), Cost: m.Cost, Better: review.Better(n), Text: wrong + " " + better}
		if m.Kind != "" {
			o.Kind = &m.Kind
		}
		fields.Mistakes = append(fields.Mistakes, o)
	}
	for _, d := range story.Detours {
		fields.Detours = append(fields.Detours, detourObject(d))
	}
	for _, m := range story.Moments {
		fields.Moments = append(fields.Moments, m.Number)
	}
	return fields
}
