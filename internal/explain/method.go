package explain

import (
	"errors"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/internal/explain/gardenmethod"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/gapline"
	"budge/internal/explain/internal/prose"
	"budge/internal/explain/knightsmethod"
)

// methods lists the puzzles that have a method.
var methods = map[string]coach.Method{
	knights.Name: knightsmethod.Method{},
	garden.Name:  gardenmethod.Method{},
}

// ErrNoMethod is the answer for a puzzle that has no method.
var ErrNoMethod = errors.New("only the knights and the garden have a method")

// HasMethod reports whether a position's puzzle has a method.
func HasMethod(p game.Position) bool { return methods[p.Puzzle()] != nil }

// MethodOutline lists the stages of the method for p's puzzle, as in "the corners, the edges and the middle".
func MethodOutline(p game.Position) string {
	var titles []string
	for _, stage := range MethodStages(p.Puzzle()) {
		titles = append(titles, strings.ToLower(stage.Title))
	}
	return prose.List(titles)
}

// A MethodStage is one part of a method, with the words that teach it.
type MethodStage = coach.MethodStage

// MethodStages returns the stages of a puzzle's method, in order, or nil if the puzzle has no method.
func MethodStages(puzzle string) []MethodStage {
	method := methods[puzzle]
	if method == nil {
		return nil
	}
	return method.Stages()
}

// MethodRule says how to do a stage of the method for p's puzzle, without help.
func MethodRule(p game.Position, stage Stage) string {
	return MethodStages(p.Puzzle())[stage.Number-1].Rule
}

// Method returns the steps by which the puzzle's method wins from a position. They are seldom the
// fewest. The steps from any position on the way are the rest of these. A stage keeps its number
// even if those before it are finished.
func Method(start game.Position) ([]Step, error) {
	method := methods[start.Puzzle()]
	if method == nil {
		return nil, ErrNoMethod
	}
	var moves []coach.MethodMove
	line := coach.Line{Positions: []game.Position{start}}
	for p := start; !p.Solved(); {
		next := method.Next(p)
		after, err := p.Apply(next.Move)
		if err != nil {
			return nil, err
		}
		p = after
		moves = append(moves, next)
		line.Moves = append(line.Moves, next.Move)
		line.Positions = append(line.Positions, p)
	}
	analysis := gapline.Of(line, func(i int, isLast bool) bool { return method.Places(line.Positions[i], line.Moves[i], isLast) })
	stages := stagesOf(method, moves)
	steps := make([]Step, len(moves))
	for i, m := range moves {
		steps[i] = Step{Move: m.Move, Idea: m.Idea, IdeaSketch: m.Sketch, Text: m.Text, Sketch: m.Sketch, Stage: stages[m.Stage], Task: m.Task}
		steps[i].BriefIdea, steps[i].Brief = m.Idea, m.Text
		steps[i].Kind, steps[i].For = analysis.Reason(i)
	}
	return steps, nil
}

// stagesOf returns each of a method's stages, with the moves that belong to it.
func stagesOf(method coach.Method, moves []coach.MethodMove) []Stage {
	all := method.Stages()
	stages := make([]Stage, len(all))
	for i, m := range moves {
		stage := &stages[m.Stage]
		if stage.First == 0 {
			*stage = Stage{Title: all[m.Stage].Title, Number: m.Stage + 1, Of: len(all), First: i + 1}
		}
		stage.Last = i + 1
	}
	return stages
}
