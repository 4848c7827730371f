package tty

import (
	"bytes"
	"io"
	"regexp"
	"strconv"
	"time"
	"unicode/utf8"
)

// BackgroundQuery asks the terminal for its background colour. Nothing waits for the answer.
const BackgroundQuery = "\x1b]11;?\a"

const (
	escape = 0x1b
	// A lone escape is the Esc key unless more follows at once. Any longer start
	// of a sequence cannot have been typed, so it is given much more time.
	escapeWait   = 50 * time.Millisecond
	sequenceWait = 400 * time.Millisecond
	// room is kept in the buffer for finishing a sequence.
	room = 64
)

// A filter reads whole sequences, and takes out the answer to BackgroundQuery.
type filter struct {
	in         io.Reader
	ready      func(wait time.Duration) bool
	background func(light bool)
}

// Read never holds bytes back for a later call, because Bubble Tea calls it
// only when the terminal itself has more.
func (f filter) Read(p []byte) (int, error) {
	n, err := f.in.Read(p[:max(len(p)-room, 1)])
	for err == nil {
		start, wait := unfinished(p[:n])
		if wait == 0 {
			break
		}
		if n >= len(p)-1 || !f.ready(wait) {
			if wait != escapeWait {
				n = start
			}
			break
		}
		var more int
		more, err = f.in.Read(p[n : n+1])
		n += more
	}
	return copy(p, f.withoutAnswers(p[:n])), err
}

// unfinished returns where a sequence or a character starts that input stops in
// the middle of, and how long to wait for the rest. That is 0 if there is none.
func unfinished(input []byte) (start int, wait time.Duration) {
	for i := len(input) - 1; i >= max(len(input)-utf8.UTFMax, 0); i-- {
		if utf8.RuneStart(input[i]) && !utf8.FullRune(input[i:]) {
			return i, escapeWait
		}
	}
	if start = bytes.LastIndexByte(input, escape); start < 0 {
		return 0, 0
	}
	switch tail := input[start+1:]; {
	case len(tail) == 0:
		return start, escapeWait
	case bytes.HasPrefix(tail, []byte("[M")) && len(tail) < 5, // the old mouse report has three bytes more
		tail[0] == '[' && !bytes.ContainsFunc(tail[1:], func(r rune) bool { return r < ' ' || r > '?' }),
		tail[0] == 'O' && len(tail) == 1,
		tail[0] == ']' && !bytes.Contains(tail, []byte("\a")):
		return start, sequenceWait
	}
	return 0, 0
}

var answer = regexp.MustCompile("\x1b]11;(?:rgba?:([[:xdigit:]])\\w*/([[:xdigit:]])\\w*/([[:xdigit:]]))?[^\a\x1b]*(?:\a|\x1b\\\\)")

func (f filter) withoutAnswers(input []byte) []byte {
	match := answer.FindSubmatch(input)
	if match == nil {
		return input
	}
	brightness := 0 // out of 150
	for i, weight := range []int{3, 6, 1} {
		digit, _ := strconv.ParseInt(string(match[i+1]), 16, 0)
		brightness += weight * int(digit)
	}
	f.background(brightness > 75)
	return answer.ReplaceAll(input, nil)
}
