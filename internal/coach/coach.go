// Package coach holds what the coaches of all puzzles share: the interface that
// each implements, the line that it is given, and the steps that it returns.
package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game"
	"budge/internal/prose"
	"budge/solver"
)

// A Coach explains one puzzle. The functions of package explain check their
// arguments and then call it, so every [Line] that it is given has a move.
type Coach interface {
	// Describe puts a position into words.
	Describe(p game.Position) Description
	// Steps explains each move of a line.
	Steps(line Line) []Step
	// Tidy is given a winning line, and returns one that is easier to follow and no longer.
	Tidy(line Line, known Lookup) []game.Move

	// MistakeKinds lists the puzzle's kinds, in the order in which they are tried.
	MistakeKinds() []KindInfo
	// Classify returns the mistake with its kind, if the graph knows enough to prove
	// that. It may exchange Best and After for optimal lines that show the mistake better.
	Classify(m Mistake, graph *OptimalGraph) Mistake
	// Critique explains a mistake that Classify has returned.
	Critique(m Mistake) Critique
}

// A Description puts one position, and its legal moves, into words.
type Description interface {
	// Aim says what wins, in a sentence.
	Aim() string
	// Lines describes the board in lines of text that a screen reader can speak.
	Lines() []string
	// Move names a move's piece, as in "car f", and words the move as an instruction, as in "slide car f left by 2 squares".
	Move(m game.Move) (piece, move string)
	// Moved says what a move did, in a sentence in the past tense.
	Moved(m game.Move) string
	// Spoken writes a move in words, as in "f left 3", because screen readers drop the signs of notation.
	Spoken(m game.Move) string
	// Inquiries lists what a player who hears the board, and cannot glance at it, can ask about it.
	Inquiries() []Inquiry
}

// A Lookup returns what the solver already knows of a position, without a search.
type Lookup = func(game.Position) solver.Answer

// An Inquiry asks about one part of a position. Its answer states facts, and gives no advice.
type Inquiry struct {
	// Words start the question, as "where" does in "where g".
	Words string
	// Example is a subject that could follow the words in this position, such as "g".
	Example string
	// Help says what the answer holds. A synonym of another question has neither help nor an example.
	Help string
	// Answer returns the answer about a subject, or says why there is no such subject.
	Answer func(subject string) (string, error)
}

// Numbered returns the [Inquiry.Answer] about a row or column, whose number is from 1 to count. Its index from 0 goes to read.
func Numbered(noun string, count int, read func(index int) string) func(string) (string, error) {
	return func(text string) (string, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > count {
			return "", fmt.Errorf("there is no %s %.20s; they run from 1 to %d", noun, text, count)
		}
		return read(n - 1), nil
	}
}

// A Method is a way to finish any position by rules that a person can learn. Its line is seldom the shortest.
//
// A method has no memory: its move depends on the position alone. Following it from any
// position must win, so a player can take over, or hand back, at any move.
type Method interface {
	// Stages lists the parts of the method, in order.
	Stages() []MethodStage
	// Next returns the method's step in a position that is not solved: its move, its stage's number, its task,
	// its idea, its text and its sketch. The rest depends on the whole line.
	Next(p game.Position) Step
	// Places reports whether a move from p gives [Places] as its reason. It is told whether the piece moves again.
	Places(p game.Position, m game.Move, isLast bool) bool
}

// A MethodStage is one part of a method.
type MethodStage struct {
	Title string
	Rule  string // how to do the stage without help, short enough for a side panel
	// Details is what a learner needs besides the rule, in paragraphs.
	Details []string
}

// Name returns the title without its article, for a label.
func (s MethodStage) Name() string { return prose.Capital(strings.TrimPrefix(s.Title, "The ")) }

// None is the index of a move that the line does not have.
const None = -1

// Unproved ends the words for each move of a winning line that is not proved optimal.
const Unproved = " (Not proved shortest)"

// longestText is the most characters in an idea or a text, which is one or two sentences.
const longestText = 140

// A Line is a line to explain. Its moves are indexed from 0, unlike the move numbers in a [Step].
type Line struct {
	game.Line
	Proved bool // it wins, and no shorter line does
}

// Instruction words move i as the start of a sentence, such as "Slide car f left by 2 squares".
func (line Line) Instruction(c Coach, i int) string {
	_, move := c.Describe(line.Positions[i]).Move(line.Moves[i])
	return prose.Capital(move)
}

// Replay is [game.Follow] for a line that is not proved optimal.
func Replay(start game.Position, moves []game.Move) Line {
	return Line{Line: game.Follow(start, moves)}
}

// Wins reports whether the line ends with the puzzle solved.
func (line Line) Wins() bool { return line.End().Solved() }

// WinsAt reports whether move i ends the game.
func (line Line) WinsAt(i int) bool { return i == len(line.Moves)-1 && line.Wins() }

