package style

import (
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestPinWidths(t *testing.T) {
	for row, want := range map[string]string{
		"plain 日本 ▄":             "plain 日本 ▄",
		"\x1b[1m⚠\ufe0f\x1b[0m|": "\x1b[K\x1b[1m⚠ \x1b[0m|",
		"👨\u200d👩\u200d👧|":       "\x1b[K👨|",
		"👍🏽|":                    "\x1b[K👍|",
		"a\n-e\u0301 b   |":      "a\n\x1b[K-e\u0301 b   |",
		"\U0001f1f3\U0001f1f1|":  "\x1b[K\U0001f1f3\U0001f1f1|",
	} {
		got := PinWidths(row)
		if got != want || ansi.StringWidth(got) != ansi.StringWidth(row) {
			t.Errorf("%+q: got %+q", row, got)
		}
	}
}
