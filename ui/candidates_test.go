package ui

import "testing"

const lyingDown = ".a./xa./x..\n\n"

func TestAnAmbiguousPasteShowsItsCandidates(t *testing.T) {
	d := drive(t, Home()).pasteText("size: 3x3\n.a.\nxa.\nx..\n")
	d.see("Which board is it?", "X goes up", "X goes down", "--exit up").hit("down").see("--exit down")
	d.hit("enter").see("!Which board is it?", "Level 1", "exit at the bottom")
}

func TestAnAmbiguousLevelOpensFromAList(t *testing.T) {
	d := drive(t, Home()).pasteText("name: First\n" + lyingDown + "name: Second\n" + lyingDown)
	d.see("2 likely boards").hit("down enter").see("Second", "Which board is it?").hit("esc").see("2 likely boards")
}

func TestAnInferredReadingIsMentioned(t *testing.T) {
	drive(t, Home()).pasteText("X02H\nO20V\n").see("How the file was read", "O to R are trucks")
}
