package ui

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/store"
	"budge/solver"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// An env is what the screens share. Only the interface's goroutine touches it.
type env struct {
	solver   *solver.Solver
	dirs     store.Dirs
	store    *store.Store
	now      func() time.Time
	ctx      context.Context
	terminal terminal

	settings store.Settings
	look     *theme.Look
	keys     keys.Map

	stack    []screen
	dialog   dialog // takes the keys while it is open
	flash    line   // shown until the next key
	notices  []string
	noticed  time.Time
	commands []tea.Cmd
	working  int // pieces of work whose results have not come back
}

// A screen is one page of the interface.
type screen interface {
	page() page
	// draw fills what lies between the title and the message.
	draw(c canvas.Canvas)
	// press handles a key, whose action may be "". What it leaves may mean back, help or quit.
	press(action keys.Action, key tea.KeyMsg) (handled bool)
	point(mouse tea.MouseMsg)
	// enter and leave are called as the screen comes to the top and goes from it.
	enter()
	leave()
	// advance is called after every event. It returns how soon it needs to be
	// called again, or 0 if nothing is moving, so an idle screen has no timer.
	advance() time.Duration
}

// still is the parts of a screen that most screens do not need.
type still struct{}

func (still) point(tea.MouseMsg)     {}
func (still) enter()                 {}
func (still) leave()                 {}
func (still) advance() time.Duration { return 0 }

// The pace of redrawing while something moves, and while a search runs.
const (
	motionFrame = 16 * time.Millisecond
	searchFrame = 80 * time.Millisecond
)

// soonest returns the shortest wait that is not 0.
func soonest(waits ...time.Duration) (wait time.Duration) {
	for _, w := range waits {
		if w > 0 && (wait == 0 || w < wait) {
			wait = w
		}
	}
	return wait
}

func (e *env) top() screen { return e.stack[len(e.stack)-1] }

// The app calls enter and leave once an event has been handled, so a screen that
// is only passed through does no work.
func (e *env) push(s screen)    { e.stack = append(e.stack, s) }
func (e *env) pop()             { e.stack = e.stack[:max(len(e.stack)-1, 1)] }
func (e *env) replace(s screen) { e.stack[len(e.stack)-1] = s }

func (e *env) do(cmd tea.Cmd) { e.commands = append(e.commands, cmd) }

// A line is a message in a colour.
type line struct {
	text  string
	color canvas.Color
}

// say shows a message, in which {action} stands for that action's key.
func (e *env) say(text string) { e.flash = line{e.keys.Expand(text), e.look.Text} }

// complain shows an error as a sentence.
func (e *env) complain(err error) { e.flash = line{sentence(e.keys.Expand(err.Error())), e.look.Bad} }

// sentence capitalises a message, unless it starts with a letter, a square or a file's name.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if word, _, _ := strings.Cut(text, " "); len(word) > 1 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) ||
		strings.HasPrefix(text, "a ") && !strings.HasPrefix(text, "a is ") && !strings.HasPrefix(text, "a must ") {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	return strings.TrimSuffix(text, ".") + "."
}

// notify shows something that the player must not miss, and repeats it on quitting.
func (e *env) notify(text string) {
	if !slices.Contains(e.notices, text) {
		e.notices, e.noticed = append(e.notices, text), e.now()
	}
}
