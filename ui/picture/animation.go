package picture

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/ui/style"
)

// MaxMoves is the longest line that can be drawn. Its GIF runs for over 20 minutes.
const MaxMoves = 500

// ErrNoMoves is the error for a line with nothing to draw.
var ErrNoMoves = errors.New("there are no moves to show")

// A Line is legal moves from a card's position.
type Line struct {
	Card
	Moves []game.Move
	// Optimum is the fewest moves that win, or 0 if that is not proved.
	Optimum int
}

// heading returns the line's card. If the line is longer than the optimum, it adds that as the par, unless the card has one.
func (l Line) heading() Card {
	overOptimum := l.Optimum > 0 && len(l.Moves) > l.Optimum
	if overOptimum && !strings.Contains(l.Detail, " · par ") {
		l.Detail = strings.TrimPrefix(fmt.Sprintf("%s · par %d", l.Detail, l.Optimum), " · ")
	}
	return l.Card
}

// steps returns a card for each position along the line, with the move from it: its notation
// as the title, its stage as the detail, and its caption as the note. The last has no move.
func (l Line) steps() []Card {
	line := game.Follow(l.Position, l.Moves)
	var steps []Card
	for i, explained := range explain.Line(l.Position, l.Moves, len(l.Moves) == l.Optimum) {
		at, caption := line.Positions[i], prose.Unmarked(explained.Text)
		if l.Optimum > 0 { // the line is proved not to be shortest, and its heading says so
			caption = strings.TrimSuffix(caption, coach.Unproved)
		}
		steps = append(steps, Card{at, at.Notation(explained.Move), prose.Unmarked(explained.Stage.Title), caption, explained.Move})
	}
	return append(steps, l.ending(line.End()))
}

// ending says how the line came out, and calls it optimal only if that is proved.
func (l Line) ending(at game.Position) Card {
	end, played := Card{Position: at, Title: "Solved"}, prose.Moves(len(l.Moves))
	switch {
	case !at.Solved():
		end.Title = "Not solved"
		end.Note = "The position after " + played + "."
	case l.Optimum == len(l.Moves):
		end.Note = "In " + played + ", which is optimal."
	case l.Optimum > 0:
		end.Note = fmt.Sprintf("In %s. The optimum is %d.", played, l.Optimum)
	default:
		end.Note = "In " + played + ". The optimum is not proved."
	}
	return end
}

// lineSheet lays out a line as a sheet, with an arrow for each move.
func lineSheet(colors *style.Theme, l Line) *Drawing {
	steps := l.steps()
	for i := range l.Moves {
		steps[i].Title = fmt.Sprintf("%d. %s", i+1, steps[i].Title)
		steps[i].Detail = "" // only a GIF names the stage
	}
	return sheet(colors, l.heading(), steps)
}

// The layout of an animation: the board on the left, and the words on the right.
const (
	animationWidth, animationHeight = 960, 540
	panelLeft                       = 596
	footerHeight                    = goalSide // of the list of moves, and the goal
)

// An animation is a GIF that plays a line. Each move is shown by an arrow while its caption is read, and then made.
type animation struct {
	colors *style.Theme
	line   Line
	steps  []Card
}

func (a animation) encode(ctx context.Context) (File, error) {
	// The GIF's colours are chosen from a few frames, spread along the line.
	const mostSampledMoves = 8
	samples := []*Drawing{a.opening(), a.frame(0, 0.5), a.frame(len(a.line.Moves), 0)}
	for i := 0; i < len(a.line.Moves); i += 1 + len(a.line.Moves)/mostSampledMoves {
		samples = append(samples, a.frame(i, 0))
	}
	data, err := encodeGIF(ctx, a.frames, samples)
	return File{data, samples[0].Missing()}, err
}

func (a animation) frames(yield func(*Drawing, time.Duration) bool) {
	const tick = 40 * time.Millisecond
	if !yield(a.opening(), 2*time.Second) {
		return
	}
	// Long lines get fewer frames to a move, which keeps their files small.
	framesPerMove := math.Round(min(max(300/float64(len(a.line.Moves)), 3), 9))
	for i, s := range a.steps[:len(a.line.Moves)] {
		if !yield(a.frame(i, 0), readingTime(s.Note)) {
			return
		}
		for n := 1.0; n <= framesPerMove; n++ {
			duration := tick
			if n == framesPerMove {
				duration = 6 * tick
			}
			progress := (1 - math.Cos(math.Pi*n/framesPerMove)) / 2 // eases in and out
			if !yield(a.frame(i, progress), duration) {
				return
			}
		}
	}
	yield(a.frame(len(a.line.Moves), 0), 4*time.Second)
}

