package linemode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/parallel"
	"budge/internal/practice"
	"budge/internal/prose"
)

// Practice runs one of the modes of package practice or, given the name of a kind of mistake, its drills. If
// puzzle is "", mistakes are of all puzzles, and the other modes use the puzzle that was practised last.
func (c *Console) Practice(ctx context.Context, mode, puzzle string) error {
	switch chosen := cmp.Or(puzzle, practice.LastPuzzle(c.services.Store)); mode {
	case practice.RatedMode:
		return c.Rated(ctx, chosen)
	case practice.SprintMode:
		return c.Sprint(ctx, chosen)
	}
	return c.Drill(ctx, puzzle, mode)
}

// Rated serves rated puzzles of one kind, until the player quits.
func (c *Console) Rated(ctx context.Context, puzzle string) error {
	rated := practice.NewRated(c.services, puzzle)
	c.Say("Rated practice. Help counts as a loss, and so does saying give up. Quitting keeps the puzzle.")
	var last *practice.Outcome
	for {
		round, err := rated.NextRound(ctx)
		if err != nil {
			return err
		}
		c.Say("Your rating is " + strings.Replace(practice.ShowRating(round.Rating()), "?", ", provisional", 1) + ". " + round.Goal())
		preparing := parallel.Start(ctx, func(ctx context.Context) { rated.Prepare(ctx, round) })
		c.Play(ctx, c.ratedGame(ctx, round, last))
		preparing.Stop()
		if round.Outcome == nil {
			return nil
		}
		last = round.Outcome
		c.sayOutcome(ctx, *last)
	}
}

func (c *Console) ratedGame(ctx context.Context, round *practice.Round, last *practice.Outcome) Game {
	giveUp := func(string) error {
		round.GiveUp()
		return nil
	}
	reviewLast := func(argument string) error {
		if last == nil {
			return errors.New("this is the first puzzle of the sitting")
		}
		return c.sayReview(c.provedReview(ctx, last.Game), "last", argument)
	}
	return Game{
		Attempt: round.Attempt,
		Commands: []Command{
			{Name: "give up", Help: "ends the puzzle as a loss, and shows a solution", Do: giveUp},
			{Name: "last", Help: "reviews the puzzle before this one; " + reviewHelp, TakesArgument: true, Do: reviewLast},
		},
		Status: func() string { return limitStatus(round) },
		Over:   func() bool { return round.Outcome != nil },
	}
}

func limitStatus(round *practice.Round) string {
	used := fmt.Sprintf("Used %d of %d", round.Cost(), round.Limit())
	if round.OutOfReach() {
		return used + ". The limit is out of reach"
	}
	return used
}

func (c *Console) sayOutcome(ctx context.Context, o practice.Outcome) {
	if !o.Perfect() || o.EndedElsewhere { // the result of the win has said "Perfect" already
		c.Say(o.Verdict() + ". " + o.Reason())
	}
	c.Say(fmt.Sprintf("Rating %d, %+d. The puzzle's difficulty was about %d.", o.After.Points(), o.Change(), o.RoundDifficulty()))
	ctx, stop := context.WithTimeout(ctx, reviewPatience)
	defer stop()
	mistake, _ := o.FirstMistake(ctx, c.services) // without a proof there is nothing to say
	c.Say(strings.TrimSpace(mistake.Wrong + " " + mistake.Better))
	if !o.Game.Position().Solved() {
		line := game.Follow(o.Game.Start(), c.services.Solver.Known(o.Game.Start()).Line)
		c.Say("A solution: "+line.Text(), lineInWords(line))
	}
}

// Sprint runs one race against the clock. Reading input blocks, so the player learns that time is
// up only after their next line.
func (c *Console) Sprint(ctx context.Context, puzzle string) error {
	sprint := practice.NewSprint(c.services, puzzle)
	c.Say("Sprint. " + practice.SprintRules + " You may say skip or pause.")
	defer parallel.Start(ctx, func(ctx context.Context) {
		for ctx.Err() == nil {
			sprint.Clock.Tick(c.services.Now())
			time.Sleep(50 * time.Millisecond)
		}
	}).Stop()
	quit := false
	for n := 0; !quit && !sprint.Over(); n++ {
		level, err := sprint.Level(ctx, n)
		if err != nil {
			return err
		}
		sprint.Clock.Run(true, c.services.Now())
		quit = c.Play(ctx, c.sprintGame(sprint, sprint.Begin(level)))
		sprint.Clock.Run(false, c.services.Now())
	}
	if sprint.Over() {
		c.Say("Time is up.")
	}
	c.Say(sprint.Summary())
	for _, p := range sprint.Levels {
		c.Say(p.Label() + ": " + p.Result() + ".")
	}
	if !quit {
		c.revisit(ctx, sprint.Levels)
	}
	return nil
}

