package ui

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"budge/game"
	"budge/levels"
	"budge/levels/generate"
	"budge/ui/internal/board"
)

// sample returns a built-in level to stand for generated ones of about some moves.
func sample(puzzle string, moves int) (l levels.Level) {
	list := campaign(puzzle)
	for i := 0; i < list.Len() && l.Par < moves; i++ {
		l = list.At(i)
	}
	return l
}

// generated lists the puzzles that have a generator.
func generated() []board.Puzzle {
	return slices.DeleteFunc(slices.Clone(board.All), func(b board.Puzzle) bool {
		return !slices.Contains(generate.Puzzles(), b.About().Name)
	})
}

// A dailyMenu offers a date's puzzles, and makes them in the background for its previews.
type dailyMenu struct {
	*chooser
	date   time.Time
	made   []game.Position
	making lane
}

func newDailyMenu(e *env, date time.Time) *dailyMenu {
	s := &dailyMenu{date: date}
	s.chooser = newChooser(e, s.list, "Daily puzzles", date.Format("Monday 2 January 2006"))
	return s
}

func (s *dailyMenu) list() (entries []entry) {
	won := s.store.Dailies()[s.date.Format(time.DateOnly)]
	for i, b := range generated() {
		about := b.About()
		row := entry{
			label: about.Title, detail: fmt.Sprintf("par %d", generate.Daily(about.Name, s.date).Moves),
			about: "Win any of them on its day to keep your streak.", open: func() { s.playDaily(about.Name, s.date) },
		}
		if slices.Contains(won, about.Name) {
			row.detail = "✓ won, " + row.detail
		}
		if i < len(s.made) {
			row.preview = s.made[i]
		}
		entries = append(entries, row)
	}
	return entries
}

func (s *dailyMenu) leave() { s.making.stop() }

func (s *dailyMenu) advance() time.Duration {
	if puzzles := generated(); len(s.made) < len(puzzles) && !s.making.busy() {
		q := generate.Daily(puzzles[len(s.made)].About().Name, s.date)
		s.start(&s.making, func(ctx context.Context) func() {
			p, _ := generate.Level(ctx, s.solver, q) // choosing it reports a failure
			return func() { s.made = append(s.made, p); s.enter() }
		})
	}
	return 0
}

// playDaily opens a date's puzzle. It counts for the streak if it is begun on that date.
func (e *env) playDaily(puzzle string, date time.Time) {
	e.generate(generate.Daily(puzzle, date), generate.DailyName(puzzle, date), func(s *playScreen) {
		if day := date.Format(time.DateOnly); day == e.now().Format(time.DateOnly) {
			s.details.Daily = day
		}
		e.push(s)
	})
}

func newRandomMenu(e *env) screen {
	return newChooser(e, func() (entries []entry) {
		for _, b := range generated() {
			about := b.About()
			for grade, difficulty := range generate.Difficulties() {
				least, most := generate.Moves(about.Name, grade)
				entries = append(entries, entry{
					label: difficulty + " " + about.Name, detail: fmt.Sprintf("%d–%d moves", least, most),
					about: "The picture is only a sample: yours is made when you choose.", preview: sample(about.Name, most).Position,
					open: func() { e.playRandom(about.Name, grade, e.push) },
				})
			}
		}
		return entries
	}, "Random puzzle")
}

func (e *env) playRandom(puzzle string, grade int, show func(screen)) {
	least, most := generate.Moves(puzzle, grade)
	q := generate.Request{Puzzle: puzzle, Moves: least + rand.IntN(most-least+1), Seed: rand.Uint64()}
	e.generate(q, fmt.Sprintf("%s %s, at random", generate.Difficulties()[grade], puzzle), func(s *playScreen) {
		s.next = func() { e.playRandom(puzzle, grade, e.replace) }
		show(s)
	})
}

func (e *env) generate(q generate.Request, name string, then func(*playScreen)) {
	e.await("Making a level", func(ctx context.Context) (func(), error) {
		p, err := generate.Level(ctx, e.solver, q)
		return func() { then(newPlay(e, levels.Level{Name: name, Position: p, Par: q.Moves}, false)) }, err
	})
}
