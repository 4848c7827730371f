package editor

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/prose"
	"budge/internal/workshop"
	"budge/levels"
	"budge/solver"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A pendingSave is a level that is being saved, with the player's answers so far.
type pendingSave struct {
	levels.Level
	to        destination
	searched  bool // the brief search for a solution has been made
	trappedOK bool // the player will save it although it has no solution
	repeatOK  bool // the player will save it although the pack has this puzzle
}

// searchedMsg says that the search for a solution is over.
type searchedMsg struct{}

var errNoName = errors.New("the level needs a name")

func (s *Editor) takeName(name string) screen.Reply {
	s.saving.Name = workshop.Clean(name)
	if s.saving.Name == "" {
		return append(s.askForName(""), screen.Fail(errNoName)...)
	}
	if ws := s.current; ws.origin.Path != "" && s.saving.Name == ws.name {
		s.saving.to = ws.replacement()
	}
	return s.continueSaving()
}

func (s *Editor) takeDestination(to destination) screen.Reply {
	if to.name == "" {
		return s.chooseAgain(errors.New("the pack needs a name"))
	}
	s.saving.to = to
	return s.continueSaving()
}

// askAnyway asks whether to save in spite of a fault, and records a yes.
func (s *Editor) askAnyway(fault string, accepted *bool) screen.Reply {
	yes := func() screen.Reply {
		*accepted = true
		return s.continueSaving()
	}
	return widget.Confirm(fault+" Save it anyway?", yes, func() screen.Reply { return screen.Tell("Not saved.") })
}

// continueSaving asks the next open question, or saves if there is none.
func (s *Editor) continueSaving() screen.Reply {
	known := s.services.Solver.Known(s.saving.Position)
	switch {
	case known.Trapped && !s.saving.trappedOK:
		return s.askAnyway("This lot is trapped: it has no solution.", &s.saving.trappedOK)
	case s.saving.Name == "":
		return s.askForName(s.current.name)
	case s.saving.to.name == "":
		return s.askWhere()
	case known.Line == nil && !known.Trapped && !s.saving.searched:
		s.saving.searched = true
		return s.search()
	}
	return s.save()
}

func (s *Editor) search() screen.Reply {
	const timeLimit = 2 * time.Second
	p, prover := s.saving.Position, s.services.Solver
	return screen.Reply{screen.Await{Doing: "Looking for a solution", Work: func(ctx context.Context) (tea.Msg, error) {
		ctx, stop := context.WithTimeout(ctx, timeLimit)
		defer stop()
		answer, _ := prover.Solve(ctx, p, solver.Limits{Time: timeLimit / 2}) // the player is asked only if it is proved trapped
		prover.Learn(p, answer)
		return searchedMsg{}, nil
	}}}
}

func (s *Editor) askForName(name string) screen.Reply {
	prompt := widget.NewPrompt("Name:", name, s.takeName)
	prompt.Hint = s.current.copyReason
	if ws := s.current; ws.origin.Path != "" {
		prompt.Hint = fmt.Sprintf("Replaces level %d of %s. With another name, you may keep both.", ws.origin.Index+1, ws.packName())
	}
	return prompt.Ask()
}

// askWhere asks which pack to save in. The last one used is offered first, after
// the choice to replace the level that the draft came from, if there is one.
func (s *Editor) askWhere() screen.Reply {
	options := destinations(s.services.Workshop, s.lastPack)
	if last, err := workshop.Open(s.lastPack); err == nil {
		options = slices.Insert(options, 0, destinationOf(last))
	}
	if len(options) == 0 {
		options = []destination{{name: firstPack, detail: "new"}}
	}
	at := 0
	if s.lastPack == "" {
		at = max(slices.IndexFunc(options, func(d destination) bool { return d.name == firstPack }), 0)
	}
	if ws := s.current; ws.origin.Path != "" {
		options = slices.Insert(options, 0, ws.replacement())
		if !ws.opened { // after one save, the next is more often a new level than a correction
			at = 1
		}
	}
	return askForPack("Save it in the pack:", options, at, s.takeDestination)
}

func (s *Editor) chooseAgain(fault error) screen.Reply {
	s.saving.to = destination{}
	s.saving.repeatOK = false
	return append(s.askWhere(), screen.Fail(fault)...)
}

