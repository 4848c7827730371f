package ui

import (
	"testing"
	"time"

	"budge/internal/testkit"
	"budge/solver"
)

func TestYourMistakesComeFirstAndThenFreshDrills(t *testing.T) {
	d := playing(t, testkit.Garden3).hit("K u").again(Home)
	d.pass(24*time.Hour).click("Practice", 0, 0).see("1 due", "!History", "!calendar").click("Drills", 0, 0).click("Your mistakes", 0, 0)
	d.see("Mistake 1 of 1", "lost ground", "Left 3")
	shown := d.copied()
	if shown.Code() == testkit.Garden3 {
		t.Error("the position is shown as it was played")
	}
	d.typeMoves(d.lineFrom(shown)[0]).see("Yes. Swap", "3 days")
	d.hit("enter").see("Lesson", "1 of 5").hit("esc").see("1 of 1 right at the first try", "Beware")
}

func TestThereIsSomethingToDoOnTheFirstDay(t *testing.T) {
	d := drive(t, Practice("mistakes", "")).see("Too early", "Lesson", "The mistake", "Left 5")
	d.hit("enter").see("The trap", "slide car B down").hit("right").see("Why it fails", "Left 6").hit("left").see("The trap")
	d.hit("enter enter enter").see("Next time", "try it").hit("enter").see("!Lesson", "Find 1 move")
	d.typeMoves(d.lineFrom(d.copied())[0]).see("Yes.", "The trap", "1 of 1 right").hit("enter").see("!Yes.", "Find a move")
	d.hit("v").see("Lesson").again(Practice("early", "lot")).see("!Lesson", "Find 1 move")
}

func TestASlideByTheKeysIsTheAnswerOnceItIsPutDown(t *testing.T) {
	d := drive(t, Home)
	stored := testkit.Parse(t, "lot:................ccxx.a.b...a.b...a.b") // it is shown upside down
	d.services.Store.AddMistake(stored, "Trucks", 4, d.now().AddDate(0, 0, -1))
	d = d.again(Practice("mistakes", "")).hit("C left").see("where it should stop", "!costs")
	d.hit("enter").see("Not far enough: it costs 1 move", "No closer", "try again").hit("enter").see("lost ground")
	d.hit("C left left left").see("!Yes.").hit("enter").see("Yes.", "tomorrow")
}

func TestStatisticsLeadToTheDrills(t *testing.T) {
	d := playing(t, "lot:...aa....bc.xx.bc.....c.....dd..eee.").typeMoves("a+1").hit("u").typeMoves("b+2").again(Home)
	d.click("More", 0, 0).click("Statistics", 0, 0).hit("enter").see("2 mistakes in 1 game", "1 50% 47%")
	d.hit("right").see("No game counted", "!people").hit("left").click("Not needed", 0, 0).see("Not needed", "Lesson")
}

func TestAMistakeThatCannotBeJudgedHoldsNothingUp(t *testing.T) {
	const large = "lot:aabccdeef/ghbi.djjf/ghbi.klm./.xxinklmo/pp.qnkr.o/sttqn.ruu/svvww.ryz/AA.BBBCyz/DDDEE.CFF"
	capped := solver.New("")
	capped.SetMemory(1)
	d := driveIn(t, Config{Solver: capped, Dirs: dirsIn(t.TempDir()), Override: motionless}, Home)
	d.services.Store.AddMistake(testkit.Parse(t, large), "Large", 30, d.now().AddDate(0, 0, -1))
	d = d.again(Practice("mistakes", "")).typeMoves("x-1").see("before it could judge", "!Checking")
	d.hit("n esc").see("0 of 1 right")
}
