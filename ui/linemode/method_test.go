package linemode_test

import (
	"strings"
	"testing"
)

func TestTheMethod(t *testing.T) {
	const far = "garden:ahcpfbldijkgmnoeqrs"
	for script, want := range map[string]string{
		"method":                       "Hints follow the method: the corners, the edges and the middle.",
		"method;hint":                  "Hint: Carry h to the top edge.",
		"method;hint;l":                "Hints follow the method. Helped.\nCarry h to the top edge.",
		"method;why":                   "The rule: Two middle cells touch each edge.",
		"method;line":                  "The method's line, 30 moves: ",
		"method;method;line":           "The optimal line, 22 moves: ",
		"method;l;l;review":            "The method takes 30 in all.",
		"method;l;l;method;review all": "1 mistake cost 2 moves",
		"method;l;l;review shortest":   "was the only mistake",
		"l;l;l;l":                      "Moves 4.",
		"l;l;l;l;l":                    "Stuck? Say method",
	} {
		said := answers(t, t.TempDir(), script, far)
		if last := said[len(said)-2]; !strings.Contains(last, want) || !strings.Contains(said[0], "The goal is far. Say method") {
			t.Errorf("%s: want %q in %q", script, want, said)
		}
	}
}
