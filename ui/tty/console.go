package tty

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// keyGap is how long a typed key is held to see whether it starts a paste.
	keyGap = 4 * time.Millisecond
	// A burst of longBurst keys is given longGap to go on, since the console hands over a long paste in parts.
	longBurst = 8
	longGap   = 60 * time.Millisecond
)

// consoleKey mends a key from the Windows console. It is false for a modifier or a dead key by itself.
func consoleKey(key tea.KeyMsg) (tea.KeyMsg, bool) {
	if key.Type != tea.KeyRunes {
		return key, true
	}
	switch r := key.Runes[0]; {
	case r == 0:
		return key, false
	case r == ' ':
		key.Type = tea.KeySpace
	case r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r):
		key.Alt = false // AltGr is reported as Alt, but gives no plain letter or digit
	}
	return key, true
}

// A burst is the text keys that have come from the Windows console with no
// pause between them. The console delivers a paste as if it were typed.
type burst struct {
	text []uint16
	last time.Time
}

// A burstMsg says that the burst may be over.
type burstMsg struct{}

// add takes a key if it is one that a paste can hold.
func (b *burst) add(key tea.KeyMsg, now time.Time) bool {
	switch {
	case key.Alt:
		return false
	case key.Type == tea.KeyRunes || key.Type == tea.KeySpace:
		b.text = append(b.text, uint16(key.Runes[0]))
	case key.Type == tea.KeyEnter || key.Type == tea.KeyCtrlJ || key.Type == tea.KeyTab:
		b.text = append(b.text, uint16(key.Type)) // the type of a control key is its character
	default:
		return false
	}
	b.last = now
	return true
}

// remaining returns how much longer the burst may go on.
func (b *burst) remaining(now time.Time) time.Duration {
	if len(b.text) >= longBurst {
		return longGap - now.Sub(b.last)
	}
	return keyGap - now.Sub(b.last)
}

// end empties the burst, and returns it as one paste or as the keys that it was.
func (b *burst) end() []tea.KeyMsg {
	text := utf16.Decode(b.text)
	b.text = nil
	if looksPasted(text) {
		return []tea.KeyMsg{pasted(string(text))}
	}
	keys := make([]tea.KeyMsg, len(text))
	for i, r := range text {
		switch {
		case r < ' ':
			keys[i] = tea.KeyMsg{Type: tea.KeyType(r)}
		case r == ' ':
			keys[i] = tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}}
		default:
			keys[i] = tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		}
	}
	return keys
}

// codeOrPath finds what codes, level ids, paths and file names have in them.
var codeOrPath = regexp.MustCompile(`\w:\S|\S[/\\]\S|[a-z]{3}-\d|\w\.\w\w`)

// looksPasted says whether a burst is a code, a path, or more than fingers
// could do. A key that is held down, or moves typed after a colon, are not.
func looksPasted(text []rune) bool {
	if len(text) == 0 || text[0] == ':' {
		return false
	}
	varied := slices.ContainsFunc(text, func(r rune) bool { return r != text[0] })
	return varied && len(text) >= longBurst || codeOrPath.MatchString(string(text))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// pasted returns a text as the message of a paste.
func pasted(text string) tea.KeyMsg {
	text = strings.ToValidUTF8(lineEnds.Replace(text), "")
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true}
}
