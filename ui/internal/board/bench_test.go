package board

import (
	"testing"

	"budge/game"
	"budge/internal/dev/testkit"
	"budge/ui/internal/canvas"
)

// BenchmarkFrame draws and renders each board in the room that a window of 120×40 gives it.
func BenchmarkFrame(b *testing.B) {
	positions := []struct {
		name string
		game.Position
	}{
		{"lot", testkit.Parse(b, testkit.Lot8)},
		{"lot16x16", crowdedLot(b, testkit.Rand(1), 16, 16)},
		{"knights", testkit.Parse(b, testkit.Knights7)},
		{"garden", testkit.Parse(b, testkit.Garden51)},
	}
	b.Run("blank", func(b *testing.B) {
		for b.Loop() {
			canvas.New(84, 34, canvas.Style{Back: colorful.Back}).Render(canvas.TrueColor, false)
		}
	})
	for _, p := range positions {
		b.Run(p.name, func(b *testing.B) {
			v := FitPlayable(Of(p.Position), colorful, 84, 34)
			for b.Loop() {
				drawn(v, hintScene(p.Position)).Render(canvas.TrueColor, false)
			}
		})
	}
}
