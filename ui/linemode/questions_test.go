package linemode_test

import (
	"fmt"
	"strings"
	"testing"

	"budge/internal/testkit"
)

func lastAnswer(t *testing.T, code, script string) string {
	t.Helper()
	said := answers(t, t.TempDir(), script, code)
	return said[len(said)-2]
}

func TestQuestions(t *testing.T) {
	for code, cases := range map[string]map[string]string{
		// a a . . . b
		// c . . d . b
		// c x x d . b
		// c . . d . .
		// e . . . f f
		// e . g g g .
		testkit.Lot8: {
			"where g":                 "Truck g is in row 6, columns 3 to 5, and can go left 1 or right 1.",
			"Where is the red car?":   "The red car is in row 3, columns 2 to 3, and cannot move.",
			"where exit":              "The exit is at the right end of row 3.",
			"row 3":                   "Row 3: 1 truck c, 2 to 3 the red car, 4 truck d, 5 empty, 6 truck b. The exit is at the right end.",
			"column 2":                "Column 2: 1 car a, 2 empty, 3 the red car, 4 to 6 empty.",
			"what blocks x":           "The red car: left, truck c at once; right, truck d at once. Truck d and truck b block the exit.",
			"what  blocks D":          "Truck d: up, the edge after 1 free square; down, truck g after 1 free square.",
			"row 7":                   "There is no row 7; they run from 1 to 6.",
			"where z":                 "There is no vehicle z.",
			"where":                   "Say help for examples",
			"f-3;moves":               "Played: f-3\nIn words: f left 3.\nLegal now: a+1",
			"line":                    "x+3\nIn words: ",
			"f-3;undo":                "In words: f left 3.",
			"h":                       "Hint: ",
			"a+1 b+1 f-1;f+1 b-1 a+1": "Took back 3 moves.",
			"help":                    "what blocks x: ",
		},
		"lot:cca/x.a/x.#/.bb:up": {
			"column 1":      "Column 1: 1 car c, 2 to 3 the red car, 4 empty. The exit is at the top.",
			"what blocks a": "Car a: up, the edge at once; down, a wall at once.",
		},
		// 1 0 1 1 0
		// 0 1 . 1 1
		// 1 0 1 1 1
		// 0 1 0 0 1
		// 0 0 0 0 0
		testkit.Knights7: {
			"where gap":      "The gap is on c4, which wants a black knight.",
			"square B5":      "A white knight is on b5, which wants a black knight.",
			"where wrong":    "Wrong: a3 black, c3 black, b2 black, b5 white, e5 white.",
			"row 4":          "Rank 4: a4 white, b4 black, c4 gap, d4 black, e4 black.",
			"column 2":       "File b: b1 white, b2 black, b3 white, b4 black, b5 white.",
			"what blocks a5": "Nothing: it is a jump away from the gap. A jump away from a5: c4 gap, b3 white.",
			"what blocks a1": "It cannot reach the gap, on c4. A jump away from a1: b3 white, c2 white.",
			"file f":         "There is no file f",
		},
		//   s h j
		//  r g i a
		// q f b c k
		testkit.Garden3: {
			"where j":       "Petal j is in row 1 place 3. Its home is row 2 place 4, 1 step away.",
			"where the bee": "The bee is in row 2 place 4. Its home is row 3 place 3, 2 steps away.",
			"where wrong":   "Not home: b, i and j.",
			"row 2":         "Row 2: r, g, i, bee. In the goal: r, g, b, j.",
			"beside bee":    "Beside the bee: k down right, c down left, i left, j up left.",
			"what blocks b": "Petal i is in the home of petal b. The bee is 2 steps from b, too far to swap with it.",
			"j;h":           "Petal h moved right",
			"q":             "Here q is a move, so say quit in full.",
		},
	} {
		for script, want := range cases {
			if got := lastAnswer(t, code, script); !strings.Contains(got, want) {
				t.Errorf("%s, %s: want %q in\n%s", code, script, want, got)
			}
		}
	}
}

func TestQQuitsWhereItIsNoMove(t *testing.T) {
	for code, script := range map[string]string{testkit.Lot8: "a+1;q;board", testkit.Knights7: "row 1;Q;board", testkit.Garden3: "j i b;q;board"} {
		if said := answers(t, t.TempDir(), script, code); len(said) != 3 {
			t.Errorf("%s went on after q: %q", code, said)
		}
	}
}

// BenchmarkMoves plays one move a line. Each size is twice the last, so the time for a move should stay the same.
func BenchmarkMoves(b *testing.B) {
	for _, moves := range []int{1000, 2000, 4000, 8000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			script := strings.Repeat("a+1;f-1;a-1;f+1;", moves/4)
			for b.Loop() {
				answers(b, b.TempDir(), script, testkit.Lot8)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*moves), "µs/move")
		})
	}
}
