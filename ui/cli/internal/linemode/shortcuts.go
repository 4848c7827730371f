package linemode

import (
	"fmt"
	"strings"
)

// shortcuts are the full screen's keys that line mode takes too.
var shortcuts = map[string]string{"h": "hint", "q": "quit", "?": "help"}

// isMove reports whether a word is a move of the puzzle, as h is in the garden. It need not be
// legal: a player who misjudges where petal q is does not mean to quit.
func (s *session) isMove(word string) bool {
	_, err := s.Attempt.Position().ParseMove(word)
	return err == nil && !s.Attempt.Solved()
}

// expand returns the command that a line is short for, or else the line.
func (s *session) expand(line string) string {
	if command, ok := shortcuts[strings.ToLower(line)]; ok && !s.isMove(line) {
		return command
	}
	return line
}

// shortcutReminder is added to the error of an illegal move that would be a shortcut in another puzzle.
func shortcutReminder(line string) string {
	if command, ok := shortcuts[strings.ToLower(line)]; ok {
		return fmt.Sprintf(". Here %s is a move, so say %s in full", line, command)
	}
	return ""
}

func (s *session) listShortcuts() {
	if s.isMove("h") || s.isMove("q") {
		s.Say("Here h and q are moves, so say hint and quit in full.")
		return
	}
	s.Say("h is short for hint, and q for quit.")
}
