package browse

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/internal/workshop"
	"budge/levels"
	"budge/levels/read"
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

	rowInfos map[int]*rowInfo                // by the level's index; every visible row has one
	pars     map[game.Position]solver.Answer // of the levels that have been searched
	solving  screen.Job
}

// A rowInfo is a level in the list, with the player's progress.
type rowInfo struct {
	levels.Level
	record     store.Record
	unfinished bool
}

type (
	matchesMsg []int32
	parMsg     struct {
		position game.Position
		answer   solver.Answer
	}
)

func newLevelList(services screen.Services, source Source, cursor int) *levelList {
	s := &levelList{services: services, source: source, list: widget.List{Cursor: cursor}, pars: map[game.Position]solver.Answer{}}
	if pack := source.pack(); pack != nil {
		s.manager = &editor.LevelManager{Services: services, Pack: pack, Changed: s.replaceLevels}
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
	case matchesMsg:
		s.showMatches(msg)
	case parMsg:
		s.pars[msg.position] = msg.answer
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
		prompt := widget.NewPrompt("Filter:", s.filter, s.setFilter)
		prompt.Edited = s.setFilter
		return prompt.Ask()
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
	return settle(s.services, s.source, index, func(settled Source, index int) screen.Reply {
		place := course.PlaceIn(settled.Levels, index)
		if s.isPath {
			place = course.Place{List: settled.Levels, Index: index, OnPath: true}
		}
		s.source = settled
		s.source.Fresh = false
		return screen.Open(play.At(s.services, place, settled.Fresh))
	})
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
			if row < first || row >= end || !s.lacksPar(s.rowInfo(row)) {
				continue
			}
			p, prover := s.rowInfo(row).Position, s.services.Solver
			return s.solving.Start(func(ctx context.Context) tea.Msg {
				answer, _ := prover.Solve(ctx, p, solver.Limits{Time: timeLimit}) // bounds are shown if time runs out
				return parMsg{p, answer}
			})
		}
	}
	return nil
}

func (s *levelList) lacksPar(c *rowInfo) bool {
	_, searched := s.pars[c.Position]
	return c.Position != nil && c.Par == 0 && !searched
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

// pack returns the source's file as a pack that can be edited. It returns nil if the
// file is not one, or if its levels differ from those being listed.
func (s Source) pack() *workshop.Pack {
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
		return screen.Open(newLevelList(services, Source{Levels: levels.ListOf(), Path: path}, 0))
	}
	return openPath(services, Source{Path: path, listed: true})
}

// Edit opens the editor on the level that was asked for, or on the source's only level.
// The list of levels is opened first, if the source is an editable pack or no level was chosen.
func (s Source) Edit(services screen.Services) screen.Reply {
	if s.Levels.Len() == 1 && s.CanAsk(s.Levels.At(0).Problem) {
		return settle(services, s, 0, func(settled Source, _ int) screen.Reply { return settled.Edit(services) })
	}

	reply, index := s.warnings(), s.index()
	list := newLevelList(services, s, index)
	chosen := s.Level > 0 || s.Levels.Len() == 1
	if list.manager != nil || !chosen {
		reply = append(reply, screen.Push{Screen: list})
	}
	switch {
	case !chosen:
		return reply
	case list.manager != nil && !s.CanAsk(s.Levels.At(index).Problem):
		return append(reply, screen.Push{Screen: editor.Open(services, list.manager.Pack, index)})
	}
	return append(reply, editCopy(services, s, index)...)
}

// editCopy opens the editor on a copy of a level.
func editCopy(services screen.Services, source Source, index int) screen.Reply {
	return WithLevel(services, source, index, func(l levels.Level) screen.Reply { return screen.Open(editor.New(services, l)) })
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
	reply = s.manager.Update(msg)
	return reply, reply != nil
}

