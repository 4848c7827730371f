package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A storyRow is a moment of the game's story, or a remark on several moves.
type storyRow struct {
	number int // of the move that it shows
	title  string
	remark string // "" for a moment
}

// storyRows returns the moments, and then the remarks.
func (s *Review) storyRows() (rows []storyRow) {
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
func (s *Review) showsStory() bool { return !s.listsAll && s.review.Tally().Mistakes > 0 }

func (s *Review) isOn(row storyRow) bool { return row.number == s.at && row.remark == s.remark }

func (s *Review) goToRow(row storyRow) {
	s.goTo(row.number)
	s.remark = row.remark
}

// seekRow goes to the next row of the story in a direction, wrapping round at the ends.
func (s *Review) seekRow(direction int) {
	rows := s.storyRows()
	next := slices.IndexFunc(rows, s.isOn)
	switch {
	case s.opening:
		next = min(direction, 0)
	case next >= 0:
		next += direction
	default:
		next = slices.IndexFunc(rows, func(row storyRow) bool { return row.number > s.at || row.remark != "" })
		next = max(next, 0) + min(direction, 0)
	}
	s.goToRow(rows[(next+len(rows))%len(rows)])
}

// clickRow goes to what a row of the list shows, if there is such a row.
func (s *Review) clickRow(row, height int) {
	if !s.showsStory() {
		s.goTo(s.firstListed(height) + row)
	} else if rows := s.storyRows(); row < len(rows) {
		s.goToRow(rows[row])
	}
}

func (s *Review) list(w screen.Window, width, height int) string {
	if s.showsStory() {
		return s.storyList(w, width)
	}
	return s.moveList(w, width, height)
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
	case !s.review.IsMistake(n): // the player is following the method
		return w.Write(style.Dim, fmt.Sprintf("+%d", cost))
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
