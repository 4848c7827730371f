package picture

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"budge/internal/explain"
	"budge/internal/picture/internal/vector"
)

// A film has the shape of a slide: the board on the left, and the words on the right.
const (
	filmWidth, filmHeight = 960, 540
	panelLeft             = 596
	footHeight            = goalSide // of the list of moves, and the goal
)

// A film plays a line. Each move is shown by an arrow while its caption is read, and then made.
type film struct {
	colors *Palette
	line   Line
	shots  []shot
}

func (f film) encode(ctx context.Context) (File, error) {
	const most = 8
	samples := []*vector.Figure{f.opening(), f.frame(0, 0.5), f.frame(len(f.line.Moves), 0)}
	for i := 0; i < len(f.line.Moves); i += 1 + len(f.line.Moves)/most {
		samples = append(samples, f.frame(i, 0))
	}
	data, err := vector.GIF(ctx, f.frames, samples)
	return File{data, samples[0].Missing()}, err
}

func (f film) frames(yield func(*vector.Figure, time.Duration) bool) {
	const tick = 40 * time.Millisecond
	if !yield(f.opening(), 2*time.Second) {
		return
	}
	// Long lines get fewer frames to a move, which keeps their files small.
	steps := math.Round(min(max(300/float64(len(f.line.Moves)), 3), 9))
	for i, s := range f.shots[:len(f.line.Moves)] {
		if !yield(f.frame(i, 0), readingTime(s.caption)) {
			return
		}
		for step := 1.0; step <= steps; step++ {
			duration := tick
			if step == steps {
				duration = 6 * tick
			}
			if !yield(f.frame(i, (1-math.Cos(math.Pi*step/steps))/2), duration) {
				return
			}
		}
	}
	yield(f.frame(len(f.line.Moves), 0), 4*time.Second)
}

func readingTime(caption string) time.Duration {
	return min(600*time.Millisecond+time.Duration(len(strings.Fields(caption)))*110*time.Millisecond, 3*time.Second)
}

// opening is the first frame, which stands for the film wherever that does not play.
func (f film) opening() *vector.Figure {
	start := f.line.Position
	return f.draw(scene{position: start}, 0, shot{position: start, notation: "Start", caption: explain.Aim(start)})
}

// frame draws the shot with an index, with a part of its move done.
func (f film) frame(i int, part float64) *vector.Figure {
	s := f.shots[i]
	return f.draw(scene{position: s.position, move: s.move, part: part}, i+1, s)
}

// draw lays out a scene and its words, when the line has reached the move with a number, or 0.
func (f film) draw(s scene, number int, words shot) *vector.Figure {
	page := &vector.Figure{Width: filmWidth, Height: filmHeight, Back: f.colors.Back}
	foot := frame{panelLeft, filmHeight - margin - footHeight, filmWidth - panelLeft - margin, footHeight}
	panel := column{page, foot.x, foot.width, margin - 4}
	panel.heading(f.colors, Card{Title: f.line.Title, Detail: f.line.heading().Detail}, 28)
	if b := boardOf(s.position); b.goal() != nil {
		foot.width -= goalSide + 12
		drawGoal(page, f.colors, b, filmWidth-margin-goalSide, foot.y+foot.height)
	}
	f.progress(&panel, number)
	f.caption(&panel, words, foot.y-28)
	f.list(page, foot, number)
	s.drawIn(page, f.colors, frame{margin, margin, panelLeft - 2*margin, filmHeight - 2*margin})
	return page
}

func (f film) progress(panel *column, number int) {
	const thick = 6
	pen, total := panel.figure.Pen().At(panel.x, panel.y+14), len(f.line.Moves)
	pen.Fill(vector.Box(0, 0, panel.width, thick, thick/2), mix(f.colors.Back, f.colors.Line, 0.6))
	if number > 0 {
		pen.Fill(vector.Box(0, 0, max(panel.width*float64(min(number, total))/float64(total), thick), thick, thick/2), f.colors.Accent)
	}
	if number > 0 && number <= total {
		pen.At(panel.width, 50).Text(fmt.Sprintf("Move %d of %d", number, total), vector.Font{Size: 17}, vector.Right, f.colors.Dim)
	}
	panel.y += 32
}

// caption sets a shot's words, smaller if they would pass the bottom.
func (f film) caption(panel *column, words shot, bottom float64) {
	const counterWidth = 140
	ink := f.colors.Accent
	if words.position.Solved() {
		ink = f.colors.Good
	}
	panel.write(words.notation, vector.Font{Size: 32, Bold: true}.Fitting(words.notation, panel.width-counterWidth, 0), ink, 1)
	panel.write(words.stage, vector.Font{Size: 16, Bold: true}.Fitting(words.stage, panel.width, 12), f.colors.Dim, 1)
	panel.y += 4
	font := vector.Font{Size: 21}
	room := func() int { return max(int((bottom-panel.y)/(font.Size*leading)), 1) }
	for font.Size > 13 && len(font.Wrap(words.caption, panel.width, room()+1)) > room() {
		font.Size--
	}
	panel.write(words.caption, font, f.colors.Text, room())
}

// list sets the page of moves that the numbered one is on, against the bottom of a frame.
func (f film) list(page *vector.Figure, in frame, number int) {
	const pitch = 24
	font, total, width := vector.Font{Size: 15}, len(f.line.Moves), 0.0
	for _, s := range f.shots[:total] {
		width = max(width, math.Ceil(font.Width(s.notation))+12)
	}
	columns, rows := max(int(in.width/width), 1), int(in.height/pitch)
	rows = min(rows, (total+columns-1)/columns)
	first := min(max(number-1, 0), total-1) / (columns * rows) * (columns * rows)
	for i, s := range f.shots[first:min(first+columns*rows, total)] {
		pen := page.Pen().At(in.x+float64(i%columns)*width, in.y+in.height-float64((rows-i/columns)*pitch))
		ink := f.colors.Dim
		if first+i+1 == number {
			ink = f.colors.Back
			pen.Fill(vector.Box(0, 1, width, pitch-2, 6), f.colors.Accent)
		}
		pen.At(width/2, 17).Text(s.notation, font, vector.Centre, ink)
	}
}
