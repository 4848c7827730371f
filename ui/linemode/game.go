package linemode

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/solution"
)

// A Command is a word that the player can type in place of moves, such as "hint".
type Command struct {
	Name, Help string
	// TakesArgument says that the name may be followed by more text, which is passed to Do.
	TakesArgument bool
	// Do runs the command. [ErrDone] ends the game, and any other error is printed.
	Do func(argument string) error
}

// ErrDone is returned by a [Command] to end the current game.
var ErrDone = errors.New("this game is over")

// A Game is an attempt, and what the mode of play (levels, rated or sprint) adds to it.
type Game struct {
	Attempt *attempt.Attempt
	// HideLeft hides Left, and all that would give it away, until the game is won.
	HideLeft bool
	// Commands are the mode's own. They override standard commands of the same name.
	Commands []Command
	// AfterWin, if set, returns what to say after the result of a win.
	AfterWin func() string
	// Status, if set, returns text to add to the status line.
	Status func() string
	// Over, if set, is asked after every line whether the game has ended.
	Over func() bool
}

// A session is one game on a console.
type session struct {
	*Console
	Game
	prover   *prover
	commands []Command
	quit     bool
	offered  attempt.MethodOffer // the strongest reason for the method that has been said
}

// Play describes a game, and takes lines until it is over. It reports whether
// the player has quit, which the end of the input does too.
func (c *Console) Play(ctx context.Context, g Game) (quit bool) {
	s := &session{Console: c, Game: g, prover: newProver(ctx, c.services.Solver)}
	defer s.prover.stop()
	s.commands = slices.Concat(g.Commands, s.standardCommands())
	g.Attempt.Hints.PreferMethod(c.PreferMethod)
	s.introduce()
	for g.Over == nil || !g.Over() {
		line, ok := c.Read()
		if !ok {
			return true
		}
		switch err := s.execute(line); {
		case errors.Is(err, ErrDone):
			return s.quit
		case err != nil:
			c.SayError(err)
		}
	}
	return false
}

func (s *session) showsLeft() bool { return !s.Console.HideLeft && !s.Game.HideLeft }

func (s *session) introduce() {
	a, level := s.Attempt, s.Attempt.Level()
	name := level.Name
	if level.Pack != "" {
		name += ", from " + level.Pack
	}
	if level.ID != "" {
		name += " (" + level.ID + ")"
	}
	s.Say(name+".", "Code "+level.Position.Code(), explain.Aim(level.Position), level.Note)
	if level.Inferred != "" {
		s.Say("How the file was read: " + level.Inferred + ".")
	}
	s.Say(a.Greeting("Say restart"))
	s.Say(explain.Position(a.Position())...)
	a.ShowLeft(s.showsLeft())
	s.sayStatus()
	s.Say("Type moves" + s.example() + ", or a word. Say help for the words.")
}

// example names a legal move. It is the first in the rules' order, so it gives nothing away.
func (s *session) example() string {
	p := s.Attempt.Position()
	if moves := p.Moves(); len(moves) > 0 {
		return ", such as " + p.Notation(moves[0])
	}
	return ""
}

func (s *session) execute(line string) error {
	line = s.expand(line)
	name, argument, _ := strings.Cut(line, " ")
	argument = strings.TrimSpace(argument)
	if slices.ContainsFunc(s.commands, func(w Command) bool { return strings.EqualFold(w.Name, line) }) {
		name, argument = line, "" // a name may be two words
	}
	i := slices.IndexFunc(s.commands, func(w Command) bool { return strings.EqualFold(w.Name, name) })
	switch {
	case i >= 0 && (argument == "" || s.commands[i].TakesArgument):
		return s.commands[i].Do(argument)
	case i >= 0:
		return fmt.Errorf("say %s on a line of its own; nothing has changed", s.commands[i].Name)
	}
	return s.playOrAnswer(line)
}

// playOrAnswer tries a line as moves first, because a vehicle may be named "row" or "where".
func (s *session) playOrAnswer(line string) error {
	before := s.snapshot()
	n, err := s.Attempt.Type(line)
	if n > 0 {
		s.sayChange(before, n)
		return nil
	}
	if question, subject, ok := findInquiry(s.Attempt.Position(), line); ok {
		return s.answerInquiry(question, subject)
	}
	if err != nil && solution.Looks(s.Attempt.Position(), line) {
		return fmt.Errorf("%w; no move was played%s", err, shortcutReminder(line))
	}
	return fmt.Errorf("%.40q is neither a word that budge knows nor moves%s; say help for the words", line, s.example())
}

// fillers are the words that may come between a question and its subject, as in "where is the exit".
var fillers = []string{"is", "are", "the"}

// findInquiry returns the question that a line asks about a position, and its subject.
func findInquiry(p game.Position, line string) (question coach.Inquiry, subject string, ok bool) {
	words := strings.Fields(strings.TrimSuffix(line, "?"))
	for _, question := range explain.Inquiries(p) {
		opening := strings.Fields(question.Words)
		if len(words) < len(opening) || !slices.EqualFunc(words[:len(opening)], opening, strings.EqualFold) {
			continue
		}
		rest := words[len(opening):]
		for len(rest) > 1 && slices.Contains(fillers, strings.ToLower(rest[0])) {
			rest = rest[1:]
		}
		return question, strings.Join(rest, " "), true
	}
	return coach.Inquiry{}, "", false
}

func (c *Console) answerInquiry(question coach.Inquiry, subject string) error {
	if subject == "" {
		return fmt.Errorf("%s what? Say help for examples", question.Words)
	}
	answer, err := question.Answer(subject)
	c.Say(answer)
	return err
}

func (c *Console) listInquiries(p game.Position) {
	c.Say("You can also ask about a part of the board.")
	for _, question := range explain.Inquiries(p) {
		if question.Help != "" {
			c.Say(fmt.Sprintf("%s %s: %s.", question.Words, question.Example, question.Help))
		}
	}
}

// sayInWords repeats a line of moves from p without the signs of notation, which screen readers drop.
func (c *Console) sayInWords(p game.Position, line []game.Move) {
	spoken := make([]string, len(line))
	for i, m := range line {
		spoken[i] = explain.Spoken(p, m)
		p, _ = p.Apply(m) // the line is legal
	}
	c.Say(inWords(spoken...))
}

// inWords joins spoken moves as a sentence, or returns "" if there are none.
func inWords(spoken ...string) string {
	if len(spoken) == 0 {
		return ""
	}
	return "In words: " + strings.Join(spoken, ", ") + "."
}
