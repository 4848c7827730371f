// Package style turns a theme into Lip Gloss styles for one terminal, and lays
// blocks of text out.
package style

import (
	"image"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"budge/internal/prose"
	"budge/ui/canvas"
)

// A Sheet is a theme's styles, as one terminal can show them.
type Sheet struct {
	*Look
	Depth canvas.Depth
	// Plain is the style that all the others start from.
	Plain lipgloss.Style

	labels Labels // of the board that is on the screen
}

// New returns a theme's styles. A terminal of under 256 colours gets the basic theme in its place.
func New(t Theme, depth canvas.Depth, ascii bool) *Sheet {
	look := &Look{Theme: t, Outline: ascii}
	if depth < canvas.Colors256 {
		look = &Look{Theme: Basic, Outline: true}
	}
	// Colours are brought to the terminal's depth before Lip Gloss sees them. Its
	// own colourless profile would drop bold and reverse video too.
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.TrueColor)
	return &Sheet{Look: look, Depth: depth, Plain: renderer.NewStyle()}
}

// A Tone is the role of a text, such as an error, for which the theme has a colour.
type Tone int

// The tones.
const (
	Normal Tone = iota
	Dim
	Accent
	Good
	Bad
)

// Colored returns the style of text in a colour.
func (s *Sheet) Colored(color canvas.Color) lipgloss.Style {
	return s.Plain.Foreground(color.At(s.Depth))
}

// In returns the style of text in a tone.
func (s *Sheet) In(t Tone) lipgloss.Style {
	return s.Colored([...]canvas.Color{Normal: s.Text, Dim: s.Dim, Accent: s.Accent, Good: s.Good, Bad: s.Bad}[t])
}

// Write returns a text in a tone.
func (s *Sheet) Write(t Tone, text string) string { return s.In(t).Render(s.Spell(t, text)) }

// Strong returns a text in a tone, in bold.
func (s *Sheet) Strong(t Tone, text string) string {
	bold := s.In(t).Bold(true)
	return bold.Render(s.spell(bold, text))
}

// Paragraph returns a text in a tone, wrapped to a width.
func (s *Sheet) Paragraph(t Tone, text string, width int) string {
	return s.In(t).Render(Wrap(s.Spell(t, text), width))
}

// Tag returns a style that stands out, with colours or without.
func (s *Sheet) Tag(color canvas.Color) lipgloss.Style { return s.styleOf(s.Badge(color)) }

func (s *Sheet) styleOf(c canvas.Style) lipgloss.Style {
	return s.Colored(c.Fore).Background(c.Back.At(s.Depth)).Bold(c.ShowsBold(s.Depth)).Reverse(c.Reverse)
}

const reset = "\x1b[0m"

// On puts a block of styled text on a background. Lip Gloss alone would lose
// the background after each styled span in it.
func (s *Sheet) On(back canvas.Color, block string) string {
	if back == 0 {
		return block
	}
	base := canvas.Style{Fore: s.Text, Back: back}.Sequence(s.Depth)
	block = strings.ReplaceAll(block, reset, reset+base)
	return base + strings.ReplaceAll(block, "\n", reset+"\n"+base) + reset
}

// Card returns lines on a panel of a width, which is two rows taller than they are.
func (s *Sheet) Card(width int, align lipgloss.Position, lines ...string) string {
	if s.Outline || s.Panel == 0 {
		card := s.Plain.Border(lipgloss.RoundedBorder()).BorderForeground(s.Line.At(s.Depth))
		return card.Width(width-2).Padding(0, 1).Align(align).Render(Clip(strings.Join(lines, "\n"), width-4))
	}
	margin := min(1+width/18, 2)
	inside := s.Plain.Width(width).Padding(0, margin).Align(align).Render(Clip(strings.Join(lines, "\n"), width-2*margin))
	edge := func(half string) string { return s.Colored(s.Panel).Render(strings.Repeat(half, width)) }
	return edge("▄") + "\n" + s.On(s.Panel, inside) + "\n" + edge("▀")
}

// Draw returns what is drawn on a canvas, as a block of a size. It is for boards and charts.
func (s *Sheet) Draw(width, height int, draw func(c canvas.Canvas)) string {
	c := canvas.New(max(width, 0), max(height, 0), canvas.Style{Fore: s.Text, Back: s.Back})
	draw(c)
	return c.Render(s.Depth)
}

// Naming returns a sheet that writes the names marked by [prose.Mark] as the board draws them.
func (s *Sheet) Naming(labels Labels) *Sheet {
	naming := *s
	naming.labels = labels
	return &naming
}

// Spell replaces the marked names in a text that is to be written in a tone. [Sheet.Write],
// [Sheet.Strong] and [Sheet.Paragraph] call it. Call it yourself before you measure, cut or wrap a text.
func (s *Sheet) Spell(t Tone, text string) string { return s.spell(s.In(t), text) }

func (s *Sheet) spell(around lipgloss.Style, text string) string {
	return prose.ReplaceNames(text, func(name string) string {
		label, drawn := s.labels[name]
		if !drawn {
			return name
		}
		// The label's style ends in a reset, so the style around it must be started again.
		resume, _, _ := strings.Cut(around.Render(" "), " ")
		return s.labelStyle(label.Color).Render(label.Text) + resume
	})
}

