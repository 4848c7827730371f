package browse

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game/lot"
	"budge/internal/prose"
	"budge/levels"
	"budge/levels/read"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A boardChoice shows the boards that an unclear file may be, for the player to choose one.
type boardChoice struct {
	services screen.Services
	source   Source
	problem  *read.Problem
	cursor   int
	reading  screen.Job
	then     func(Source) screen.Reply // is given the source as it is then read
}

// ask starts on the board that was chosen before, if any.
func ask(services screen.Services, source Source, problem *read.Problem, then func(Source) screen.Reply) *boardChoice {
	chosen := slices.IndexFunc(problem.Candidates, func(c read.Candidate) bool { return c.Reading.String() == source.File.Reading.String() })
	return &boardChoice{services: services, source: source, problem: problem, cursor: max(chosen, 0), then: then}
}

func (s *boardChoice) Update(w screen.Window, msg tea.Msg) screen.Reply {
	n := len(s.problem.Candidates)
	switch msg := msg.(type) {
	case screen.KeyMsg:
		switch msg.Action {
		case keys.Left, keys.Up:
			s.cursor = (s.cursor + n - 1) % n
		case keys.Right, keys.Down:
			s.cursor = (s.cursor + 1) % n
		case keys.Choose:
			return s.choose()
		}
	case screen.MouseMsg:
		s.cursor = min(max(s.cursor+msg.Wheel(), 0), n-1)
		first, areas := s.layout(w)
		if i := slices.IndexFunc(areas, msg.At.In); i >= 0 && msg.Clicked() {
			s.cursor = first + i
			return s.choose()
		}
	case *levels.File:
		chosen := s.source
		chosen.File, chosen.Levels, s.source.Fresh = msg, msg.Levels, false
		return s.then(chosen)
	}
	return nil
}

func (s *boardChoice) choose() screen.Reply {
	file, chosen := s.source.File, s.problem.Candidates[s.cursor].Reading
	remember(s.services.Store, file, chosen)
	return screen.Try(&s.reading, func(ctx context.Context) (*levels.File, error) { return file.ReadAs(ctx, chosen) }, screen.Fail)
}

// The rows above the boards, and below them.
const reasonRows, flagRows = 3, 2

// layout returns the places of the boards on the page that has the cursor, and the index of the first.
func (s *boardChoice) layout(w screen.Window) (first int, areas []image.Rectangle) {
	const narrowest = 26 // holds a classic lot at a size that shows its letters
	c, n := widget.Content(w), len(s.problem.Candidates)
	across := min(max(c.Dx()/narrowest, 1), n, 4)
	first = s.cursor - s.cursor%across
	for i := range min(across, n-first) {
		areas = append(areas, style.Rect(c.Min.X+i*c.Dx()/across+1, c.Min.Y+reasonRows, c.Dx()/across-2, c.Dy()-reasonRows-flagRows))
	}
	return first, areas
}

func (s *boardChoice) Page(w screen.Window) screen.Page {
	return screen.Page{
		Title:  []string{s.source.Levels.Name(), "Which board is it?"},
		Corner: fmt.Sprintf("%d of %d", s.cursor+1, len(s.problem.Candidates)),
		Scope:  keys.Lists,
		Keys:   widget.ListKeys(w, "open"),
	}
}

func (s *boardChoice) View(w screen.Window) string {
	first, areas := s.layout(w)
	var panes []style.Pane
	for i, area := range areas {
		p := s.problem.Candidates[first+i].Position
		l := lot.Of(p)
		caption := fmt.Sprintf(" %d×%d, %s goes %s ", l.Rows, l.Cols, strings.ToUpper(l.Vehicles[0].Name), l.Exit)
		if first+i == s.cursor {
			caption = w.Tag(w.Accent).Render(caption)
		} else {
			caption = w.Write(style.Dim, caption)
		}
		panes = append(panes, widget.Preview(w, area.Sub(image.Pt(0, area.Min.Y)), p, caption))
	}
	reason, _, _ := strings.Cut(s.problem.Reason, ": ") // what follows is advice for the command line
	top := w.Paragraph(style.Normal, fmt.Sprintf("Line %d: %s.", s.problem.Line, reason), w.Width-2)
	flags := w.Paragraph(style.Dim, strings.ReplaceAll(prose.Safe(s.problem.Candidates[s.cursor].Reading.String()), "-", "‑"), w.Width-2)
	return strings.Join([]string{
		style.Fit(style.Shift(style.Centre(top, w.Width), 0, areas[0].Min.Y-reasonRows+1), w.Width, areas[0].Min.Y),
		style.Columns(w.Width, areas[0].Dy(), panes...),
		style.Centre(strings.ReplaceAll(flags, "‑", "-"), w.Width),
	}, "\n")
}
