package browse

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/levels"
	"budge/levels/generate"
	"budge/ui/board"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/widget"
)

// generatedPuzzles describes the puzzles that have a generator.
func generatedPuzzles() (choices []board.About) {
	for _, puzzle := range widget.Puzzles {
		if slices.Contains(generate.Puzzles(), puzzle.About().Name) {
			choices = append(choices, puzzle.About())
		}
	}
	return choices
}

// A levelRequest is a level to generate, and the options to play it with.
type levelRequest struct {
	request  generate.Request
	name     string
	opening  attempt.Options
	playing  play.Options
	replaces bool // it takes the place of the level before it
}

func (r levelRequest) open(services screen.Services) screen.Reply {
	return screen.Reply{screen.Await{Doing: "Making a level", Work: func(ctx context.Context) (tea.Msg, error) {
		p, err := generate.Level(ctx, services.Solver, r.request)
		if err != nil {
			return nil, err
		}
		level := levels.Level{Name: r.name, Position: p, Par: r.request.Moves}
		game := play.New(services, attempt.Open(services.Services, level, r.opening), r.playing)
		if r.replaces {
			return screen.Replace{Screen: game}, nil
		}
		return screen.Push{Screen: game}, nil
	}}}
}

func newRandomMenu(services screen.Services, puzzle string) *widget.Menu {
	menu := &widget.Menu{Title: []string{"Random puzzle"}}
	for grade, difficulty := range generate.Difficulties() {
		least, most := generate.Moves(puzzle, grade)
		menu.Entries = append(menu.Entries, widget.Entry{
			Label: difficulty + " " + puzzle, Detail: fmt.Sprintf("%d–%d moves", least, most),
			About: "The picture is only a sample: yours is made when you choose.", Preview: widget.Sample(puzzle, most),
			Open: func() screen.Reply { return random(services, puzzle, grade).open(services) },
		})
	}
	if sample := menu.Entries[0].Preview; sample != nil && explain.HasMethod(sample) {
		menu.Entries = append(menu.Entries, shuffleEntry(services, sample))
	}
	return menu
}

// random returns the request for a random level of a difficulty. Winning it leads to another.
func random(services screen.Services, puzzle string, grade int) levelRequest {
	least, most := generate.Moves(puzzle, grade)
	return levelRequest{
		request: generate.Request{Puzzle: puzzle, Moves: least + rand.IntN(most-least+1), Seed: rand.Uint64()},
		name:    fmt.Sprintf("%s %s, at random", generate.Difficulties()[grade], puzzle),
		playing: play.Options{Next: func() screen.Reply {
			next := random(services, puzzle, grade)
			next.replaces = true
			return next.open(services)
		}},
	}
}
