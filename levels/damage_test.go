package levels_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"budge/internal/testkit"
)

func oneOf(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

func eachLine(lines []string, change func(i int, line string) string) []string {
	for i, line := range lines {
		lines[i] = change(i, line)
	}
	return lines
}

// edits are what people do to a good file. None of them changes its lot.
var edits = map[string]func(r *rand.Rand, lines []string) []string{
	"a note after a row": func(r *rand.Rand, lines []string) []string {
		lines[r.IntN(len(lines))] += oneOf(r, " truck", " taxi", " (blue)", " <- mine", " # moved", " // moved", ",spare", " 2")
		return lines
	},
	"a heading in the middle": func(r *rand.Rand, lines []string) []string {
		return slices.Insert(lines, r.IntN(len(lines)), oneOf(r, "trucks", "Others:", "Part 2", "# trucks", "----"))
	},
	"a blank line": func(r *rand.Rand, lines []string) []string { return slices.Insert(lines, r.IntN(len(lines)), "") },
	"bullets": func(r *rand.Rand, lines []string) []string {
		bullet := oneOf(r, "- ", "* ", "• ")
		return eachLine(lines, func(_ int, line string) string { return bullet + line })
	},
	"numbered lines": func(_ *rand.Rand, lines []string) []string {
		return eachLine(lines, func(i int, line string) string { return strconv.Itoa(i+1) + ". " + line })
	},
	"a title that is a number": func(r *rand.Rand, lines []string) []string {
		return slices.Insert(lines, 0, strconv.Itoa(1+r.IntN(20)))
	},
	"tabs for spaces": func(_ *rand.Rand, lines []string) []string {
		return eachLine(lines, func(_ int, line string) string { return strings.ReplaceAll(line, " ", "\t") })
	},
	"a footer": func(r *rand.Rand, lines []string) []string { return append(lines, oneOf(r, "Moves: 12", "12", "end")) },
}

// TestEditsNeverChangeALotInSilence edits good files as people do. Each result is the same lot, a warning or an error.
func TestEditsNeverChangeALotInSilence(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(edits)) {
		for _, d := range dialects {
			for seed := range uint64(6 * rounds()) {
				r := testkit.Rand(seed)
				l := randomLot(r, d)
				want, text := []string{keyOf(l)}, d.write(l)
				if clean, _ := keys(text); !slices.Equal(clean, want) {
					continue
				}
				text = strings.Join(edits[name](r, strings.Split(strings.TrimSuffix(text, "\n"), "\n")), "\n") + "\n"
				if got, said := keys(text); !slices.Equal(got, want) && len(said) == 0 {
					t.Errorf("%s, %s, seed %d:\n%s got %q\nwant %q", name, d.name, seed, text, got, want)
					break
				}
			}
		}
	}
}

// TestAnyValueMayBeBlankOrAbsurd puts such a value in place of one word of each kind of file.
func TestAnyValueMayBeBlankOrAbsurd(t *testing.T) {
	r, word := testkit.Rand(1), regexp.MustCompile(`"\w*"|\w+`)
	for _, file := range families(t) {
		_, text, _ := strings.Cut(string(file.Data), "\n")
		words := word.FindAllStringIndex(text, -1)
		for _, value := range []string{"", `""`, "null", "0", "-1", "99999999999"} {
			if len(words) > 0 {
				at := words[r.IntN(len(words))]
				holdsTogether(t, []byte(text[:at[0]]+value+text[at[1]:]))
			}
		}
	}
}
