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

// Unreadable answers the choice of a level that has a problem: with the boards
// that it might be, if its file can be read in several ways, or else with the problem.
func Unreadable(l levels.Level) screen.Reply {
	candidates := l.Problem.Candidates()
	if len(candidates) == 0 {
		return screen.Fail(l.Problem)
	}
	menu := &widget.Menu{Title: []string{l.Name, "Which board is it?"}}
	for i, c := range candidates {
		c.Name, c.Pack, c.Note = l.Name, l.Pack, l.Note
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

// faultOf words a level's problem for a list, where the flags that would settle it are of no use.
func faultOf(p *levels.Problem) string {
	if n := len(p.Candidates()); n > 0 {
		return fmt.Sprintf("the file leaves it open: open it to see %s", display.Count(n, "likely board"))
	}
	return display.Text(p.Reason)
}
