//go:build unix

package tty

import (
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// decode returns what a model sees of some arrivals, through Bubble Tea's parser. An empty one is a long silence.
func decode(t *testing.T, parts ...string) []string {
	t.Helper()
	arrivals := make(chan []byte, len(parts))
	for _, part := range parts {
		arrivals <- []byte(part)
	}
	close(arrivals)
	var r recorder
	input := &decoder{receive: fromChannel(arrivals)}
	program := tea.NewProgram(newHost(&r), tea.WithInput(input), tea.WithoutRenderer(), tea.WithoutSignalHandler())
	input.send = program.Send
	_, err := program.Run()
	if err != nil {
		t.Fatal(err)
	}
	return r.seen
}

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		name        string
		parts, want []string
	}{
		{"fast typing", []string{"hé \n\r"}, []string{"h", "é", " ", "enter", "enter"}},
		{"Alt and an arrow", []string{"\x1b[1;3D\x1b\x1b[D\x1b\x1bOD"}, []string{"alt+left", "alt+left", "alt+left"}},
		{"Alt and a key", []string{"\x1bb\x1bи\x1b\x7f"}, []string{"alt+b", "alt+и", "alt+backspace"}},
		{"Alt and a bracket", []string{"\x1b[", "", "\x1b]", "", "\x1bO", "", "n"}, []string{"alt+[", "alt+]", "alt+O", "n"}},
		{"Esc and then a key", []string{"\x1b", "b", "\x1b", "\x1b[D"}, []string{"esc", "b", "esc", "left"}},
		{"Esc Esc", []string{"\x1b\x1b", "", "\x1b\x1b\x1b"}, []string{"esc", "esc", "esc", "esc", "esc"}},
		{"Esc and the mouse", []string{"\x1b\x1b[<0;2;3M"}, []string{"esc", "mouse 1,2"}},
		{"Esc and a paste", []string{"\x1b\x1b[200~n\x1b[201~"}, []string{"esc", "[n]"}},
		{"unknown keys", []string{"\x1bOZ\x1bO5D\x1b[97;5u\x1b[3$\x1b\x1b[1;3D\x1b[[Z\xffn"}, []string{"n"}},
		{"broken sequences", []string{"\x1b[<0;1", "", "\x1b[M ", "", "\x1b]11;rg", "", "\x1b[1;\x1b[A"}, []string{"up"}},
		{"pastes between keys", []string{"a\x1b[200~h\r\nn\rq\x1b[201~b\x1b[200~\x1a\x1b[201~"}, []string{"a", "[h\nn\nq]", "b", "[\x1a]"}},
		{"a paste with no end", []string{"\x1b[200~nn", "", "q"}, []string{"[nn]", "q"}},
		{"Ctrl+Z with no shell", []string{"\x1a"}, []string{"tty.CannotSuspendMsg{}"}},
		{"a dark background", []string{"\x1b]11;rgb:1616/1616/1e1e\a"}, []string{"tty.BackgroundMsg{false}"}},
	} {
		if got := decode(t, c.parts...); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAnEventCutAnywhereArrivesWhole(t *testing.T) {
	for event, want := range map[string]string{
		"\x1b[<32;101;27M":                 "mouse 100,26",
		"\x1b[M !\xf0":                     "mouse 0,207",
		"\x1b[1;3D":                        "alt+left",
		"\x1bOP":                           "f1",
		"\x1b[[A":                          "f1",
		"語":                                "語",
		"\x1b[200~é\x1b[A\x1b[201~":        "[é\x1b[A]",
		"\x1b]11;rgb:ffff/ffff/dddd\x1b\\": "tty.BackgroundMsg{true}",
	} {
		for cut := range len(event) {
			if got := decode(t, "a"+event[:cut], event[cut:]+"b"); !slices.Equal(got, []string{"a", want, "b"}) {
				t.Errorf("%q cut at %d: got %q", event, cut, got)
			}
		}
	}
}

func TestAHugePasteIsOneMessage(t *testing.T) {
	part := strings.Repeat("a+1 ", 256)
	parts := slices.Concat([]string{pasteStart}, slices.Repeat([]string{part}, 3000), []string{pasteEnd})
	if got := decode(t, parts...); len(got) != 1 || len(got[0]) != 3000*len(part)+len("[]") {
		t.Errorf("it came as %d messages", len(got))
	}
}
