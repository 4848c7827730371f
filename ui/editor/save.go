package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/workshop"
	"budge/levels"
	"budge/solver"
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

// The questions of saving.
const (
	nameTopic    widget.Topic = "name"
	trappedTopic widget.Topic = "trapped"
	repeatTopic  widget.Topic = "repeat"
)

// searchedMsg says that the search for a solution is over, and whether it proved that there is none.
type searchedMsg struct{ trapped bool }

var errNoName = errors.New("the level needs a name")

func (s *Editor) startSaving(p game.Position) screen.Reply {
	s.saving = pendingSave{Level: levels.Level{Position: p}}
	return s.continueSaving(s.services.Solver.Known(p).Trapped)
}

// handleSaveAnswer records the answer to one of the questions, and goes on to the next.
func (s *Editor) handleSaveAnswer(msg tea.Msg) screen.Reply {
	trapped := false
	switch msg := msg.(type) {
	case widget.Entered:
		s.saving.Name = workshop.Clean(msg.Text)
		if s.saving.Name == "" {
			return append(s.askForName(""), screen.Fail(errNoName)...)
		}
		if ws := s.current; ws.origin.Path != "" && s.saving.Name == ws.name {
			s.saving.to = ws.replacement()
		}
	case destination:
		s.saving.to = msg
		if msg.name == "" {
			return s.chooseAgain(errors.New("the pack needs a name"))
		}
	case searchedMsg:
		s.saving.searched = true
		trapped = msg.trapped
	case widget.Answered:
		if !msg.Yes {
			return screen.Tell("Not saved.")
		}
		s.saving.trappedOK = s.saving.trappedOK || msg.Topic == trappedTopic
		s.saving.repeatOK = msg.Topic == repeatTopic
	}
	return s.continueSaving(trapped)
}

// continueSaving asks the next open question, or saves if there is none.
func (s *Editor) continueSaving(trapped bool) screen.Reply {
	known := s.services.Solver.Known(s.saving.Position)
	switch {
	case (trapped || known.Trapped) && !s.saving.trappedOK:
		return ask(trappedTopic, "This lot is trapped: it has no solution. Save it anyway?")
	case s.saving.Name == "":
		return s.askForName(s.current.name)
	case s.saving.to.name == "":
		return s.askWhere()
	case known.Line == nil && !known.Trapped && !s.saving.searched:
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
		return searchedMsg{answer.Trapped}, nil
	}}}
}

func (s *Editor) askForName(name string) screen.Reply {
	hint := s.current.copyReason
	if ws := s.current; ws.origin.Path != "" {
		hint = fmt.Sprintf("Replaces level %d of %s. With another name, you may keep both.", ws.origin.Index+1, ws.packName())
	}
	return screen.Reply{screen.Ask{Dialog: promptWithHint{widget.NewPrompt(nameTopic, "Name:", name), hint}}}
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
	return askForPack("Save it in the pack:", options, at)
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
		return ask(repeatTopic, fmt.Sprintf("%s already has this puzzle, as %s. Save it anyway?", short(pack.Name()), workshop.Quoted(pack.At(twin).Name)))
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
	ws.opened = ws.opened && index >= 0
	ws.markSaved(edit.Pack, edit.After)
	s.lastPack = pack.Path
	return screen.Reply{screen.Say{Text: said, Tone: style.Good}}
}
