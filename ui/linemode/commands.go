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
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/review"
)

func (s *session) standardCommands() []Command {
	word := func(name, help string, do func() error) Command {
		return Command{Name: name, Help: help, Do: func(string) error { return do() }}
	}
	return []Command{
		word("hint", "gives the idea; said again, the move and its reason; a third time, it is played", s.withLine(s.hint)),
		word("why", "says what was wrong with your last move, if anything, and why the next one is best", s.withLine(s.why)),
		word("next", "plays the move that a hint would give", s.withLine(s.next)),
		word("line", "lists the line that hints follow from here", s.withLine(s.line)),
		word("method", "makes hints follow a method that always finishes the knights or the garden, or the shortest line again", s.switchMethod),
		word("undo", "takes a move back", func() error { return s.step(s.Attempt.Undo) }),
		word("redo", "plays it again", func() error { return s.step(s.Attempt.Redo) }),
		word("restart", "goes back to the start", s.restart),
		word("board", "describes the position", s.board),
		word("moves", "lists the moves played, and those that are legal now", s.moves),
		{Name: "review", Help: "sums the game up, with the mistakes that mattered; " + reviewHelp, TakesArgument: true, Do: s.review},
		{Name: "drill", Help: "followed by a kind of mistake, gives its lesson and drills, until you say back", TakesArgument: true, Do: s.drill},
		word("help", "lists these words", s.help),
		word("quit", "stops; the game is saved", func() error { return errQuit }),
	}
}

// withLine returns a command that gives the solver a while to find a winning line, and then calls ask.
func (s *session) withLine(ask func() error) func() error {
	return func() error {
		searching := !s.Attempt.Hints.FollowsMethod() && s.prover.awaitLine(s.Attempt)
		s.Attempt.Refresh()
		if err := ask(); searching || !errors.Is(err, attempt.ErrNoLineYet) {
			return err
		}
		return attempt.ErrGaveUp
	}
}

func (s *session) hint() error {
	before, p := s.Attempt.Game(), s.Attempt.Position()
	hint, err := s.Attempt.Hints.Ask()
	switch {
	case err != nil:
		return err
	case hint.Given == attempt.IdeaShown:
		s.Say("Hint: "+hint.Idea, "Say hint again for the move.")
	case hint.Given == attempt.MoveShown:
		s.Say(fmt.Sprintf("Hint: %s. %s", p.Notation(hint.Move), hint.Text), "Say hint again to play it.")
	default:
		s.sayChange(before, 1)
	}
	return nil
}

func (s *session) why() error {
	advice, err := s.Attempt.Hints.Advise()
	if err != nil {
		return err
	}
	if review, err := review.Of(s.services.Solver, s.Attempt); err == nil && !s.Attempt.ByMethod() && review.IsMistake(review.Len()) {
		s.awaitReview(s.prover, review)
		s.Say(review.DescribeMistake(review.Len()))
	}
	s.Say(advice.Idea, fmt.Sprintf("Next is %s. %s", s.Attempt.Position().Notation(advice.Move), advice.Text))
	if stage := advice.Stage; stage.Of > 1 {
		s.Say(fmt.Sprintf("This is stage %d of %d: %s.", stage.Number, stage.Of, stage.Title))
	}
	if advice.ByMethod {
		s.Say("The rule: " + explain.MethodRule(s.Attempt.Position(), advice.Stage))
	}
	return nil
}

func (s *session) next() error {
	p := s.Attempt.Position()
	advice, err := s.Attempt.Hints.Next()
	if err == nil {
		if stage := advice.Stage; !advice.KnowsStage() {
			s.Say(stage.Heading() + ".")
		}
		s.Say(fmt.Sprintf("Played %s. %s", p.Notation(advice.Move), advice.Text))
		s.sayStatus()
	}
	return err
}

func (s *session) line() error {
	line, proved, err := s.Attempt.Hints.Line()
	if err != nil {
		return err
	}
	what := "The best line so far, not proved optimal"
	switch {
	case s.Attempt.Hints.FollowsMethod():
		what = "The method's line"
	case proved:
		what = "The optimal line"
	}
	ahead := game.Follow(s.Attempt.Position(), line)
	s.Say(fmt.Sprintf("%s, %s: %s", what, prose.Moves(len(line)), ahead.Text()), lineInWords(ahead))
	return nil
}

func (s *session) step(take func() error) error {
	before := s.Attempt.Game()
	if err := take(); err != nil {
		return err
	}
	s.sayChange(before, 1)
	return nil
}

func (s *session) restart() error {
	if err := s.Attempt.Restart(); err != nil {
		return err
	}
	s.Say("Back at the start.")
	s.sayStatus()
	return nil
}

func (s *session) board() error {
	p := s.Attempt.Position()
	s.Say(explain.Describe(p).Lines()...)
	if !p.Solved() {
		s.Say("Code " + p.Code())
	}
	s.sayStatus()
	return nil
}

func (s *session) moves() error {
	played, p := s.Attempt.Game().Path(), s.Attempt.Position()
	s.Say("Played: "+cmp.Or(played.Text(), "none"), lineInWords(played))
	if legal := p.Moves(); len(legal) > 0 {
		spoken := prose.Each(legal, explain.Describe(p).Spoken)
		s.Say("Legal now: "+strings.Join(prose.Each(legal, p.Notation), " "), inWords(spoken...))
	}
	return nil
}

