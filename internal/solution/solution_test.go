package solution_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/solution"
	"budge/internal/testkit"
)

const sample = "lot:....A...BBA.XX.CA....CDDE..FF.E..GGG"

func TestEveryNotationWins(t *testing.T) {
	texts := []string{
		`["B-1","C-2","D-2","F-1","G-2","A+3","X+4"]`,
		"[('B', -1), ('C', -2), ('D', -2), ('F', -1), ('G', -2), ('A', 3), ('X', 6)]",
		"# mine\r\n1. b L 1\r\n2. c U 2\r\nMove 3: DL2\r\n4) F left 1 # tight\r\nG −2 -> A + 3 -> X: 4",
		"7\nB-1\nC-2\nD-2\nF-1\nG-2\nA+3\nX+4\n",
		"Moves: 7\n1. B-1 2. C-2 3. D-2 4. F-1 5. G-2 6. A+3 7. X+4",
		"7 moves\nB-1 C-2 D-2 F-1 G-2 A+3 X+4",
		"Level 1: 7 moves: B-1 C-2 D-2 F-1 G-2 A+3 X+4\n",
		`{"name":"Level 1","moves":7,"line":["B-1","C-2","D-2","F-1","G-2","A+3","X+4"]}`,
	}
	paths, _ := filepath.Glob("testdata/*")
	for _, path := range paths {
		if text, _ := os.ReadFile(path); filepath.Base(path) != "level.txt" {
			texts = append(texts, string(text))
		}
	}
	for _, text := range texts {
		g := game.New(testkit.Parse(t, sample))
		n, _, err := solution.Play(g, text)
		if n != 7 || !g.Position().Solved() || !solution.Looks(g.Start(), text) {
			t.Errorf("%q: %d moves: %v", text, n, err)
		}
	}
}

func TestAFaultPlaysNothing(t *testing.T) {
	for text, want := range map[string]string{
		"B-1 B up 1":  "move 2 (B up 1): B lies across, so it slides left or right",
		"AL1":         "move 1 (AL1): A lies down, so it slides up or down",
		"B-1 Z+1":     "move 2 (Z+1): there is no vehicle Z",
		"B-1 XR6":     "move 2 (XR6): X is blocked by C",
		"B-1 what C1": "move 2 (what): write a vehicle's letter and signed squares, such as a+1 or b-2",
	} {
		g := game.New(testkit.Parse(t, sample))
		if _, _, err := solution.Play(g, text); err == nil || err.Error() != want || g.Begun() {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestLongNamesAndOtherExits(t *testing.T) {
	start, err := lot.WithNames(testkit.Parse(t, "lot:.bb./Ax.c/Ax.c/....:up"), map[string]string{"c": "AD", "b": "AL"})
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(start)
	_, _, err = solution.Play(g, "AD1 AD 1 ALR1 xU3")
	steps, _ := g.History()
	if got := strings.Join(steps, " "); got != "A+1 AD+1 AL+1 x-1" || !g.Position().Solved() {
		t.Errorf("got %s: %v", got, err)
	}
}

func TestLooks(t *testing.T) {
	for code, texts := range map[string]map[string]bool{
		sample: {
			"Z+9": true, "B left 1": true, "B-1 C-2 D-2 oops": true, "": false, "lot-1": false, "famous-2": false, sample: false,
			"/tmp/a-1": false, "old1": false, "X,H,1,3,2\nA,V,5,1,3": false, "X02H\nO40V": false, "X,0,2,H,2": false,
		},
		testkit.Knights7: {"b5-c3, a4": true, "knights-3": false, "10110\n01.11": false},
		testkit.Garden3:  {"[j, i, b]": true, "  s h j\n r g i a\nq f b c k\n p e d l\n  o n m\n": false, "garden-1": false},
	} {
		for text, want := range texts {
			if solution.Looks(testkit.Parse(t, code), text) != want {
				t.Errorf("%q should give %t", text, want)
			}
		}
	}
}

func FuzzPlay(f *testing.F) {
	f.Add("car,move\nB,-1\n2. CU2 D left 2")
	f.Fuzz(func(t *testing.T, text string) {
		for _, code := range []string{sample, testkit.Knights7, testkit.Garden3} {
			g := game.New(testkit.Parse(t, code))
			if n, _, err := solution.Play(g, text); g.Count() > n || err != nil && g.Begun() {
				t.Errorf("%d moves count %d: %v", n, g.Count(), err)
			}
		}
	})
}

func TestACountThatDisagreesIsAnError(t *testing.T) {
	_, err := solution.Read(testkit.Parse(t, sample), "7\nB-1 C-2")
	if err == nil || !strings.Contains(err.Error(), "count 7, but has 2 moves") {
		t.Errorf("got %v", err)
	}
}

func TestAReletteredSolutionIsReadWithANote(t *testing.T) {
	const gaps = "lot:............AA.F.K...F.K............"
	for text, want := range map[string]string{
		"F-2 K+1 A+4":                    "",
		"B-2 C+1 A+4":                    "B is F, C is K",
		"{true [B-2 C+1 A+4] 3 7 3 9 9}": "B is F, C is K",
	} {
		g := game.New(testkit.Parse(t, gaps))
		_, note, err := solution.Play(g, text)
		if err != nil || !g.Position().Solved() || !strings.HasSuffix(note, want) || (note == "") != (want == "") {
			t.Errorf("%s gives %q, %v", text, note, err)
		}
	}
	if _, _, err := solution.Play(game.New(testkit.Parse(t, gaps)), "B-2"); err == nil {
		t.Error("moves that do not win are relettered on no evidence")
	}
}
