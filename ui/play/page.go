package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// Page implements [screen.Screen].
func (s *Screen) Page(w screen.Window) screen.Page {
	level := s.attempt.Level()
	p := screen.Page{
		Title:  []string{cmp.Or(s.sequence.pathTitle(), level.Pack, s.board.Puzzle.About().Title), level.Name},
		Corner: strings.TrimSpace(bestBadge(s.attempt.Record()) + "  " + level.ID),
		Scope:  keys.Playing, Puzzle: s.board.Puzzle, Position: s.board.Position(), Message: s.message(w), Keys: s.footer(w),
		Uses: s.board.Uses, QuitReminder: s.quitReminder, HoldsGame: s.attempt.SavedAsLevel(), Wake: screen.Soonest(s.guide.wake(w.Now), s.board.Wake(w)),
	}
	if advice, ok := s.methodAdvice(); ok {
		p.MethodStage = advice.Stage.Number
	}
	if s.confettiProgress(w) < 1 {
		p.Wake = screen.MotionFrame
	}
	if played := s.guide.played; s.guide.playing && played != nil {
		line := "best line so far"
		switch {
		case played.ByMethod:
			line = "the method"
		case played.Proved:
			line = "optimal line"
		}
		p.Corner = fmt.Sprintf("%s at speed %d", line, w.Settings.Speed)
	}
	return p
}

// quitReminder explains that a letter quits, if it is also a legal move, as q can be in the garden.
func (s *Screen) quitReminder(letter rune) string {
	p := s.attempt.Position()
	m, err := p.ParseMove(string(letter))
	if err != nil || !s.attempt.SavedAsLevel() || !slices.Contains(p.Moves(), m) {
		return ""
	}
	return fmt.Sprintf("%c quits, and your game is saved. %s", letter, prose.Unmarked(s.board.Reminder(letter)))
}

func bestBadge(r store.Record) string {
	if _, helped := r.Best(); helped {
		return widget.StarsOf(r) + " helped"
	}
	return widget.Badge(r)
}

func (s *Screen) footer(w screen.Window) []key.Binding {
	help := w.Keys.Help
	switch {
	case s.attempt.WonDaily():
		return []key.Binding{help(keys.Choose, "done"), help(keys.Copy, "share"), help(keys.Review, "review"), help(keys.Restart, "again")}
	case s.sequence.offersJump():
		return []key.Binding{help(keys.Choose, "next level"), help(keys.Jump, "jump ahead"), help(keys.Review, "review"), help(keys.Back, "back")}
	case s.attempt.Solved():
		onwards := "done"
		if s.options.Next != nil {
			onwards = "next level"
		}
		return []key.Binding{help(keys.Choose, onwards), help(keys.Review, "review"), help(keys.Restart, "again"), help(keys.Back, "back")}
	case s.guide.playing:
		return []key.Binding{help(keys.Play, "pause"), help(keys.Faster, "faster"), help(keys.Slower, "slower")}
	case s.guide.played != nil:
		return []key.Binding{help(keys.Next, "show next move"), help(keys.Play, "show solution"), help(keys.Undo, "undo")}
	}
	hint := help(keys.Hint, HintLabel(s.attempt.Hints.Current()))
	moving, method := []key.Binding{help(keys.Arrows, "move"), help(keys.Choose, "pick"), hint}, s.methodKeys(w)
	switch {
	case s.attempt.Hints.Current().Given != attempt.NoHint: // the keys that give more away are offered to a player who has asked for help
		return slices.Concat([]key.Binding{hint}, method, []key.Binding{help(keys.Play, "show solution"), help(keys.Next, "show next move")})
	case s.attempt.Count() == 0:
		return slices.Concat(moving, method, []key.Binding{help(keys.Back, "back")})
	}
	return slices.Concat(moving, []key.Binding{help(keys.Undo, "undo")}, method, []key.Binding{help(keys.Review, "review"), help(keys.Restart, "restart")})
}

// HintLabel says what the hint key does next.
func HintLabel(hint attempt.Hint) string {
	switch hint.Given {
	case attempt.IdeaShown:
		return "which move"
	case attempt.MoveShown:
		return "play it"
	}
	return "hint"
}

