//go:build unix

package tty

import (
	"bytes"
	"io"
	"math"
	"regexp"
	"strconv"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/crash"
)

const (
	esc        = "\x1b"
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"

	// A lone escape is the Esc key unless a sequence goes on at once. Any longer
	// start of one can hardly have been typed, so it is given much more time.
	escWait  = 50 * time.Millisecond
	restWait = 400 * time.Millisecond
	// pasteWait is the silence after which a paste is taken to have lost its end.
	pasteWait = 3 * time.Second
)

// A decoder gives Bubble Tea one whole key or mouse report for each read. Its
// parser takes a sequence that is cut in two, or one that it does not know, for
// typed text, and needs quadratic time for a paste.
type decoder struct {
	receive source
	pending []byte
	// send takes the messages that go round the parser. Bubble Tea reads again
	// only when it has handed on the last key, so the order is kept.
	send func(tea.Msg)
}

func (d *decoder) Read(p []byte) (int, error) {
	defer crash.Guard() // Bubble Tea calls this from a goroutine of its own
	for d.await() {
		event := d.take(d.eventLength())
		switch {
		case string(event) == pasteStart:
			d.send(pasted(d.takePaste()))
		case backgroundAnswer.Match(event):
			d.send(BackgroundMsg{Light: isLight(event)})
		case string(event) == esc+"OH", string(event) == esc+"OF": // Home and End, in a spelling that the parser lacks
			return copy(p, esc+"["+string(event[2:])), nil
		case len(event) < len(p) && isKnown(event):
			return copy(p, event), nil
		}
	}
	d.send(tea.Quit())
	return 0, io.EOF
}

// eventLength returns the length of the first pending event.
//
// Alt with a key is an escape and the key in one write. So an escape that came
// alone is Esc however soon a key follows, and so is one before something that
// never has Alt: another Esc, a mouse report, a paste or an answer.
func (d *decoder) eventLength() int {
	if d.pending[0] != esc[0] {
		return d.runeEnd(0)
	}
	alone := len(d.pending) == 1
	switch next := d.at(1, escWait); {
	case next == '[' || next == 'O' || next == ']':
		return d.sequenceEnd(0)
	case alone:
		return 1
	case next != esc[0]:
		return d.runeEnd(1)
	}
	if len(d.pending) > 2 && (d.pending[2] == '[' || d.pending[2] == 'O') {
		end := min(d.sequenceEnd(1), len(d.pending))
		sequence := d.pending[1:end]
		if string(sequence) != pasteStart && !mouseReport.Match(sequence) {
			return end
		}
	}
	return 1
}

func (d *decoder) runeEnd(start int) int {
	for !utf8.FullRune(d.pending[start:]) {
		if !d.extend(restWait) {
			break
		}
	}
	_, size := utf8.DecodeRune(d.pending[start:])
	return start + size
}

// sequenceEnd returns where a sequence ends or breaks off, given the place of its escape.
func (d *decoder) sequenceEnd(start int) int {
	kind, body := d.pending[start+1], start+2
	switch first := d.at(body, restWait); {
	case first < ' ':
		return body
	case kind == ']' && first == '1':
		return d.answerEnd(body)
	case kind == ']':
		return body
	case kind == '[' && first == 'M': // the old mouse report
		d.at(body+3, restWait)
		return body + 4
	case kind == '[' && first == '[': // a function key of the Linux console
		d.at(body+1, restWait)
		return body + 2
	}
	for i := body; ; i++ {
		switch c := d.at(i, restWait); {
		case c < ' ':
			return i
		case c > '?' || c == '$': // rxvt ends some keys with a dollar
			return i + 1
		}
	}
}

func (d *decoder) answerEnd(body int) int {
	for i := body; ; i++ {
		switch c := d.at(i, restWait); {
		case c == '\a':
			return i + 1
		case c == esc[0] && d.at(i+1, restWait) == '\\':
			return i + 2
		case c < ' ':
			return i
		}
	}
}

// takePaste removes the text of a paste, and its end.
func (d *decoder) takePaste() string {
	for searched := 0; ; {
		length := bytes.Index(d.pending[searched:], []byte(pasteEnd))
		if length >= 0 {
			text := d.take(searched + length)
			d.take(len(pasteEnd))
			return string(text)
		}
		searched = max(len(d.pending)-len(pasteEnd), 0)
		if !d.extend(pasteWait) {
			return string(d.take(len(d.pending)))
		}
	}
}

var (
	mouseReport      = regexp.MustCompile(`^\x1b\[(<\d+;\d+;\d+[Mm]|M(?s:.+))$`)
	keySequence      = regexp.MustCompile(`^\x1b(\[[\d;]*[@-LN-Z^a-z~]|\[[78]\$|\[\[[A-E]|O[A-DP-S]|\x1b[\[O][A-D])$`)
	backgroundAnswer = regexp.MustCompile(`^\x1b]11;rgba?:([[:xdigit:]])\w*/([[:xdigit:]])\w*/([[:xdigit:]])`)
)

// isKnown says whether Bubble Tea's parser would take an event as one thing.
func isKnown(event []byte) bool {
	const oldReportLength = 6
	if bytes.HasPrefix(event, []byte(esc+"[M")) {
		return len(event) == oldReportLength
	}
	key := bytes.TrimPrefix(event, []byte(esc))
	return utf8.Valid(key) && utf8.RuneCount(key) <= 1 || mouseReport.Match(event) || keySequence.Match(event)
}

func isLight(answer []byte) bool {
	channels := backgroundAnswer.FindSubmatch(answer)[1:]
	brightness := 0 // out of 150
	for i, weight := range []int{3, 6, 1} {
		digit, _ := strconv.ParseInt(string(channels[i]), 16, 0)
		brightness += weight * int(digit)
	}
	return brightness > 75
}

// A source returns the next bytes from the terminal, or none if they do not come in time or the terminal has gone.
type source func(wait time.Duration) []byte

// forever is a wait with no limit.
const forever time.Duration = math.MaxInt64

// fromChannel is the source of what [listen] has read.
func fromChannel(arrivals <-chan []byte) source {
	return func(wait time.Duration) []byte {
		select {
		case arrival := <-arrivals:
			return arrival
		case <-time.After(wait):
			return nil
		}
	}
}

// listen reads ahead, so that what arrived apart is still apart when the game was busy meanwhile.
func listen(in io.Reader, arrivals chan<- []byte, done <-chan struct{}) {
	defer close(arrivals)
	buffer := make([]byte, 1<<16)
	for {
		n, err := in.Read(buffer)
		if err != nil {
			return
		}
		select {
		case arrivals <- bytes.Clone(buffer[:n]):
		case <-done:
			return
		}
	}
}

// await blocks until a byte is pending, and is false if none ever will be.
func (d *decoder) await() bool { return len(d.pending) > 0 || d.extend(forever) }

// extend adds the next arrival to what is pending, if it comes in time.
func (d *decoder) extend(wait time.Duration) bool {
	arrival := d.receive(wait)
	d.pending = append(d.pending, arrival...)
	return len(arrival) > 0
}

// at returns a pending byte, waiting for it if need be. It is 0 if the byte does not come.
func (d *decoder) at(i int, wait time.Duration) byte {
	for i >= len(d.pending) {
		if !d.extend(wait) {
			return 0
		}
	}
	return d.pending[i]
}

// take removes up to n pending bytes.
func (d *decoder) take(n int) []byte {
	n = min(n, len(d.pending))
	taken := d.pending[:n]
	d.pending = d.pending[n:]
	return taken
}
