package export

import (
	"testing"

	"budge/ui/internal/theme"
)

func TestAThemeWithoutColoursOfItsOwnGivesALightPicture(t *testing.T) {
	if got, want := Palette(theme.Basic).Back, theme.Named("light", false).Back.NRGBA(); got != want {
		t.Errorf("the background is %v, want %v", got, want)
	}
}
