package lotformat

import (
	"slices"
	"testing"

	"budge/levels/internal/format/draft"
)

func TestRank(t *testing.T) {
	outcome := func(cells string) []Outcome {
		result, err := parse(cells, draft.Context{Hints: new(draft.Hints)})
		if err != nil {
			t.Fatal(err)
		}
		return []Outcome{{Position: result.Position}}
	}
	var (
		easy       = outcome("............xxab....ab..............")
		other      = outcome("............xx.a.....a..............")
		trapped    = outcome("..a.....a...xxa.....b.....b.....b...")
		secondRow  = outcome("......xx.a.....a....................")
		upsideDown = outcome(".....................a..xx.a........")
		large      = outcome("......./......./xx.a.../...a.../......./......./.......")
		damaged    = []Outcome{{Position: easy[0].Position, Damaged: true}}
	)
	for name, c := range map[string]struct {
		trials []Trial
		want   []int
	}{
		"the third row beats another":              {[]Trial{{Outcomes: secondRow}, {Outcomes: easy}}, []int{1}},
		"a literal classic lot beats the third":    {[]Trial{{Outcomes: easy}, {Outcomes: secondRow, Literal: true}}, []int{1}},
		"the third row beats a literal larger lot": {[]Trial{{Outcomes: large, Literal: true}, {Outcomes: easy}}, []int{1}},
		"one that can be won beats a trapped one":  {[]Trial{{Outcomes: trapped}, {Outcomes: easy, FromBottom: true}}, []int{1}},
		"the top beats the bottom":                 {[]Trial{{Outcomes: other, FromBottom: true}, {Outcomes: easy}}, []int{1}},
		"a usual reading beats a rare one":         {[]Trial{{Outcomes: easy, Rare: true}, {Outcomes: trapped}}, []int{1}},
		"a far-fetched one rescues nothing":        {[]Trial{{Outcomes: other, FromBottom: true}, {Outcomes: damaged}}, []int{1}},
		"a plain legal one beats a damaged one":    {[]Trial{{Outcomes: damaged}, {Outcomes: other}}, []int{1}},
		"a lot and its image are one puzzle":       {[]Trial{{Outcomes: upsideDown, FromBottom: true}, {Outcomes: secondRow}}, []int{1}},
		"different puzzles are a question":         {[]Trial{{Outcomes: easy}, {Outcomes: other}}, []int{0, 1}},
		"one reading serves every level":           {[]Trial{{Outcomes: append(easy, Outcome{})}, {Outcomes: append(other, easy...)}}, []int{1}},
		"none is legal":                            {[]Trial{{Outcomes: []Outcome{{}}}}, nil},
	} {
		for i := range c.trials {
			c.trials[i].Index = i
		}
		var got []int
		for _, trial := range Rank(c.trials) {
			got = append(got, trial.Index)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