// replaceLevels shows the manager's pack.
func (s *levelList) replaceLevels() {
	s.list.Cursor = s.manager.At
	s.filtering.Stop()
	s.source.Levels = levels.ListOf(s.manager.Pack.Levels()...)
	s.filter, s.matches, s.rowInfos = "", nil, nil
}

func (s *levelList) Page(w screen.Window) screen.Page {
	p := screen.Page{
		Title: []string{cmp.Or(s.source.Levels.Name(), "Levels")}, Corner: prose.Count(s.source.Levels.Len(), "level"),
		Scope: keys.Lists | keys.LevelList, Keys: widget.ListKeys(w, "play", w.Keys.Help(keys.Filter, "filter")), OwnsBack: s.filter != "",
	}
	if s.isPath {
		p.Title = []string{widget.PuzzleOf(s.source.Levels.At(0).Position).About().Title, pathTitle}
	}
	if s.manager != nil {
		p.Title = []string{s.manager.Pack.Name()}
		p.Scope |= keys.OwnPack
	} else {
		p.Keys = append(p.Keys, w.Keys.Help(keys.Edit, "edit a copy"))
	}
	switch {
	case s.filtering.Busy():
		p.Corner = "filtering " + w.Spinner
	case s.matches != nil:
		p.Corner = fmt.Sprintf("%d of %s with \"%s\"", len(s.matches), p.Corner, prose.Clip(prose.Safe(s.filter), 16))
	}
	if s.length() > 0 && s.rowInfo(s.list.Cursor) != nil {
		p.Message = screen.Note{Text: s.rowInfo(s.list.Cursor).Note, Tone: style.Dim}
	}
	return p
}

// marksWidth is the room after a row's par, for its stars and marks.
const marksWidth = 7

func (s *levelList) View(w screen.Window) string {
	if s.source.Levels.Len() == 0 {
		return style.Middle(w.Write(style.Dim, w.Keys.Expand("This pack is empty. Press {add} to add a level.")), w.Width, w.Height)
	}
	if s.length() == 0 {
		return style.Middle(w.Write(style.Dim, "No level matches the filter."), w.Width, w.Height)
	}
	rows := s.list.Pane(w, func(row widget.Row) string { return s.row(w, row) })
	heading := w.In(style.Dim).Width(rows.Area.Dx() - 2 - marksWidth).Align(lipgloss.Right).Render("par")
	rows.Area.Min.Y--
	rows.Block = heading + "\n" + rows.Block
	area, preview := widget.Panes(w)
	if s.manager != nil {
		rows.Area.Max.Y = min(rows.Area.Max.Y+1+editor.LegendHeight, area.Max.Y)
		rows.Block += "\n\n" + style.Shift(editor.Legend(w, area.Dx()-2), 2, 0)
	}
	return style.Columns(w.Width, w.Height, rows, s.preview(w, preview, s.rowInfo(s.list.Cursor)))
}

func (s *levelList) row(w screen.Window, row widget.Row) string {
	c, number := s.rowInfo(row.Index), s.index(row.Index)+1
	digits := len(strconv.Itoa(s.source.Levels.Len()))
	lead := w.Write(style.Dim, fmt.Sprintf("%*d ", digits, number))
	if c.Problem != nil {
		fault := problemText(c.Problem)
		if s.manager != nil { // it can be renamed and moved
			fault = c.Name + ": " + fault
		}
		return style.Clip(lead+w.Write(style.Bad, "× "+fault), row.Width)
	}
	name := c.Name
	if digits > 3 { // there is no room to say the number twice
		name = strings.Replace(name, "Level "+strconv.Itoa(number), c.Position.Puzzle(), 1)
	}
	if s.isPath && !course.IsLesson(c.Level) { // a level is set in under its lesson
		lead += "  "
	}
	marks := style.Fit("  "+w.Write(style.Accent, widget.Badge(c.record)), marksWidth-1, 1) + " "
	if c.unfinished {
		marks = strings.TrimSuffix(marks, " ") + widget.UnfinishedMark
	}
	return style.Spread(lead+row.Label(w, name), w.Write(style.Dim, s.par(c).String())+marks, row.Width)
}

