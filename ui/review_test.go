package ui

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/solution"
	"budge/internal/testkit"
)

// reviewing opens the review of a game that is not being played.
func reviewing(t *testing.T, code, moves string) *driver {
	t.Helper()
	g := game.New(testkit.Parse(t, code))
	if _, _, err := solution.Play(g, moves); err != nil {
		t.Fatal(err)
	}
	return drive(t, Review("Theirs", g))
}

// Truck b stops short, and moves 4 to 7 are a detour.
const wanderingGame = "f-3 a+3 b+1 a-1 c-1 a+1 c+1"

func TestTheReviewOpensWithTheStoryAndKeepsTheFullListAKeyAway(t *testing.T) {
	d := reviewing(t, testkit.Lot8, wanderingGame).see("Not won: after 7 moves", "Move 3  Not far enough", "Detour, 4 to 7", "!a-1")
	d.hit("home down").see("Move 3, b+1, cost 1 move: not far enough", "c compare", "d drill")
	d.hit("down").see("Moves 4 to 7 were a detour", "!c compare").hit("down").see("Move 3, b+1").hit("up").see("were a detour")
	d.hit("tab").see("a-1", "!Detour,", "tab story").hit("home down down").see("Move 4, a-1")
}

func TestTheReviewLeadsToTheDrillsOfAKind(t *testing.T) {
	d := reviewing(t, testkit.Lot8, wanderingGame).hit("home down d").see("Not far enough", "!Review")
	d.hit("esc esc").see("Move 3, b+1")
}

func TestAComparisonPlaysBothLinesSideBySide(t *testing.T) {
	d := reviewing(t, testkit.Lot8, wanderingGame).hit("home down c").see("The mistake: b+1", "Better: b+3", "!is blocked")
	d.hit("end").see("The red car is blocked by truck B", "The red car drives out")
	d.hit("enter").see("!is blocked")
	d.hit("esc").see("Move 3, b+1")
}

func TestInANarrowWindowOneLinePlaysAfterTheOther(t *testing.T) {
	d := reviewing(t, testkit.Garden3, "k").event(tea.WindowSizeMsg{Width: 60, Height: 20})
	d.hit("c").see("The mistake: K", "!Better: J")
	d.hit("end").see("The mistake: K", "Better: J", "Better was to")
}

func TestComparingMarksAGameThatCanStillBeWonAsHelped(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("K v down").see("cost 2 moves", "!Better").hit("tab").see("!best").hit("esc").see("!Helped")
	d.hit("v c").see("Better: J").hit("esc esc").see("Helped")
}

func TestHelpSaysWhatTheKeysDoInTheReviewAndWhereItLeads(t *testing.T) {
	d := reviewing(t, testkit.Lot8, wanderingGame).event(tea.WindowSizeMsg{Width: 100, Height: 60})
	d.hit("?").see("the next moment", "a move back", "drill this kind")
	d.hit("esc down enter ?").see("take the move back", "!drill this kind")
	d.hit("esc esc c ?").see("a move forward", "!the next moment")
	d.hit("esc esc d ?").see("the page before", "!filter")
}

func TestAGardensLinesNamePetalsAsTheyAreDrawn(t *testing.T) {
	reviewing(t, "garden:efcdoaphijklmnrqgsb", "g").hit("c end").see("G G P", "The line P B S", "!g g")
}
