package ui

import (
	"context"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/testkit"
	"budge/levels/generate"
	"budge/levels/read"
	"budge/solver"
)

// lineFrom writes an optimal line.
func (d *driver) lineFrom(p game.Position) []string {
	d.tb.Helper()
	answer, err := shared.Solve(context.Background(), p, solver.Limits{})
	if err != nil {
		d.tb.Fatal(err)
	}
	words := game.Follow(p, answer.Line).Words()
	return words
}

func (d *driver) typeMoves(words ...string) *driver {
	return d.hit(":").pasteText(strings.Join(words, " ")).hit("enter")
}

func (d *driver) inHand(puzzle string) game.Position {
	return d.services.Store.RatedGames(puzzle)[0].Game.Position()
}

// copied asks the screen for the code of its position.
func (d *driver) copied() game.Position {
	d.tb.Helper()
	d.handle(keyNamed("y"))
	p, err := read.Code(strings.Fields(d.flash.Text)[0])
	if err != nil {
		d.tb.Fatal(err)
	}
	return p
}

func TestRatedPractice(t *testing.T) {
	d := drive(t, Practice("rated", "garden")).see("Rated garden 1", "Rating 800?", "Win in", "!Left")
	d.hit("c").see("hidden").hit("h").see("Help counts as a loss").hit("n").see("!Helped")
	line := d.lineFrom(d.inHand("garden"))
	d.typeMoves(line[0]).hit("v").see("hidden")

	d = d.again(Practice("rated", "")).see("Rated garden 1", "Moves 1")
	d.typeMoves(line[1]).hit("u").see("Used 2 of").typeMoves(line[1:]...).see("Won +", "1 take-back")
	d.hit("enter").see("Rated garden 2", "Moves 0").hit("p y").see("Lost -", "You gave up")
	d.hit("p").see("The best line", "pause").hit("esc").see("Lost -")
	d.hit("esc").see("You have won 1 of 2", "Rating").again(Home).click("More", 0, 0).click("Statistics", 0, 0).see("2 puzzles")
}

func TestARatedPuzzleEndsWithItsFirstMistake(t *testing.T) {
	d := drive(t, Practice("rated", "garden"))
	line := d.lineFrom(d.inHand("garden"))
	d.typeMoves(append([]string{line[0], line[0]}, line...)...).see("First mistake: move 2").hit("v").see("Review", "move 2 of")
}

func TestTheBetterMoveAfterARatedPuzzleCoversNoneOfTheBoard(t *testing.T) {
	d := drive(t, Practice("rated", "knights"))
	line := d.lineFrom(d.inHand("knights"))
	from, to, _ := strings.Cut(line[0], "-")
	d.typeMoves(line[0], to+"-"+from).hit("p y").event(tea.WindowSizeMsg{Width: 120, Height: 40}).see("First mistake")
	better, fileLetters := regexp.MustCompile(`Better\s+was|wins\s+in`), regexp.MustCompile(`(?m)^ +a .* b .* c .* d .* e `)
	if !better.MatchString(d.text()) {
		t.Errorf("no better move is named on\n%s", d.text())
	}
	d.event(tea.WindowSizeMsg{Width: 60, Height: 20}).see("First mistake")
	if better.MatchString(d.text()) && !fileLetters.MatchString(d.text()) {
		t.Errorf("the better move covers the board on\n%s", d.text())
	}
}

func TestTakeBacksCanPutTheLimitOutOfReach(t *testing.T) {
	d := drive(t, Practice("rated", "garden"))
	first := d.lineFrom(d.inHand("garden"))[0]
	d.typeMoves(first).hit("u").typeMoves(first).hit("u").see("Used 2 of", "!out of reach")
	d.typeMoves(first).hit("u").see("Used 3 of", "out of reach")
}

func TestARatingIsChartedFromWhereItStarted(t *testing.T) {
	d := drive(t, Practice("rated", "garden")).hit("p y").see("Lost -")
	d.again(Home).click("More", 0, 0).click("Statistics", 0, 0).see("850", "1 puzzle")
}

