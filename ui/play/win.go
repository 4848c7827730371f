package play

import (
	"context"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/review"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
)

// A win is the state of the card that a won level shows.
type win struct {
	moves   int // of the game that the card is for
	buttons widget.Tabs
	mistake *worstMistake // nil until it has been looked for
	judging screen.Job
	jump    course.Place // its List is nil unless a jump is on offer
	settled bool         // par is proved, so the offer will not change
}

// worstMistake is a sentence on the costliest mistake, or "".
type worstMistake string

// followWin makes the card when the level is won, and drops it when that is undone or a retry wins sooner.
func (s *Screen) followWin() screen.Reply {
	if s.win != nil && s.win.moves != s.attempt.Count() {
		s.win.judging.Stop()
		s.win = nil
	}
	if s.attempt.Solved() && s.win == nil {
		s.win = &win{moves: s.attempt.Count(), buttons: widget.Tabs{Labels: []string{s.onwardLabel(), "Review", "Best line"}, Alone: true}}
		if s.attempt.Daily != nil {
			s.win.buttons.Labels = append(s.win.buttons.Labels, "Share")
		}
	}
	if s.win == nil || !s.hasCard() {
		return nil
	}
	if result := s.attempt.Result(); !s.win.settled {
		s.win.jump, _ = s.place.Jump(s.services.Store, result.Flawless())
		s.win.settled = result.StarsAreFinal()
	}
	if s.win.mistake != nil || s.win.judging.Busy() {
		return nil
	}
	prover, g, byMethod := s.services.Solver, s.attempt.Game(), s.attempt.ByMethod()
	return s.win.judging.Start(func(ctx context.Context) tea.Msg {
		r := review.New(prover, g.Path())
		if byMethod {
			return worstMistake(r.ByMethod().Loss())
		}
		ctx, stop := context.WithTimeout(ctx, kindsPatience)
		defer stop()
		_ = r.Prove(ctx) // without the proofs there is nothing to say
		return worstMistake(r.Worst())
	})
}

func (s *Screen) onwardLabel() string {
	switch {
	case s.Next == nil:
		return "Done"
	case course.IsShuffle(s.attempt.Level):
		return "Next shuffle"
	}
	return "Next level"
}

func (s *Screen) hasCard() bool { return s.Aside == "" && !s.watching && s.attempt.Count() > 0 }

// showsCard waits until the last move has been seen.
func (s *Screen) showsCard(w screen.Window) bool {
	return s.win != nil && s.hasCard() && s.celebration(w) > cardAt
}

// pressButton gives a key or the mouse to the card.
func (s *Screen) pressButton(w screen.Window, msg tea.Msg) screen.Reply {
	clicked := false
	if s.showsCard(w) { // until then, an arrow was meant for the board
		_, area := s.card(w)
		clicked = s.win.buttons.Update(style.Rect(area.Min.X, area.Max.Y-2, area.Dx(), 1), msg)
	}
	switch {
	case !clicked && screen.ActionOf(msg) != keys.Choose:
		return nil
	case s.win.buttons.Cursor == 1:
		return s.review()
	case s.win.buttons.Cursor == 2:
		return s.request(keys.Play)
	case s.win.buttons.Cursor == 3:
		return s.copyCode()
	case s.Next == nil:
		return screen.Reply{screen.Pop{}}
	}
	return s.Next()
}

func (s *Screen) jump() screen.Reply {
	if s.win == nil || s.win.jump.List == nil {
		return nil
	}
	course.JumpTo(s.services.Store, s.win.jump)
	return screen.Replace(At(s.services, s.win.jump, false))
}

func (s *Screen) winKeys(w screen.Window) []key.Binding {
	help := w.Keys.Help
	bindings := []key.Binding{help(keys.Choose, strings.ToLower(s.win.buttons.Labels[s.win.buttons.Cursor]))}
	switch {
	case s.watching:
		return append(bindings, help(keys.Play, "again"))
	case s.attempt.Daily != nil:
		bindings = append(bindings, help(keys.Copy, "share"))
	case s.win.jump.List != nil:
		bindings = append(bindings, help(keys.Jump, "jump ahead"))
	}
	return append(bindings, help(keys.Review, "review"), help(keys.Play, "best line"), help(keys.Restart, "again"))
}

