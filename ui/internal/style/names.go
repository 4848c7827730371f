package style

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"budge/internal/support/piecename"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// Naming returns a sheet that writes the names marked by [piecename.Mark] as the board draws them.
func (s *Sheet) Naming(labels theme.Labels) *Sheet {
	naming := *s
	naming.labels = labels
	return &naming
}

// Spell replaces the marked names in a text that is to be written in a tone. [Sheet.Write],
// [Sheet.Strong] and [Sheet.Paragraph] call it. Call it yourself before you measure, cut or wrap a text.
func (s *Sheet) Spell(t Tone, text string) string { return s.spell(s.In(t), text) }

func (s *Sheet) spell(around lipgloss.Style, text string) string {
	return piecename.Replace(text, func(name string) string {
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
