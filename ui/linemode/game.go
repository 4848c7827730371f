package linemode

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/review"
	"budge/internal/solution"
	"budge/levels"
)

// A Command is a word that the player can type in place of moves, such as "hint".
type Command struct {
	Name, Help string
	// TakesArgument says that the name may be followed by more text, which is passed to Do.
	TakesArgument bool
	// Do runs the command. errDone and errQuit end the game, and any other error is printed.
	Do func(argument string) error
}

// A [Command] returns one of these to end the current game.
var errDone, errQuit = errors.New("this game is over"), errors.New("the player has quit")

// A Game is an attempt, and what the mode of play (levels, rated or sprint) adds to it.
type Game struct {
	Attempt *attempt.Attempt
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
	offered  attempt.MethodOffer // the strongest reason for the method that has been said
}

// Play describes a game, and takes lines until it is over. It reports whether
// the player has quit, which the end of the input does too.
func (c *Console) Play(ctx context.Context, g Game) (quit bool) {
	s := &session{Console: c, Game: g, prover: newProver(ctx, c.services.Solver)}
	s.prover.start(&s.prover.par, g.Attempt.Level.Position)
	defer s.prover.stop()
	s.commands = slices.Concat(g.Commands, s.standardCommands())
	if c.PreferMethod {
		g.Attempt.Hints.PreferMethod()
	}
	s.introduce()
	for g.Over == nil || !g.Over() {
		line, ok := c.Read()
		if !ok {
			return true
		}
		switch err := s.execute(line); {
		case errors.Is(err, errDone), errors.Is(err, errQuit):
			return errors.Is(err, errQuit)
		case err != nil:
			c.SayError(err)
		}
	}
	return false
}

func (s *session) introduce() {
	a, level := s.Attempt, s.Attempt.Level
	name := level.Name
	if level.Pack != "" {
		name += ", from " + level.Pack
	}
	if level.ID != "" {
		name += " (" + level.ID + ")"
	}
	s.Say(name+".", "Code "+level.Position.Code(), explain.Describe(level.Position).Aim(), level.Note)
	if level.Inferred != "" {
		s.Say(prose.Sentence(level.Inferred))
	}
	s.Say(a.Greeting("Say restart"))
	s.Say(explain.Describe(a.Position()).Lines()...)
	a.ShowLeft(!s.HideLeft && !a.IsPractice())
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
	line = expand(s.Attempt.Position(), line)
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
	before := s.Attempt.Game()
	n, err := s.Attempt.Type(line)
	if n > 0 {
		s.sayChange(before, n)
		return nil
	}
	p := s.Attempt.Position()
	switch command, isShortcut := shortcuts[strings.ToLower(line)]; {
	case err == nil || !solution.Looks(p, line):
		err = fmt.Errorf("%.40q is neither a word that budge knows nor moves%s; say help for the words", line, s.example())
	case isShortcut: // in another puzzle
		err = fmt.Errorf("%w; no move was played. Here %s is a move, so say %s in full", err, line, command)
	default:
		err = fmt.Errorf("%w; no move was played", err)
	}
	return s.answerInquiry(p, line, err)
}

// fillers are the words that may come between a question and its subject, as in "where is the exit".
var fillers = []string{"is", "are", "the"}

// answerInquiry answers a line that asks about a position. For any other line it returns notAQuestion.
func (c *Console) answerInquiry(p game.Position, line string, notAQuestion error) error {
	words := strings.Fields(strings.TrimSuffix(line, "?"))
	for _, question := range explain.Describe(p).Inquiries() {
		opening := strings.Fields(question.Words)
		if len(words) < len(opening) || !slices.EqualFunc(words[:len(opening)], opening, strings.EqualFold) {
			continue
		}
		rest := words[len(opening):]
		for len(rest) > 1 && slices.Contains(fillers, strings.ToLower(rest[0])) {
			rest = rest[1:]
		}
		if len(rest) == 0 {
			return fmt.Errorf("%s what? Say help for examples", question.Words)
		}
		answer, err := question.Answer(strings.Join(rest, " "))
		c.Say(answer)
		return err
	}
	return notAQuestion
}

func (c *Console) listInquiries(p game.Position) {
	c.Say("You can also ask about a part of the board.")
	for _, question := range explain.Describe(p).Inquiries() {
		if question.Help != "" {
			c.Say(fmt.Sprintf("%s %s: %s.", question.Words, question.Example, question.Help))
		}
	}
}

// lineInWords repeats a line without the signs of notation, which screen readers drop.
func lineInWords(line game.Line) string {
	spoken := make([]string, len(line.Moves))
	for i, m := range line.Moves {
		spoken[i] = explain.Describe(line.Positions[i]).Spoken(m)
	}
	return inWords(spoken...)
}

// inWords joins spoken moves as a sentence, or returns "" if there are none.
func inWords(spoken ...string) string {
	if len(spoken) == 0 {
		return ""
	}
	return "In words: " + strings.Join(spoken, ", ") + "."
}

