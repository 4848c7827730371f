package levels_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/prose"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
)

func readOne(t *testing.T, text string) levels.Level {
	t.Helper()
	file, err := levels.OpenText(t.Context(), strings.NewReader(text), "f", read.Reading{})
	if err != nil || file.Levels.Len() != 1 || file.Warnings != nil {
		t.Fatalf("%q is not one level with no warning: %v", text, file.Warnings)
	}
	return file.Levels.At(0)
}

func TestAnyLotIsWrittenAsItReadsBack(t *testing.T) {
	names := strings.Fields("x X o O A K P R v AB AC red exit name None a b c d e f g h i j k l m n")
	for seed := range uint64(200 * rounds()) {
		r := testkit.Rand(seed)
		l := randomLot(r, dialects[0])
		pool := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return len(name) > 1 && seed%2 == 0 })
		r.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
		l.Vehicles = l.Vehicles[:1+r.IntN(min(len(l.Vehicles), len(pool)))]
		for i := range l.Vehicles {
			l.Vehicles[i].Name = pool[i]
		}
		p, _ := l.Position()
		text := levels.Format(levels.Level{Position: p})
		if got := readOne(t, text); got.Position != p {
			t.Fatalf("%s with %v is written as\n%swhich reads as %s", p.Code(), lot.LostNames(p), text, outcome(got, nil))
		}
	}
}

func TestAWonLotIsStillDrawn(t *testing.T) {
	p := testkit.Parse(t, "lot:.aa/.../xx.")
	won, _ := p.Apply(game.Move{From: 6, To: 7})
	if got := levels.Format(levels.Level{Position: won}); got != "size: 3x3\n.aa\n...\n.xx\n" {
		t.Errorf("got %q", got)
	}
}

func TestAnyNameReadsBack(t *testing.T) {
	p := testkit.Parse(t, lot8)
	for _, name := range []string{"two\nlines", lot8, "aa...b", "player: Q", "pack: Mine", "# 1", "6 6", "K", `{"a": [1]}`, "X02H", fogleman, "<b>"} {
		got := readOne(t, levels.Format(levels.Level{Name: name, Note: name, Position: p}))
		if want := strings.TrimSpace(prose.Safe(name)); got.Name != want || got.Note != want || got.Position != p {
			t.Errorf("%q reads back as %+v", name, got)
		}
	}
}

func TestSpans(t *testing.T) {
	text := "pack: P\n\nname: One\n# why\n" + lotRows + "\n" + replace(lotRows, "x", "Q") + "player: Q\n\nnote: N\nlot:xx\n8\n" + lotRows + fogleman + vehicleList
	want := []string{"5-10 false", "12-18 false", "21-21 false", "23-28 true", "29-29 true", "30-38 true"}
	var got []string
	for e, err := range read.Entries(strings.NewReader(text), "f", read.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprint(e.Board, "-", e.Last, " ", e.Foreign))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestALotWithNoEmptySquareReadsBack(t *testing.T) {
	const code = "lot:##a#####a###xxa#####################"
	text := levels.Format(levels.Level{Position: testkit.Parse(t, code)})
	if got := results(strings.NewReader(text), read.Options{}); !slices.Equal(got, []string{code}) {
		t.Errorf("%q reads as %q", text, got)
	}
}
