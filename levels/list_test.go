package levels_test

import (
	"cmp"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"budge/internal/testkit"
	"budge/levels/read"
)

// database returns as many of Fogleman's lines as asked for, without holding them.
func database(thousands int) io.Reader {
	thousand, parts := strings.Repeat(fogleman, 1000), make([]io.Reader, thousands)
	for i := range parts {
		parts[i] = strings.NewReader(thousand)
	}
	return io.MultiReader(parts...)
}

func TestAListReadsADatabaseLate(t *testing.T) {
	list := open(t, io.MultiReader(database(10), strings.NewReader("name: Last\n"+garden)), "")
	if list.Len() != 10_001 || list.At(9_999).Name != "Level 10000" || list.At(9_999).Position.Code() != foglemanLot {
		t.Fatalf("got %d levels", list.Len())
	}
}

func TestDirectivesDoNotChangeTheCost(t *testing.T) {
	var plainCost float64
	for _, head := range []string{"", "pack: Mine\n", "player: A\n", "name: Level 1\n", "# with an option"} {
		cost := testing.AllocsPerRun(1, func() {
			flags := ""
			if strings.HasPrefix(head, "#") {
				flags = "--player A"
			}
			open(t, io.MultiReader(strings.NewReader(head+"\n"), database(20)), flags)
		})
		plainCost = cmp.Or(plainCost, cost)
		if cost > 2*plainCost+10_000 {
			t.Errorf("%q takes %.0f allocations, against %.0f", head, cost, plainCost)
		}
	}
}

func TestLimitsOfJSON(t *testing.T) {
	long := "[" + strings.Repeat(`"`+lot8+`",`, 2000) + "null]"
	if got := resultsOf(long); len(got) != 2000 || got[1999] != lot8 {
		t.Errorf("a line of %d bytes gives %d results: %.200q", len(long), len(got), got[0])
	}
	for text, want := range map[string]string{
		strings.Repeat("[", 100_000):                          "32 levels of nesting",
		strings.Repeat("[\n", 100):                            "32 levels of nesting",
		`{"a": "` + strings.Repeat("a", 17<<20) + `"}` + "\n": "16 MB",
	} {
		if got := resultsOf(text); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%.20q gives %.200q", text, got)
		}
	}
}

// The size of Fogleman's whole database, in thousands of lines.
const wholeDatabase = 2600

func BenchmarkWholeDatabase(b *testing.B) {
	b.Run("index", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			open(b, database(wholeDatabase), "")
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.Sys)/1e6, "MB")
	})
	b.Run("stream", func(b *testing.B) {
		for b.Loop() {
			for l, err := range read.Entries(database(wholeDatabase), "f", read.Options{}) {
				if l.Position == nil {
					b.Fatal(l.Problem, err)
				}
			}
		}
	})
}

// BenchmarkComments shows that lines of no board are passed over quickly, even when they are all alike.
func BenchmarkComments(b *testing.B) {
	for _, line := range []string{"# no hint, no move", "##########", "#..a..a.", "No hint and no move"} {
		b.Run(line, func(b *testing.B) {
			resultsOf(strings.Repeat(line+"\n", b.N) + garden)
		})
	}
}

// After the first few, bare codes take a shorter way through the reader.
func TestACodeIsReadAlikeWhereverItStands(t *testing.T) {
	const many = 30
	for _, c := range [][2]string{
		{testkit.Knights7, ""}, {"lot:xx..", ""}, {"knights:1011001 11101110100100000", ""},
		{testkit.Lot8 + "\nplayer: f", ""}, {"lot:AA..........XX......................", "--player A"},
	} {
		before := func(n int) []string {
			text := strings.Repeat(testkit.Garden3+"\n", n) + strings.Repeat("\n", many-n) + c[0]
			return results(strings.NewReader(text), flagsOf(t, c[1]))[n:]
		}
		if early, late := before(1), before(many); !slices.Equal(early, late) {
			t.Errorf("%q gives %q early in a file, and %q late", c, early, late)
		}
	}
}

// After the first, bare grids take a shorter way through the reader too.
func TestABareGridIsReadAlikeWhereverItStands(t *testing.T) {
	for _, grid := range []string{
		lotRows, "8\n" + lotRows + "0\n", "7 7\n" + lotRows, "exit: left\n" + lotRows, lotRows + "player: f\n", lotRows + "......\n",
		strings.ToUpper(lotRows), replace(lotRows, "a", "o"), replace(lotRows, "x", "q"), replace(lotRows, "aa", "a."),
	} {
		alone, later := resultsOf(strings.Repeat("\n", 7)+grid), resultsOf(lotRows + "\n" + grid)[1:]
		if !slices.Equal(alone, later) {
			t.Errorf("%q gives %q alone, and %q after another", grid, alone, later)
		}
	}
}
