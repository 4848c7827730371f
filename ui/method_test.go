package ui

import (
	"strings"
	"testing"
)

func TestTheMethodIsOfferedRememberedAndSwitchedOff(t *testing.T) {
	d := playing(t, "garden-32").see("The goal is far", "m method")
	d.hit("m").see("Hints follow the method: the corners, the edges and the middle", "!Helped")
	d.hit("h").see("Carry M to the bottom right corner", "for M", "Stage 1 of 3", "Left 30")
	d.hit("E").see("Carry M", "for M", "Left 31", "!over par", "!optimal")
	d.hit("F B M").see("!Carry Q", "!for Q") // the next petal is the player's own to find
	d = d.again(Play(source(t, "knights-32"))).see("m method off").hit("h").see("Carry a black knight to the corner e5", "fill")
	d.hit("m").see("Hints follow the shortest line", "!fill").again(Play(source(t, "knights-32"))).see("The goal is far")
}

func TestTheMethodIsOfferedToAPlayerWhoGoesRoundInCircles(t *testing.T) {
	playing(t, "garden:adfegcbhijklmnopqrs").see("!method").hit("D D D D D").see("Stuck? Press m")
	playing(t, "lot-70").see("!method").hit("m").see("nly the knights and the garden have a method")
}

func TestALessonOnTheMethodIsWonByTheMethod(t *testing.T) {
	d := playing(t, "garden-lesson-method-1").see("The method ends in the middle", "for B")
	d.hit("D D D H").see("That piece was finished", "!That cost").hit("0")
	d.typeMoves(strings.Fields("d b d c g e f c d g e f d f e f")...).see("The coach takes 16 by the method", "★ ★ ★", "!over par")
	d.hit("v").see("The method aims to finish", "!retry", "!every move was optimal")
}
