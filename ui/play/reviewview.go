package play

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/store"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A reviewLayout is where the parts of a review are in a window. From the top, the
// panel beside the board has a heading, the chart and the list.
type reviewLayout struct {
	board   widget.BoardLayout
	panel   image.Rectangle
	heading string
	chart   chart
	list    image.Rectangle
}

func (s *Review) layout(w screen.Window) reviewLayout {
	const leastPanel, mostPanel, mostList = 19, 70, 40
	const storyRows, leastChart, mostChart = 5, 7, 20
	height := w.Height - widget.CoachRows
	view := board.FitPlayable(s.board.Puzzle, w.Look, w.Width-leastPanel-w.Width/8, height)
	size := s.board.Puzzle.Size(view)
	boardWidth := min(size.X+3, w.Width-leastPanel)
	panel := min(w.Width-boardWidth-1, mostPanel)
	x := (w.Width - boardWidth - panel) / 2
	height = min(max(height, size.Y), w.Height)
	l := reviewLayout{
		board: widget.BoardLayout{Puzzle: s.board.Puzzle, View: view, Area: style.Rect(x, 0, boardWidth, height)},
		panel: style.Rect(x+boardWidth, 1, panel, height-1),
	}
	l.heading = s.review.Story().Summary
	switch {
	case s.method != nil:
		l.heading = s.method.Summary
	case lipgloss.Height(style.Wrap(l.heading, panel))+1+leastChart+storyRows > l.panel.Dy():
		l.heading = s.review.Tally().String()
	}
	top := l.panel.Min.Y + lipgloss.Height(style.Wrap(l.heading, panel)) + 1
	if s.method != nil {
		l.list = image.Rect(l.panel.Min.X, top, l.panel.Max.X, height)
		return l
	}
	chartHeight := min((height-top)*3/5, height-top-storyRows, mostChart)
	l.chart = chartOf(s.review, s.at, style.Rect(l.panel.Min.X, top, panel, chartHeight))
	l.list = image.Rect(l.panel.Min.X, top+chartHeight, l.panel.Min.X+min(panel, mostList), height)
	if l.list.Dy() > storyRows {
		l.list.Min.Y++
	}
	return l
}

func (s *Review) View(w screen.Window) string {
	l := s.layout(w)
	scene := s.board.Scene(w, false)
	if s.at > 0 && !scene.Position.Solved() {
		scene.Cursor = s.review.Moves[s.at-1].To
	}
	boardPane := l.board.Pane(w, func(c, _ canvas.Canvas) { l.board.Puzzle.Draw(c, l.board.View, scene) })
	panel := s.heading(w, l)
	if s.method == nil {
		panel += "\n\n" + l.chart.view(w)
	}
	panel = style.Fit(panel, l.panel.Dx(), l.list.Min.Y-l.panel.Min.Y) + "\n" + s.list(w, l.list.Size())
	return style.Columns(w.Width, w.Height, boardPane, style.Pane{Area: l.panel, Block: panel})
}

func (s *Review) heading(w screen.Window, l reviewLayout) string {
	tally, text, tone := s.review.Tally(), l.heading, style.Normal
	switch {
	case s.method != nil:
	case tally.Pending > 0 && s.proving.Busy():
		text += " " + w.Spinner
	case tally.Trapped:
		tone = style.Bad
	case tally.Mistakes+tally.Pending == 0:
		tone = style.Good
	}
	return w.In(tone).Bold(true).Render(style.Wrap(text, l.panel.Dx()))
}

// meanings is what the review does with keys that other screens share, and which of its own are idle.
func (s *Review) meanings() keys.Meanings {
	m := keys.Meanings{
		keys.Up: "the moment before", keys.Down: "the next moment", keys.Left: "a move back", keys.Right: "a move forward",
		keys.Choose: "retry a mistake", keys.Hint: "retry it with a hint", keys.Method: "compare with the method, or the shortest line",
	}
	switch {
	case s.method != nil:
		m[keys.Up], m[keys.Down] = "the stage before", "the next stage"
		return m.Without(keys.Choose, keys.Hint, keys.Compare, keys.Drill, keys.AllMoves, keys.Mistake, keys.PreviousMistake)
	case !explain.HasMethod(s.review.Positions[0]):
		return m.Without(keys.Method)
	}
	return m
}

func (s *Review) Page(w screen.Window) screen.Page {
	return screen.Page{
		Title:  []string{s.name, "Review"},
		Corner: fmt.Sprintf("move %d of %d, par %s", s.at, s.review.Len(), attempt.BoundsOf(s.review.Known(0)).String()),
		Scope:  keys.Reviewing, Puzzle: s.board.Puzzle, Position: s.board.Position(), Wake: s.board.Wake(w),
		Message: s.note(w), Keys: s.footer(w), Meanings: s.meanings(),
	}
}

