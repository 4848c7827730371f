package play

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/solution"
	"budge/internal/store"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

func (s *Screen) View(w screen.Window) string {
	if s.showsCard(w) {
		return s.cardView(w)
	}
	layout := widget.BoardLayoutFor(w, s.board.Puzzle)
	boardPane := layout.Pane(w, func(onBoard, onArea canvas.Canvas) {
		layout.Puzzle.Draw(onBoard, layout.View, s.scene(w))
		s.drawConfetti(w, onArea)
	})
	status := func(width int) string { return s.status(w, width) }
	aside := func(size image.Point) string { return s.aside(w, size) }
	return layout.Compose(w, layout.Puzzle.About().Aim, boardPane, status, aside)
}

func (s *Screen) scene(w screen.Window) board.Scene {
	scene := s.board.Scene(w, !s.guide.playing)
	switch ahead := s.guide.ahead; {
	case ahead != nil && s.guide.played != nil:
		scene.Sketch = ahead.Sketch
	case ahead != nil && (s.attempt.Count() > 0 || ahead.ByMethod):
		scene.Sketch = ahead.IdeaSketch
	}
	if s.attempt.Analysing() && scene.Before == nil {
		scene.Effects = s.services.Solver.Effects(s.attempt.Position())
	}
	return widget.WithHint(scene, s.attempt.Hints.Current())
}

// aside returns the second panel: the coach's stage or a shuffle's times, and the goal.
func (s *Screen) aside(w screen.Window, size image.Point) string {
	var blocks []string
	add := func(block string) {
		if block != "" {
			blocks = append(blocks, block)
			size.Y -= lipgloss.Height(block) + 1
		}
	}
	add(s.Aside)
	if advice := s.methodAdvice(); advice.ByMethod {
		add(s.methodBlock(w, advice, size.X, size.Y))
	} else {
		add(s.stageBlock(w, size.X))
		add(s.lessonNote(w, size))
		add(s.stageTimes(w, size.X))
	}
	add(widget.Goal(w, s.board.Puzzle, size.X, min(size.Y, max(size.Y/2, 6))))
	return strings.Join(blocks, "\n\n")
}

// lessonNote shows a lesson's note in the panel, if it fits. After the first move the coach's words replace it under the board.
func (s *Screen) lessonNote(w screen.Window, size image.Point) string {
	level := s.attempt.Level
	if !course.IsLesson(level) || s.attempt.Count() == 0 {
		return ""
	}
	note := w.Write(style.Dim, "The lesson") + "\n" + w.Paragraph(style.Normal, s.levelNote(), size.X)
	if lipgloss.Height(note) > size.Y {
		return ""
	}
	return note
}

// stageBlock says which stage of its plan the coach is in, while it is speaking.
func (s *Screen) stageBlock(w screen.Window, width int) string {
	advice := s.guide.played
	if hint := s.attempt.Hints.Current(); hint.Given == attempt.MoveShown || hint.KnowsStage() {
		advice = &hint.Advice
	}
	if advice == nil || advice.Stage.Title == "" {
		return ""
	}
	stage := advice.Stage
	moves := stage.Last - stage.First + 1
	heading := "The plan"
	if stage.Of > 1 {
		heading = fmt.Sprintf("Stage %d of %d", stage.Number, stage.Of)
	}
	return lipgloss.JoinVertical(lipgloss.Left,
		w.Write(style.Dim, heading),
		w.Paragraph(style.Normal, stage.Title, width),
		widget.Bar(w, min(width, 14), float64(advice.InStage)/float64(moves), style.Accent),
	)
}

// isTimed reports whether a clock runs on the screen, as it does in a full shuffle.
func (s *Screen) isTimed() bool { return course.IsShuffle(s.attempt.Level) && !s.attempt.Solved() }

