package levels_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"budge/internal/testkit"
	"budge/levels/read"
)

// keys returns the key of each level, or "" for one that is refused, and all that was said.
func keys(text string) (all, said []string) {
	options := read.Options{Warn: func(p *read.Problem) { said = append(said, p.Error()) }}
	for l, err := range levelsIn(text, options) {
		if err != nil || l.Problem != nil {
			all, said = append(all, ""), append(said, outcome(l, err))
		} else {
			all = append(all, l.Position.Key())
		}
	}
	return all, said
}

// fileOf writes three random lots, each as its lines.
func fileOf(r *rand.Rand, d dialect) (boards, want []string) {
	for range 3 {
		l := randomLot(r, d)
		boards, want = append(boards, d.write(l)), append(want, keyOf(l))
	}
	return boards, want
}

func TestEveryDialectReadsBackExactlyOrNotAtAll(t *testing.T) {
	saves := slices.Sorted(maps.Keys(waysToSave))
	for _, d := range dialects {
		total, refused := 0, 0
		for seed := range uint64(len(saves) * rounds()) {
			boards, want := fileOf(testkit.Rand(seed), d)
			save := saves[int(seed)%len(saves)]
			text := waysToSave[save](strings.Join(boards, "\n"))
			got, said := keys(text)
			if slices.Equal(got, []string{""}) { // one question about them all
				got = make([]string, len(want))
			}
			if !slices.EqualFunc(got, want, func(got, want string) bool { return got == want || got == "" }) {
				t.Errorf("%s, %s, seed %d: %q\n got %.20q\nsaid %.150q", d.name, save, seed, text, got, said)
				break
			}
			total += len(got)
			refused += len(got) - len(slices.DeleteFunc(got, func(key string) bool { return key == "" }))
		}
		if 10*refused > total {
			t.Errorf("%s: %d levels of %d are refused", d.name, refused, total)
		}
	}
}

// damaged spoils one character of a board with one that means nothing, or cuts, drops or repeats one line.
func damaged(r *rand.Rand, board string) string {
	lines := slices.Collect(strings.Lines(board))
	i := r.IntN(len(lines))
	line := lines[i]
	at := r.IntN(len(line) - 1)
	lines[i] = []string{line[:at] + "?" + line[at+1:], line[:at] + "?" + line[at:], line[:at] + line[at+1:], line[:max(at, len(line)/2)] + "\n", "", line + line}[r.IntN(6)]
	return strings.Join(lines, "")
}

// TestDamageStaysInItsLevel damages the middle level of three. The others must
// be read as they were, and that one must not vanish or change without a word.
func TestDamageStaysInItsLevel(t *testing.T) {
	for _, d := range dialects {
		for seed := range uint64(20 * rounds()) {
			r := testkit.Rand(seed)
			boards, want := fileOf(r, d)
			if clean, _ := keys(strings.Join(boards, "\n")); !slices.Equal(clean, want) {
				continue
			}
			boards[1] = damaged(r, boards[1])
			got, said := keys(strings.Join(boards, "\n"))
			// Where a blank line does not end a level, the fault may be laid at its neighbour's door.
			mayRefuse := strings.HasPrefix(d.name, "JSON") || strings.HasPrefix(d.name, "list")
			isSpared := func(got, want string) bool { return got == want || got == "" && mayRefuse }
			// A line or a digit less may leave another good puzzle, which no reader could know.
			mayDiffer := !strings.Contains(boards[1], "?") && len(got) == len(want)
			switch {
			case boards[1] == "": // nothing is left to report
			case len(got) == 0 || !isSpared(got[0], want[0]) || !isSpared(got[len(got)-1], want[2]), len(said) == 0 && !slices.Equal(slices.Compact(got), want) && !mayDiffer:
				t.Errorf("%s, seed %d: %q\n got %.20q\nwant %.20q\nsaid %.150q", d.name, seed, boards[1], got, want, said)
			}
		}
	}
}

var manyRounds = flag.Int("rounds", 1, "how many times over to run the property tests, with other seeds")

func rounds() int { return *manyRounds }