func (s *session) help() error {
	s.Say("Each line is moves" + s.example() + ", or one of these words.")
	said := map[string]bool{}
	for _, word := range s.commands {
		if !said[word.Name] {
			s.Say(word.Name + ": " + word.Help + ".")
		}
		said[word.Name] = true
	}
	if expand(s.Attempt.Position(), "q") == "q" {
		s.Say("Here h and q are moves, so say hint and quit in full.")
	} else {
		s.Say("h is short for hint, and q for quit.")
	}
	s.listInquiries(s.Attempt.Position())
	s.Say("Par is the fewest moves from the start, and Left the fewest from here. Using hint, why, next or line marks the game as helped.")
	return nil
}

// shortcuts are the full screen's keys that line mode takes too.
var shortcuts = map[string]string{"h": "hint", "q": "quit", "?": "help"}

// expand returns the command that a line is short for, or else the line. A move is no shortcut, as h is not in
// the garden. It need not be legal: a player who misjudges where petal q is does not mean to quit.
func expand(p game.Position, line string) string {
	command, isShortcut := shortcuts[strings.ToLower(line)]
	if _, notAMove := p.ParseMove(line); isShortcut && (notAMove != nil || p.Solved()) {
		return command
	}
	return line
}

func (s *session) switchMethod() error {
	if err := s.Attempt.Hints.SwitchMethod(); err != nil {
		return err
	}
	if !s.Attempt.Hints.FollowsMethod() {
		s.Say("Hints follow the shortest line.")
		return nil
	}
	s.Say("Hints follow the method: "+explain.MethodOutline(s.Attempt.Position())+". It always finishes, though seldom in the fewest moves.",
		"Say hint for the first step, or method to go back to the shortest line.")
	return nil
}

// sayMethod follows the status line. It goes on with the task that a hint has set, or offers the
// method, once in a game for each reason.
func (s *session) sayMethod() {
	if advice, ok := s.Attempt.Hints.TaskUnderWay(); ok {
		s.Say(advice.Idea)
	}
	offer := s.Attempt.Hints.MethodOffer()
	if offer > s.offered {
		s.offered = offer
		s.Say(offer.Words("Say method"))
	}
}

// reviewHelp describes the argument of the words that open a review.
const reviewHelp = "followed by all, it lists every mistake; by a move's number, it shows what follows from that mistake"

// review answers "review", "review all" and "review 12" for the game being played.
func (s *session) review(argument string) error {
	if s.Attempt.IsPractice() && !s.Attempt.Solved() {
		return attempt.ErrLeftHidden
	}
	r, err := review.Of(s.services.Solver, s.Attempt)
	if err != nil {
		return err
	}
	if s.Attempt.ByMethod() && argument == "" {
		story := r.ByMethod()
		s.Say(story.Summary)
		for _, stage := range story.Stages {
			s.Say(stage.Compare())
		}
		s.Say("Say review shortest to compare the game with the shortest line.")
		return nil
	}
	s.awaitReview(s.prover, r)
	return s.sayReview(r, "review", argument)
}

// drill leaves the game for the drills of a kind of mistake, and then comes back to it.
func (s *session) drill(kind string) error {
	puzzle := s.Attempt.Position().Puzzle()
	if kind == "" {
		names := prose.Each(explain.MistakeKinds(puzzle), func(info coach.KindInfo) string { return string(info.Kind) })
		return fmt.Errorf("say drill and one of these kinds: %s", strings.Join(names, ", "))
	}
	if err := s.Drill(s.prover.ctx, puzzle, strings.ToLower(kind)); err != nil {
		return err
	}
	s.Say("Back at your game. Say board to hear it.")
	return nil
}

func (c *Console) provedReview(ctx context.Context, g *game.Game) *review.Review {
	p := newProver(ctx, c.services.Solver)
	defer p.stop()
	review := review.New(c.services.Solver, g.Path())
	c.awaitReview(p, review)
	return review
}

// Review prints the story of a game that is not being played, and then every move beside the optimum.
func (c *Console) Review(ctx context.Context, name string, g *game.Game) error {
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
	return c.err
}

func (c *Console) sayReview(review *review.Review, word, argument string) error {
	n, err := strconv.Atoi(argument)
	switch {
	case argument == "", strings.EqualFold(argument, "shortest"):
		c.sayStory(review)
		c.Say(reviewOffer(review, word))
		if moments := review.Story().Moments; len(moments) > 0 {
			c.offerDrill(review, moments[0].Number)
		}
	case strings.EqualFold(argument, "all"):
		c.Say(review.Tally().String() + ".")
		for _, m := range review.Mistakes() {
			c.Say(review.DescribeMistake(m.Number))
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
	c.Say(review.DescribeMistake(n), afterMistake, lineInWords(game.Follow(review.Positions[n-1], critique.Played.Moves)))
	c.Say(afterBetter, lineInWords(game.Follow(review.Positions[n-1], critique.Best.Moves)))
	c.offerDrill(review, n)
	return nil
}

// offerDrill says how to practise the kind of mistake n, if that is known.
func (c *Console) offerDrill(review *review.Review, n int) {
	if kind, known := review.Kind(n); known {
		c.Say(fmt.Sprintf("Say drill %s to practise mistakes like move %d.", kind.Kind, n))
	}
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
	p.left.Stop()
	finished := inTime(p.shortReviewWait)
	if !finished && !p.reviewTimedOut {
		c.Say(fmt.Sprintf("Still proving the moves. This takes at most %.0f seconds more.", p.longReviewWait.Seconds()))
		finished = inTime(p.longReviewWait)
	}
	p.reviewTimedOut = !finished
	p.studied = nil
	p.start(&p.left, review.Unproved()...)
}
