package ui

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/testkit"
)

func TestTheCardSumsAWinUp(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("K K").pass(67 * time.Second).hit("J I B")
	d.see("Moves 5 Par 3 Time 1:07", "That is your best so far", "costliest mistake was move 1, K, which lost 2 moves")
	d.hit("0 J I B").see("Perfect", "A new best! You had 5 moves", "Nobody can do it in fewer")
	d.click("Review", 0, 0).see("move 3 of 3")
}

func TestTheBestLineAfterAWinIsNoHelp(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("K K J I B p").see("The best line", "Moves 0")
	for range 4 {
		d.pass(time.Second)
	}
	d.see("That was the best line: 3 moves").hit("esc").see("Moves 5", "!help.")
	start := testkit.Parse(t, testkit.Garden3)
	_, unfinished := d.services.Store.Game(start)
	if record := d.services.Store.Record(start); record.Unaided != 5 || record.Helped != 0 || unfinished {
		t.Errorf("the record is %+v, and the level is unfinished: %v", record, unfinished)
	}
}

func TestAFullShuffleIsARaceWithTheMethod(t *testing.T) {
	race := func(d *driver, perMove time.Duration) *driver {
		p := d.copied()
		plan := explain.Method(p)
		words := game.Follow(p, plan.LineFrom(p)).Words()
		for _, word := range words {
			d.setClock(d.now().Add(perMove))
			d.handle(keyNamed(strings.ToUpper(word)))
		}
		d.until("the card", func() bool { return strings.Contains(d.text(), "Next shuffle") })
		return d
	}
	needsTables(t)
	d := race(drive(t, Home).click("The garden", 0, 0).click("Full shuffle", 0, 0), time.Second).see("★★★", "Method", "Corners 0:", "your best so far")
	best := d.services.Store.BestShuffle("garden")
	if sum := best.Stages[0] + best.Stages[1] + best.Stages[2]; best.Time != time.Duration(best.Moves)*time.Second || sum != best.Time {
		t.Errorf("a move a second gave %+v", best)
	}
	d.hit("v").see("The corners took you", "m shortest line").hit("esc enter")
	race(d, time.Millisecond).see("A new best!")
}

func TestADailyCanBeSharedLaterAndIsNotSpoiltByTheReviewsKey(t *testing.T) {
	d := drive(t, Daily("garden", christmas))
	line := d.lineFrom(d.copied())
	d.typeMoves(line[0]).hit("v").see("The review shows Left").hit("n").typeMoves(line[1:]...).click("Share", 0, 0).see("Perfect. Streak 1")
	d.again(Daily("garden", christmas)).see("Moves 0", "y share").hit("y").see("Perfect. Streak 1")
}

func TestAMouseCanPlayAndLeaveInTheSmallestWindow(t *testing.T) {
	d := drive(t, Home).event(tea.WindowSizeMsg{Width: 60, Height: 20}).click("Play", 0, 0).see("drag it")
	d.typeMoves("d+1").click("restart", 0, 0).see("Moves 0").click("hint", 0, 0).see("Hint:").click("esc back", 0, 0).see("Daily puzzles")
}

func TestAClickShowsASettingBeforeItChangesIt(t *testing.T) {
	d := drive(t, Home).click("More", 0, 0).click("Settings", 0, 0).click("Playback speed", 0, 0).see("‹ 3 ›")
	d.click("‹ 3", 0, 0).see("‹ 2 ›").click("Playback speed", 0, 0).see("‹ 3 ›")
}

func TestAPositionFromARealPuzzleGetsANudge(t *testing.T) {
	d := drive(t, Home).click("Stuck on a real puzzle?", 0, 0).click("The lot", 0, 0).hit("c z").click("wider", 0, 0).see("6×7")
	d.hit("esc").see("get a hint").hit("h").see("Hint:", "Par 2").hit("esc esc esc")
	d.click("Stuck on a real puzzle?", 0, 0).click("The lot", 0, 0).see("Par 2").hit("esc")
	d.click("The knights", 0, 0).see("Mark the 12 black knights").hit("?").see("gap here", "!truck")
}

func TestHelpOpensOnTheKeysThatMatter(t *testing.T) {
	for _, level := range []string{"lot-1", "knights-1", "garden-1"} {
		playing(t, level).event(tea.WindowSizeMsg{Width: 60, Height: 20}).hit("?").see("Keys", "mouse", "undo", "hint", "quit", "!More keys")
	}
}

func TestTheCardIsMadeAgainWhenARetryWinsSooner(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("J I C C B").see("Moves 5", "costliest mistake was move 3")
	d.hit("v enter B").see("Yes.").hit("enter").see("Moves 3", "!costliest")
}
