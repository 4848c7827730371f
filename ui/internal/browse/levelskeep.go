package browse

import (
	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/workshop"
	"budge/levels"
	"budge/ui/internal/editor"
	"budge/ui/internal/screen"
)

// pack returns the source's file if that can be changed, and reads as the source's levels. Otherwise it returns nil.
func (s *Source) pack() *workshop.Pack {
	if s.Path == "" {
		return nil
	}
	pack, err := workshop.Open(s.Path)
	if err != nil || pack.Len() != s.Levels.Len() {
		return nil
	}
	for i := range pack.Len() {
		if pack.At(i).Position != s.Levels.At(i).Position { // a flag has changed the reading
			return nil
		}
	}
	return pack
}

// openOwn lists a file of the levels folder, even if it has one level or none.
func openOwn(services screen.Services, path string) screen.Reply {
	if pack, err := workshop.Open(path); err == nil && pack.Len() == 0 {
		return push(newLevelList(services, Source{Levels: levels.ListOf(), Path: path}, 0))
	}
	return readPath(Source{Path: path, listed: true})
}

// Edit opens the level of a source that was asked for, or its only one, in the
// editor. Under that lies the list, if the source is a pack or has a choice of levels.
func Edit(services screen.Services, source Source) screen.Reply {
	reply, index := source.warnings(), max(source.Level-1, 0)
	list := newLevelList(services, source, index)
	chosen := source.Level > 0 || source.Levels.Len() == 1
	if list.keeper != nil || !chosen {
		reply = append(reply, screen.Push{Screen: list})
	}
	switch {
	case !chosen:
		return reply
	case list.keeper != nil:
		return append(reply, screen.Push{Screen: editor.Open(services, list.keeper.Pack, index)})
	}
	return append(reply, editCopy(services, source.Levels.At(index))...)
}

func editCopy(services screen.Services, l levels.Level) screen.Reply {
	if l.Problem != nil {
		return screen.Fail(l.Problem)
	}
	return push(editor.New(services, l))
}

// keep lets the keeper see a message, and reports whether it has changed the pack or moved the cursor.
func (s *levelList) keep(msg tea.Msg) (reply screen.Reply, moved bool) {
	_, isKey := msg.(screen.KeyMsg)
	if s.keeper == nil || isKey && s.matches != nil && len(s.matches) == 0 {
		return nil, false
	}
	if s.length() > 0 {
		s.keeper.At = s.index(s.list.Cursor)
	}
	before := s.keeper.Pack
	reply = s.keeper.Update(msg)
	if s.keeper.Pack != before {
		s.show(s.keeper.Pack.Levels())
		s.list.Cursor = s.keeper.At
	}
	return reply, reply != nil
}

// show replaces the levels, and keeps the pars that have been found for them.
func (s *levelList) show(all []levels.Level) {
	s.solving.Stop()
	s.filtering.Stop()
	s.source.Levels, s.filter, s.matches = levels.ListOf(all...), "", nil
	known := map[game.Position]*card{}
	for _, c := range s.cards {
		known[c.Position] = c
	}
	s.cards = map[int]*card{}
	for i, l := range all {
		if old := known[l.Position]; old != nil {
			c := *old
			c.Level = l
			s.cards[i] = &c
		}
	}
}