func (s *levelList) par(c *rowInfo) attempt.Bounds {
	if par := cmp.Or(c.Par, c.record.Par); par > 0 {
		return attempt.Bounds{AtLeast: par, AtMost: par}
	}
	if answer, searched := s.pars[c.Position]; searched {
		return attempt.BoundsOf(answer)
	}
	return attempt.Bounds{AtLeast: 1}
}

func (s *levelList) preview(w screen.Window, area image.Rectangle, c *rowInfo) style.Pane {
	if c.Problem == nil {
		return widget.Preview(w, area, c.Position, c.caption(s.par(c)))
	}
	width := area.Dx() - 2
	text := strings.Join([]string{
		w.In(style.Normal).Bold(true).Render(style.Wrap(fmt.Sprintf("%s, line %d", c.Name, c.Problem.Line), width)),
		w.Paragraph(style.Bad, prose.Sentence(problemText(c.Problem)), width),
		w.Paragraph(style.Dim, prose.Safe(c.Problem.Row), width),
	}, "\n\n")
	return style.Pane{Area: area, Block: style.Middle(text, area.Dx(), area.Dy())}
}

func (c *rowInfo) caption(par attempt.Bounds) string {
	parts := []string{"Par " + par.String()}
	if par.Trapped {
		parts[0] = "Trapped"
	}
	switch moves, helped := c.record.Best(); {
	case helped:
		parts = append(parts, fmt.Sprintf("Best %d, helped", moves))
	case c.record.BlindPar():
		parts = append(parts, fmt.Sprintf("Best %d with Left hidden", moves))
	case moves > 0:
		parts = append(parts, fmt.Sprintf("Best %d", moves))
	}
	if c.unfinished {
		parts = append(parts, widget.UnfinishedMark+" unfinished")
	}
	return strings.Join(parts, "  ")
}

// problemText describes a level's problem in a list.
func problemText(p *read.Problem) string {
	if p.IsUnclear() {
		return "unclear: open it to choose"
	}
	return p.Reason
}

// filter returns the indexes of the levels that have all the words, which must
// be in lower case, in their name, id, puzzle, par or board.
func filter(ctx context.Context, list *levels.List, words []string) []int32 {
	const batch = 4096 // levels between two looks at the context
	matches := []int32{}
	var text []byte
	isMissing := func(word string) bool { return !bytes.Contains(text, []byte(word)) }
	for i := 0; i < list.Len() && (i%batch != 0 || ctx.Err() == nil); i++ {
		text = appendKeywords(text[:0], list, i)
		if !slices.ContainsFunc(words, isMissing) {
			matches = append(matches, int32(i))
		}
	}
	return matches
}

var foglemansSigns = strings.NewReplacer("o", ".", "x", "#")

// appendKeywords appends the text that a level is filtered by, in lower case. It leaves a database's lines unread.
func appendKeywords(text []byte, list *levels.List, i int) []byte {
	line := list.Unread(i)
	if line == "" {
		return append(text, strings.ToLower(keywords(list.At(i)))...)
	}
	text = append(strconv.AppendInt(append(text, "level "...), int64(i+1), 10), ' ')
	text = append(text, strings.ToLower(line)...)
	if !strings.Contains(line, ":") { // Fogleman's line is also found by its code
		text = append(append(text, " lot:"...), strings.ToLower(foglemansSigns.Replace(strings.TrimLeft(line, "0123456789 ")))...)
	}
	return text
}

func keywords(l levels.Level) string {
	switch {
	case l.Position == nil:
		return l.Name
	case l.ID != "": // beside an id and a par, the ones and zeros of a code would match any number
		return l.Name + " " + l.ID + " " + l.Position.Puzzle() + " par " + strconv.Itoa(l.Par)
	}
	return l.Name + " " + l.Position.Code()
}
