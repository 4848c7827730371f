package linemode

import (
	"fmt"

	"budge/internal/attempt"
	"budge/internal/explain"
)

// methodCommand returns the word that switches the hints between the method and the shortest line.
func (s *session) methodCommand() Command {
	return Command{
		Name: "method", Help: "makes hints follow a method that always finishes the knights or the garden, or the shortest line again",
		Do: func(string) error { return s.switchMethod() },
	}
}

func (s *session) switchMethod() error {
	if err := s.Attempt.WhyNoChoiceOfMethod(); err != nil {
		return err
	}
	s.PreferMethod = !s.PreferMethod
	s.Attempt.PreferMethod(s.PreferMethod)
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
	if advice, ok := s.Attempt.TaskUnderWay(); ok {
		s.Say(advice.Idea)
	}
	offer := s.Attempt.MethodOffer()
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
