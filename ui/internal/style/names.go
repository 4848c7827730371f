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

// labelStyle is a piece's colour, made readable. Where the background is the terminal's
// own, it may be dark or light, so the label brings its own.
func (s *Sheet) labelStyle(color canvas.Color) lipgloss.Style {
	if s.Back == 0 {
		return s.styleOf(canvas.On(color).Strong())
	}
	return s.Colored(color.Legible(s.Panel)).Bold(true)
}
