package ui

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/solution"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/solver"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/tty"
)

const lot8Line = ":f-3,a+3,c-1,e-1,g-2,b+3,d+2,x+3 enter"

func TestHalfwayThroughASlideIsNoMistake(t *testing.T) {
	d := playing(t, testkit.Lot8).see("Moves 0", "Par 8", "Left 8")
	d.hit("B down").see("Moves 1", "Left 8")
	d.hit("down").see("B is blocked by F", "Moves 1").hit("up").see("Moves 0")
	d.hit("F left").see("Moves 1", "Left 8", "On an optimal", "!Off the line")
	d.hit("left left").see("Moves 1", "Left 7", "On an optimal")
	d.hit("u A right G left").see("Moves 2").hit("A left").see("Moves 3", "Off the line")
}

func TestAHintFinishesTheSlideInHand(t *testing.T) {
	playing(t, testkit.Lot8).hit("F left h").see("Hint: ", "h which move").hit("h").see("h play it").hit("h").see("Moves 1", "Left 7")
}

func TestTypedMovesAreAllOrNothing(t *testing.T) {
	d := playing(t, testkit.Lot8)
	d.hit(":a+1,x+1 enter").see("Moves 0", "X is blocked by D")
	d.hit(": up").see("a+1,x+1").hit("esc "+lot8Line).see("Solved", "Moves 8", "which is par", "Perfect")
}

func TestPlayback(t *testing.T) {
	d := playing(t, testkit.Knights7).hit("p").see("Moves 1", "optimal line at speed 3")
	d.pass(time.Second).see("Moves 2").hit("+ +").pass(100*time.Millisecond).see("Moves 3", "speed 5")
	d.hit("u").see("Moves 2").pass(time.Minute).see("Moves 2").hit("n").see("Moves 3")
	d.hit("p p").pass(time.Minute).see("Moves 4")
	d.hit("p left enter").pass(time.Minute).see("Moves 6", "!Playing")
}

func TestTrapped(t *testing.T) {
	playing(t, testkit.Trapped).see("Trapped", "!Left").hit("h").see("no way out").hit("X right p").see("Moves 1").hit("v").see("This level has no solution, so")
}

func TestHelpAskedForEarlyIsGivenInOrder(t *testing.T) {
	d := driveIn(t, Config{Solver: solver.New(""), Dirs: dirsIn(t.TempDir())}, Home)
	d.open(testkit.Lot8)
	for _, key := range []string{"n", "n", "n", "h"} { // before the analysis can have come back
		d.handle(keyNamed(key))
	}
	d.idle()
	d.see("Moves 3", "Hint: ")
}

func TestOnlyProvedNumbersLookExact(t *testing.T) {
	needsTables(t)
	s, p := solver.New(""), testkit.Parse(t, testkit.Garden51)
	d := driveIn(t, Config{Solver: s, Dirs: dirsIn(t.TempDir())}, Home)
	d.open(testkit.Garden51)
	d.handle(tickMsg{})
	for s.Known(p).Line == nil {
		d.pump()
	}
	d.handle(keyNamed("h"))
	d.handle(keyNamed("h"))
	if screen := d.text(); !s.Known(p).Exact() && (!strings.Contains(screen, "–") || !strings.Contains(screen, "proved")) {
		t.Errorf("a bound is shown as exact:\n%s", screen)
	}
	d.idle()
	d.see("Par 51", "Left 51", "!–")
}

func TestStaleResultsAreDropped(t *testing.T) {
	d := drive(t, Home)
	var job screen.Job
	d.perform(job.Start(func(ctx context.Context) tea.Msg {
		<-ctx.Done()
		return screen.Notify{Text: "The old result"}
	}))
	d.perform(job.Start(func(context.Context) tea.Msg { return screen.Tell("The new result") }))
	d.event(tickMsg{}).see("The new result", "!The old result")
	d.perform(job.Start(func(context.Context) tea.Msg { panic("boom") }))
	d.event(tickMsg{}).see("bug", "boom")
}

func TestAnIdleScreenHasNoTimer(t *testing.T) {
	d := driveIn(t, Config{Solver: shared, Dirs: dirsIn(t.TempDir())}, source(t, testkit.Garden3).Open)
	for _, keys := range []string{"J", "h", "n n", "v", "esc esc"} {
		if d.hit(keys).pass(2 * time.Second); !d.due.IsZero() {
			t.Errorf("after %q a tick is due", keys)
		}
	}
}

