package play

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"budge/internal/attempt"
	"budge/internal/support/display"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// reviewMeanings is what the review does with keys that other screens share.
var reviewMeanings = keys.Meanings{
	keys.Up: "the moment before", keys.Down: "the next moment", keys.Left: "a move back", keys.Right: "a move forward",
	keys.Choose: "retry a mistake", keys.Hint: "retry it with a hint",
}

// retryMeanings is the same for a retry, in which the keys for mistakes would be taken for letters of pieces.
var retryMeanings = keys.Meanings{keys.Compare: "", keys.Drill: "", keys.Back: "back to the review"}

// Page implements [screen.Screen].
func (s *Review) Page(w screen.Window) screen.Page {
	p := screen.Page{
		Title:  []string{s.name, "Review"},
		Corner: fmt.Sprintf("move %d of %d, par %s", s.at, s.review.Len(), attempt.FormatBounds(s.review.Known(0))),
		Scope:  keys.Reviewing, Puzzle: s.board.Puzzle, Position: s.board.Position(), Wake: s.board.Wake(w),
	}
	if s.retry == nil {
		p.Message = s.note(w)
		p.Keys = s.footer(w)
		p.Meanings = reviewMeanings
		return p
	}
	p.Message = s.retryNote(w)
	p.Keys = s.retryKeys(w)
	p.Meanings = retryMeanings
	p.OwnsBack = true
	p.Uses = s.board.Uses
	return p
}

// keyPair is the footer's entry for two keys that do the same in opposite directions.
func keyPair(w screen.Window, a, b keys.Action, does string) key.Binding {
	return keys.Fixed(w.Keys.Label(a)+"/"+w.Keys.Label(b), does)
}

// footer offers the keys for mistakes only if there are some. On one, it offers what can be done with it.
func (s *Review) footer(w screen.Window) []key.Binding {
	help := w.Keys.Help
	step, back := keyPair(w, keys.Left, keys.Right, "step"), help(keys.Back, "back")
	if s.review.Tally().Mistakes == 0 {
		return []key.Binding{step, help(keys.Export, "export"), back}
	}
	jump, otherList := keyPair(w, keys.Up, keys.Down, "moments"), help(keys.AllMoves, "all moves")
	if s.listsAll {
		jump, otherList = keyPair(w, keys.Up, keys.Down, "mistakes"), help(keys.AllMoves, "story")
	}
	if !s.onMistake() || s.noteIsSummary(w) {
		return []key.Binding{jump, otherList, step, back}
	}
	compare := help(keys.Compare, "compare")
	if s.review.WouldBeHint() {
		compare = help(keys.Compare, "compare (hint)")
	}
	bindings := []key.Binding{compare, help(keys.Choose, "retry"), jump}
	if _, known := s.review.Kind(s.at); known {
		bindings = append(bindings, help(keys.Drill, "drill"))
	}
	return append(bindings, otherList)
}

// onMistake reports whether the screen is about one mistake, and not about a remark or the whole game.
func (s *Review) onMistake() bool { return s.review.IsMistake(s.at) && s.remark == "" }

// noteIsSummary reports whether the summary is shown under the board, as it is at first if the panel has no room for it.
func (s *Review) noteIsSummary(w screen.Window) bool { return s.opening && !s.layout(w).hasSummary }

// note is the message under the board.
func (s *Review) note(w screen.Window) screen.Note {
	hasMistakes := s.review.Tally().Mistakes > 0
	switch {
	case s.noteIsSummary(w):
		return screen.Note{Text: s.review.Story().Summary}
	case s.remark != "":
		return screen.Note{Text: s.remark, Tone: style.Accent}
	case s.opening && hasMistakes && !s.onMistake():
		return screen.Note{Text: "{down} goes to the first moment that mattered.", Tone: style.Dim}
	case s.at == 0:
		return screen.Note{Text: "This is the start. {right} steps forward.", Tone: style.Dim}
	}
	move := fmt.Sprintf("Move %d, %s,", s.at, s.review.MoveInSentence(s.at))
	switch cost, proved := s.review.Cost(s.at); {
	case !proved:
		return screen.Note{Text: move + " is pending: it is not proved yet.", Tone: style.Dim}
	case cost > 0 && !s.review.IsMistake(s.at):
		return screen.Note{Text: fmt.Sprintf("%s makes the way %s longer, as the method's moves often do.", move, display.Count(cost, "move"))}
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
