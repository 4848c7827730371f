package style

import (
	"testing"

	"budge/ui/canvas"
)

func checkContrast(t *testing.T, what string, text, back canvas.Color, least float64) {
	t.Helper()
	if ratio := text.LeastContrast(back); ratio < least {
		t.Errorf("%s (%06x on %06x) has a contrast of %.2f", what, text&0xffffff, back&0xffffff, ratio)
	}
}

func TestTextContrast(t *testing.T) {
	for _, theme := range Themes {
		if theme.Back == 0 {
			continue
		}
		for _, text := range []canvas.Color{theme.Text, theme.Dim, theme.Accent, theme.Good, theme.Bad} {
			for _, back := range []canvas.Color{theme.Back, theme.Panel, theme.Ground} {
				checkContrast(t, theme.Name+": text", text, back, 4.5)
			}
			checkContrast(t, theme.Name+": a badge", text.Contrasting(), text, 4.5)
		}
	}
}

// No colour has more than 4.58 on both black and white, and most dark terminals are not quite black.
func TestTheTerminalsOwnBackgroundMayBeDarkOrLight(t *testing.T) {
	theme := ThemeNamed("terminal", false)
	if theme.Back != 0 || theme.Panel != 0 || theme.Text != 0 {
		t.Error("the theme does not leave the background and plain text to the terminal")
	}
	for _, text := range []canvas.Color{theme.Dim, theme.Accent, theme.Good, theme.Bad} {
		for back, least := range map[uint32]float64{0x000000: 4, 0xffffff: 3.9, 0x1e1e1e: 3.2, 0xfdf6e3: 3.6} {
			checkContrast(t, "text", text, canvas.RGB(back), least)
		}
		checkContrast(t, "a badge", text.Contrasting(), text, 4)
	}
}

func TestPieceContrast(t *testing.T) {
	for _, theme := range Themes {
		pieces := append([]canvas.Color{theme.Player, theme.Gold}, theme.Pieces...)
		for i := range 18 {
			pieces = append(pieces, theme.Along(i, 18))
		}
		for _, piece := range pieces {
			checkContrast(t, theme.Name+": a label", piece.Contrasting(), piece, 4.5)
			checkContrast(t, theme.Name+": a letter on the ground", piece.Legible(theme.Ground), theme.Ground, 4.5)
		}
		for i := range 2 { // WCAG asks 3 of a graphic
			checkContrast(t, theme.Name+": a wrong black knight", theme.Black, theme.ForWhite[i], 3)
			checkContrast(t, theme.Name+": a wrong white knight", theme.White, theme.ForBlack[i], 3)
			checkContrast(t, theme.Name+": a right black knight", theme.Black, theme.ForBlack[i], 3)
			checkContrast(t, theme.Name+": a right white knight", theme.White, theme.ForWhite[i], 3)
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
	if ThemeNamed(Auto, true).Name != "light" || ThemeNamed(Auto, false).Name != "dark" || ThemeNamed("dark", true).Name != "dark" {
		t.Error("only auto may follow the terminal")
	}
}

func TestNoTwoVehiclesMergeIn256Colors(t *testing.T) {
	for _, theme := range Themes {
		seen := map[int]bool{}
		for _, color := range append([]canvas.Color{theme.Player}, theme.Pieces...) {
			_, index := color.Of256()
			if seen[index] {
				t.Errorf("%s: %06x is like another", theme.Name, color&0xffffff)
			}
			seen[index] = true
		}
	}
}
