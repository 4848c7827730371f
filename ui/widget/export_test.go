package widget

import (
	"testing"

	"budge/ui/style"
)

func TestAThemeWithoutColoursOfItsOwnGivesALightPicture(t *testing.T) {
	if got, want := Palette(style.Basic).Back, style.ThemeNamed("light", false).Back.NRGBA(); got != want {
		t.Errorf("the background is %v, want %v", got, want)
	}
}
