package theme

import (
	"testing"

	"budge/ui/internal/canvas"
)

func TestTextContrast(t *testing.T) {
	for _, theme := range All {
		check := func(what string, text, back canvas.Color) {
			text256, _ := text.Of256()
			back256, _ := back.Of256()
			if ratio := min(text.Contrast(back), text256.Contrast(back256)); ratio < 4.5 {
				t.Errorf("%s: %s (%06x on %06x) has a contrast of %.2f", theme.Name, what, text&0xffffff, back&0xffffff, ratio)
			}
		}
		for _, text := range []canvas.Color{theme.Text, theme.Dim, theme.Accent, theme.Good, theme.Bad} {
			for _, back := range []canvas.Color{theme.Back, theme.Panel, theme.Ground} {
				check("text", text, back)
			}
			check("a badge", text.Ink(), text)
		}
		pieces := append([]canvas.Color{theme.Hero, theme.Gold, theme.Squares[0], theme.Squares[1]}, theme.Pieces...)
		for i := range 18 {
			pieces = append(pieces, theme.Along(i, 18))
			check("a goal's letter", theme.Legible(theme.Along(i, 18)), theme.Back)
		}
		for _, piece := range pieces {
			check("a label", piece.Ink(), piece)
		}
	}
}

func TestNoTwoPetalsMergeIn256Colors(t *testing.T) {
	seen := map[int]bool{}
	for i := range 18 {
		_, index := dark.Along(i, 18).Of256()
		seen[index] = true
	}
	if len(seen) != 18 {
		t.Errorf("there are only %d colours", len(seen))
	}
}

func TestAutoFollowsTheTerminal(t *testing.T) {
	if Named(Auto, true).Name != "light" || Named(Auto, false).Name != "dark" || Named("dark", true).Name != "dark" {
		t.Error("only auto may follow the terminal")
	}
}