// stageTimes lists the stages of a full shuffle, with the times of those that are finished.
func (s *Screen) stageTimes(w screen.Window, width int) string {
	if !s.isTimed() {
		return ""
	}
	const widest = 18
	width = min(width, widest)
	lines, times := []string{style.Spread(w.Write(style.Dim, "Time"), w.Strong(style.Normal, prose.Clock(s.attempt.Elapsed())), width)}, s.attempt.Details().StageTimes()
	for i, stage := range explain.MethodStages(s.attempt.Position().Puzzle()) {
		if times[i] > 0 {
			lines = append(lines, style.Spread(w.Write(style.Dim, stage.Name()), w.Write(style.Good, prose.Clock(times[i])), width))
		}
	}
	return strings.Join(lines, "\n")
}

// status returns the first panel: a card with Moves, Par and Left, and remarks on the game under it.
func (s *Screen) status(w screen.Window, width int) string {
	counts := []string{widget.Labelled(w, "Moves", strconv.Itoa(s.attempt.Count())), widget.Labelled(w, "Par", s.attempt.ParBounds().String())}
	if moves := s.attempt.MethodMoves; moves > 0 {
		counts = slices.Insert(counts, 1, widget.Labelled(w, "Method", strconv.Itoa(moves)))
	}
	remarks := s.marks(w)
	switch {
	case s.attempt.Solved():
		counts, remarks = append(counts, w.Strong(style.Good, "Solved")), nil
	case s.attempt.Continuation().Trapped:
		counts = append(counts, w.Strong(style.Bad, "Trapped"))
	case s.attempt.ShowsLeft():
		counts, remarks = append(counts, widget.Labelled(w, "Left", s.attempt.LeftBounds().String())), append(remarks, s.course(w, width-1))
	}
	return strings.TrimRight(w.Card(width, lipgloss.Left, counts...)+"\n"+style.Shift(strings.Join(remarks, "\n"), 1, 0), "\n ")
}

// marks lists how near the goal the board looks, whether the game was helped, and its take-backs.
func (s *Screen) marks(w screen.Window) (lines []string) {
	if progress := s.board.Puzzle.Progress(s.attempt.Position()); progress != "" {
		lines = append(lines, w.Write(style.Normal, progress))
	}
	details := s.attempt.Details()
	if details.Helped && s.attempt.SavedAsLevel() {
		lines = append(lines, w.Write(style.Accent, "Helped"))
	}
	if details.TakeBacks > 0 {
		lines = append(lines, w.Write(style.Dim, prose.Count(details.TakeBacks, "take-back")))
	}
	return lines
}

func (s *Screen) course(w screen.Window, width int) string {
	course := s.attempt.ParStatus()
	sign, tone, text := "?", style.Dim, course.String()
	switch {
	case course.State == attempt.NotBegun:
		return ""
	case course.State == attempt.OnOptimalLine && course.Reverses:
		sign, tone = "!", style.Accent
	case course.State == attempt.OnOptimalLine:
		sign, tone = "✓", style.Good
	case course.State == attempt.OffOptimalLine:
		sign, tone = "×", style.Bad
	case course.State == attempt.OnMethod:
		if s.methodAdvice().ByMethod {
			return "" // the stage says as much, and its rule needs the rows
		}
		return w.Paragraph(style.Dim, text, width)
	case s.provingPar.Busy() || s.provingLeft.Busy():
		sign, text = w.Spinner, "Proving"
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, w.Write(tone, sign+" "), w.Paragraph(tone, text, width-2))
}