// labelStyle writes in a piece's colour on a dark background. On a light one that colour would
// have to be darkened past recognition, so it goes behind the label, as on the board.
func (s *Sheet) labelStyle(color canvas.Color) lipgloss.Style {
	mayBeLight := s.Back == 0 || s.Back.Contrasting() == canvas.RGB(0x000000)
	if mayBeLight {
		return s.styleOf(canvas.On(color).Strong())
	}
	return s.Colored(color.Legible(s.Panel)).Bold(true)
}

// EachLine returns a block with each of its lines changed.
func EachLine(block string, change func(line string) string) string {
	return strings.Join(prose.Each(strings.Split(block, "\n"), change), "\n")
}

// Clip ends each line of a block that is too long in an ellipsis.
func Clip(block string, width int) string {
	return EachLine(block, func(line string) string { return ansi.Truncate(line, max(width, 0), "…") })
}

// Fit pads or cuts a block to exactly a size, from its top left.
func Fit(block string, width, height int) string {
	lines := make([]string, max(height, 0))
	copy(lines, strings.Split(block, "\n"))
	for i, line := range lines {
		spare := width - ansi.StringWidth(line)
		if spare < 0 {
			line = ansi.Truncate(line, max(width, 0), "…")
			spare = max(width-ansi.StringWidth(line), 0)
		}
		lines[i] = line + strings.Repeat(" ", spare)
	}
	return strings.Join(lines, "\n")
}

// Centre puts each line of a block in the middle of a width.
func Centre(block string, width int) string {
	return EachLine(Clip(block, width), func(line string) string { return lipgloss.PlaceHorizontal(width, lipgloss.Center, line) })
}

// Middle puts a block in the middle of a size.
func Middle(block string, width, height int) string {
	blockWidth, blockHeight := lipgloss.Size(block)
	return Fit(Shift(block, (width-blockWidth)/2, (height-blockHeight)/2), width, height)
}

// Shift moves a block right and down.
func Shift(block string, x, y int) string {
	indent := strings.Repeat(" ", max(x, 0))
	return strings.Repeat("\n", max(y, 0)) + indent + strings.ReplaceAll(block, "\n", "\n"+indent)
}

// Spread returns a row with one text at each end. The first gives way if they do not both fit.
func Spread(left, right string, width int) string {
	right = Clip(right, width)
	if right != "" {
		left = Clip(left, width-lipgloss.Width(right)-1)
	}
	return Fit(left, width-lipgloss.Width(right), 1) + right
}

// A Pane is a block, and the rectangle that it goes in.
type Pane struct {
	Area  image.Rectangle
	Block string
}

// Columns lays panes out in a size. They are given from left to right, and share no column.
// A block that is too large for its pane is cut.
func Columns(width, height int, panes ...Pane) string {
	var blocks []string
	x := 0
	for _, pane := range panes {
		blocks = append(blocks, Shift(Fit(pane.Block, pane.Area.Dx(), pane.Area.Dy()), pane.Area.Min.X-x, pane.Area.Min.Y))
		x = pane.Area.Max.X
	}
	return Fit(lipgloss.JoinHorizontal(lipgloss.Top, blocks...), width, height)
}

// Rect returns the rectangle with a corner and a size.
func Rect(x, y, width, height int) image.Rectangle {
	return image.Rect(x, y, x+max(width, 0), y+max(height, 0))
}

// Wrap breaks a text into lines of at most a width.
func Wrap(text string, width int) string { return ansi.Wrap(text, max(width, 2), "") }

// PinWidths keeps what terminals disagree about from spoiling a frame. That is the width of a character of several
// code points: a warning sign with an emoji selector takes one cell in xterm and two in kitty. An emoji is reduced to
// its first code point. A script's marks and a flag's letters must stay, so their row is erased first, lest it come
// out short.
func PinWidths(frame string) string {
	return EachLine(frame, func(row string) string {
		if !strings.ContainsFunc(row, extendsCluster) {
			return row
		}
		var pinned strings.Builder
		for row != "" {
			cluster, _ := ansi.FirstGraphemeCluster(row, ansi.GraphemeWidth)
			row = row[len(cluster):]
			if first, size := utf8.DecodeRuneInString(cluster); size < len(cluster) && isEmoji(first, cluster) {
				cluster = Fit(string(first), ansi.StringWidth(cluster), 1)
			}
			pinned.WriteString(cluster)
		}
		return ansi.EraseLineRight + pinned.String()
	})
}

// isEmoji reports whether a cluster, which begins with first, is an emoji other than a flag.
func isEmoji(first rune, cluster string) bool {
	return unicode.Is(unicode.So, first) && !unicode.Is(unicode.Regional_Indicator, first) || strings.ContainsRune(cluster, '\ufe0f')
}

// extendsCluster reports whether a code point joins the one before it, as marks, joiners, skin tones and a flag's letters do.
func extendsCluster(r rune) bool {
	const firstMark, firstFlagLetter = 0x300, 0x1f1e6
	return r >= firstMark && (r < '←' || r > '◺') && (r >= firstFlagLetter || unicode.In(r, unicode.M, unicode.Cf))
}
