package browse

import (
	"slices"
	"strings"
	"testing"

	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
)

const foglemansLine = "08 BBoooCDooEoCDAAEoCDooEooFoooGGFoHHHo 1079\n"

func listOf(tb testing.TB, text string) *levels.List {
	tb.Helper()
	file, err := levels.OpenText(tb.Context(), strings.NewReader(text), "f", read.Reading{})
	if err != nil {
		tb.Fatal(err)
	}
	return file.Levels
}

func TestFilter(t *testing.T) {
	list := listOf(t, strings.Repeat(foglemansLine, 10_000)+"name: Last\n"+testkit.Garden3)
	for query, want := range map[string][]int32{"garden las": {10_000}, "level 9999 bbooo": {9_998}, "nothing": {}} {
		if got := filter(t.Context(), list, strings.Fields(query)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", query, got, want)
		}
	}
	if got := filter(t.Context(), list, []string{"lot:bb...cd..e.cdaae"}); len(got) != 10_000 {
		t.Errorf("a code finds %d of the 10,000 lines, read or not", len(got))
	}
}

func BenchmarkFilterWholeDatabase(b *testing.B) {
	list := listOf(b, strings.Repeat(foglemansLine, 2_600_000))
	for b.Loop() {
		filter(b.Context(), list, []string{"2599999"})
	}
}
