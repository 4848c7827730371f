package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"budge/internal/plain"
	"budge/internal/store"
	"budge/levels"
	"budge/ui/internal/board"
)

// A packMenu lists one puzzle's packs, then the mixed ones, then the player's own files.
type packMenu struct {
	*chooser
	reading lane
}

func newPackMenu(e *env, b board.Puzzle) *packMenu {
	return &packMenu{chooser: newChooser(e, func() (entries []entry) {
		for _, pack := range levels.BuiltIn() {
			if puzzle := packPuzzle(pack); puzzle == b.About().Name || puzzle == "" {
				entries = append(entries, e.packEntry(pack))
			}
		}
		return entries
	}, b.About().Title)}
}

func (e *env) packEntry(pack levels.Pack) entry {
	list := levels.ListOf(pack.Levels...)
	t := tallyOf(e.store, list)
	byPar := func(a, b levels.Level) int { return a.Par - b.Par }
	return entry{
		label: pack.Name, tally: &t, preview: list.At(t.next).Position,
		about: fmt.Sprintf("%s of %d to %d moves. You have %d of their %d stars.", plain.Count(t.levels, "level"),
			slices.MinFunc(pack.Levels, byPar).Par, slices.MaxFunc(pack.Levels, byPar).Par, t.stars, 3*t.levels),
		open: func() {
			s := newBrowser(e, Source{Levels: list})
			s.cursor = t.next
			e.push(s)
		},
	}
}

// enter lists the player's files by name at once, and reads them in the background.
func (s *packMenu) enter() {
	cursor := s.cursor
	s.chooser.enter()
	builtIn := len(s.entries)
	paths := s.dirs.LevelFiles()
	for _, path := range paths {
		s.entries = append(s.entries, entry{
			label: plain.Text(filepath.Base(path)), about: "From your levels folder.", open: func() { s.openPath(path) },
		})
	}
	s.moveTo(cursor)
	own, progress := slices.Clone(s.entries[builtIn:]), s.store
	s.start(&s.reading, func(ctx context.Context) func() {
		for i, path := range paths {
			describeFile(ctx, progress, path, &own[i])
		}
		return func() { copy(s.entries[builtIn:], own) }
	})
}

func (s *packMenu) leave() { s.reading.stop() }

// describeFile adds a file's pack, progress and first board to its entry. A large one is left until it is opened.
func describeFile(ctx context.Context, progress *store.Store, path string, row *entry) {
	const large = 1 << 20
	if info, err := os.Stat(path); err != nil || info.Size() > large || ctx.Err() != nil {
		return
	}
	list, err := levels.Index(ctx, path, levels.Options{})
	if err != nil {
		row.detail, row.about = "unreadable", err.Error()
		return
	}
	t := tallyOf(progress, list)
	row.about = fmt.Sprintf("%s from %s, in your levels folder.", plain.Count(t.levels, "level"), row.label)
	row.label, row.tally, row.preview = list.Name(), &t, list.At(t.next).Position
}
