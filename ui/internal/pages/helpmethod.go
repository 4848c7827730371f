package pages

import (
	"fmt"
	"slices"
	"strings"

	"budge/internal/explain"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
)

const aboutMethod = "These stages finish any position, in about twice the fewest moves, so Left may rise on the way. " +
	"Do them in order, and never move a finished piece."

// withMethod adds a puzzle's method, if it has one, to the end of the help's sections.
// The stage that the player is in, if any, is also put first, so that it needs no scrolling.
func withMethod(w screen.Window, sections []string, puzzle string, current, width int) []string {
	stages := explain.MethodStages(puzzle)
	if stages == nil {
		return sections
	}
	sections = append(sections, w.Strong(style.Accent, "The method")+"\n"+w.Paragraph(style.Normal, aboutMethod, width))
	for i, stage := range stages {
		title := fmt.Sprintf("Stage %d of %d: %s", i+1, len(stages), stage.Title)
		section := w.Strong(style.Accent, title) + "\n" + stageText(w, stage, width)
		sections = append(sections, section)
		if i+1 == current {
			sections = slices.Insert(sections, 0, section)
		}
	}
	return sections
}

// stageText gives a stage's rule, its map and its details.
func stageText(w screen.Window, stage explain.MethodStage, width int) string {
	parts := []string{w.Paragraph(style.Normal, stage.Rule, width)}
	if stage.Map != nil {
		parts = append(parts, style.Shift(w.Write(style.Normal, strings.Join(stage.Map, "\n")), 2, 0))
	}
	for _, detail := range stage.Details {
		parts = append(parts, w.Paragraph(style.Normal, detail, width))
	}
	return strings.Join(parts, "\n\n")
}
