package ui

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/explain"
	"budge/internal/prose"
)

func TestTheMethodIsOfferedAndLastsForOneGame(t *testing.T) {
	d := playing(t, "garden-32").see("The goal is far", "m method")
	d.hit("m").see("Hints follow the method: the corners, the edges and the middle", "!Helped")
	d.hit("h h").see("Carry M to the bottom right corner", "for M", "Stage 1 of 3", "Left 30", "!5", "!6") // no digits of keys
	d.hit("E").see("Carry M", "for M", "Left 31", "!over par", "!optimal")
	d.hit("F B M").see("!Carry Q", "!for Q") // the next petal is the player's own to find
	d = d.again(source(t, "garden-32").Open).see("m method off")
	d = d.again(source(t, "knights-32").Open).see("The goal is far").hit("m h").see("Carry a black knight to the corner e5", "fill")
	d.hit("m").see("Hints follow the shortest line", "!fill")
}

func TestTheMethodIsOfferedToAPlayerWhoGoesRoundInCircles(t *testing.T) {
	playing(t, "garden:adfegcbhijklmnopqrs").see("!method").hit("D D D D D").see("Stuck? Press m")
	playing(t, "lot-70").see("!method").hit("m").see("nly the knights and the garden have a method")
}

func TestALessonOnTheMethodIsWonByTheMethod(t *testing.T) {
	d := playing(t, "garden-lesson-method-1").see("last stage first", "for B")
	d.hit("D D D H").see("That piece was finished", "!That cost").hit("0")
	d.typeMoves(strings.Fields("d b d c g e f c d g e f d f e f")...).see("The method takes 16", "★★★", "!over par")
	d.hit("v").see("The middle took you 16 moves", "!corners", "m shortest line", "!retry", "!lost").hit("m").see("Moves left")
}

func TestEveryStageOfAMethodCanBeReadInTheSmallestWindow(t *testing.T) {
	for lesson, number := range map[string]int{
		"garden-lesson-method-1": 3, "garden-lesson-method-2": 2, "garden-lesson-method-3": 1,
		"knights-lesson-method-1": 3, "knights-lesson-method-4": 2, "knights-lesson-method-5": 1,
	} {
		puzzle, _, _ := strings.Cut(lesson, "-")
		stage := explain.MethodStages(puzzle)[number-1]
		lastWords := stage.Rule[strings.LastIndex(stage.Rule, " ")+1:]
		d := playing(t, lesson).see(stage.Title, lastWords, "!Its rule")
		d.event(tea.WindowSizeMsg{Width: 60, Height: 20}).see(stage.Title).hit("h h")
		if !strings.Contains(d.text(), "Its rule") {
			d.see(lastWords)
		}
		help := strings.Join(strings.Fields(d.hit("?").event(tea.WindowSizeMsg{Width: 60, Height: 26}).text()), " ")
		if rule := prose.ReplaceNames(stage.Rule, strings.ToUpper); !strings.Contains(help, rule) {
			t.Errorf("%s: the help does not go on with %q:\n%s", lesson, rule, d.text())
		}
	}
}

func TestTheHelpHasTheWholeMethodWhileItIsOff(t *testing.T) {
	tall := tea.WindowSizeMsg{Width: 100, Height: 120}
	playing(t, "knights-32").event(tall).hit("?").see("stage 1 of 3", "stage 2 of 3", "stage 3 of 3", "hints by the method")
	playing(t, "lot-70").event(tall).hit("?").see("!stage 1", "!hints by the method")
}

func TestALessonCorrectsASlideThatGoesTheWrongWay(t *testing.T) {
	playing(t, "lot-lesson-1").hit("D up").see("it went the wrong way").hit("down down").see("!wrong way")
}
