package attempt_test

import (
	"testing"

	"budge/internal/attempt"
	"budge/internal/testkit"
	"budge/levels"
)

func TestTakeBacksAreCounted(t *testing.T) {
	for words, want := range map[string]int{
		"j i undo":         1,
		"j i restart":      2,
		"j i restart undo": 2, // undoing a restart takes back no move
		"j i undo redo":    1,
	} {
		p := newPlayer(t)
		if got := p.do(p.open(testkit.Garden3, attempt.Options{}), words).Details().TakeBacks; got != want {
			t.Errorf("%s: %d take-backs, want %d", words, got, want)
		}
	}
}

func TestANewGameAfterAWinBeginsWithoutAnalysis(t *testing.T) {
	p := newPlayer(t)
	a := p.do(p.open(testkit.Garden3, attempt.Options{}), "analyse j i b restart j")
	if a.Analysing() || a.Details().Helped {
		t.Errorf("analysing is %v, and the marks are %+v", a.Analysing(), a.Details())
	}
}

func TestAMoveMadeWithTheAnalysisOnIsHelped(t *testing.T) {
	p := newPlayer(t)
	a := attempt.Trial(p.Services, levels.Level{Position: testkit.Parse(t, testkit.Garden3)})
	// The first undo returns to the unaided win, whose marks replace the new game's.
	p.do(a, "j i b restart analyse undo undo c c b")
	if got := a.Result().Remark(); got != "Helped" {
		t.Errorf("the remark is %q", got)
	}
}

func TestHelpAfterAWinSavesNoGame(t *testing.T) {
	p := newPlayer(t)
	a := p.do(p.open(testkit.Garden3, attempt.Options{}), "j i b analyse")
	if _, saved := p.Store.Game(a.Level.Position); saved || !a.Result().Flawless() {
		t.Errorf("saved is %v, and the result %+v", saved, a.Result())
	}
}

func TestAFreshGameHasNoMovesOrMarks(t *testing.T) {
	p := newPlayer(t)
	p.do(p.open(testkit.Garden3, attempt.Options{}), "hint j")
	a := p.do(p.open(testkit.Garden3, attempt.Options{Fresh: true}), "j i b")
	if !a.Result().Flawless() {
		t.Errorf("got %+v", a.Result())
	}
}

func TestAWinThatIsUndoneAndRedoneIsOneGame(t *testing.T) {
	p := newPlayer(t)
	p.do(p.open(testkit.Garden3, attempt.Options{}), "j i b undo redo undo redo undo b")
	if games := len(p.Store.History()); games != 1 {
		t.Errorf("the history has %d games", games)
	}
}
