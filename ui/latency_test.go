package ui

import (
	"cmp"
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/game/lot"
	"budge/internal/testkit"
	"budge/levels"
	"budge/solver"
)

// enlarged returns a lot in the corner of a 16×16 one, with as many more vehicles as are allowed.
func enlarged(tb testing.TB, p game.Position) game.Position {
	r, l := testkit.Rand(1), lot.Of(p)
	l.Rows, l.Cols = lot.MaxSide, lot.MaxSide
	for len(l.Vehicles) < lot.MaxVehicles {
		v := lot.Vehicle{Name: fmt.Sprint("v", len(l.Vehicles)), Row: r.IntN(l.Rows), Col: r.IntN(l.Cols), Length: 2 + r.IntN(2), Down: r.IntN(2) == 0}
		if (v.Down || v.Row != l.Vehicles[0].Row) && l.HasRoomFor(v) {
			l.Vehicles = append(l.Vehicles, v)
		}
	}
	p, err := l.Position()
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// BenchmarkLongestWait plays large lots on every screen that shows one, while their searches run, and reports the longest
// time that one message and its frame took. No key can wait longer than two of those. More level files may follow -args.
func BenchmarkLongestWait(b *testing.B) {
	large := source(b, "../solver/lotsearch/testdata/large.txt").Levels
	largest := large.At(large.Len() - 1).Position
	lots := map[string]game.Position{"12x12": largest, "16x16": enlarged(b, largest)}
	for i, path := range flag.Args() {
		lots[fmt.Sprint("file-", i+1)] = source(b, path).Levels.At(0).Position
	}
	// A dot is a pause of two seconds, in which the searches report.
	const tour = "up left down right . ~ ~ ~ ~ ~ ~ v . . down down right left home end tab down . c . right esc enter . h h esc . esc " +
		"h . h h h h h n n n a . up left ~ u u r . a p . p ~ v . . esc ? esc 0 . v esc esc"
	for name, start := range lots {
		b.Run(name, func(b *testing.B) {
			w := &waits{driver: driveIn(b, Config{Solver: solver.New(""), Dirs: dirsIn(b.TempDir())}, Home)}
			w.timed("resizing", tea.WindowSizeMsg{Width: 160, Height: 50})
			for b.Loop() {
				w.timed("opening", tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(start.Code()), Paste: true})
				w.follow(". "+tour, start)
				w.perform(editing(levels.Level{Position: start})(w.services))
				w.follow("right down enter right enter u . d u h . h esc esc", start)
			}
			b.ReportMetric(float64(w.longest.Microseconds())/1000, "longest-ms")
			b.Log("the longest was", w.cause)
		})
	}
}

// waits is a driver on the real clock, which keeps the longest time that a message took.
type waits struct {
	*driver
	longest time.Duration
	cause   string
}

func (w *waits) timed(what string, msg tea.Msg) {
	began := time.Now()
	w.setClock(began)
	w.handle(msg)
	w.View()
	if took := time.Since(began); took > w.longest {
		w.longest, w.cause = took, fmt.Sprintf("%s on %T", what, w.top())
	}
}

// follow presses keys. For ~ it pastes a random move.
func (w *waits) follow(script string, p game.Position) {
	r := testkit.Rand(1)
	for name := range strings.FieldsSeq(script) {
		pause := 20 * time.Millisecond
		switch name {
		case ".":
			pause = 2 * time.Second
		case "~":
			p = cmp.Or(w.top().Page(w.window()).Position, p)
			if moves := p.Moves(); len(moves) > 0 {
				words := game.Follow(p, []game.Move{moves[r.IntN(len(moves))]}).Words()
				w.timed("a move", tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(words[0]), Paste: true})
			}
		default:
			w.timed(name, keyNamed(name))
		}
		for end := time.Now().Add(pause); time.Now().Before(end); {
			select {
			case msg := <-w.messages:
				w.timed("a job's result after "+name, msg)
			case <-time.After(min(pause, 100*time.Millisecond)):
				w.timed("a tick after "+name, tickMsg{w.due})
			}
		}
	}
}
