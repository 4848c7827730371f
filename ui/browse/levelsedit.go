package browse

import (
	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/workshop"
	"budge/levels"
	"budge/ui/editor"
	"budge/ui/screen"
)

// pack returns the source's file as a pack that can be edited. It returns nil if the
// file is not one, or if its levels differ from those being listed.
func (s *Source) pack() *workshop.Pack {
	if s.Path == "" {
		return nil
	}
	pack, err := workshop.Open(s.Path)
	if err != nil || pack.Len() != s.Levels.Len() {
		return nil
	}
	for i := range pack.Len() {
		if pack.At(i).Position != s.Levels.At(i).Position { // a flag, such as --player, made the file read differently
			return nil
		}
	}
	return pack
}

// openOwn shows a file of the levels folder as a list, even if it has one level or none.
func openOwn(services screen.Services, path string) screen.Reply {
	if pack, err := workshop.Open(path); err == nil && pack.Len() == 0 {
		return push(newLevelList(services, Source{Levels: levels.ListOf(), Path: path}, 0))
	}
	return openPath(services, Source{Path: path, listed: true})
}

// Edit opens the editor on the level that was asked for, or on the source's only level.
// The list of levels is opened first, if the source is an editable pack or no level was chosen.
func Edit(services screen.Services, source Source) screen.Reply {
	if source.Levels.Len() == 1 && source.CanAsk(source.Levels.At(0).Problem) {
		return push(ask(services, source, source.Levels.At(0).Problem, func(chosen Source) screen.Reply {
			return append(screen.Reply{screen.Pop{}}, Edit(services, chosen)...)
		}))
	}
	reply, index := source.warnings(), source.index()
	list := newLevelList(services, source, index)
	chosen := source.Level > 0 || source.Levels.Len() == 1
	if list.manager != nil || !chosen {
		reply = append(reply, screen.Push{Screen: list})
	}
	switch {
	case !chosen:
		return reply
	case list.manager != nil && !source.CanAsk(source.Levels.At(index).Problem):
		return append(reply, screen.Push{Screen: editor.Open(services, list.manager.Pack, index)})
	}
	return append(reply, editCopy(services, source, index)...)
}

// editCopy opens the editor on a copy of a level.
func editCopy(services screen.Services, source Source, index int) screen.Reply {
	return WithLevel(services, source, index, func(l levels.Level) screen.Reply { return push(editor.New(services, l)) })
}

// forwardToManager gives a message to the manager of the pack, if there is one. It reports
// whether the manager replied, in which case the list must not handle the message too.
func (s *levelList) forwardToManager(msg tea.Msg) (reply screen.Reply, moved bool) {
	_, isKey := msg.(screen.KeyMsg)
	nothingMatches := s.matches != nil && len(s.matches) == 0
	if s.manager == nil || isKey && nothingMatches {
		return nil, false
	}
	if s.length() > 0 {
		s.manager.At = s.index(s.list.Cursor)
	}
	before := s.manager.Pack
	reply = s.manager.Update(msg)
	if s.manager.Pack != before {
		s.replaceLevels(s.manager.Pack.Levels())
		s.list.Cursor = s.manager.At
	}
	return reply, reply != nil
}

// replaceLevels replaces the levels, and keeps the pars that have been found for them.
func (s *levelList) replaceLevels(all []levels.Level) {
	s.solving.Stop()
	s.filtering.Stop()
	s.source.Levels = levels.ListOf(all...)
	s.filter = ""
	s.matches = nil
	known := map[game.Position]*rowInfo{}
	for _, c := range s.rowInfos {
		known[c.Position] = c
	}
	s.rowInfos = map[int]*rowInfo{}
	for i, l := range all {
		if old := known[l.Position]; old != nil {
			c := *old
			c.Level = l
			s.rowInfos[i] = &c
		}
	}
}
