package levels_test

import (
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"budge/game/anylot"
	"budge/internal/dev/testkit"
	"budge/levels"
)

func readAll(b *testing.B, text string) {
	b.Helper()
	for l, err := range levels.Read(strings.NewReader(text), "f", levels.Options{}) {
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

// BenchmarkJSON shows that the cost of a megabyte stays level up to the limit. Its MB is all
// the memory that the process has taken, so run one case at a time.
func BenchmarkJSON(b *testing.B) {
	indented := jsonVehicles(anylot.Of(testkit.Parse(b, lot)))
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
		for _, err := range levels.Load("lot-1", levels.Options{}) {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