// HintNote words as much of a hint as has been given. It is in plain text, so that the pieces' colours stand out.
func HintNote(hint attempt.Hint) screen.Note {
	if hint.Given == attempt.IdeaShown {
		return screen.Note{Text: "Hint: " + hint.Idea}
	}
	return screen.Note{Text: "Hint: " + hint.Text}
}

func (s *Screen) message(w screen.Window) screen.Note {
	building := widget.Building(s.services.Solver)
	switch hint := s.attempt.Hints.Current(); {
	case s.attempt.Solved():
		return screen.Note{Text: s.winText(), Tone: style.Good}
	case len(s.guide.asked) > 0:
		return screen.Note{Text: cmp.Or(building, "No winning line is known yet. Looking for one "+w.Spinner), Tone: style.Accent}
	case hint.Given != attempt.NoHint:
		return HintNote(hint)
	case s.guide.played != nil:
		return screen.Note{Text: fmt.Sprintf("%d. %s", s.attempt.Count(), s.guide.played.Text)}
	case s.attempt.Analysing():
		return screen.Note{Text: cmp.Or(building, "Analysis: moves lead ✓ closer, = level or × farther. ? is unproved.")}
	}
	return s.idleMessage(w, building)
}

// idleMessage is what is said while no help is under way.
func (s *Screen) idleMessage(w screen.Window, building string) screen.Note {
	level, ahead := s.attempt.Level(), s.attempt.Continuation()
	isFirst := level.ID == level.Position.Puzzle()+"-1" && s.attempt.Record().Stars() == 0
	needsAim := s.attempt.Count() == 0 && !widget.BoardLayoutFor(w, s.board.Puzzle).Heading
	aim := s.board.Puzzle.About().Aim
	switch {
	case ahead.Trapped:
		return screen.Note{Text: "This level has no solution.", Tone: style.Bad}
	case isFirst && len(ahead.Line) > 0 && needsAim:
		return screen.Note{Text: aim + " " + s.board.Coach(ahead.Line[0]), Tone: style.Accent}
	case isFirst && len(ahead.Line) > 0:
		return screen.Note{Text: s.board.Coach(ahead.Line[0]), Tone: style.Accent}
	case course.IsFirstLesson(level) && s.attempt.Count() == 0 && s.guide.ahead != nil:
		return screen.Note{Text: s.withControls(w, s.levelNote())}
	case s.guide.correction != "":
		return screen.Note{Text: s.guide.correction + " Press {undo} to take it back.", Tone: style.Bad}
	case s.guide.ahead != nil && s.attempt.Count() > 0:
		return screen.Note{Text: s.guide.ahead.Idea}
	case s.attempt.Count() == 0 && level.Note != "":
		return screen.Note{Text: s.levelNote()}
	case s.attempt.Count() == 0 && s.sequence.place.LessonReminder() != "":
		return screen.Note{Text: s.sequence.place.LessonReminder(), Tone: style.Dim}
	case s.attempt.Count() == 0 && level.Inferred != "":
		return screen.Note{Text: "How the file was read: " + level.Inferred + "."}
	case building != "":
		return screen.Note{Text: building, Tone: style.Dim}
	case s.methodOffer() != "":
		return screen.Note{Text: s.methodOffer(), Tone: style.Dim}
	case needsAim:
		return screen.Note{Text: aim, Tone: style.Dim}
	}
	return screen.Note{}
}

// levelNote returns the level's note, with the names of pieces marked.
func (s *Screen) levelNote() string {
	return prose.MarkAfter(s.board.Puzzle.About().Nouns, s.attempt.Level().Note)
}

// withControls adds to the rules how to make the first move, if the rows under the board hold both.
func (s *Screen) withControls(w screen.Window, rules string) string {
	both := rules + "\n" + s.board.Coach(s.guide.ahead.Move)
	if lipgloss.Height(w.Paragraph(style.Normal, w.Keys.Expand(both), w.Width-2)) > widget.CoachRows+1 {
		return rules
	}
	return both
}

func (s *Screen) winText() string {
	text := s.attempt.Result().Summary()
	if s.attempt.WonDaily() {
		return strings.TrimSpace(text+" "+s.attempt.StreakText()) + " Press {copy} for a few lines to share."
	}
	return strings.TrimSpace(text + " " + s.onwardText())
}
