package explain_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"budge/game"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/testkit"
	"budge/solver"
)

type moment = coachtest.Moment

func plainMove(m moment) (piece, move string) {
	piece, move = explain.Describe(m.Positions[m.Index]).Move(m.Move)
	return prose.Unmarked(piece), prose.Unmarked(move)
}

func TestStagesCoverTheLine(t *testing.T) {
	coachtest.EveryMoment(t, coachtest.Samples(""), func(m moment) error {
		stage, last := m.Stage, m.Steps[len(m.Steps)-1].Stage
		before := coach.Stage{}
		if stage.First > 1 {
			before = m.Steps[stage.First-2].Stage
		}
		inside := stage.First <= m.Index+1 && m.Index < stage.Last && m.Steps[stage.First-1].Stage == stage && m.Steps[stage.Last-1].Stage == stage
		if !inside || stage.Number != before.Number+1 || stage.First != before.Last+1 || stage.Of != last.Number || stage.Title == "" {
			return fmt.Errorf("stage %+v follows %+v", stage, before)
		}
		return nil
	})
}

func TestWordsAreShortPlainAndHonest(t *testing.T) {
	sentences := regexp.MustCompile(`^([A-Z][ -~]*[a-zA-Z0-9][.?])$`)
	slips := regexp.MustCompile(`  | [,.:]|%|[.?] [a-z]|\b1 (moves|squares|jumps)|\b0 move|\.\.`)
	coachtest.EveryMoment(t, coachtest.Samples(""), func(m moment) error {
		_, order := plainMove(m)
		for _, text := range []string{m.Idea, m.Text} {
			words, _, hedged := strings.Cut(text, " (")
			switch {
			case strings.Count(ansi.Wordwrap("Hint: "+text, 58, ""), "\n") > 2 || !sentences.MatchString(words) || slips.MatchString(words) || countSentences(words) > 2:
				return errors.New("not short, plain sentences")
			case hedged == (m.Proved || m.Kind == coach.Wins):
				return errors.New("wrong about the proof")
			}
		}
		if !strings.HasPrefix(strings.ToLower(m.Text), strings.ToLower(order)) {
			return errors.New("the text does not name the move")
		}
		return nil
	})
}

func TestTheIdeaDoesNotGiveTheMoveAway(t *testing.T) {
	coachtest.EveryMoment(t, coachtest.Samples(""), func(m moment) error {
		piece, order := plainMove(m)
		drawn := slices.Concat(m.IdeaSketch.Placed, m.IdeaSketch.Route)
		namesPiece := m.Positions[0].Puzzle() != lot.Name && strings.Contains(m.Idea+" ", piece+" ")
		if namesPiece || strings.Contains(strings.ToLower(m.Idea), order) || slices.Contains(drawn, m.Move.From) {
			return fmt.Errorf("it gives the move away, with %+v", m.IdeaSketch)
		}
		return nil
	})
}

func TestATidyLineWinsAndIsNoLonger(t *testing.T) {
	s := solver.New("")
	for i, sample := range coachtest.Samples("") {
		start, given := sample.Positions[0], slices.Clone(sample.Moves)
		if !sample.Positions[len(given)].Solved() {
			continue
		}
		if start.Puzzle() == lot.Name && i%4 == 0 {
			if err := s.Study(t.Context(), start); err != nil {
				t.Fatal(err)
			}
		}
		line := explain.Tidy(start, given, s.Known)
		testkit.MustWin(t, start, line)
		if len(line) > len(given) || !slices.Equal(given, sample.Moves) || !slices.Equal(line, explain.Tidy(start, given, s.Known)) {
			t.Fatalf("%v became %s", sample, game.Follow(start, line).Text())
		}
	}
}

func TestALineThatDoesNotWinIsNeverTakenAsProved(t *testing.T) {
	start, line := coachtest.Typed(t, testkit.Garden3, "j i")
	for _, step := range explain.Line(start, line, true) {
		if !strings.HasSuffix(step.Text, "(This line does not win)") {
			t.Errorf("got %q", step.Text)
		}
	}
}

func TestAStageIsSaidOnce(t *testing.T) {
	repeats := regexp.MustCompile(`with the bee|Finish the|Keep running|prepares for|goes on (by|to)|Then .* makes way|Not proved`)
	aims := regexp.MustCompile(`Within \d|home in \d`)
	coachtest.EveryMoment(t, coachtest.Samples(""), func(m moment) error {
		if m.Brief == "" || m.BriefIdea == "" {
			return errors.New("a brief wording is missing")
		}
		isKnights := m.Positions[0].Puzzle() == knights.Name // whose ideas are about one knight, and not the stage
		if m.Index+1 > m.Stage.First && (repeats.MatchString(m.Brief) || aims.MatchString(m.BriefIdea) && !isKnights) {
			return fmt.Errorf("%q or %q repeats the stage", m.BriefIdea, m.Brief)
		}
		return nil
	})
}

func TestEveryNameInTheWordsIsMarked(t *testing.T) {
	// Outside the marks, the only word of one letter is the article.
	bare := regexp.MustCompile(`(?:^|[ (])[b-zB-Z]\b|(?i:car|truck|petal) [aA][,.:]`)
	for _, sample := range coachtest.Samples("") {
		for _, step := range explain.Line(sample.Positions[0], sample.Moves, sample.Proved) {
			for _, words := range []string{step.Idea, step.BriefIdea, step.Text, step.Brief, step.Stage.Title} {
				if rest := prose.ReplaceNames(words, func(string) string { return "NAME" }); bare.MatchString(rest) {
					t.Fatalf("%v: a name is not marked in %q", sample, rest)
				}
			}
		}
	}
}

func countSentences(text string) int { return strings.Count(text, ".") + strings.Count(text, "?") }

func TestAHintOfTheMethodHasAtMostTwoSentences(t *testing.T) {
	for _, start := range coachtest.Starts() {
		plan := explain.Method(start)
		for _, step := range plan.Steps {
			if max(countSentences(step.Idea), countSentences(step.Text)) > 2 {
				t.Fatalf("%s: %q, and then %q", start.Code(), step.Idea, step.Text)
			}
		}
	}
}
