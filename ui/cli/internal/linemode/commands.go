package linemode

import (
	"errors"
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/support/display"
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
	if !s.Attempt.FollowsMethod() {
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
		hint, err := s.Attempt.AskHint()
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
		advice, err := s.Attempt.Advise()
		if err != nil {
			return err
		}
		if review, err := s.Attempt.Review(); err == nil && review.IsMistake(review.Len()) {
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
		advice, err := s.Attempt.Next()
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
		line, proved, err := s.Attempt.Line()
		if err != nil {
			return err
		}
		what := "The best line so far, not proved optimal"
		switch {
		case s.Attempt.FollowsMethod():
			what = "The method's line"
		case proved:
			what = "The optimal line"
		}
		words, err := game.Notate(s.Attempt.Position(), line)
		s.Say(fmt.Sprintf("%s, %s: %s", what, display.Count(len(line), "move"), strings.Join(words, " ")))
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
	s.listQuestions(s.Attempt.Position())
	s.Say("Par is the fewest moves from the start, and Left the fewest from here. Using hint, why, next or line marks the game as helped.")
	return nil
}

func (s *session) leave() error {
	s.quit = true
	return ErrDone
}