// footer offers the keys for mistakes only if there are some. On one, it offers what can be done with it.
func (s *Review) footer(w screen.Window) (bindings []key.Binding) {
	help, pair := w.Keys.Help, w.Keys.Pair
	step, jump, otherList := pair(keys.Left, keys.Right, "step"), pair(keys.Up, keys.Down, "moments"), help(keys.AllMoves, "all moves")
	if s.listsAll {
		jump, otherList = pair(keys.Up, keys.Down, "mistakes"), help(keys.AllMoves, "story")
	}
	switch {
	case s.method != nil:
		return []key.Binding{help(keys.Method, "shortest line"), pair(keys.Up, keys.Down, "stages"), step}
	case s.review.Tally().Mistakes == 0:
		bindings = []key.Binding{step, help(keys.Export, "export")}
	case !s.review.IsMistake(s.at) || s.remark != "":
		bindings = []key.Binding{jump, otherList, step}
	case s.review.WouldBeHint():
		bindings = []key.Binding{help(keys.Compare, "compare (hint)"), help(keys.Choose, "retry"), jump, help(keys.Drill, "drill"), otherList}
	default:
		bindings = []key.Binding{help(keys.Compare, "compare"), help(keys.Choose, "retry"), jump, help(keys.Drill, "drill"), otherList}
	}
	if explain.HasMethod(s.review.Positions[0]) {
		return append(bindings, help(keys.Method, "method"))
	}
	return bindings
}

// note is the message under the board.
func (s *Review) note(w screen.Window) screen.Note {
	switch {
	case s.remark != "":
		return screen.Note{Text: s.remark, Tone: style.Accent}
	case s.method != nil:
		return screen.Note{Text: "{method} compares the game with the shortest line.", Tone: style.Dim}
	case s.at == 0:
		return screen.Note{Text: "This is the start. {right} steps forward.", Tone: style.Dim}
	}
	move := fmt.Sprintf("Move %d, %s,", s.at, s.review.MoveInSentence(s.at))
	switch cost, proved := s.review.Cost(s.at); {
	case !proved:
		return screen.Note{Text: move + " is pending: it is not proved yet.", Tone: style.Dim}
	case cost > 0:
		return screen.Note{Text: s.mistakeText(w)}
	case s.review.Known(0).Trapped:
		return screen.Note{Text: move + " made no difference: the level has no solution.", Tone: style.Dim}
	}
	return screen.Note{Text: strings.TrimSpace(move + " was optimal. " + s.explanation), Tone: style.Good}
}

// mistakeText explains the mistake on the board. It names a better move only if the text then still covers none of the board.
func (s *Review) mistakeText(w screen.Window) string {
	text := s.review.Headline(s.at) + " " + s.explanation
	whole := text + " " + s.better
	if s.namesBetter && widget.FitsUnderBoard(w, whole) {
		return whole
	}
	return text
}

// A storyRow is a moment of the game's story, or a remark on several moves.
type storyRow struct {
	number int // of the move that it shows
	title  string
	remark string // "" for a moment
}

// storyRows returns the moments and then the remarks, or else the method's stages.
func (s *Review) storyRows() (rows []storyRow) {
	if s.method != nil {
		for _, stage := range s.method.Stages {
			rows = append(rows, storyRow{number: stage.End, title: stage.Title, remark: stage.Compare()})
		}
		return rows
	}
	story := s.review.Story()
	for _, m := range story.Moments {
		title := "Mistake"
		if kind, known := s.review.Kind(m.Number); known {
			title = kind.Title
		}
		rows = append(rows, storyRow{number: m.Number, title: title})
	}
	for _, r := range story.Remarks {
		rows = append(rows, storyRow{number: r.Number, title: r.Title, remark: r.Text})
	}
	return rows
}

// showsStory reports whether the list holds the story. A game without mistakes has only its moves to list.
func (s *Review) showsStory() bool {
	return s.method != nil || !s.listsAll && s.review.Tally().Mistakes > 0
}

func (s *Review) isOn(row storyRow) bool { return row.number == s.at && row.remark == s.remark }

func (s *Review) goToRow(row storyRow) {
	s.goTo(row.number)
	s.remark = row.remark
}

// seekRow goes to the next row of the story in a direction, wrapping round at the ends.
func (s *Review) seekRow(direction int) {
	rows := s.storyRows()
	next := slices.IndexFunc(rows, s.isOn)
	if next >= 0 {
		next += direction
	} else {
		next = slices.IndexFunc(rows, func(row storyRow) bool { return row.number > s.at || row.remark != "" && s.method == nil })
		next = max(next, 0) + min(direction, 0)
	}
	s.goToRow(rows[(next+len(rows))%len(rows)])
}

