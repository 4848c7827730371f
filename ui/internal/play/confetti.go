package play

import (
	"math"
	"math/rand/v2"
	"time"

	"budge/ui/internal/canvas"
	"budge/ui/internal/screen"
	"budge/ui/internal/theme"
)

// confettiProgress returns how much of the celebration of a win has passed, from 0 to 1.
func (s *Screen) confettiProgress(w screen.Window) float64 {
	if !s.attempt.Solved() {
		return 1
	}
	return s.board.Elapsed(w, 1400*time.Millisecond)
}

// drawConfetti throws scraps up from the bottom of the board. They hide no text.
func (s *Screen) drawConfetti(w screen.Window, c canvas.Canvas) {
	t := s.confettiProgress(w)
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
			c.Put(x, y, glyphs[i%len(glyphs)], theme.In(w.Pieces[i%len(w.Pieces)]))
		}
	}
}
