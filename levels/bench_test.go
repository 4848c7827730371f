package levels_test

import (
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"budge/game/lot"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
)

func readAll(b *testing.B, text string) {
	b.Helper()
	for l, err := range levelsIn(text, read.Options{}) {
		if l.Position == nil {
			b.Fatal(l.Problem, err)
		}
	}
}

// BenchmarkFamilies reads a file of 1,000 levels, and a file of one, in each common format. The database's lines are the baseline.
func BenchmarkFamilies(b *testing.B) {
	for _, family := range [][2]string{
		{"database", fogleman}, {"packed grid", lotRows + "\n"}, {"spaced grid", apart(lotRows, " ") + "\n"}, {"CSV list", vehicleList},
		{"knights", knightsRows}, {"garden ids", gardenIDs},
	} {
		for _, count := range []int{1, 1000} {
			text := strings.Repeat(family[1], count)
			b.Run(fmt.Sprint(family[0], "/", count), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					readAll(b, text)
				}
			})
		}
	}
}

// BenchmarkLargeList reads a list that is no classic lot, so that far-fetched readings are
// tried too. None of them needs a search, and the classic list is the baseline.
func BenchmarkLargeList(b *testing.B) {
	const large = "car,orientation,col,row,length\nX,H,1,5,2\nB,V,5,2,2\nC,V,1,7,2\nD,H,7,3,3\nE,H,5,7,3\nF,V,4,1,3\n" +
		"G,V,8,5,3\nH,H,1,3,3\nI,H,6,8,2\nJ,V,4,5,3\nK,H,2,8,3\nL,V,9,4,3\nM,V,3,4,2\nN,H,1,9,2\nO,V,1,1,2\n"
	for _, list := range [][2]string{{"6x6", vehicleList}, {"9x9", large}} {
		b.Run(list[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				readAll(b, list[1])
			}
		})
	}
}

// BenchmarkJSON shows that the cost of a megabyte stays level up to the limit. Its MB is all
// the memory that the process has taken, so run one case at a time.
func BenchmarkJSON(b *testing.B) {
	indented := jsonVehicles(lot.Of(testkit.Parse(b, lot8)))
	compact, _ := json.Marshal(json.RawMessage(indented))
	for _, style := range [][2]string{{"compact", string(compact)}, {"indented", indented}} {
		for _, megabytes := range []int{1, 15} {
			b.Run(fmt.Sprint(style[0], "/", megabytes, "MB"), func(b *testing.B) {
				text := "[" + strings.Repeat(style[1]+",", megabytes<<20/(len(style[1])+1)) + "]"
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					readAll(b, text)
				}
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.Sys)/1e6, "MB")
			})
		}
	}
}

// BenchmarkBuiltInLevel is what `budge solve lot-1` spends on finding its level.
func BenchmarkBuiltInLevel(b *testing.B) {
	for b.Loop() {
		for _, err := range levels.Load("lot-1", read.Options{}) {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