func (s *Editor) save() screen.Reply {
	ws, l, index := s.current, s.saving.Level, -1
	pack, err := s.saving.to.open(s.services.Workshop)
	replacing := s.saving.to.replaces != ""
	if replacing && err == nil {
		index = pack.Find(ws.origin)
	}
	if replacing && index < 0 {
		lost := fmt.Errorf("%s has changed on disk, and no longer has the level as you opened it: save yours as a copy", ws.packName())
		ws.origin.Path = ""
		return s.chooseAgain(lost)
	}
	if err != nil {
		return s.chooseAgain(err)
	}
	twin := pack.IndexOfBoard(l, index)
	if twin >= 0 && !s.saving.repeatOK {
		return s.askAnyway(fmt.Sprintf("%s already has this puzzle, as %s.", short(pack.Name()), workshop.Quoted(pack.At(twin).Name)), &s.saving.repeatOK)
	}
	edit, err := ws.edit(pack, index, l)
	if err == nil {
		err = s.services.Workshop.Do(edit)
	}
	if err != nil {
		return s.chooseAgain(err)
	}
	said := "Saved in " + pack.Path
	if index >= 0 && ws.pack != nil && !ws.pack.Same(pack) {
		said += "\nThe file had changed on disk, and those changes are kept."
	}
	ws.markSaved(edit.Pack, edit.After, ws.opened && index >= 0)
	s.lastPack = pack.Path
	return screen.Reply{screen.Say{Text: said, Tone: style.Good}}
}

// A packChoice asks for a pack: one of a list, or any name that is typed.
type packChoice struct {
	label   string
	options []destination
	at      int // an index in options, or len(options) while a name is being typed
	prompt  *widget.Prompt
	then    func(destination) screen.Reply
}

// A destination is where a level is to go.
type destination struct {
	name     string // the pack's name; the pack is new if path is ""
	path     string
	detail   string
	replaces string // the name of the level that is replaced, or ""
}

// firstPack is offered until the player has a pack.
const firstPack = "My levels"

func destinationOf(p *workshop.Pack) destination {
	return destination{name: p.Name(), path: p.Path, detail: prose.Count(p.Len(), "level") + ", " + prose.Safe(filepath.Base(p.Path))}
}

// destinations lists the packs in the levels folder, except the one at a path.
func destinations(library *workshop.Library, except string) (list []destination) {
	for _, p := range library.Packs() {
		if !p.IsAt(except) {
			list = append(list, destinationOf(p))
		}
	}
	return list
}

func (d destination) label() string {
	if d.replaces != "" {
		return "In place of " + workshop.Quoted(d.replaces)
	}
	return d.name
}

// open reads the pack afresh, or begins a new one.
func (d destination) open(library *workshop.Library) (*workshop.Pack, error) {
	if d.path == "" {
		return library.NewPack(d.name)
	}
	return workshop.Open(d.path)
}

func askForPack(label string, options []destination, at int, then func(destination) screen.Reply) screen.Reply {
	c := &packChoice{label: label, options: options, then: then}
	c.moveTo(at)
	return screen.Reply{screen.Ask{Dialog: c}}
}

func (c *packChoice) moveTo(at int) {
	rows, name := len(c.options)+1, ""
	c.at = (at + rows) % rows
	if c.at < len(c.options) {
		name = c.options[c.at].name
	}
	c.prompt = widget.NewPrompt(c.label, name, nil)
}

// chosen returns the selected pack. A typed name selects the pack that has that name, or else a new one.
func (c *packChoice) chosen() destination {
	if c.at < len(c.options) {
		return c.options[c.at]
	}
	name := workshop.Clean(c.prompt.Text())
	for _, d := range c.options {
		untitled := d.name == filepath.Base(d.path) && strings.EqualFold(d.name, name+filepath.Ext(d.path))
		if d.replaces == "" && (strings.EqualFold(d.name, name) || untitled) {
			return d
		}
	}
	return destination{name: name}
}

func (c *packChoice) Update(w screen.Window, pressed screen.KeyMsg) (screen.Reply, bool) {
	switch pressed.Key.Type {
	case tea.KeyEsc:
		return nil, true
	case tea.KeyEnter:
		return c.then(c.chosen()), true
	case tea.KeyUp, tea.KeyShiftTab:
		c.moveTo(c.at - 1)
		return nil, false
	case tea.KeyDown, tea.KeyTab:
		c.moveTo(c.at + 1)
		return nil, false
	case tea.KeyRunes:
		if c.at < len(c.options) { // typing begins another name
			c.moveTo(len(c.options))
		}
	}
	c.prompt.Update(w, pressed)
	c.at = len(c.options)
	return nil, false
}

func (c *packChoice) View(w screen.Window) string {
	const mostRows, mostWidth = 6, 64
	rows := append(slices.Clone(c.options), destination{name: "A new pack", detail: "type its name"})
	at := c.at
	if i := slices.Index(c.options, c.chosen()); i >= 0 {
		at = i
	}
	first := max(min(at-mostRows/2, len(rows)-mostRows), 0)
	view, width := w.Colored(w.Line).Render(strings.Repeat("─", w.Width))+"\n", min(w.Width-2, mostWidth)
	for i := first; i < min(first+mostRows, len(rows)); i++ {
		label := widget.Row{Selected: i == at}.Label(w, rows[i].label())
		detail := w.Write(style.Dim, style.Clip(rows[i].detail, width*3/5))
		view += " " + widget.Highlight(w, style.Spread(label, detail, width-3), width, i == at) + "\n"
	}
	return view + c.prompt.View(w)
}

func (c *packChoice) Keys(w screen.Window) []key.Binding {
	return append(c.prompt.Keys(w), keys.Fixed("down", "another pack"))
}