// winText sums the win up, and says where the player can go.
func (s *Screen) winText() string {
	onward := ""
	switch {
	case s.watching:
		return "That was the best line: " + prose.Moves(s.attempt.Count()) + "."
	case s.attempt.Daily != nil:
		onward = s.attempt.Daily.StreakText() + " Press {copy} to share."
	case s.win.jump.List != nil:
		onward = "Too easy? {jump} jumps ahead to " + s.win.jump.Describe() + "."
	case s.next.OnPath:
		onward = "Next is " + s.next.Describe() + "."
	case s.place.OnPath:
		onward = "That is the end of this puzzle's path. Its packs have more levels."
	}
	return strings.TrimSpace(s.attempt.Result().Summary() + " " + onward)
}

// cardAt is the part of the celebration that has passed when the card comes. The stars light up in the rest.
const cardAt = 0.3

// celebration returns how much of the celebration of a win has passed, from 0 to 1.
func (s *Screen) celebration(w screen.Window) float64 {
	if !s.attempt.Solved() || s.watching {
		return 1
	}
	return s.board.Elapsed(w, 1500*time.Millisecond)
}

// cardView has the card and, if there is room beside it, the finished board.
func (s *Screen) cardView(w screen.Window) string {
	card, area := s.card(w)
	beside := func(area image.Rectangle, withBoard bool) style.Pane {
		return style.Pane{Area: area, Block: w.Draw(area.Dx(), area.Dy(), func(c canvas.Canvas) {
			view := board.Fit(s.board.Puzzle, w.Look, c.W-2, min(c.H-widget.CoachRows, mostBoardRows))
			if size := s.board.Puzzle.Size(view); withBoard && c.W >= leastBoardWidth {
				s.board.Puzzle.Draw(c.Sub(c.W-size.X-2, (c.H-1-size.Y)/2, size.X, size.Y), view, board.Still(s.attempt.Position()))
			}
			s.drawConfetti(w, c)
		})}
	}
	return style.Columns(w.Width, w.Height,
		beside(image.Rect(0, 0, area.Min.X, w.Height), true), style.Pane{Area: area, Block: card}, beside(image.Rect(area.Max.X, 0, w.Width, w.Height), false))
}

// The room for the board beside the card.
const leastBoardWidth, mostBoardRows = 40, 26

// card returns the card, and its place. Its last line is the buttons.
func (s *Screen) card(w screen.Window) (string, image.Rectangle) {
	const width, inside, sentenceRows = 48, 44, 3
	result, starRows := s.attempt.Result(), min(w.Height/4, 6)
	lines := append([]string{s.headline(w, result)}, s.figures(w, result)...)
	// The rows that are spare go first between the figures and the sentence, then under the stars, and then over the buttons.
	spare := w.Height - 1 - 2 - starRows - len(lines) - sentenceRows - 1
	gap := func(n int) []string { return make([]string, min(max(spare-n, 0), 1)) }
	sentence := style.Fit(style.Centre(s.sentence(w, result, inside), inside), inside, sentenceRows)
	lines = slices.Concat([]string{s.stars(w, inside, starRows)}, gap(1), lines, gap(0), []string{sentence}, gap(2), []string{s.win.buttons.View(w, inside)})
	card := w.Card(width, lipgloss.Center, lines...)

	x := (w.Width - width) / 2
	if room := w.Width - width - 2; room >= leastBoardWidth {
		size := s.board.Puzzle.Size(board.Fit(s.board.Puzzle, w.Look, room-2, min(w.Height-widget.CoachRows, mostBoardRows)))
		x = max((w.Width-width+size.X+2)/2, leastBoardWidth)
	}
	return card, style.Rect(x, max(w.Height-1-lipgloss.Height(card), 0)/2, width, lipgloss.Height(card))
}

func (s *Screen) sentence(w screen.Window, result attempt.Result, width int) string {
	switch {
	case s.win.mistake != nil && *s.win.mistake != "":
		return style.Wrap(w.Spell(style.Normal, string(*s.win.mistake)), width)
	case result.Helped > 0 && s.attempt.Daily != nil:
		return ""
	case result.Helped > 0:
		return w.Write(style.Dim, "Win it alone to fill the stars.")
	case result.Moves == result.Par:
		return w.Write(style.Good, "Nobody can do it in fewer moves.")
	case !result.StarsAreFinal():
		return w.Write(style.Dim, "The proof of par may add stars.")
	}
	return ""
}

