package play

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/store"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
)

// switchMethod makes hints follow the method, or the shortest line again, and remembers the choice.
func (s *Screen) switchMethod(w screen.Window) screen.Reply {
	if err := s.attempt.WhyNoChoiceOfMethod(); err != nil {
		return screen.Fail(err)
	}
	prefers := !w.Settings.Method
	s.stopGuiding()
	s.attempt.PreferMethod(prefers)
	said := "Hints follow the shortest line."
	if prefers {
		said = "Hints follow the method: " + explain.MethodOutline(s.attempt.Position()) + ". Press {hint} for the first step, or {method} to go back."
	}
	return screen.Reply{screen.Adjust{Change: func(settings *store.Settings) { settings.Method = prefers }, Keep: true, Said: said}}
}

// methodOffer returns the offer of the method, for a moment when nothing else is said. That
// the goal is far is said only at the start, and after that the footer has the key.
func (s *Screen) methodOffer() string {
	offer := s.attempt.MethodOffer()
	if offer == attempt.GoalIsFar && s.attempt.Count() > 0 {
		return ""
	}
	return offer.Words("Press {method}")
}

// methodKeys returns the footer's key for the method, where it is on offer or in use.
func (s *Screen) methodKeys(w screen.Window) []key.Binding {
	switch {
	case s.attempt.MethodOffer() != attempt.NoOffer:
		return []key.Binding{w.Keys.Help(keys.Method, "method")}
	case s.attempt.FollowsMethod() && s.attempt.WhyNoChoiceOfMethod() == nil:
		return []key.Binding{w.Keys.Help(keys.Method, "method off")}
	}
	return nil
}

// methodAdvice returns the method's advice that is on the screen, if there is any.
func (s *Screen) methodAdvice() (attempt.Advice, bool) {
	if hint := s.attempt.Hint(); hint.ByMethod {
		return hint.Advice, true
	}
	if ahead := s.guide.ahead; ahead != nil && ahead.ByMethod {
		return *ahead, true
	}
	return attempt.Advice{}, false
}

// methodBlock says which stage the method is in, with the stage's rule and its map. A rule that
// does not fit is left to the help, and the block says so.
func (s *Screen) methodBlock(w screen.Window, advice attempt.Advice, width, height int) string {
	stage := explain.MethodStages(s.attempt.Position().Puzzle())[advice.Stage.Number-1]
	heading := w.Write(style.Dim, fmt.Sprintf("Stage %d of %d", advice.Stage.Number, advice.Stage.Of)) + "\n" + w.Strong(style.Normal, stage.Title)
	block := heading + "\n" + w.Paragraph(style.Normal, stage.Rule, width)
	if lipgloss.Height(block) > height {
		block = heading + "\n" + w.Paragraph(style.Accent, w.Keys.Expand("{help} shows its rule"), width)
	}
	withMap := block + "\n\n" + w.Write(style.Dim, strings.Join(stage.Map, "\n"))
	mapFits := lipgloss.Height(withMap) <= height && lipgloss.Width(withMap) <= width
	if stage.Map != nil && mapFits {
		return withMap
	}
	return block
}