// sayStatus prints the moves, par and Left, after a short wait for their proofs.
func (s *session) sayStatus() {
	a := s.Attempt
	s.prover.awaitProofs(a)
	a.Refresh()
	ahead := a.Continuation()
	parts := []string{"Moves " + strconv.Itoa(a.Count()), "Par " + spokenBounds(a.ParBounds())}
	switch {
	case ahead.Trapped:
		parts = append(parts[:1], "Trapped: this level has no solution")
	case a.ShowsLeft():
		parts = append(parts, "Left "+spokenBounds(a.LeftBounds()))
		if status := a.ParStatus(); !a.Solved() && status.State >= attempt.OnOptimalLine {
			parts = append(parts, status.String())
		}
	}
	if s.Status != nil {
		parts = append(parts, s.Status())
	}
	if details := a.Details(); !a.Solved() && details.Helped {
		parts = append(parts, "Helped")
	}
	s.Say(strings.Join(parts, ". ") + ".")
	switch {
	case a.Solved():
		s.sayResult(a.Result())
	case course.IsLesson(a.Level):
		advice, _ := a.Hints.Teach() // without a line there is no idea to give
		s.Say(review.Correction(s.services.Solver, a), advice.Idea)
	default:
		s.sayMethod()
	}
}

// spokenBounds words the bounds on a number of moves, so that only a proved number sounds exact.
func spokenBounds(b attempt.Bounds) string {
	if b.Trapped || b.Proved() {
		return b.Words()
	}
	return b.Words() + ", not proved yet"
}

func (s *session) sayResult(result attempt.Result) {
	sentences := []string{result.Summary()}
	switch stars := prose.Count(result.Stars(), "star"); {
	case result.Moves == 0, !s.Attempt.SavedAsLevel():
	case result.Helped > 0:
		sentences = append(sentences, "Hollow stars, which do not count.")
	case result.StarsAreFinal():
		sentences = append(sentences, stars+".")
	default:
		sentences = append(sentences, "At least "+stars+": the proof of par may add more.")
	}
	if remark := result.Remark(); remark != "" {
		sentences = append(sentences, remark+".")
	}
	if s.Attempt.SavedAsLevel() {
		sentences = append(sentences, "Time "+prose.Clock(result.Time)+".", result.Against(s.Attempt.Best))
	}
	s.Say(strings.TrimSpace(strings.Join(sentences, " ")), s.Attempt.Daily.StreakText())
	if s.Attempt.Daily.CanShare() {
		s.Say("Say share for a few lines that give nothing away.")
	}
	if s.AfterWin != nil {
		s.Say(s.AfterWin())
	}
}

// sayChange prints what has moved since an earlier copy of the game, and then the status line. Since then the game
// has taken some number of steps: moves, undos or redos.
func (s *session) sayChange(before *game.Game, steps int) {
	after := s.Attempt.Game()
	// A step rewrites one move at most, so a long game's earlier moves need no comparing.
	untouched := max(min(before.Count(), after.Count())-steps, 0)
	s.Say(describeChanges(before.Recent(before.Count()-untouched), after.Recent(after.Count()-untouched))...)
	s.sayStatus()
}

// describeChanges words the difference between two paths of one game.
func describeChanges(before, after game.Line) (sentences []string) {
	const most = 12
	shared := 0
	for shared < min(len(before.Moves), len(after.Moves)) && before.Moves[shared] == after.Moves[shared] {
		shared++
	}
	dropped, added := before.Moves[shared:], after.Moves[shared:]
	switch {
	case len(dropped) == 1 && len(added) > 0 && dropped[0].From == added[0].From: // the last slide has gone on
		sentences = append(sentences, explain.Describe(before.Positions[shared+1]).Moved(game.Move{From: dropped[0].To, To: added[0].To}))
		shared++
	case len(dropped) == 1:
		from := before.Positions[shared]
		sentences = append(sentences, "Took back "+from.Notation(dropped[0])+".", inWords(explain.Describe(from).Spoken(dropped[0])))
	case len(dropped) > 1:
		sentences = append(sentences, fmt.Sprintf("Took back %d moves.", len(dropped)))
	case len(added) == 0:
		return []string{"Everything is back where it was."}
	}
	if n := len(after.Moves) - shared; n > most {
		return append(sentences, fmt.Sprintf("Played %d moves.", n))
	}
	for i := shared; i < len(after.Moves); i++ {
		sentences = append(sentences, explain.Describe(after.Positions[i]).Moved(after.Moves[i]))
	}
	return sentences
}

// PlayFrom plays a level of a list, and others of it as the player asks, until they quit. The
// option Fresh applies to the first level only. It returns any error in reading or writing.
func (c *Console) PlayFrom(ctx context.Context, place course.Place, o attempt.Options) error {
	for !c.playAt(ctx, &place, o) {
		o.Fresh = false
	}
	return c.err
}