// clickRow goes to what a row of the list shows, if there is such a row.
func (s *Review) clickRow(row, height int) {
	if s.method != nil {
		row /= stageRows(height)
	}
	if !s.showsStory() {
		s.goTo(s.firstListed(height) + row)
	} else if rows := s.storyRows(); row < len(rows) {
		s.goToRow(rows[row])
	}
}

func (s *Review) list(w screen.Window, size image.Point) string {
	switch {
	case s.method != nil:
		return s.stageBars(w, size)
	case s.showsStory():
		return s.storyList(w, size.X)
	}
	return s.moveList(w, size.X, size.Y)
}

func (s *Review) storyList(w screen.Window, width int) string {
	const widthForCost, roomyWidth = 24, 30 // what the longest title needs with its cost, and with "Move" too
	format, digits := "%*d ", len(fmt.Sprint(s.review.Len()))
	if width >= roomyWidth {
		format = "Move %-*d  "
	}
	var lines []string
	for _, r := range s.storyRows() {
		row := widget.Row{Selected: s.isOn(r)}
		text := row.Label(w, r.title)
		if r.remark == "" {
			cost, _ := s.review.Cost(r.number)
			text = w.Write(style.Dim, fmt.Sprintf(format, digits, r.number)) + text
			if width >= widthForCost {
				text = style.Spread(text, w.Write(style.Bad, fmt.Sprintf("+%d", cost)), width-rowMargins)
			}
		}
		lines = append(lines, widget.Highlight(w, style.Clip(text, width-rowMargins), width, row.Selected))
	}
	return strings.Join(lines, "\n")
}

// rowMargins is the width that [widget.Highlight] takes for its pointer, and a space at the end.
const rowMargins = 3

// firstListed is the first move of a list that has the one on the board near its middle.
func (s *Review) firstListed(height int) int {
	return max(min(s.at-height/2, s.review.Len()-height+1), 1)
}

// moveList lists the moves around the one on the board.
func (s *Review) moveList(w screen.Window, width, height int) string {
	var lines []string
	first, digits := s.firstListed(height), max(len(fmt.Sprint(s.review.Len())), 2)
	for n := first; n <= s.review.Len() && n < first+height; n++ {
		row := widget.Row{Selected: n == s.at}
		text := w.Write(style.Dim, fmt.Sprintf("%*d ", digits, n)) + row.Label(w, fmt.Sprintf("%-5s ", s.review.Notation(n)))
		text += s.verdict(w, n, width-rowMargins-lipgloss.Width(text))
		lines = append(lines, widget.Highlight(w, text, width, row.Selected))
	}
	return strings.Join(lines, "\n")
}

// verdict gives a move's cost. For a mistake it adds the better move, where that is shown, and the kind, as far as they fit.
func (s *Review) verdict(w screen.Window, n, width int) string {
	cost, proved := s.review.Cost(n)
	switch {
	case !proved:
		return w.Write(style.Dim, "pending")
	case cost == 0:
		return w.Write(style.Good, "✓")
	}
	text := w.Write(style.Bad, fmt.Sprintf("+%d", cost))
	addIfItFits := func(more string) {
		if lipgloss.Width(text+more) <= width {
			text += more
		}
	}
	if s.namesBetter {
		addIfItFits(w.Write(style.Dim, " best ") + w.Write(style.Good, s.review.Better(n)))
	}
	if kind, known := s.review.Kind(n); known {
		addIfItFits(w.Write(style.Dim, " "+strings.ToLower(kind.Title)))
	}
	return text
}

// stageBars draws the player's moves above the method's, for each stage.
func (s *Review) stageBars(w screen.Window, size image.Point) string {
	const labelWidth, countWidth = 8, 4
	most, width := 1, min(size.X, 48)-labelWidth-countWidth
	for _, stage := range s.method.Stages {
		most = max(most, stage.Moves, stage.Method)
	}
	bar := func(label string, moves int, tone style.Tone) string {
		length := (moves*width + most - 1) / most
		return w.Write(style.Dim, fmt.Sprintf("%*s ", labelWidth-1, label)) + w.Write(tone, fmt.Sprint(strings.Repeat("━", length), " ", moves))
	}
	var blocks []string
	for i, row := range s.storyRows() {
		stage, tone, isOn := s.method.Stages[i], style.Good, s.isOn(row)
		if stage.Moves > stage.Method || !stage.Finished {
			tone = style.Accent
		}
		title := widget.Highlight(w, widget.Row{Selected: isOn}.Label(w, stage.Title), width+labelWidth+countWidth, isOn)
		blocks = append(blocks, style.Fit(title+"\n"+bar("you", stage.Moves, tone)+"\n"+bar("method", stage.Method, style.Dim), size.X, stageRows(size.Y)))
	}
	return strings.Join(blocks, "\n")
}

// stageRows returns the rows of each stage in a list of a height.
func stageRows(height int) int { return min(max(height/len(store.Stages{}), 3), 4) }
