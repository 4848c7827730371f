package review

import (
	"fmt"
	"slices"

	"budge/internal/explain"
	"budge/internal/prose"
)

// A Stage is one stage of the method, as the player did it and as the method does from the same start.
type Stage struct {
	Title         string
	Moves, Method int
	End           int  // the number of the player's moves up to its end
	Finished      bool // by the player
}

// Compare says how the player's moves compare with the method's, in a sentence.
func (s Stage) Compare() string {
	if !s.Finished {
		return fmt.Sprintf("%s: %s so far. The method takes %d.", s.Title, prose.Moves(s.Moves), s.Method)
	}
	return fmt.Sprintf("%s took you %s, and the method %d.", s.Title, prose.Moves(s.Moves), s.Method)
}

// A MethodStory is a game beside the method, stage by stage.
type MethodStory struct {
	Summary string
	Stages  []Stage // but for those that were finished from the start
	Worst   int     // the index of the stage that lost most, or else of the first
}

// ByMethod compares the game with the method, which its puzzle must have. A stage ends when it is finished for the last time.
func (r *Review) ByMethod() (story MethodStory) {
	for _, stage := range explain.MethodStages(r.Positions[0].Puzzle()) {
		story.Stages = append(story.Stages, Stage{Title: stage.Title})
	}
	plan := explain.Method(r.Positions[0])
	for _, step := range plan.Steps {
		story.Stages[step.Stage.Number-1].Method++
	}
	reached := explain.StageOf(r.End())
	for n, stage := r.Len(), reached; n > 0; n-- {
		stage = min(stage, explain.StageOf(r.Positions[n-1]))
		story.Stages[stage].Moves++
	}
	end := 0
	for i := range story.Stages {
		end += story.Stages[i].Moves
		story.Stages[i].End, story.Stages[i].Finished = end, i < reached
	}
	story.Stages = slices.DeleteFunc(story.Stages, func(s Stage) bool { return s.Moves+s.Method == 0 })
	for i, stage := range story.Stages {
		if worst := story.Stages[story.Worst]; stage.Moves-stage.Method > max(worst.Moves-worst.Method, 0) {
			story.Worst = i
		}
	}
	story.Summary = fmt.Sprintf("%s so far. The method takes %d in all.", prose.Moves(r.Len()), len(plan.Moves))
	if r.End().Solved() {
		story.Summary = fmt.Sprintf("Won in %s, where the method takes %d.", prose.Moves(r.Len()), len(plan.Moves))
	}
	return story
}

// Loss says in a sentence which stage lost most, or returns "" if none took longer than the method's.
func (s MethodStory) Loss() string {
	worst := s.Stages[s.Worst]
	if worst.Moves <= worst.Method {
		return ""
	}
	return fmt.Sprintf("%s cost you most: %s, where the method takes %d.", worst.Title, prose.Moves(worst.Moves), worst.Method)
}
