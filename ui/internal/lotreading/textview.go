package lotreading

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"budge/ui/internal/screen"
	"budge/ui/internal/style"
)

// gutter returns the width of a line's mark and number, and the rule after them.
func (s *Screen) gutter() int { return len(strconv.Itoa(len(s.text))) + 2 }

// textWidth returns the width at which the level's lines would not have to be wrapped.
func (s *Screen) textWidth() int {
	longest := 0
	for _, line := range s.text[min(s.firstLine, len(s.text)):min(s.firstLine+mostLines, len(s.text))] {
		longest = max(longest, len(line))
	}
	return s.gutter() + longest
}

// hardWrap cuts a line into pieces of a number of characters. An empty line is one piece.
func hardWrap(line string, width int) (pieces []string) {
	start, count := 0, 0
	for at := range line {
		if count == max(width, 1) {
			pieces = append(pieces, line[start:at])
			start, count = at, 0
		}
		count++
	}
	return append(pieces, line[start:])
}

// rowOfLine returns the first row that a line takes in the wrapped text.
func (s *Screen) rowOfLine(w screen.Window, index int) (row int) {
	width := s.layout(w).text.Dx() - s.gutter()
	for _, line := range s.text[:min(index, len(s.text))] {
		row += rowsOf(line, width)
	}
	return row
}

func rowsOf(line string, width int) int {
	return max((utf8.RuneCountInString(line)+width-1)/width, 1)
}

// textRows returns how many rows of text are in view, under the pane's heading.
func (s *Screen) textRows(w screen.Window) int { return s.layout(w).text.Dy() - 1 }

func (s *Screen) scrollBy(w screen.Window, rows int) {
	s.scroll = max(min(s.scroll+rows, s.rowOfLine(w, len(s.text))-s.textRows(w)), 0)
}

// reveal scrolls a line to the middle of the pane, unless it is in view.
func (s *Screen) reveal(w screen.Window, index int) {
	if row := s.rowOfLine(w, index); row < s.scroll || row >= s.scroll+s.textRows(w) {
		s.scroll = row - s.textRows(w)/2
	}
}

// textPane returns the file's text. Skipped lines are dim, the line at fault is marked, and the selected row's fields stand out.
func (s *Screen) textPane(w screen.Window, area image.Rectangle) style.Pane {
	width := area.Dx() - s.gutter()
	rows := []string{" " + w.Strong(style.Normal, "The file")}
	row := 0
	for index := 0; index < len(s.text) && len(rows) < area.Dy(); index++ {
		if count := rowsOf(s.text[index], width); row+count <= s.scroll {
			row += count
			continue
		}
		start := 0
		for _, piece := range hardWrap(s.text[index], width) {
			if row >= s.scroll && len(rows) < area.Dy() {
				rows = append(rows, s.margin(w, index, start == 0)+s.styled(w, index, start, start+len(piece)))
			}
			row++
			start += len(piece)
		}
	}
	return style.Pane{Area: area, Block: strings.Join(rows, "\n")}
}

// margin returns the gutter of a row. Only a line's first row has its number.
func (s *Screen) margin(w screen.Window, index int, isFirstRow bool) string {
	number := fmt.Sprintf("%*d│", s.gutter()-2, index+1)
	switch {
	case !isFirstRow:
		return w.Write(style.Dim, strings.Repeat(" ", s.gutter()-1)+"│")
	case index+1 == s.preview.line:
		return w.Strong(s.markTone(), "►"+number)
	}
	return w.Write(style.Dim, " "+number)
}

func (s *Screen) markTone() style.Tone {
	if s.preview.board == nil {
		return style.Bad
	}
	return style.Accent
}

// styled returns the bytes of a line from start to end, in their colours.
func (s *Screen) styled(w screen.Window, index, start, end int) string {
	plain := w.In(style.Normal)
	switch {
	case index+1 == s.preview.line:
		plain = w.In(s.markTone())
	case index < s.chosen.Skip:
		plain = w.In(style.Dim).Strikethrough(true)
	}
	var out strings.Builder
	line := s.text[index]
	for _, f := range s.rows[s.list.Cursor].fields {
		from, to := max(f.start, start), min(f.start+len(f.word), end)
		if f.line == index && from < to {
			out.WriteString(plain.Render(line[start:from]))
			out.WriteString(w.Tag(w.Accent).Render(line[from:to]))
			start = to
		}
	}
	return out.String() + plain.Render(line[start:end])
}