func (s *Screen) headline(w screen.Window, result attempt.Result) string {
	words := "Solved"
	switch remark := result.Remark(); {
	case result.Flawless():
		words = remark
	case result.Helped > 0:
		return w.Strong(style.Normal, "Solved with help")
	case remark != "":
		words += ", with " + remark
	}
	return w.Strong(style.Accent, widget.Badge(result.Record)) + " " + w.Strong(style.Normal, words)
}

// figures returns the rows that have the moves, the time and the player's best.
func (s *Screen) figures(w screen.Window, result attempt.Result) []string {
	const gap = "   "
	best, counts := s.attempt.Best, result.Helped == 0
	// beside writes a figure of this game, in green if it beats a best.
	beside := func(label, value string, beats bool) string {
		if beats && counts {
			return w.Write(style.Dim, label+" ") + w.Strong(style.Good, value)
		}
		return widget.Labelled(w, label, value)
	}
	first := []string{beside("Moves", strconv.Itoa(result.Moves), result.Moves < best.Moves), widget.Labelled(w, "Par", s.attempt.ParBounds().String())}
	if result.MethodMoves > 0 {
		first = slices.Insert(first, 1, widget.Labelled(w, "Method", strconv.Itoa(result.MethodMoves)))
	}
	rows := []string{strings.Join(append(first, beside("Time", prose.Clock(result.Time), result.Time < best.Time)), gap)}
	if course.IsShuffle(s.attempt.Level) {
		var stages []string
		for i, stage := range explain.MethodStages(s.attempt.Position().Puzzle()) {
			stages = append(stages, beside(stage.Name(), prose.Clock(result.Stages[i]), result.Stages[i] < best.Stages[i]))
		}
		rows = append(rows, strings.Join(stages, gap))
	}
	if !s.attempt.SavedAsLevel() {
		return rows
	}
	return append(rows, w.Write(style.Dim, result.Against(best)))
}

// stars draws three large ones, which light up one after another.
func (s *Screen) stars(w screen.Window, width, rows int) string {
	if w.Outline {
		return strings.Repeat("\n", rows/2-1) + w.Strong(style.Accent, strings.Join(strings.Split(widget.StarsOf(s.attempt.Result().Record), ""), "   ")) + strings.Repeat("\n", rows-rows/2)
	}
	lit := min(s.attempt.Result().UnaidedStars(), int((s.celebration(w)-cardAt)/(1-cardAt)*5))
	return w.Draw(width, rows, func(c canvas.Canvas) {
		c.Paint(w.Panel)
		pitch := 2*rows + 3
		for i := range 3 {
			color := w.Line
			if i < lit {
				color = w.Gold
			}
			c.Stamp((width-3*pitch)/2+i*pitch+1, 0, starStamp(rows), []canvas.Color{0, color})
		}
	})
}

var starStamp = canvas.Stamps(func(rows int) canvas.Drawing {
	art, radius := canvas.NewDrawing(2*rows+1, rows), 1.08*float64(rows)
	var corners []canvas.Point
	for i := range 10 {
		corners = append(corners, canvas.Pt(float64(rows)+0.5, radius).Polar(radius/float64(1+i%2), math.Pi*(float64(i)/5-0.5)))
	}
	art.Polygon(1, corners...)
	return art
})

// drawConfetti throws scraps up from the bottom of a canvas. They hide no text.
func (s *Screen) drawConfetti(w screen.Window, c canvas.Canvas) {
	t := s.celebration(w)
	if t >= 1 {
		return
	}
	glyphs := []rune("★•◆*·")
	r := rand.New(rand.NewPCG(1, uint64(s.attempt.Count()))) // the same scraps in every frame
	for i := range 3 * c.W / 2 {
		across, rise := r.NormFloat64()*0.36, 2.4+1.8*r.Float64()
		x := int(float64(c.W) * (0.5 + across*math.Sqrt(t)))
		y := int(float64(c.H) * (1 - rise*t + 4.2*t*t))
		if c.Blank(x-1, y) && c.Blank(x, y) && c.Blank(x+1, y) {
			c.Put(x, y, glyphs[i%len(glyphs)], canvas.In(w.Pieces[i%len(w.Pieces)]))
		}
	}
}
