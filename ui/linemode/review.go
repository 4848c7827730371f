package linemode

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/review"
)

// reviewHelp describes the argument of the words that open a review.
const reviewHelp = "followed by all, it lists every mistake; by a move's number, it shows what follows from that mistake"

// review answers "review", "review all" and "review 12" for the game being played.
func (s *session) review(argument string) error {
	if s.Game.HideLeft && !s.Attempt.Solved() {
		return attempt.ErrLeftHidden
	}
	r, err := review.Of(s.services.Solver, s.Attempt)
	if err != nil {
		return err
	}
	s.awaitReview(s.prover, r)
	return s.sayReview(r, "review", argument)
}

// drill leaves the game for the drills of a kind of mistake, and then comes back to it.
func (s *session) drill(kind string) error {
	puzzle := s.Attempt.Position().Puzzle()
	if kind == "" {
		var names []string
		for _, info := range explain.MistakeKinds(puzzle) {
			names = append(names, string(info.Kind))
		}
		return fmt.Errorf("say drill and one of these kinds: %s", strings.Join(names, ", "))
	}
	if err := s.Drill(s.prover.ctx, puzzle, strings.ToLower(kind)); err != nil {
		return err
	}
	s.Say("Back at your game. Say board to hear it.")
	return nil
}

// drillOffer says how to practise the kind of mistake n, or is empty if that is not known.
func drillOffer(review *review.Review, n int) string {
	kind, known := review.Kind(n)
	if !known {
		return ""
	}
	return fmt.Sprintf("Say drill %s to practise mistakes like move %d.", kind.Kind, n)
}

// reviewEarlier is like [session.review] for a game that is over. The player opened it with a word.
func (c *Console) reviewEarlier(ctx context.Context, g *game.Game, word, argument string) error {
	return c.sayReview(c.provedReview(ctx, g), word, argument)
}

func (c *Console) provedReview(ctx context.Context, g *game.Game) *review.Review {
	p := newProver(ctx, c.services.Solver)
	defer p.stop()
	review := review.New(c.services.Solver, g)
	c.awaitReview(p, review)
	return review
}

// Review prints the story of a game that is not being played, and then every move beside the optimum.
func (c *Console) Review(ctx context.Context, name string, g *game.Game) {
	c.Say(name+".", "Code "+g.Start().Code())
	review := c.provedReview(ctx, g)
	c.Say("Par " + spokenBounds(attempt.BoundsOf(review.Known(0))) + ".")
	c.sayStory(review)
	c.Say("Move by move:")
	for n := 1; n <= review.Len(); n++ {
		c.Say(fmt.Sprintf("Move %d, %s. Left %s.", n, review.Notation(n), spokenBounds(attempt.BoundsOf(review.Known(n)))))
		if review.IsMistake(n) {
			c.Say(review.DescribeMistake(n))
		}
	}
}

func (c *Console) sayReview(review *review.Review, word, argument string) error {
	n, err := strconv.Atoi(argument)
	switch {
	case argument == "":
		c.sayStory(review)
		c.Say(reviewOffer(review, word))
		if moments := review.Story().Moments; len(moments) > 0 {
			c.Say(drillOffer(review, moments[0].Number))
		}
	case strings.EqualFold(argument, "all"):
		c.Say(review.Tally().String() + ".")
		for n := 1; n <= review.Len(); n++ {
			if review.IsMistake(n) {
				c.Say(review.DescribeMistake(n))
			}
		}
	case err != nil || n < 1 || n > review.Len():
		return fmt.Errorf("say %s alone, or followed by all, or by a move's number from 1 to %d", word, review.Len())
	default:
		return c.sayConsequence(review, n)
	}
	return nil
}

func (c *Console) sayStory(review *review.Review) {
	story := review.Story()
	c.Say(story.Summary)
	for _, remark := range story.Remarks {
		c.Say(remark.Text)
	}
	for _, m := range story.Moments {
		c.Say(review.DescribeMistake(m.Number))
	}
}

// reviewOffer says how to hear more than the story, or is empty if there is no more.
func reviewOffer(review *review.Review, word string) string {
	story, mistakes := review.Story(), review.Tally().Mistakes
	if mistakes == 0 {
		return ""
	}
	if len(story.Moments) == 0 {
		return fmt.Sprintf("Say %s all for every mistake.", word)
	}
	offer := fmt.Sprintf("Say %s %d to hear what follows from that move", word, story.Moments[0].Number)
	if review.WouldBeHint() {
		offer += ", which counts as help"
	}
	if mistakes > len(story.Moments) {
		offer += fmt.Sprintf(", or %s all for all %d mistakes", word, mistakes)
	}
	return offer + "."
}

func (c *Console) sayConsequence(review *review.Review, n int) error {
	switch _, proved := review.Cost(n); {
	case !proved:
		return errors.New("the cost of that move is not proved yet")
	case !review.IsMistake(n):
		c.Say(strings.TrimSpace(fmt.Sprintf("Move %d, %s, was no mistake. %s", n, review.Notation(n), review.Reason(n))))
		return nil
	}
	critique := review.Compare(n) // first, since it allows the better move to be named
	afterMistake, afterBetter := review.DescribeComparison(n)
	c.Say(review.DescribeMistake(n), afterMistake)
	c.sayInWords(review.Position(n-1), critique.Played.Moves)
	c.Say(afterBetter)
	c.sayInWords(review.Position(n-1), critique.Best.Moves)
	c.Say(drillOffer(review, n))
	return nil
}

// awaitReview proves what it can of a review: first the costs, and then the kinds. It says so if that
// takes a while. After a review that ran out of time, the next is likely to, and gets only the short wait.
func (c *Console) awaitReview(p *prover, review *review.Review) {
	inTime := func(limit time.Duration) bool {
		ctx, stop := context.WithTimeout(p.ctx, limit)
		defer stop()
		_ = review.Prove(ctx) // what is not proved is said to be so
		return ctx.Err() == nil
	}
	p.left.stop()
	finished := inTime(p.shortReviewWait)
	if !finished && !p.reviewTimedOut {
		c.Say(fmt.Sprintf("Still proving the moves. This takes at most %.0f seconds more.", p.longReviewWait.Seconds()))
		finished = inTime(p.longReviewWait)
	}
	p.reviewTimedOut = !finished
	p.start(&p.left, nil, review.Unproved()...)
}