func readingTime(caption string) time.Duration {
	return min(600*time.Millisecond+time.Duration(len(strings.Fields(caption)))*110*time.Millisecond, 3*time.Second)
}

// opening is the first frame, which is all that is seen where GIFs do not play.
func (a animation) opening() *Drawing {
	start := a.line.Position
	return a.draw(Scene{Position: start}, 0, Card{Position: start, Title: "Start", Note: prose.Unmarked(explain.Describe(start).Aim())})
}

// frame draws step i, with its move done as far as progress, from 0 to 1.
func (a animation) frame(i int, progress float64) *Drawing {
	s := a.steps[i]
	return a.draw(Scene{Position: s.Position, Move: s.move, Progress: progress}, i+1, s)
}

// draw lays out a scene and its words. Number is that of the current move, counted from 1, or 0 before the first.
func (a animation) draw(s Scene, number int, words Card) *Drawing {
	page := &Drawing{Width: animationWidth, Height: animationHeight, Back: a.colors.Back}
	footer := rect{panelLeft, animationHeight - margin - footerHeight, animationWidth - panelLeft - margin, footerHeight}
	panel := textColumn{page, footer.x, footer.width, margin - 4}
	panel.heading(a.colors, Card{Title: a.line.Title, Detail: a.line.heading().Detail}, 28)
	if b := boardOf(s.Position); b.goal != nil {
		footer.width -= goalSide + 12
		drawGoal(page, a.colors, b, animationWidth-margin-goalSide, footer.y+footer.height)
	}
	a.progress(&panel, number)
	a.caption(&panel, words, footer.y-28)
	a.list(page, footer, number)
	drawScene(page, a.colors, s, rect{margin, margin, panelLeft - 2*margin, animationHeight - 2*margin})
	return page
}

// progress draws the progress bar and the move counter.
func (a animation) progress(panel *textColumn, number int) {
	const thick = 6
	pen, total := panel.drawing.Pen().At(panel.x, panel.y+14), len(a.line.Moves)
	pen.Fill(Box(0, 0, panel.width, thick, thick/2), a.colors.Back.Mix(a.colors.Line, 0.6))
	if number > 0 {
		pen.Fill(Box(0, 0, max(panel.width*float64(min(number, total))/float64(total), thick), thick, thick/2), a.colors.Accent)
	}
	if number > 0 && number <= total {
		pen.At(panel.width, 50).Text(fmt.Sprintf("Move %d of %d", number, total), Font{Size: 17}, Right, a.colors.Dim)
	}
	panel.y += 32
}

// caption writes a step's words, in a smaller font if they would pass the bottom.
func (a animation) caption(panel *textColumn, words Card, bottom float64) {
	const counterWidth = 140
	ink := a.colors.Accent
	if words.Position.Solved() {
		ink = a.colors.Good
	}
	panel.write(words.Title, Font{Size: 32, Bold: true}.Fitting(words.Title, panel.width-counterWidth, 0), ink, 1)
	panel.write(words.Detail, Font{Size: 16, Bold: true}.Fitting(words.Detail, panel.width, 12), a.colors.Dim, 1)
	panel.y += 4
	font := Font{Size: 21}
	room := func() int { return max(int((bottom-panel.y)/(font.Size*lineSpacing)), 1) }
	for font.Size > 13 && len(font.Wrap(words.Note, panel.width, room()+1)) > room() {
		font.Size--
	}
	panel.write(words.Note, font, a.colors.Text, room())
}

// list writes as many of the line's moves as fit at the bottom of an area, and highlights the one with the given number.
func (a animation) list(page *Drawing, in rect, number int) {
	const pitch = 24
	font, total, width := Font{Size: 15}, len(a.line.Moves), 0.0
	for _, s := range a.steps[:total] {
		width = max(width, math.Ceil(font.Width(s.Title))+12)
	}
	columns, rows := max(int(in.width/width), 1), int(in.height/pitch)
	rows = min(rows, (total+columns-1)/columns)
	first := min(max(number-1, 0), total-1) / (columns * rows) * (columns * rows)
	for i, s := range a.steps[first:min(first+columns*rows, total)] {
		pen := page.Pen().At(in.x+float64(i%columns)*width, in.y+in.height-float64((rows-i/columns)*pitch))
		ink := a.colors.Dim
		if first+i+1 == number {
			ink = a.colors.Back
			pen.Fill(Box(0, 1, width, pitch-2, 6), a.colors.Accent)
		}
		pen.At(width/2, 17).Text(s.Title, font, Centre, ink)
	}
}