func TestMouse(t *testing.T) {
	playing(t, testkit.Lot8).click(" F ", -70, 3).see("Moves 1", "Left 7").click(" G ", -2, 0).see("Moves 1")
	playing(t, testkit.Garden3).click(" J", 0, 0).see("Moves 1", "Left 2")
	d := playing(t, "knights-1")
	d.event(tea.MouseMsg{X: 24, Y: 2, Button: tea.MouseButtonLeft}).see("a5 is not a knight's move")
	drive(t, Home).click("The garden", 0, 0).click("Meadow", 0, 0).click("Poppy", 0, 0).see("garden-16")
}

func TestAGameComesBack(t *testing.T) {
	d := playing(t, testkit.Lot8).hit(":a+1,f-2 enter 0 :g-1 enter u u")
	d = d.again(source(t, "lot:QQ...BC..D.BCXXD.BC..D..E...ZZE.GGG.").Open).see("Moves 2").hit("r r").see("Moves 1")
	d = d.again(Home).see("Continue").hit("enter").see("Moves 1")
	fresh := source(t, testkit.Lot8)
	fresh.Fresh = true
	d.again(fresh.Open).see("Moves 0").hit(lot8Line).again(source(t, testkit.Lot8).Open).see("Moves 0", "★★★")
}

func TestWhatCountsAsHelp(t *testing.T) {
	for keys, want := range map[string]store.Record{
		"J I B":         {Unaided: 3},
		"c J I B":       {Unaided: 3, Blind: 3},
		"c J c c I B":   {Unaided: 3},
		"c J v esc I B": {Unaided: 3},
		"h J I B":       {Unaided: 3},
		"h h J I B":     {Helped: 3},
		"n n u J I B":   {Helped: 3},
		"p p u J I B":   {Helped: 3},
		"a a J 0 J I B": {Helped: 3},
	} {
		d := playing(t, testkit.Garden3).hit(keys).see("Solved")
		want.Code, want.Name, want.Par = testkit.Garden3, "Level 1", 3
		if got := d.services.Store.Record(testkit.Parse(t, testkit.Garden3)); got != want {
			t.Errorf("%s: got %+v, want %+v", keys, got, want)
		}
	}
	playing(t, testkit.Garden3).hit("h h").see("Helped").again(source(t, testkit.Garden3).Open).hit("J I B").see("with help")
}

func TestTakeBacksAreShownAndAreNotPerfect(t *testing.T) {
	playing(t, testkit.Garden3).hit("C u").see("1 take-back").hit("J I B").see("★★★", "1 take-back", "!Perfect")
}

func TestMarksHoldAcrossSittingsAndAfterTheWin(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("c J").again(source(t, testkit.Garden3).Open).see("Left 2")
	d.hit("c I B").see("Perfect", "!◆").hit("0 J I B").see("◆ Perfect").hit("v esc a").see("◆ Perfect", "!Helped")
}

func TestALevelIsOpenOnlyOnce(t *testing.T) {
	d := playing(t, "famous-1").hit("n").pasteText("famous-1").hit("n n esc").see("Continue").hit("enter").see("Moves 3")
	d.pasteText("lot-9").hit("h esc").see("Traffic Jam I")
}

func TestTheFirstLevelsCoach(t *testing.T) {
	playing(t, "lot-1").see("Take car B with Shift+B").hit("right right").see("Press Enter to take car B").hit("enter up up").see("Next comes car A")
	playing(t, "knights-1").see("Jump knights into the gap", "its digit, 5").hit("down").see("Press Enter to jump").hit("enter").see("Perfect").hit("enter").see("knights-2")
	playing(t, "garden-1").see("Swap the bee", "petal C").hit("left enter").see("Solved").hit("0").see("!petal c")
}

func TestReviewAndRetry(t *testing.T) {
	d := playing(t, testkit.Lot8).hit(":f-1,a+3,f-2 enter v").see("Not won: after 3 moves", "move 1 of 3")
	d.see("Move 1, f-1, cost 1 move").hit("enter").see("Find a better move", "!f-3")
	d.hit("B down enter").see("it costs 1 move").hit("enter F left").see("where it should stop").hit("left left enter").see("Yes. Slide")
	d.hit("esc enter A right enter").see("Yes. Slide").hit("esc h h h").see("1 closer")
	d.hit("enter").see("Moves 1", "Left 7")
}

