package style

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestPinWidths(t *testing.T) {
	for row, want := range map[string]string{
		"plain 日本 ▄":             "plain 日本 ▄",
		"\x1b[1m⚠\ufe0f\x1b[0m|": "\x1b[1m⚠ \x1b[0m|",
		"👨\u200d👩\u200d👧|":       "👨|",
		"👍🏽|":                    "👍|",
		"a\n-e\u0301 b   |":      "a\n-e\u0301 b   |",
	} {
		got := strings.ReplaceAll(PinWidths(row), ansi.EraseLineRight, "")
		if got != want || ansi.StringWidth(got) != ansi.StringWidth(row) {
			t.Errorf("%+q: got %+q", row, got)
		}
	}
}
