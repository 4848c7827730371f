package linemode

import (
	"context"
	"fmt"
	"strings"

	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/practice"
	"budge/internal/prose"
)

// Mistakes asks the player's mistakes that are due at one puzzle, or at all of them if puzzle
// is "", and then fresh drills, until the player says quit.
func (c *Console) Mistakes(ctx context.Context, puzzle string) error {
	return c.drills(ctx, practice.YourMistakes(c.services, puzzle))
}

// Drill asks fresh drills of one kind of mistake, until the player says quit or back. The puzzle may be "".
func (c *Console) Drill(ctx context.Context, puzzle, kind string) error {
	topic, err := practice.FindTopic(c.services.Store, puzzle, kind)
	if err != nil {
		return err
	}
	return c.drills(ctx, practice.DrillsOf(c.services, topic))
}

// An asking is a question in line mode.
type asking struct {
	*Console
	question *practice.Question
	topic    practice.Topic // of a fresh drill
}

func (c *Console) drills(ctx context.Context, session *practice.Drills) error {
	for {
		a, err := c.nextQuestion(ctx, session)
		if err != nil {
			return err
		}
		if quit := a.ask(ctx); quit {
			break
		}
	}
	if score := session.Score(); score != "" {
		c.Say("Drills: " + score + " at the first try.")
	}
	return nil
}

// nextQuestion introduces the next question, after its lesson if that is new to the player.
func (c *Console) nextQuestion(ctx context.Context, session *practice.Drills) (asking, error) {
	if q := session.NextMistake(); q != nil {
		c.Say(fmt.Sprintf("%s, from %s.", q.Title, q.Source), explain.Aim(q.Start()))
		return asking{Console: c, question: q}, nil
	}
	c.Say(session.Handover())
	topic := session.NextTopic()
	if session.TakeLesson() {
		c.sayLesson(topic)
	}
	made, err := session.Maker()(ctx)
	if err != nil {
		return asking{}, err
	}
	q := session.Ask(made)
	c.Say(fmt.Sprintf("Drill: %s, in the %s.", strings.ToLower(q.Title), topic.Puzzle), explain.Aim(q.Start()))
	return asking{c, q, topic}, nil
}

func (c *Console) sayLesson(topic practice.Topic) {
	pages := topic.Lesson.Pages()
	c.Say(fmt.Sprintf("Lesson: %s, in the %s.", strings.ToLower(topic.Info().Title), topic.Puzzle))
	c.Say(explain.Position(pages[0].Position)...)
	for _, page := range pages {
		c.Say(page.Text)
	}
}

// ask takes lines until the question is answered or skipped, and reports whether the player has quit.
func (a asking) ask(ctx context.Context) (quit bool) {
	a.sayQuestion()
	for a.question.State() != practice.Right {
		line, ok := a.Read()
		line = a.expand(line)
		switch word := strings.ToLower(line); {
		case !ok, word == "quit", word == "back":
			return true
		case word == "skip":
			return false
		case word == "board":
			a.sayQuestion()
		case word == "help":
			a.Say(a.instructions())
			a.listInquiries(a.question.Start())
		case word == "lesson" && !a.question.IsOwn:
			a.sayLesson(a.topic)
			a.Say("That was the lesson. Say board to hear the drill again.")
		default:
			if err := a.answer(ctx, line); err != nil {
				a.SayError(err)
			}
		}
	}
	a.Say(a.question.Feedback(), a.question.Afterword())
	return false
}

// expand returns the command that a line is short for, unless the line is a move of the puzzle.
func (a asking) expand(line string) string {
	command, isShortcut := shortcuts[strings.ToLower(line)]
	if _, notAMove := a.question.Start().ParseMove(line); isShortcut && notAMove != nil {
		return command
	}
	return line
}

func (a asking) instructions() string {
	words := "hint, board, lesson, skip or quit"
	if a.question.IsOwn {
		words = "hint, board, skip or quit"
	}
	return "Type one move on a shortest line, or say " + words + "."
}

func (a asking) sayQuestion() {
	a.Say("Code " + a.question.Start().Code())
	a.Say(explain.Position(a.question.Start())...)
	a.Say(fmt.Sprintf("It needs %s. %s", prose.Count(a.question.Left, "move"), a.instructions()))
}

func (a asking) answer(ctx context.Context, line string) (err error) {
	if strings.EqualFold(line, "hint") {
		err = a.hint(ctx)
	} else {
		err = a.question.Type(line)
	}
	if question, subject, isQuestion := findInquiry(a.question.Start(), line); isQuestion && err != nil {
		return a.answerInquiry(question, subject)
	}
	if err != nil {
		return err
	}
	if err := a.services.Solver.Study(ctx, a.question.Unproved()...); err != nil {
		return err
	}
	a.question.Judge()
	switch a.question.State() {
	case practice.Wrong:
		a.Say(a.question.Feedback(), "That move is taken back. Try another.")
		a.question.TakeBack()
	case practice.Checking:
		return a.question.Withdraw()
	}
	return nil
}

func (a asking) hint(ctx context.Context) error {
	if err := a.services.Solver.Study(ctx, a.question.Unproved()...); err != nil {
		return err
	}
	hint, err := a.question.AskHint()
	switch hint.Given {
	case attempt.IdeaShown:
		a.Say("Hint: " + hint.Idea)
	case attempt.MoveShown:
		a.Say("Hint: " + hint.Text)
	}
	return err
}