// revisit reviews the puzzles that the player asks for. One without a move is played instead.
func (c *Console) revisit(ctx context.Context, puzzles []practice.SprintLevel) {
	for quit := false; !quit; {
		c.Say("Say a puzzle's number to look at it again, or anything else to end.")
		line, _ := c.Read()
		n, err := strconv.Atoi(line)
		if err != nil || n < 1 || n > len(puzzles) {
			return
		}
		played := puzzles[n-1].Attempt
		if played.Count() > 0 {
			quit = c.Review(ctx, played.Level.Name, played.Game()) != nil
			continue
		}
		trial := attempt.Trial(c.services, played.Level)
		quit = c.Play(ctx, Game{Attempt: trial, Over: trial.Solved})
	}
}

func (c *Console) sprintGame(sprint *practice.Sprint, a *attempt.Attempt) Game {
	skip := func(string) error {
		sprint.Skip()
		return errDone
	}
	pause := func(string) error {
		sprint.Clock.Run(false, c.services.Now())
		c.Say("Paused. Say anything to go on.")
		c.Read()
		sprint.Clock.Run(true, c.services.Now())
		return nil
	}
	words := []Command{{Name: "skip", Help: "goes on to the next puzzle, for 10 seconds", Do: skip}, {Name: "pause", Help: "stops the clock", Do: pause}}
	refuse := func(string) error { return practice.ErrNoHelp }
	for _, name := range []string{"hint", "why", "next", "line", "method", "drill"} {
		words = append(words, Command{Name: name, Help: "is not for a sprint", TakesArgument: true, Do: refuse})
	}
	return Game{
		Attempt: a, Commands: words,
		Status: func() string { return fmt.Sprintf("Score %d. Time %s", sprint.Solved, &sprint.Clock) },
		Over:   func() bool { return a.Solved() || sprint.Over() },
	}
}

// An asking is a question in line mode.
type asking struct {
	*Console
	question *practice.Question
	topic    practice.Topic // of a fresh drill
}

// Drill asks the questions of [practice.NewDrills], until the player says quit or back.
func (c *Console) Drill(ctx context.Context, puzzle, kind string) error {
	session, err := practice.NewDrills(c.services, puzzle, kind)
	if err != nil {
		return err
	}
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
		c.Say(fmt.Sprintf("%s, from %s.", q.Title, q.Source), explain.Describe(q.Start).Aim())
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
	c.Say(fmt.Sprintf("Drill: %s, in the %s.", strings.ToLower(q.Title), topic.Puzzle), explain.Describe(q.Start).Aim())
	return asking{c, q, topic}, nil
}

func (c *Console) sayLesson(topic practice.Topic) {
	pages := topic.Lesson().Pages()
	c.Say(fmt.Sprintf("Lesson: %s, in the %s.", strings.ToLower(topic.Info().Title), topic.Puzzle))
	c.Say(explain.Describe(pages[0].Position).Lines()...)
	for _, page := range pages {
		c.Say(page.Text)
	}
}

// ask takes lines until the question is answered or skipped, and reports whether the player has quit.
func (a asking) ask(ctx context.Context) (quit bool) {
	_ = a.services.Solver.Study(ctx, a.question.Unproved()...) // an answer reports any fault
	a.question.Judge()
	a.sayQuestion()
	for a.question.State != practice.Right {
		line, ok := a.Read()
		line = expand(a.question.Start, line)
		switch word := strings.ToLower(line); {
		case !ok, word == "quit", word == "back":
			return true
		case word == "skip":
			return false
		case word == "board":
			a.sayQuestion()
		case word == "help":
			a.Say(a.instructions())
			a.listInquiries(a.question.Start)
		case word == "lesson" && !a.question.IsOwn:
			a.sayLesson(a.topic)
			a.Say("That was the lesson. Say board to hear the drill again.")
		default:
			if err := a.answer(ctx, line); err != nil {
				a.SayError(err)
			}
		}
	}
	a.Say(a.question.Feedback, a.question.Afterword)
	return false
}

func (a asking) instructions() string {
	words := "hint, board, lesson, skip or quit"
	if a.question.IsOwn {
		words = "hint, board, skip or quit"
	}
	return "Type one move on a shortest line, or say " + words + "."
}

func (a asking) sayQuestion() {
	a.Say("Code " + a.question.Start.Code())
	a.Say(explain.Describe(a.question.Start).Lines()...)
	a.Say(fmt.Sprintf("It needs %s. %s", prose.Moves(a.question.Left), a.instructions()))
}

func (a asking) answer(ctx context.Context, line string) (err error) {
	if strings.EqualFold(line, "hint") {
		err = a.hint()
	} else {
		err = a.question.Type(line)
	}
	if err != nil {
		return a.answerInquiry(a.question.Start, line, err)
	}
	if err := a.services.Solver.Study(ctx, a.question.Unproved()...); err != nil {
		return err
	}
	a.question.Judge()
	switch a.question.State {
	case practice.Wrong:
		a.Say(a.question.Feedback, "That move is taken back. Try another.")
		a.question.TakeBack()
	case practice.Checking:
		return a.question.Withdraw()
	}
	return nil
}

func (a asking) hint() error {
	hint, err := a.question.AskHint()
	switch hint.Given {
	case attempt.IdeaShown:
		a.Say("Hint: " + hint.Idea)
	case attempt.MoveShown:
		a.Say("Hint: " + hint.Text)
	}
	return err
}
