package cli

import (
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
)

func samples(t *testing.T) (all []levels.Level) {
	long, err := lot.WithNames(testkit.Parse(t, "lot:#.c/.ac/xa./xbb:up"), map[string]string{"a": "AB", "x": "me"})
	if err != nil {
		t.Fatal(err)
	}
	positions := []game.Position{long}
	for _, code := range []string{
		testkit.Lot8, "lot:BB...CD..E.CDAAE.CD..E..F...GGF.HHH.", "lot:AA.oo/.xx.Q/....Q:Q:down", "lot:xx....a/......a/......./......./......./......./.......",
		"knights:.011111111001110000100000", "knights:1110.01111001110000100001",
	} {
		positions = append(positions, testkit.Parse(t, code))
	}
	for seed := range uint64(10) {
		positions = append(positions, testkit.Positions(testkit.Rand(seed), 30)...)
	}
	names := []string{"Morning, \"rush\"", testkit.Lot8, "name: 7", "# 12", "42", "aa...b", "'Tis [so]"}
	for i, p := range positions {
		all = append(all, levels.Level{Name: names[i%len(names)], Pack: "Mine", Note: "A note.", Position: p})
	}
	return all
}

func TestEveryFormatReadsBack(t *testing.T) {
	all := samples(t)
	for _, format := range formats {
		for from := range 10 {
			for _, given := range [][]levels.Level{all[from : from+1], all[from:]} {
				readsBack(t, format, given)
			}
		}
	}
}

func readsBack(t *testing.T, format string, given []levels.Level) {
	t.Helper()
	w := newWriter(format)
	var file strings.Builder
	var held []levels.Level
	var renamed []bool
	for _, l := range given {
		text, notes, err := w.add(l)
		if strings.Contains(strings.Join(notes, "\n"), " back, pass --") {
			return // it needs flags, and has said which
		}
		if err == nil {
			held, renamed = append(held, l), append(renamed, len(notes) > 0)
		}
		file.WriteString(text)
	}
	file.WriteString(w.rest())
	if len(held) < len(given) && !slices.Contains([]string{"csv", "contest", "amsterdam", "fogleman"}, format) {
		t.Errorf("%s holds only %d levels of %d", format, len(held), len(given))
	}
	if len(held) == 0 {
		return
	}
	opened, err := levels.OpenText(t.Context(), strings.NewReader(file.String()), "f", read.Reading{})
	list := opened.Levels
	if err != nil || list.Len() != len(held) || opened.Warnings != nil {
		t.Fatalf("%s: %d levels do not read back: %v\n%s", format, len(held), err, &file)
	}
	for i, want := range held {
		got := list.At(i)
		keepsAll, keepsName := format == "pack" || format == "json", format == "csv" && len(held) > 1
		switch {
		case got.Problem != nil, got.Position.Key() != want.Position.Key(), !renamed[i] && got.Position != want.Position:
			t.Fatalf("%s: %s reads back as %v, %v", format, want.Position.Code(), got.Position, got.Problem)
		case keepsAll && got != want, keepsName && got.Name != want.Name:
			t.Fatalf("%s: %q, %q, %q reads back as %q, %q, %q, %q", format, want.Name, want.Pack, want.Note, got.Name, got.Pack, got.Note, got.Inferred)
		}
	}
}

func TestContestLettersHaveNoGaps(t *testing.T) {
	for code, want := range map[string]struct {
		text  string
		notes int
	}{
		"lot:..........q.xx..q..........kk.......": {"3\n......\n....a.\nxx..a.\n......\n...bb.\n......\n", 1},
		"lot:..........b.xx..b..........aa.......": {"3\n......\n....b.\nxx..b.\n......\n...aa.\n......\n", 0},
		"lot:aabbccddeeffxx....gghhiijj..........": {"11\naabbcc\nddeeff\nxx....\ngghhii\njj....\n......\n", 1},
	} {
		w := newWriter("contest")
		text, notes, err := w.add(levels.Level{Position: testkit.Parse(t, code)})
		if text != want.text || len(notes) != want.notes {
			t.Errorf("%s is written as %q, %q, %v", code, text, notes, err)
		}
	}
}
