// Package style turns a theme into Lip Gloss styles for one terminal, and lays
// blocks of text out.
package style

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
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

// Color returns a tone's colour.
func (s *Sheet) Color(t Tone) canvas.Color {
	return [...]canvas.Color{Normal: s.Text, Dim: s.Dim, Accent: s.Accent, Good: s.Good, Bad: s.Bad}[t]
}

// Colored returns the style of text in a colour.
func (s *Sheet) Colored(color canvas.Color) lipgloss.Style {
	return s.Plain.Foreground(color.At(s.Depth))
}

// In returns the style of text in a tone.
func (s *Sheet) In(t Tone) lipgloss.Style { return s.Colored(s.Color(t)) }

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
	return c.Render(s.Depth, false)
}

// Naming returns a sheet that writes the names marked by [piecename.Mark] as the board draws them.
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
