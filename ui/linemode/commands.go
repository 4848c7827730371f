package linemode

import (
	"errors"
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/review"
)

func (s *session) standardCommands() []Command {
	word := func(name, help string, do func() error) Command {
		return Command{Name: name, Help: help, Do: func(string) error { return do() }}
	}
	return []Command{
		word("hint", "gives the idea; said again, the move and its reason; a third time, it is played", s.hint),
		word("why", "says what was wrong with your last move, if anything, and why the next one is best", s.why),
		word("next", "plays the move that a hint would give", s.next),
		word("line", "lists the line that hints follow from here", s.line),
		s.methodCommand(),
		word("undo", "takes a move back", func() error { return s.step(s.Attempt.Undo) }),
		word("redo", "plays it again", func() error { return s.step(s.Attempt.Redo) }),
		word("restart", "goes back to the start", s.restart),
		word("board", "describes the position", s.board),
		word("moves", "lists the moves played, and those that are legal now", s.moves),
		{Name: "review", Help: "sums the game up, with the mistakes that mattered; " + reviewHelp, TakesArgument: true, Do: s.review},
		{Name: "drill", Help: "followed by a kind of mistake, gives its lesson and drills, until you say back", TakesArgument: true, Do: s.drill},
		word("help", "lists these words", s.help),
		word("quit", "stops; the game is saved", s.leave),
	}
}

// withLine gives the solver a while to find a winning line, and then calls ask.
func (s *session) withLine(ask func() error) error {
	searching := false
	if !s.Attempt.Hints.FollowsMethod() {
		searching = s.prover.awaitLine(s.Attempt)
	}
	s.Attempt.Refresh()
	if err := ask(); searching || !errors.Is(err, attempt.ErrNoLineYet) {
		return err
	}
	return attempt.ErrGaveUp
}

func (s *session) hint() error {
	return s.withLine(func() error {
		before, p := s.snapshot(), s.Attempt.Position()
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
	})
}

func (s *session) why() error {
	return s.withLine(func() error {
		advice, err := s.Attempt.Hints.Advise()
		if err != nil {
			return err
		}
		if review, err := review.Of(s.services.Solver, s.Attempt); err == nil && review.IsMistake(review.Len()) {
			s.Say(review.DescribeMistake(review.Len()))
		}
		s.Say(advice.Idea, fmt.Sprintf("Next is %s. %s", s.Attempt.Position().Notation(advice.Move), advice.Text))
		if stage := advice.Stage; stage.Of > 1 {
			s.Say(fmt.Sprintf("This is stage %d of %d: %s.", stage.Number, stage.Of, stage.Title))
		}
		s.sayRule(advice)
		return nil
	})
}

func (s *session) next() error {
	return s.withLine(func() error {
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
	})
}

func (s *session) line() error {
	return s.withLine(func() error {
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
		words, err := game.Notate(s.Attempt.Position(), line)
		s.Say(fmt.Sprintf("%s, %s: %s", what, prose.Count(len(line), "move"), strings.Join(words, " ")))
		s.sayInWords(s.Attempt.Position(), line)
		return err
	})
}

func (s *session) step(take func() error) error {
	before := s.snapshot()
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
	s.Say(explain.Position(p)...)
	if !p.Solved() {
		s.Say("Code " + p.Code())
	}
	s.sayStatus()
	return nil
}

func (s *session) moves() error {
	positions, moves := s.Attempt.Path()
	played, err := game.Notate(positions[0], moves)
	if len(played) == 0 {
		played = []string{"none"}
	}
	s.Say("Played: " + strings.Join(played, " "))
	s.sayInWords(positions[0], moves)
	var legal, spoken []string
	for _, m := range s.Attempt.Position().Moves() {
		legal = append(legal, s.Attempt.Position().Notation(m))
		spoken = append(spoken, explain.Spoken(s.Attempt.Position(), m))
	}
	if len(legal) > 0 {
		s.Say("Legal now: "+strings.Join(legal, " "), inWords(spoken...))
	}
	return err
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
	s.listShortcuts()
	s.listInquiries(s.Attempt.Position())
	s.Say("Par is the fewest moves from the start, and Left the fewest from here. Using hint, why, next or line marks the game as helped.")
	return nil
}

func (s *session) leave() error {
	s.quit = true
	return ErrDone
}

// shortcuts are the full screen's keys that line mode takes too.
var shortcuts = map[string]string{"h": "hint", "q": "quit", "?": "help"}

// isMove reports whether a word is a move of the puzzle, as h is in the garden. It need not be
// legal: a player who misjudges where petal q is does not mean to quit.
func (s *session) isMove(word string) bool {
	_, err := s.Attempt.Position().ParseMove(word)
	return err == nil && !s.Attempt.Solved()
}

// expand returns the command that a line is short for, or else the line.
func (s *session) expand(line string) string {
	if command, ok := shortcuts[strings.ToLower(line)]; ok && !s.isMove(line) {
		return command
	}
	return line
}

// shortcutReminder is added to the error of an illegal move that would be a shortcut in another puzzle.
func shortcutReminder(line string) string {
	if command, ok := shortcuts[strings.ToLower(line)]; ok {
		return fmt.Sprintf(". Here %s is a move, so say %s in full", line, command)
	}
	return ""
}

func (s *session) listShortcuts() {
	if s.isMove("h") || s.isMove("q") {
		s.Say("Here h and q are moves, so say hint and quit in full.")
		return
	}
	s.Say("h is short for hint, and q for quit.")
}

// methodCommand returns the word that switches the hints between the method and the shortest line.
func (s *session) methodCommand() Command {
	return Command{
		Name: "method", Help: "makes hints follow a method that always finishes the knights or the garden, or the shortest line again",
		Do: func(string) error { return s.switchMethod() },
	}
}

func (s *session) switchMethod() error {
	if err := s.Attempt.Hints.WhyNoChoiceOfMethod(); err != nil {
		return err
	}
	s.PreferMethod = !s.PreferMethod
	s.Attempt.Hints.PreferMethod(s.PreferMethod)
	if s.PreferMethod {
		s.Say("Hints follow the method: "+explain.MethodOutline(s.Attempt.Position())+". It always finishes, though seldom in the fewest moves.",
			"Say hint for the first step, or method to go back to the shortest line.")
	} else {
		s.Say("Hints follow the shortest line.")
	}
	if s.RememberMethod == nil {
		return nil
	}
	if err := s.RememberMethod(s.PreferMethod); err != nil {
		return fmt.Errorf("the choice is not remembered: %w", err)
	}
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

// sayRule gives the rule of the stage that a piece of the method's advice is in.
func (s *session) sayRule(advice attempt.Advice) {
	if advice.ByMethod {
		s.Say("The rule: " + explain.MethodRule(s.Attempt.Position(), advice.Stage))
	}
}