func TestHelpSaysWhatTheKeysDoInPractice(t *testing.T) {
	tall := tea.WindowSizeMsg{Width: 80, Height: 60}
	d := drive(t, Practice("rated", "garden")).event(tall)
	d.hit("?").see("give up", "hint, which loses", "!pause the solution", "!hints by the method", "!jump ahead")
	d.hit("esc p y ?").see("try again, unrated", "!give up", "!hints by the method", "!jump ahead")
	drive(t, Practice("sprint", "garden")).event(tall).hit("enter ?").see("skip", "pause or go on", "!next optimal move", "!hints by the method", "!jump ahead")
}

func TestASprintStopsItsClockWhileTheBoardIsHidden(t *testing.T) {
	d := drive(t, Practice("sprint", "garden")).see("in three minutes", "!Moves").pass(time.Second).hit("enter").see("3:00", "Par 2")
	d.pass(time.Second).see("2:59").hit("h").see("no help")
	d.typeMoves(d.lineFrom(d.copied())...).see("Score 1", "Par 3")
	for _, hide := range []func(){
		func() { d.hit("p") },
		func() { d.hit("? esc") },
		func() {
			d.event(tea.WindowSizeMsg{Width: 20, Height: 8}).pass(time.Second).event(tea.WindowSizeMsg{Width: 80, Height: 24})
		},
	} {
		hide()
		d.pass(time.Second).see("Paused", "2:59", "!Par").hit("enter").see("2:59", "Par 3")
	}
	d.hit("n").see("2:49", "Par 4")
	for range 85 {
		d.pass(2 * time.Second)
	}
	d.see("Time is up").hit("enter").see("Time is up").pass(time.Second)
	d.see("1 puzzle solved", "Puzzle 1, par 2", "2 moves", "skipped", "unfinished").hit("enter").see("Your best is 1")
}

func TestASprintEndsOnItsPuzzles(t *testing.T) {
	d := drive(t, Practice("sprint", "garden")).hit("enter")
	d.typeMoves(d.lineFrom(d.copied())...).see("Score 1").hit("n").see("Par 4").hit("esc").see("Paused")
	d.hit("esc").see("Another sprint", "skipped").hit("down enter").see("Review", "Sprint puzzle 1")
	d.hit("esc down enter").see("Sprint puzzle 2", "Left 3")
}

func TestASprintGivesNoHelp(t *testing.T) {
	for _, key := range []string{"h", "a", "v", "c"} {
		drive(t, Practice("sprint", "knights")).hit("enter "+key).see("no help in a sprint", "!✓", "!Left")
	}
}

func TestASprintIsNotEndedByAccident(t *testing.T) {
	d := drive(t, Practice("sprint", "garden")).hit("enter n").pass(500 * time.Millisecond)
	for range 30 {
		d.hit("n").pass(30 * time.Millisecond)
	}
	d.see("2:49", "Par 3").pass(time.Second).hit("n").see("Par 4")
	d.hit("q").see("end the sprint. Quit anyway?").hit("n").see("Par 4")
}

func TestHistory(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("K K").pass(75 * time.Second).hit("J I B").again(Home)
	d.click("More", 0, 0).click("Statistics", 0, 0).click("History", 0, 0).see("5 moves, par 3", "25 Dec 2026 12:01, 1:15", "your best")
	d.hit("enter enter").see("move 1 of 5").hit("esc enter").click("Watch", 0, 0).pass(time.Second).pass(time.Second).see("move 2 of 5")
	d.hit("esc enter up enter J I B esc").see("2 of 2", "!your best").hit("up").see("3 moves", "your best")
}

func TestADailyWinShowsItsStreakAndTheCalendar(t *testing.T) {
	today := time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)
	d := drive(t, Daily("garden", today))
	line := d.lineFrom(d.copied())
	d.typeMoves(line...).see("Your streak is 1 day").handle(keyNamed("y"))
	d.see("budge daily garden --date 2026-12-25", "★★★ 16 moves, par 16", strings.Repeat("✓", generate.Daily("garden", today).Moves))

	d.hit("esc").click("Daily calendar", 0, 0).see("December 2026", "··★", "won garden").hit("right").see("Friday 25")
	d.hit("up left left left left enter").see("Monday 14 December", "!calendar").hit("up enter")
	d.typeMoves(d.lineFrom(d.copied())...).see("Solved", "not today's puzzle").hit("esc esc").see("··+", "Streak 1 day")
}
