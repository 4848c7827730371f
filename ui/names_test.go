package ui

import (
	"strings"
	"testing"

	"budge/internal/testkit"
	"budge/ui/widget"
)

func TestAPieceIsNamedAsItIsDrawn(t *testing.T) {
	playing(t, testkit.Garden3).hit("h h h").see("Swap petal J").hit("S").see("Petal S does not touch the bee")
	playing(t, "lot:xx.aA/...aA/...../.....").hit(":x+3 enter").see("Move 1 (x+3): X is blocked by Aa")
	playing(t, "lot-lesson-8").see("Truck B fits", "cars F and G")
	drive(t, Edit).hit("enter enter left left").see("Vehicle A overlaps")
}

func TestAPieceIsNamedInItsColor(t *testing.T) {
	d := playing(t, testkit.Lot8).hit(":x+1 enter")
	p := testkit.Parse(t, testkit.Lot8)
	color := widget.PuzzleOf(p).Draft(p).Labels(d.sheet.Look)["d"].Color.Legible(d.sheet.Panel)
	if want := d.sheet.Colored(color).Bold(true).Render("D"); !strings.Contains(d.View(), "is blocked by "+strings.TrimSuffix(want, "\x1b[0m")) {
		t.Errorf("want %q on\n%s", want, d.View())
	}
}
