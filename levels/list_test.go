package levels_test

import (
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"budge/levels"
)

// database returns as many of Fogleman's lines as asked for, without holding them.
func database(thousands int) io.Reader {
	thousand, parts := strings.Repeat(fogleman, 1000), make([]io.Reader, thousands)
	for i := range parts {
		parts[i] = strings.NewReader(thousand)
	}
	return io.MultiReader(parts...)
}

func TestListAndFilter(t *testing.T) {
	list, err := levels.IndexReader(t.Context(), io.MultiReader(database(10), strings.NewReader("name: Last\n"+garden)), "f", levels.Options{})
	if err != nil || list.Len() != 10_001 || list.At(9_999).Name != "Level 10000" || list.At(9_999).Position.Code() != foglemanLot {
		t.Fatalf("got %d levels: %v", list.Len(), err)
	}
	for query, want := range map[string][]int32{"garden las": {10_000}, "level 9999 bbooo": {9_998}, "nothing": {}} {
		if got := list.Filter(t.Context(), strings.Fields(query)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", query, got, want)
		}
	}
}

// The size of Fogleman's whole database, in thousands of lines.
const wholeDatabase = 2600

func BenchmarkWholeDatabase(b *testing.B) {
	var list *levels.List
	b.Run("index", func(b *testing.B) {
		for b.Loop() {
			list, _ = levels.IndexReader(b.Context(), database(wholeDatabase), "f", levels.Options{})
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.Sys)/1e6, "MB")
	})
	b.Run("filter", func(b *testing.B) {
		for b.Loop() {
			list.Filter(b.Context(), []string{"2599999"})
		}
	})
	b.Run("stream", func(b *testing.B) {
		for b.Loop() {
			for l, err := range levels.Read(database(wholeDatabase), "f", levels.Options{}) {
				if l.Position == nil {
					b.Fatal(l.Problem, err)
				}
			}
		}
	})
}
