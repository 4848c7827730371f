package browse

import (
	"slices"

	"budge/internal/support/display"
	"budge/levels"
	"budge/ui/internal/editor"
	"budge/ui/internal/lotreading"
	"budge/ui/internal/screen"
)

// canAsk reports whether a level of the source is one that the player may know how to read.
// It is not once the levels have been edited, since they then differ from the file's text.
func (s *Source) canAsk(index int) bool {
	return s.Unclear != nil && s.Unclear.Levels == s.Levels && lotreading.IsUnclear(s.level(index).Problem)
}

// level returns the level with an index, or the last: an unclear file may have more levels than were found.
func (s *Source) level(index int) levels.Level { return s.Levels.At(min(index, s.Levels.Len()-1)) }

// readAs returns the source under another reading of its file.
func (s *Source) readAs(file *lotreading.File) Source {
	source := Source{Levels: file.Levels, Unclear: file, Level: min(s.Level, file.Levels.Len()), Fresh: s.Fresh, Path: s.Path, listed: s.listed}
	for _, warning := range file.Warnings {
		source.Warn(warning)
	}
	return source
}

// askToPlay returns the screen that asks how to read a level, and then opens the source. It stays
// under the game, so that going back leads to it. It takes the place of some screens below it.
func askToPlay(services screen.Services, source Source, index, replaces int) screen.Screen {
	var asking *lotreading.Screen
	asking = lotreading.New(services, source.Unclear, index, lotreading.Purpose{Verb: "play", Open: func(file *lotreading.File) screen.Reply {
		closing := slices.Repeat(screen.Reply{screen.Pop{}}, 1+replaces)
		chosen := source.readAs(file)
		replaces, source.Fresh = 0, false
		return append(closing, show(services, chosen, asking)...)
	}})
	return asking
}

// openRemembered opens a source as the player chose before, and says so.
func openRemembered(services screen.Services, source Source, file *lotreading.File) screen.Reply {
	source = source.readAs(file)
	source.greeting = "The file is read as you chose before. Go back with {back} to change that."
	again := source
	again.Fresh = false
	return show(services, source, askToPlay(services, again, file.FirstUnclear(), 0))
}

// askToEdit opens the screen that asks how to read a level, which then gives way to what open returns.
// A remembered reading is only where that screen starts, since a level that is saved from it would outlast the choice.
func askToEdit(services screen.Services, source Source, index int, open func(Source) screen.Reply) screen.Reply {
	file, _ := source.Unclear.Recall(services.Store)
	return push(lotreading.New(services, file, index, lotreading.Purpose{Verb: "edit", Open: func(file *lotreading.File) screen.Reply {
		return open(source.readAs(file))
	}}))
}

// editCopy opens the editor on a copy of a level.
func editCopy(services screen.Services, source Source, index int) screen.Reply {
	switch level := source.level(index); {
	case source.canAsk(index):
		return askToEdit(services, source, index, func(chosen Source) screen.Reply {
			return screen.Reply{screen.Replace{Screen: editor.New(services, chosen.level(index))}}
		})
	case level.Problem != nil:
		return screen.Fail(level.Problem)
	default:
		return push(editor.New(services, level))
	}
}

// AskForTaker is the reply to a source whose first level cannot be read, when the top screen is a [screen.LevelTaker].
func AskForTaker(services screen.Services, source Source) screen.Reply {
	if !source.canAsk(0) {
		return screen.Fail(source.level(0).Problem)
	}
	return askToEdit(services, source, 0, func(chosen Source) screen.Reply {
		return screen.Reply{screen.Pop{Answer: screen.LevelMsg{Level: chosen.level(0)}}}
	})
}

// ask is the reply to opening a level of a list that cannot be read. The list gives way to one of the file as it is then read.
func (s *levelList) ask(index int) screen.Reply {
	if !s.source.canAsk(index) {
		return screen.Fail(s.source.level(index).Problem)
	}
	source, replaces := s.source, 1
	source.Level = index + 1
	if source.isChosen { // the list lies on the screen of an earlier choice
		replaces++
	}
	return push(askToPlay(s.services, source, index, replaces))
}

// problemText describes a level's problem in a list. It leaves out the command-line flags that would fix it.
func problemText(p *levels.Problem) string {
	if len(p.Candidates()) > 0 {
		return "unclear: open it to check"
	}
	return display.Text(p.Reason)
}
