package browse

import (
	"context"
	"fmt"

	"budge/internal/support/display"
	"budge/levels"
	"budge/ui/internal/board/puzzles"
	"budge/ui/internal/screen"
	"budge/ui/internal/widget"
)

// Unreadable is the reply to opening a level that could not be read. If the file is
// ambiguous, it offers the boards that it might mean. Otherwise it shows the error.
func Unreadable(l levels.Level) screen.Reply {
	candidates := l.Problem.Candidates()
	if len(candidates) == 0 {
		return screen.Fail(l.Problem)
	}
	menu := &widget.Menu{Title: []string{l.Name, "Which board is it?"}}
	for i, c := range candidates {
		c.Name = l.Name
		c.Pack = l.Pack
		c.Note = l.Note
		menu.Entries = append(menu.Entries, widget.Entry{
			Label:   fmt.Sprint("Board ", i+1),
			Detail:  puzzles.Of(c.Position).Summary(c.Position),
			About:   "In a command: " + c.Inferred,
			Preview: c.Position,
			Open:    func() screen.Reply { return choose(c) },
		})
	}
	return screen.Reply{screen.Push{Screen: menu}}
}

// choose hands a candidate to the root, as if it had been read.
func choose(c levels.Level) screen.Reply {
	c.Inferred = ""
	return append(screen.Reply{screen.Pop{}}, read(Source{}, func(context.Context, levels.Options) (*levels.List, error) { return levels.ListOf(c), nil })...)
}

// problemText describes a level's problem in a list. It leaves out the command-line flags that would fix it.
func problemText(p *levels.Problem) string {
	if n := len(p.Candidates()); n > 0 {
		return fmt.Sprintf("the file leaves it open: open it to see %s", display.Count(n, "likely board"))
	}
	return display.Text(p.Reason)
}
