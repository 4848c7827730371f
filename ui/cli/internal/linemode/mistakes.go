package linemode

import (
	"context"
	"fmt"
	"strings"

	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/practice"
	"budge/internal/support/display"
)

// Mistakes runs a quiz on the mistakes that are due at one puzzle, or at all of them if puzzle is
// "".
func (c *Console) Mistakes(ctx context.Context, puzzle string) error {
	quiz := practice.NewQuiz(c.services, puzzle)
	for q := quiz.Next(); q != nil; q = quiz.Next() {
		c.Say(fmt.Sprintf("Mistake %s, from %s.", quiz.Progress(), q.From()), explain.Aim(q.Retry.Position()))
		if quit := c.ask(ctx, q); quit {
			return nil
		}
	}
	c.Say(quiz.Summary())
	return nil
}

// ask takes lines until a question is answered or skipped, and reports whether the player has quit.
func (c *Console) ask(ctx context.Context, q *practice.Question) (quit bool) {
	c.sayQuestion(q)
	for !q.Retry.Found() {
		line, ok := c.Read()
		switch {
		case !ok, strings.EqualFold(line, "quit"):
			return true
		case strings.EqualFold(line, "skip"):
			return false
		}
		if err := c.answer(ctx, q, line); err != nil {
			c.SayError(err)
		}
	}
	c.Say(q.Praise(), q.ScheduleText())
	return false
}

func (c *Console) sayQuestion(q *practice.Question) {
	p := q.Retry.Position()
	c.Say("Code " + p.Code())
	c.Say(explain.Position(p)...)
	c.Say("It needs " + display.Count(q.Left(), "move") + ". Type one move on a shortest line, or say hint, board, skip or quit.")
}

func (c *Console) answer(ctx context.Context, q *practice.Question, line string) (err error) {
	switch strings.ToLower(line) {
	case "board", "help":
		c.sayQuestion(q)
		return nil
	case "hint":
		err = c.hintAt(ctx, q)
	default:
		err = q.Type(line)
	}
	if err != nil {
		return err
	}
	if err := c.prove(ctx, q.Retry); err != nil {
		return err
	}
	switch judgement := q.Judge(); judgement.Ruling {
	case attempt.TakenBack:
		c.Say(judgement.Rejection())
	case attempt.Halfway:
		c.Say("That is the way: slide on.")
	case attempt.Checking:
		return q.Retry.Withdraw()
	}
	return nil
}

func (c *Console) hintAt(ctx context.Context, q *practice.Question) error {
	if err := c.prove(ctx, q.Retry); err != nil {
		return err
	}
	hint, err := q.Retry.AskHint()
	switch hint.Given {
	case attempt.IdeaShown:
		c.Say("Hint: " + hint.Idea)
	case attempt.MoveShown:
		c.Say("Hint: " + hint.Text)
	}
	return err
}

// prove studies the positions needed to judge a retry's move. The first proofs can show that
// further positions matter, so it makes two passes.
func (c *Console) prove(ctx context.Context, retry *attempt.Retry) error {
	for range 2 {
		for _, p := range retry.Unproved() {
			if err := c.services.Solver.Study(ctx, p); err != nil {
				return err
			}
		}
	}
	return nil
}