func (s *Screen) Page(w screen.Window) screen.Page {
	level := s.attempt.Level
	p := screen.Page{
		Title:  []string{cmp.Or(s.pathTitle(), level.Pack, s.board.Puzzle.About().Title), level.Name},
		Corner: strings.TrimSpace(bestBadge(s.attempt.Record) + "  " + level.ID), MethodStage: s.methodAdvice().Stage.Number,
		Scope: keys.Playing, Puzzle: s.board.Puzzle, Position: s.board.Position(), Message: s.message(w), Keys: s.footer(w),
		Uses: s.board.Uses, QuitReminder: s.quitReminder, HoldsGame: s.attempt.SavedAsLevel(), Wake: screen.Soonest(s.guide.wake(w.Now), s.board.Wake(w)),
		TakesPaste: func(text string) bool { return solution.Looks(s.attempt.Position(), text) },
	}
	switch {
	case s.celebration(w) < 1:
		p.Wake = screen.MotionFrame
	case s.isTimed():
		p.Wake = screen.Soonest(p.Wake, time.Second-s.attempt.Elapsed()%time.Second)
	}
	if s.win != nil {
		p.Meanings = keys.Meanings{keys.Play: "play the best line", keys.Restart: "play again"}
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

// pathTitle returns the level's place on its path, for the title bar, or "" off the path.
func (s *Screen) pathTitle() string {
	switch {
	case !s.place.OnPath:
		return ""
	case course.IsLesson(s.place.Level()):
		return fmt.Sprintf("Lesson, step %d of %d", s.place.Index+1, s.place.List.Len())
	}
	return fmt.Sprintf("Step %d of %d", s.place.Index+1, s.place.List.Len())
}

func (s *Screen) footer(w screen.Window) []key.Binding {
	help := w.Keys.Help
	switch {
	case s.win != nil:
		return s.winKeys(w)
	case s.guide.playing:
		return []key.Binding{help(keys.Play, "pause"), help(keys.Faster, "faster"), help(keys.Slower, "slower")}
	case s.guide.played != nil:
		return []key.Binding{help(keys.Next, "next move"), help(keys.Play, "play on"), help(keys.Undo, "undo")}
	}
	hint, method := []key.Binding{help(keys.Hint, HintLabel(s.attempt.Hints.Current()))}, s.methodKeys(w)
	switch {
	case s.attempt.Hints.Current().Given != attempt.NoHint: // the keys that give more away are offered to a player who has asked for help
		return slices.Concat(hint, method, []key.Binding{help(keys.Play, "solution"), help(keys.Next, "next move")})
	case s.attempt.Daily.CanShare():
		return append([]key.Binding{help(keys.Copy, "share")}, s.board.Keys(w)...)
	case s.attempt.Daily != nil && !s.attempt.ShowsLeft():
		method = append(method, help(keys.Count, "show Left"))
	}
	moving := s.board.Keys(w)
	if s.attempt.Count() == 0 {
		return slices.Concat(moving, hint, method)
	}
	return slices.Concat([]key.Binding{help(keys.Undo, "undo")}, hint, method, []key.Binding{help(keys.Restart, "restart"), help(keys.Review, "review")}, moving[1:])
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
	level, ahead := s.attempt.Level, s.attempt.Continuation()
	isFirst := level.ID == level.Position.Puzzle()+"-1" && s.attempt.Record.Stars() == 0
	needsAim := s.attempt.Count() == 0 && !widget.BoardLayoutFor(w, s.board.Puzzle).Heading
	aim := s.board.Puzzle.About().Aim
	switch {
	case ahead.Trapped:
		return screen.Note{Text: "This level has no solution.", Tone: style.Bad}
	case s.board.IsLaneClear():
		return screen.Note{Text: "The lane is clear: {choose} drives out.", Tone: style.Good}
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
	case s.attempt.Count() == 0 && s.place.LessonReminder() != "":
		return screen.Note{Text: s.place.LessonReminder(), Tone: style.Dim}
	case s.attempt.Count() == 0 && level.Inferred != "":
		return screen.Note{Text: prose.Sentence(level.Inferred)}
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
	return prose.MarkAfter(s.board.Puzzle.About().Nouns, s.attempt.Level.Note)
}

// withControls adds to the rules how to make the first move. If the rows under the board do not hold both, it keeps the rules' first sentence.
func (s *Screen) withControls(w screen.Window, rules string) string {
	controls := s.board.Coach(s.guide.ahead.Move)
	if both := rules + "\n" + controls; widget.FitsUnderBoard(w, w.Keys.Expand(both)) {
		return both
	}
	first, _, _ := strings.Cut(rules, ". ")
	return first + ". " + controls
}
