package course_test

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/levels"
	"budge/levels/generate"
)

// An idea reports whether a position's optimal lines use what a lesson teaches.
type idea func(*optimal) bool

// A lesson is what the tests know of a built-in lesson.
type lesson struct {
	word string // its note and its prompts both use this
	uses idea   // it holds of the lesson, and of the levels after it
	// claims is what the note says of the lesson's own position, beyond the idea. It may be nil.
	claims idea
}

func allLessons() map[string]lesson {
	all := maps.Clone(lotLessons)
	maps.Copy(all, knightsLessons)
	maps.Copy(all, gardenLessons)
	return all
}

func needsTables(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("the tables take too long to build under the race detector")
	}
}

func pathSteps() (steps []levels.Level) {
	for _, puzzle := range generate.Puzzles() {
		path := course.PathOf(puzzle)
		for i := range path.Len() {
			steps = append(steps, path.At(i))
		}
	}
	return steps
}

// planOf returns the steps that the coach gives from a position.
func planOf(p game.Position) explain.Plan {
	_ = prover.Study(context.Background(), p) // it has no deadline
	return explain.NewPlan(p, explain.Tidy(p, prover.Known(p).Line, prover.Known), true)
}

func TestEveryStepOfAPathUsesItsLesson(t *testing.T) {
	needsTables(t)
	var current levels.Level
	for _, l := range pathSteps() {
		if course.IsLesson(l) {
			current = l
		}
		switch {
		case course.TeachesMethod(l), l.Par > course.FarPar:
		case course.TeachesMethod(current):
			if stagesOfMethod(t, l) < stagesOfMethod(t, current) {
				t.Errorf("%s does not need every stage of the method", l.ID)
			}
		default:
			checkIdea(t, l, current)
		}
	}
}

func stagesOfMethod(t *testing.T, l levels.Level) int {
	t.Helper()
	plan := explain.Method(l.Position)
	titles := map[string]bool{}
	for _, step := range plan.Steps {
		titles[step.Stage.Title] = true
	}
	return len(titles)
}

func checkIdea(t *testing.T, l, after levels.Level) {
	t.Helper()
	o, taught := optimalFrom(l.Position), allLessons()[after.ID]
	if taught.uses == nil || !taught.uses(o) {
		t.Errorf("%s does not use the idea of %s", l.ID, after.ID)
	}
	if l.ID == after.ID && taught.claims != nil && !taught.claims(o) {
		t.Errorf("the note of %s is not true", l.ID)
	}
}

func TestALessonAndItsPromptsUseTheSameWords(t *testing.T) {
	needsTables(t)
	const mostLetters = 156 // two rows of a window 80 wide
	for _, l := range pathSteps() {
		if !course.IsLesson(l) || course.TeachesMethod(l) {
			continue
		}
		plan, prompts := planOf(l.Position), course.Prompts(l)
		var said []string
		for i, step := range plan.Steps {
			if prompt, ok := prompts[plan.Positions[i]]; ok {
				step.Idea = prompt
			}
			said = append(said, prose.Unmarked(step.Idea))
		}
		word := allLessons()[l.ID].word
		usesWord := func(text string) bool { return strings.Contains(strings.ToLower(text), word) }
		if word == "" || !usesWord(l.Note) || !slices.ContainsFunc(said, usesWord) {
			t.Errorf("%s: the note and the prompts do not both say %q", l.ID, word)
		}
		if len(l.Note) > mostLetters {
			t.Errorf("%s: the note has %d characters", l.ID, len(l.Note))
		}
		for p, prompt := range prompts {
			if !slices.Contains(plan.Positions, p) || len(prose.Unmarked(prompt)) > mostLetters {
				t.Errorf("%s: the coach's line %v misses this prompt, or it is too long: %s", l.ID, plan.Words(), prompt)
			}
		}
	}
}
