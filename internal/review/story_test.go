package review

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"budge/game"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
	"budge/internal/prose"

	"budge/internal/testkit"
)

func judged(played *game.Game) judgedGame {
	var g judgedGame
	g.Line = played.Path()
	classifier := explain.NewClassifier(coachtest.Proved)
	for n, p := range g.Positions {
		g.Known = append(g.Known, coachtest.Proved(p))
		if n == 0 {
			continue
		}
		if m, isMistake := classifier.Classify(g.Positions[n-1], g.Moves[n-1]); isMistake {
			g.Mistakes = append(g.Mistakes, NumberedMistake{Mistake: m, Number: n})
			g.Tally.Lost += m.Cost
		}
	}
	return g
}

// randomGames returns games of the lot and the garden, won and not, by players who are more or less careful.
func randomGames(t *testing.T) (games []judgedGame) {
	r := testkit.Rand(31)
	for i := range 300 {
		code, length := testkit.Lot8, 1+r.IntN(40)
		if i%5 == 0 {
			code, length = testkit.Garden3, 1+r.IntN(8)
		}
		g, care := game.New(testkit.Parse(t, code)), r.Float64()
		for ; length > 0 && !g.Position().Solved(); length-- {
			legal := g.Position().Moves()
			m := legal[r.IntN(len(legal))]
			if r.Float64() < care {
				m = coachtest.Proved(g.Position()).Line[0]
			}
			if err := g.Play(m); err != nil {
				t.Fatal(err)
			}
		}
		games = append(games, judged(g))
	}
	return games
}

// detoursByDefinition tries every run of moves, and then drops those inside another.
func detoursByDefinition(positions []game.Position) (outermost []Detour) {
	var all []Detour
	for from := 1; from < len(positions); from++ {
		for to := from; to < len(positions); to++ {
			if positions[to] == positions[from-1] {
				all = append(all, Detour{From: from, To: to})
			}
		}
	}
	for _, d := range all {
		if !slices.ContainsFunc(all, func(other Detour) bool { return other != d && other.From <= d.From && d.To <= other.To }) {
			outermost = append(outermost, d)
		}
	}
	return outermost
}

func TestDetoursAndMomentsKeepTheirRules(t *testing.T) {
	for _, g := range randomGames(t) {
		s := storyOf(g)
		name := game.Follow(g.Positions[0], g.Moves).Text()
		if want := detoursByDefinition(g.Positions); !slices.Equal(s.Detours, want) {
			t.Fatalf("%s: the detours are %v, want %v", name, s.Detours, want)
		}
		highest, highestMoment := 0, 0
		for _, m := range g.Mistakes {
			inDetour := slices.ContainsFunc(s.Detours, func(d Detour) bool { return d.From <= m.Number && m.Number <= d.To })
			switch {
			case inDetour && slices.ContainsFunc(s.Moments, func(moment NumberedMistake) bool { return moment.Number == m.Number }):
				t.Fatalf("%s: moment %d is in a detour", name, m.Number)
			case slices.ContainsFunc(s.Moments, func(moment NumberedMistake) bool { return moment.Number == m.Number }):
				highestMoment = max(highestMoment, m.Cost)
			case !inDetour:
				highest = max(highest, m.Cost)
			}
		}
		if len(s.Moments) > 3 || highestMoment < highest {
			t.Fatalf("%s: %d moments, which cost at most %d; another mistake costs %d", name, len(s.Moments), highestMoment, highest)
		}
	}
}

func mistakesThat(g judgedGame, counts func(NumberedMistake) bool) (n int) {
	for _, m := range g.Mistakes {
		if counts(m) {
			n++
		}
	}
	return n
}

func isPerfect(g judgedGame, first, last int) bool {
	return first >= 1 && last <= len(g.Moves) && mistakesThat(g, func(m NumberedMistake) bool { return first <= m.Number && m.Number <= last }) == 0
}

func distance(g judgedGame, n int) int { return len(coachtest.Proved(g.Positions[n]).Line) }