// StepsByStage calls explain for every move of the stages, which must cover the
// line. To each step it adds the move, the stage, and any caveat about the line.
// A step that has no brief wording gets its full one.
func (line Line) StepsByStage(stages []Span, title func(Span) string, explain func(i int, stage Span) Step) []Step {
	steps := make([]Step, len(line.Moves))
	for index, span := range stages {
		stage := Stage{Title: title(span), Number: index + 1, Of: len(stages), First: span.First + 1, Last: span.Last + 1}
		for i := span.First; i <= span.Last; i++ {
			step := explain(i, span)
			step.Move = line.Moves[i]
			step.Stage = stage
			step.BriefIdea = cmp.Or(step.BriefIdea, step.Idea)
			step.Brief = cmp.Or(step.Brief, step.Text)
			if i == span.First {
				step.Brief += line.caveat(i)
			}
			step.Idea += line.caveat(i)
			step.Text += line.caveat(i)
			steps[i] = step
		}
	}
	return steps
}

// caveat warns that the line is not proved optimal, or does not win. The move
// that wins needs no warning, since nothing could be shorter.
func (line Line) caveat(i int) string {
	switch {
	case line.Proved || line.WinsAt(i):
		return ""
	case line.Wins():
		return Unproved
	}
	return " (This line does not win)"
}

// TextLimit is how many characters the idea or the text of move i may have, before its caveat is added.
func (line Line) TextLimit(i int) int { return longestText - len(line.caveat(i)) }

// A Span is a run of consecutive moves of a [Line], with both ends included.
type Span struct{ First, Last int }

// Len returns the number of moves.
func (s Span) Len() int { return s.Last - s.First + 1 }

// Partition divides n moves into the spans whose costs add up to the least, by
// dynamic programming. A span has at most longest moves. The cost function may
// forbid a span, but a span of one move is always allowed, so that a partition exists.
func Partition(n, longest int, cost func(Span) (cost int, allowed bool)) (spans []Span, total int) {
	// For the first k moves, least[k] is the lowest cost, and lastSpan[k] ends a partition that has it.
	least, lastSpan := make([]int, n+1), make([]Span, n+1)
	for end := 1; end <= n; end++ {
		for first := end - 1; first >= max(end-longest, 0); first-- {
			s := Span{first, end - 1}
			c, allowed := cost(s)
			isBestSoFar := allowed && least[first]+c <= least[end]
			if s.Len() == 1 || isBestSoFar {
				least[end] = least[first] + c
				lastSpan[end] = s
			}
		}
	}
	for end := n; end > 0; end = lastSpan[end].First {
		spans = append(spans, lastSpan[end])
	}
	slices.Reverse(spans)
	return spans, least[n]
}

// A Kind is a sort of reason for a move.
type Kind string

// The kinds of reason. Each can be checked from the line alone.
const (
	Wins     Kind = "wins"     // it is the last move
	Clears   Kind = "clears"   // move For drives over a square that this one left
	Passes   Kind = "passes"   // move For parks on a square that this one drove over
	Places   Kind = "places"   // it puts a piece where the goal wants it
	Prepares Kind = "prepares" // move For is the next that places
)

// A Step is one move of a line, explained.
type Step struct {
	Move game.Move
	Kind Kind
	For  int // the number of a later move, counted from 1, or 0 if the kind has none

	// Idea is the first part of a hint. It does not give the move away.
	Idea       string
	IdeaSketch Sketch
	// Text names the move and gives its reason.
	Text   string
	Sketch Sketch
	// BriefIdea and Brief are Idea and Text for someone who has been told the stage's title and
	// its earlier moves. They say only what is new.
	BriefIdea, Brief string
	// Stage is what this part of the line is for, in a few words.
	Stage Stage
	// Task is the part of the stage that is under way, such as carrying one petal. Only a method's steps have one.
	Task string
}

// A Stage is a run of moves with one aim, such as getting a truck out of the way.
type Stage struct {
	Title       string
	Number, Of  int // counted from 1
	First, Last int // its moves, counted from 1
}

// Heading returns the stage's title, after its number if there are several.
func (s Stage) Heading() string {
	if s.Of == 1 {
		return s.Title
	}
	return fmt.Sprintf("Stage %d of %d: %s", s.Number, s.Of, s.Title)
}

// A Sketch is what an explanation draws on the board, in cells of the position before the move.
type Sketch struct {
	Free   []int // in the lot, the squares that must be freed
	Route  []int // the cells that the gap or the bee goes to, in order
	Placed []int // the pieces that the stage will put home

	// A method's sketch has these alone.
	Locked  []int // the finished cells
	InHand  []int // the pieces that are being taken home
	Homes   []int // the cells that they are going to
	Diamond []int // in the knights' ring, a loop of four jumps: the centre, the pair that is being filled, and the square after it
}
