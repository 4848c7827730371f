package style

import (
	"strings"
	"testing"

	"budge/ui/canvas"
)

func TestColumnsFillTheirSizeExactly(t *testing.T) {
	got := Columns(12, 3, Pane{Rect(1, 0, 4, 1), "too long\nand tall"}, Pane{Rect(7, 1, 3, 2), "日本"})
	if want := " too…       \n       日…  \n            "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABackgroundOutlastsStyledText(t *testing.T) {
	s := New(ThemeNamed("dark", false), canvas.TrueColor, false)
	base := canvas.Style{Fore: s.Text, Back: s.Panel}.Sequence(s.Depth)
	if got := s.On(s.Panel, s.Write(Good, "a")+" b\nc"); !strings.Contains(got, base+" b") || !strings.Contains(got, base+"c") {
		t.Errorf("got %q", got)
	}
}