// Resume opens what the first row of the home screen would.
func (c *Console) Resume(ctx context.Context) error {
	return c.PlayFrom(ctx, course.Resume(c.services.Store), attempt.Options{})
}

// PlayDailies plays a date's puzzles, which generate makes. If they are today's and midnight
// passes, the next level that is opened is the new day's.
func (c *Console) PlayDailies(ctx context.Context, date time.Time, generate func(time.Time) ([]levels.Level, error)) error {
	followsToday := attempt.SameDay(date, c.services.Now())
	var place course.Place
	for {
		if now := c.services.Now(); followsToday && !attempt.SameDay(date, now) {
			c.Say("It is a new day, with new puzzles.")
			date, place.List = now, nil
		}
		if place.List == nil {
			made, err := generate(date)
			if err != nil {
				return err
			}
			place.List = levels.ListOf(made...)
		}
		if c.playAt(ctx, &place, attempt.Options{Daily: date}) {
			return nil
		}
	}
}

// playAt plays one level. Unless the player quits, it sets place to the level that they ask for next.
func (c *Console) playAt(ctx context.Context, place *course.Place, o attempt.Options) (quit bool) {
	a, from := attempt.Open(c.services, place.Level(), o), *place
	g := Game{Attempt: a, AfterWin: func() string { return c.onwardText(from, a) }}
	switch {
	case place.OnPath:
		c.Say(fmt.Sprintf("Step %d of %d on the path.", place.Index+1, place.List.Len()), place.LessonReminder())
		g.Commands = []Command{c.levelCommand(place), c.jumpCommand(place, a)}
	case place.List.Len() > 1:
		c.Say(fmt.Sprintf("Level %d of %d.", place.Index+1, place.List.Len()))
		g.Commands = []Command{c.levelCommand(place)}
	}
	if a.Daily != nil {
		toggleLeft := func(string) error {
			c.Say(a.Daily.ToggleLeft())
			if a.ShowsLeft() {
				c.Say("Left " + spokenBounds(a.LeftBounds()) + ".")
			}
			return nil
		}
		g.Commands = append(g.Commands, c.shareCommand(a), Command{Name: "left", Help: "shows or hides Left, which a daily puzzle hides at first", Do: toggleLeft})
	}
	return c.Play(ctx, g)
}

// onwardText says where the player can go after a win.
func (c *Console) onwardText(place course.Place, won *attempt.Attempt) string {
	next, hasNext := place.After(c.services.Store)
	switch {
	case !hasNext && place.OnPath:
		return "That is the end of this puzzle's path. Say review, restart or quit."
	case !hasNext:
		return "Say review, restart or quit."
	case !next.OnPath:
		return "Say level for the next level, or review, restart or quit."
	}
	text := "Say level for " + next.Describe() + ", or review, restart or quit."
	if jump, offered := place.Jump(c.services.Store, won.Result().Flawless()); offered {
		text += " Too easy? Say jump to go ahead to " + jump.Describe() + "."
	}
	return text
}

// jumpCommand returns the command that takes the jump on offer, by setting place to it.
func (c *Console) jumpCommand(place *course.Place, a *attempt.Attempt) Command {
	return Command{Name: "jump", Help: "goes ahead on the path, when that is offered after easy wins", Do: func(string) error {
		to, offered := place.Jump(c.services.Store, a.Result().Flawless())
		if !a.Solved() || !offered {
			return errors.New("no jump is on offer; level, followed by a number, opens any step")
		}
		course.JumpTo(c.services.Store, to)
		*place = to
		return errDone
	}}
}

func (c *Console) shareCommand(a *attempt.Attempt) Command {
	return Command{Name: "share", Help: "gives a few lines about your win, with no move in them", Do: func(string) error {
		if !a.Daily.CanShare() {
			return errors.New("win the puzzle first")
		}
		c.Say(strings.Split(a.Daily.Share(), "\n")...)
		return nil
	}}
}

// levelCommand returns the command that ends the game and sets place to the level to play next.
func (c *Console) levelCommand(place *course.Place) Command {
	return Command{Name: "level", Help: "opens the next level or, followed by a number, that one", TakesArgument: true, Do: func(number string) error {
		to, hasNext := place.After(c.services.Store)
		switch n, err := strconv.Atoi(number); {
		case number == "" && !hasNext:
			return errors.New("this is the last level")
		case number == "":
		case err != nil || n < 1 || n > place.List.Len():
			return fmt.Errorf("there is no level %.20s, only %s", number, prose.Count(place.List.Len(), "level"))
		case place.List.At(n-1).Problem != nil:
			return place.List.At(n - 1).Problem
		default:
			to = course.Place{List: place.List, Index: n - 1, OnPath: place.OnPath}
		}
		*place = to
		return errDone
	}}
}
