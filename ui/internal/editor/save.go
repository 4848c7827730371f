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
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A saving is a level on its way to a pack, with the answers that have been given so far.
type saving struct {
	levels.Level
	to        destination
	searched  bool // for a solution, as long as a save should wait
	trappedOK bool
	repeatOK  bool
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
	s.saving = saving{Level: levels.Level{Position: p}}
	return s.goOn(s.services.Solver.Known(p).Trapped)
}

// hearSaving takes an answer to one of the questions.
func (s *Editor) hearSaving(msg tea.Msg) screen.Reply {
	trapped := false
	switch msg := msg.(type) {
	case widget.Entered:
		s.saving.Name = workshop.Clean(msg.Text)
		if s.saving.Name == "" {
			return append(s.askForName(""), screen.Fail(errNoName)...)
		}
		if b := s.bench; b.origin.Path != "" && s.saving.Name == b.name {
			s.saving.to = b.replacement()
		}
	case destination:
		s.saving.to = msg
		if msg.name == "" {
			return s.chooseAgain(errors.New("the pack needs a name"))
		}
	case searchedMsg:
		s.saving.searched, trapped = true, msg.trapped
	case widget.Answered:
		if !msg.Yes {
			return screen.Tell("Not saved.")
		}
		s.saving.trappedOK = s.saving.trappedOK || msg.Topic == trappedTopic
		s.saving.repeatOK = msg.Topic == repeatTopic
	}
	return s.goOn(trapped)
}

// goOn asks the next open question, or saves if there is none.
func (s *Editor) goOn(trapped bool) screen.Reply {
	known := s.services.Solver.Known(s.saving.Position)
	switch {
	case (trapped || known.Trapped) && !s.saving.trappedOK:
		return ask(trappedTopic, "This lot is trapped: it has no solution. Save it anyway?")
	case s.saving.Name == "":
		return s.askForName(s.bench.name)
	case s.saving.to.name == "":
		return s.askWhere()
	case known.Line == nil && !known.Trapped && !s.saving.searched:
		return s.search()
	}
	return s.save()
}

func (s *Editor) search() screen.Reply {
	const patience = 2 * time.Second
	p, prover := s.saving.Position, s.services.Solver
	return screen.Reply{screen.Await{Doing: "Looking for a solution", Work: func(ctx context.Context) (tea.Msg, error) {
		ctx, stop := context.WithTimeout(ctx, patience)
		defer stop()
		answer, _ := prover.Solve(ctx, p, solver.Limits{Time: patience / 2}) // only a proof is worth a question
		return searchedMsg{answer.Trapped}, nil
	}}}
}

func (s *Editor) askForName(name string) screen.Reply {
	hint := s.bench.whyCopy
	if b := s.bench; b.origin.Path != "" {
		hint = fmt.Sprintf("Replaces level %d of %s. With another name, you may keep both.", b.origin.Index+1, b.packName())
	}
	return screen.Reply{screen.Ask{Dialog: hinted{widget.NewPrompt(nameTopic, "Name:", name), hint}}}
}

// askWhere offers the packs, beginning with the last one used, and the place of the level that the draft came from.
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
	if b := s.bench; b.origin.Path != "" {
		options = slices.Insert(options, 0, b.replacement())
		if !b.opened { // a second level is more likely than a second thought
			at = 1
		}
	}
	return askForPack("Save it in the pack:", options, at)
}

func (s *Editor) chooseAgain(fault error) screen.Reply {
	s.saving.to, s.saving.repeatOK = destination{}, false
	return append(s.askWhere(), screen.Fail(fault)...)
}

func (s *Editor) save() screen.Reply {
	b, l, index := s.bench, s.saving.Level, -1
	pack, err := s.saving.to.open(s.services.Workshop)
	replacing := s.saving.to.replaces != ""
	if replacing && err == nil {
		index = pack.Find(b.origin)
	}
	if replacing && index < 0 {
		lost := fmt.Errorf("%s has changed on disk, and no longer has the level as you opened it: save yours as a copy", b.packName())
		b.origin.Path = ""
		return s.chooseAgain(lost)
	}
	if err != nil {
		return s.chooseAgain(err)
	}
	twin := pack.Twin(l, index)
	if twin >= 0 && !s.saving.repeatOK {
		return ask(repeatTopic, fmt.Sprintf("%s already has this puzzle, as %s. Save it anyway?", short(pack.Name()), workshop.Quoted(pack.At(twin).Name)))
	}
	edit, err := b.edit(pack, index, l)
	if err == nil {
		err = s.services.Workshop.Do(edit)
	}
	if err != nil {
		return s.chooseAgain(err)
	}
	said := "Saved in " + pack.Path
	if index >= 0 && b.pack != nil && !b.pack.Same(pack) {
		said += "\nThe file had changed on disk, and those changes are kept."
	}
	b.opened = b.opened && index >= 0
	b.settle(edit.Pack, edit.After)
	s.lastPack = pack.Path
	return screen.Reply{screen.Say{Text: said, Tone: style.Good}}
}