func TestTheReviewOffersOnlyTheKeysThatHaveAUse(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("J v home").see("This is the start", "!up/down", "!retry")
	d.hit("esc J v").event(tea.WindowSizeMsg{Width: 60, Height: 20}).see("c compare (hint)", "enter retry")
	d.hit("home").see("up/down moments", "!compare")
}

func TestAnalysis(t *testing.T) {
	playing(t, testkit.Lot8).hit("a a").see("A✓", "F✓", "F=", "closer").hit("a").see("!A✓")
}

func TestCopyClaimsOnlyWhatIsKnown(t *testing.T) {
	d := playing(t, testkit.Knights7)
	d.event(tty.CopiedMsg{Text: testkit.Knights7}).see(testkit.Knights7, "may not have", "!Copied")
	d.event(tty.CopiedMsg{Text: testkit.Knights7, Sure: true}).see("Copied " + testkit.Knights7)
}

func TestAfterAWinThePuzzleIsCopied(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("J I B")
	reply := d.top().Update(d.window(), screen.KeyMsg{Action: keys.Copy})
	if len(reply) != 1 || reply[0] != (screen.Copy{Text: testkit.Garden3}) {
		t.Errorf("got %+v", reply)
	}
}

func TestNotSaving(t *testing.T) {
	driveIn(t, Config{Solver: shared}, source(t, testkit.Garden3).Open).see("Not saving: there is no home folder").hit("J I B").see("Solved")

	dirs := dirsIn(t.TempDir())
	if err := os.WriteFile(dirs.State, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	d := driveIn(t, Config{Solver: shared, Dirs: dirs}, source(t, testkit.Garden3).Open).hit("J")
	d.until("the failure is shown", func() bool { return strings.Contains(d.text(), "Not saving") })
}

func TestASolutionIsReviewedBesideTheOptimumAndNotRecorded(t *testing.T) {
	g := game.New(testkit.Parse(t, testkit.Garden3))
	if _, _, err := solution.Play(g, "j j j i b"); err != nil {
		t.Fatal(err)
	}
	d := drive(t, Review("Theirs", g)).see("move 2 of 5, par 3", "Won in 5 moves").hit("tab").see("+2 best i")
	d.hit("left").see("Move 1, J, was optimal. Swap petal J").hit("down").see("Move 2, J, undid move 1 and cost 2 moves", "Better was")
	d.hit("enter I").see("Yes. Swap petal I", "!play on").hit("esc esc").see("!Continue")
	if stats := d.services.Store.Stats(d.now()); stats.Solved != 0 {
		t.Errorf("it recorded %+v", stats)
	}
}

func TestALessonSaysWhatWasWrongWithAMistake(t *testing.T) {
	d := playing(t, "garden-lesson-3").hit("J").see("That cost 2 moves", "Press u", "!Helped")
	d.hit("u B").see("!That cost", "Go on")
	// Half of a good slide is no mistake.
	playing(t, "lot-lesson-3").hit("C left").see("Moves 1", "!That cost")
	playing(t, "lot-lesson-3").hit("A shift+down").see("That cost", "can go down later")
	playing(t, "garden-3").hit("1 1").see("Off the line", "!That cost")
}

func TestALessonTalksThePlayerThroughWithoutAMark(t *testing.T) {
	d := playing(t, "lot-lesson-2")
	level := d.top().(*play.Screen).Attempt().Level
	best, err := shared.Solve(t.Context(), level.Position, solver.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	d.see(level.Note[:30]).pasteText(level.Position.Notation(best.Line[0])).see("Moves 1", "!Helped", "The lesson")
	if d.top().Page(d.window()).Message.Text == "" {
		t.Errorf("the coach is silent on\n%s", d.text())
	}
}

func TestFindingABetterMoveInAnUnfinishedGameIsHelp(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("K v enter").see("Find a better move").hit("K").see("it costs").hit("esc esc").see("Moves 1", "!Helped")
	d.hit("v enter J").see("Yes.").hit("esc esc").see("Moves 1", "Helped")
}
