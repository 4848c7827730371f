package browse

import (
	"context"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/course"
	"budge/internal/store"
	"budge/levels"
	"budge/solver"
	"budge/ui/editor"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A levelList lists the levels of a pack or a file. It looks only at the rows on
// the screen, so their number does not matter.
type levelList struct {
	services screen.Services
	source   Source
	list     widget.List
	isPath   bool                 // the levels are a puzzle's path
	manager  *editor.LevelManager // nil unless the levels are a pack that can be changed

	filter    string
	matches   []int32 // nil without a filter
	filtering screen.Job

	rowInfos map[int]*rowInfo // by the level's index; every visible row has one
	solving  screen.Job
}

// A rowInfo is a level in the list, with the player's progress and what is known of its par.
type rowInfo struct {
	levels.Level
	record     store.Record
	unfinished bool
	answer     solver.Answer
	searched   bool // the search for par has been made
}

type (
	matchesMsg []int32
	parMsg     struct {
		index  int
		answer solver.Answer
	}
)

const filterTopic widget.Topic = "filter"

func newLevelList(services screen.Services, source Source, cursor int) *levelList {
	s := &levelList{services: services, source: source, list: widget.List{Cursor: cursor}}
	if pack := source.pack(); pack != nil {
		s.manager = editor.NewLevelManager(services, pack)
	}
	return s
}

func (s *levelList) length() int {
	if s.matches != nil {
		return len(s.matches)
	}
	return s.source.Levels.Len()
}

func (s *levelList) index(row int) int {
	if s.matches != nil {
		return int(s.matches[row])
	}
	return row
}

func (s *levelList) rowInfo(row int) *rowInfo { return s.rowInfos[s.index(row)] }

func (s *levelList) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	s.setLayout(w)
	switch msg := msg.(type) {
	case screen.LeaveMsg:
		s.rowInfos = nil // playing changes the records, so they are read again
		return nil
	case screen.KeyMsg:
		reply = s.press(msg.Action)
	case widget.Edited:
		reply = s.setFilter(msg.Text)
	case matchesMsg:
		s.showMatches(msg)
	case parMsg:
		s.notePar(msg)
	}
	managed, moved := s.forwardToManager(msg)
	reply = append(reply, managed...)
	if !moved && s.list.Update(msg) {
		reply = s.open(s.index(s.list.Cursor))
	}
	s.setLayout(w)
	s.readVisibleRows()
	return append(reply, s.findPar()...)
}

func (s *levelList) setLayout(w screen.Window) {
	area, _ := widget.Panes(w)
	if s.manager != nil {
		area.Max.Y -= editor.LegendHeight + 1
	}
	s.list.SetLayout(style.Rect(area.Min.X, area.Min.Y+1, area.Dx(), min(area.Dy()-1, s.length())), s.length())
}

func (s *levelList) press(action keys.Action) screen.Reply {
	switch action {
	case keys.Filter:
		prompt := widget.NewPrompt(filterTopic, "Filter:", s.filter)
		prompt.Live = true
		return screen.Reply{screen.Ask{Dialog: prompt}}
	case keys.Back:
		return s.setFilter("")
	case keys.Edit:
		if s.manager == nil && s.length() > 0 {
			return editCopy(s.services, s.source, s.index(s.list.Cursor))
		}
	}
	return nil
}

func (s *levelList) open(index int) screen.Reply {
	switch problem := s.source.Levels.At(index).Problem; {
	case s.source.CanAsk(problem):
		return push(ask(s.services, s.source, problem, func(chosen Source) screen.Reply {
			s.source = chosen
			return append(screen.Reply{screen.Pop{}}, s.open(min(index, chosen.Levels.Len()-1))...)
		}))
	case problem != nil:
		return screen.Fail(problem)
	}
	if s.isPath {
		return push(play.At(s.services, course.Place{List: s.source.Levels, Index: index, OnPath: true}, false))
	}
	fresh := s.source.Fresh
	s.source.Fresh = false
	return push(play.At(s.services, course.PlaceIn(s.source.Levels, index), fresh))
}

// readVisibleRows reads the levels and the progress of the rows on the screen.
func (s *levelList) readVisibleRows() {
	const most = 4096
	if s.rowInfos == nil || len(s.rowInfos) > most {
		s.rowInfos = map[int]*rowInfo{}
	}
	for row, end := s.list.Visible(); row < end; row++ {
		if s.rowInfo(row) != nil {
			continue
		}
		c := &rowInfo{Level: s.source.Levels.At(s.index(row))}
		if c.Position != nil {
			saved, _ := s.services.Store.Game(c.Position)
			c.record = s.services.Store.Record(c.Position)
			c.unfinished = saved.Begun()
		}
		s.rowInfos[s.index(row)] = c
	}
}

// findPar searches for the par of the visible row, nearest the cursor, that has none.
func (s *levelList) findPar() screen.Reply {
	const timeLimit = 300 * time.Millisecond
	first, end := s.list.Visible()
	for distance := 0; !s.solving.Busy() && distance < end-first; distance++ {
		for _, row := range []int{s.list.Cursor + distance, s.list.Cursor - distance} {
			if row < first || row >= end || !s.rowInfo(row).lacksPar() {
				continue
			}
			index, p, prover := s.index(row), s.rowInfo(row).Position, s.services.Solver
			return s.solving.Start(func(ctx context.Context) tea.Msg {
				answer, _ := prover.Solve(ctx, p, solver.Limits{Time: timeLimit}) // bounds are shown if time runs out
				return parMsg{index, answer}
			})
		}
	}
	return nil
}

func (c *rowInfo) lacksPar() bool { return c.Position != nil && c.Par == 0 && !c.searched }

func (s *levelList) notePar(msg parMsg) {
	if c := s.rowInfos[msg.index]; c != nil {
		c.answer = msg.answer
		c.searched = true
	}
}

func (s *levelList) setFilter(text string) screen.Reply {
	if text == s.filter {
		return nil
	}
	s.filter = text
	s.filtering.Stop()
	words, all := strings.Fields(strings.ToLower(text)), s.source.Levels
	// A short list is filtered at once, so that a quick Enter opens what was meant.
	const short = 20_000
	switch {
	case len(words) == 0:
		if s.length() > 0 {
			s.list.Cursor = s.index(s.list.Cursor)
		}
		s.matches = nil
	case all.Len() < short:
		s.showMatches(filter(context.Background(), all, words))
	default:
		return s.filtering.Start(func(ctx context.Context) tea.Msg { return matchesMsg(filter(ctx, all, words)) })
	}
	return nil
}

func (s *levelList) showMatches(matches []int32) {
	s.matches = matches
	s.list.Cursor = 0
}