// numberClaims are given the numbers that their patterns match.
var numberClaims = map[string]func(g judgedGame, n []int) bool{
	`^Won in (\d+)`:                func(g judgedGame, n []int) bool { return len(g.Moves) == n[0] && distance(g, n[0]) == 0 },
	`where (\d+) would do`:         func(g judgedGame, n []int) bool { return distance(g, 0) == n[0] },
	`(\d+) moves, the fewest`:      func(g judgedGame, n []int) bool { return distance(g, 0) == n[0] },
	`after (\d+) .* (\d+) to go`:   func(g judgedGame, n []int) bool { return len(g.Moves) == n[0] && distance(g, n[0]) == n[1] },
	`from (\d+) at the start`:      func(g judgedGame, n []int) bool { return distance(g, 0) == n[0] },
	`(\d+) to go, just as at`:      func(g judgedGame, n []int) bool { return distance(g, 0) == n[0] },
	`only (\d+) after move (\d+)`:  func(g judgedGame, n []int) bool { return distance(g, n[1]) == n[0] },
	`Every move was optimal`:       func(g judgedGame, _ []int) bool { return len(g.Mistakes) == 0 },
	`Move (\d+) was the only`:      func(g judgedGame, n []int) bool { return len(g.Mistakes) == 1 && g.Mistakes[0].Number == n[0] },
	`(\d+) mistakes`:               func(g judgedGame, n []int) bool { return len(g.Mistakes) == n[0] },
	`Both mistakes`:                func(g judgedGame, _ []int) bool { return len(g.Mistakes) == 2 },
	`the first (\d+) moves were`:   func(g judgedGame, n []int) bool { return isPerfect(g, 1, n[0]) },
	`the last (\d+) moves were`:    func(g judgedGame, n []int) bool { return isPerfect(g, len(g.Moves)-n[0]+1, len(g.Moves)) },
	`moves (\d+) to (\d+) were pe`: func(g judgedGame, n []int) bool { return isPerfect(g, n[0], n[1]) },
	`etours? took (\d+) moves`: func(g judgedGame, n []int) bool {
		return n[0] <= len(g.Moves)-distance(g, 0)+distance(g, len(g.Moves))
	},
	`Moves (\d+) \w+ (\d+) were a detour.*? as it was after move (\d+)`: func(g judgedGame, n []int) bool {
		return n[2] == n[0]-1 && g.Positions[n[2]] == g.Positions[n[1]]
	},
	`Moves 1 \w+ (\d+) were a detour.*? as it was at the start`: func(g judgedGame, n []int) bool { return g.Positions[0] == g.Positions[n[0]] },
}

func TestTheStoryIsTrue(t *testing.T) {
	games := randomGames(t)
	texts := make([]string, len(games))
	for i, g := range games {
		s := storyOf(g)
		texts[i] = s.Summary
		for _, remark := range s.Remarks {
			texts[i] += "\n" + prose.Unmarked(remark.Text)
		}
		if sentences := strings.Count(s.Summary, "."); sentences > 2 {
			t.Errorf("%q has %d sentences", s.Summary, sentences)
		}
		checkKinds(t, g, s.Summary)
		checkShuffle(t, g, texts[i])
	}
	for pattern, holds := range numberClaims {
		re, made := regexp.MustCompile(pattern), false
		for i, g := range games {
			said := re.FindStringSubmatch(texts[i])
			if said == nil {
				continue
			}
			made = true
			var numbers []int
			for _, word := range said[1:] {
				n, _ := strconv.Atoi(word)
				numbers = append(numbers, n)
			}
			if !holds(g, numbers) {
				t.Fatalf("%s: %q is not true in %q", game.Follow(g.Positions[0], g.Moves).Text(), said[0], texts[i])
			}
		}
		if !made {
			t.Errorf("no story says %q", pattern)
		}
	}
}

func checkKinds(t *testing.T, g judgedGame, summary string) {
	t.Helper()
	for _, info := range explain.MistakeKinds(g.Positions[0].Puzzle()) {
		n := mistakesThat(g, func(m NumberedMistake) bool { return m.Kind == info.Kind })
		want := fmt.Sprint(" ", n, " ", info.Did)
		if n == len(g.Mistakes) {
			want = "mistakes " + info.Did
		}
		if strings.Contains(summary, info.Did) && !strings.Contains(summary, want) {
			t.Errorf("%q, but %d %s", summary, n, info.Did)
		}
	}
}

var shuffleRemark = regexp.MustCompile(`(\w+) went to and fro: (.*) slides were mistakes, and cost (\d+) moves`)

func checkShuffle(t *testing.T, g judgedGame, text string) {
	t.Helper()
	said := shuffleRemark.FindStringSubmatch(text)
	if said == nil {
		return
	}
	name := strings.Replace(said[1], "car", "x", 1) // the red car
	line := game.Follow(g.Positions[0], g.Moves).Text()
	forth, back, mistakes, cost := strings.Count(line, name+"+"), strings.Count(line, name+"-"), 0, 0
	for _, m := range g.Mistakes {
		if strings.HasPrefix(m.Before.Notation(m.Move), name) {
			mistakes++
			cost += m.Cost
		}
	}
	share := fmt.Sprintf("%d of its %d", mistakes, forth+back)
	if mistakes == forth+back {
		share = fmt.Sprintf("all %d of its", mistakes)
	}
	if forth == 0 || back == 0 || said[2] != share || said[3] != strconv.Itoa(cost) {
		t.Errorf("%s: %q, want %s and a cost of %d", line, said[0], share, cost)
	}
}

func TestAMoveUndoesTheLastOfItsPiece(t *testing.T) {
	_, moves := coachtest.Typed(t, testkit.Lot8, "a+2 f-1 a-1 f+1 a+1 f-2")
	for n, want := range map[int]int{1: 0, 3: 0, 4: 2, 5: 3, 6: 0} {
		if got := UndoneBy(moves, n); got != want {
			t.Errorf("move %d undoes move %d, want %d", n, got, want)
		}
	}
}
