package ui

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// winAtPar plays the optimal line without asking for help.
func (d *driver) winAtPar() *driver { return d.typeMoves(d.lineFrom(d.copied())...).see("Solved") }

func TestANewcomerFollowsThePath(t *testing.T) {
	d := drive(t, Home).see("Work backwards").hit("enter").see("Lesson, step 1 of", "slide only along their length", "Take car D")
	d.winAtPar().see("★★★", `Next is "Mirror check"`, "!jump").hit("tab enter").see("Step 2 of").winAtPar().see("!jump")
	d = d.again(Home).see("Step 3 of").hit("enter").winAtPar().see(`Tab jumps ahead to the lesson "Cross first"`)
	d.hit("tab").see("lot-lesson-3").hit("C left").again(Home).see("Continue").hit("enter").see("Lesson, step")
}

func TestAnyStepOfThePathCanBeOpened(t *testing.T) {
	d := drive(t, Home).click("The lot", 0, 0).see("step 1 of").hit("enter").see("The path", "Work backwards")
	d.hit("down down down down enter").see("step 5 of", "Make room")
	d.hit("esc down enter").see("Step 6 of", `This level uses the lesson "Make room".`)
}

func TestTheFirstLessonsSayTheRulesInEveryWindow(t *testing.T) {
	for id, rule := range map[string]string{
		"lot-lesson-1": "Vehicles slide only along their length", "knights-lesson-1": "as in chess", "garden-lesson-1": "swaps the bee with a petal",
	} {
		d := playing(t, id).see(rule, "arrows")
		d.event(tea.WindowSizeMsg{Width: 60, Height: 20}).see(rule)
	}
}

func TestAPuzzlesMenuLeavesTheLessonsToThePath(t *testing.T) {
	drive(t, Home).click("The knights", 0, 0).see("The path", "Squires", "Full shuffle", "!Lessons", "!Exercises", "!Method")
}
