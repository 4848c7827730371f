package format

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// careless is a format that takes the lines "begin" and "finish" for a lot of 3 vehicles, and says nothing of any other.
func careless(s *draft.Source) (draft.Draft, draft.Match) {
	if s.Line(0).Text != "begin" {
		return draft.Draft{}, draft.None
	}
	last := 1
	for s.Line(last).Text != "finish" {
		last++
	}
	return draft.Draft{Lines: []scan.Line{s.Line(0), s.Line(last)}, Cells: "............xxab....ab.............."}, draft.Sure
}

func TestTheReaderAccountsForWhatAFormatLeaves(t *testing.T) {
	const board = "begin\nfinish\n"
	for text, want := range map[string][]int{
		"A title\n3\n" + board:                nil,
		"6 6\n2\n" + board:                    nil,
		"2\n" + board + board:                 nil,
		"begin\n# a comment\n-----\nfinish\n": nil,
		"begin\ntrucks\nfinish\n":             {2},
		"4\n" + board:                         {1},
		"5 7\n" + board:                       {1},
		"c..d.b\n" + board:                    {1},
		"X,0,2,H,2\n" + board:                 {1},
		"target car = B\n" + board:            {1},
		board + "Moves: 12\n\n" + board:       {3},
		board + "\nThe rest\n":                {4},
		board + "12\n":                        {3},
	} {
		var got []int
		options := Options{Warn: func(w *draft.Fault) { got = append(got, w.At.Number) }}
		r := newReader(scan.New(strings.NewReader(text)), []format{{lotformat.Puzzle, careless, 0}}, new(draft.Hints), options)
		r.yield = func(*Level) bool { return true }
		r.run()
		if fault := r.end(); fault != nil || !slices.Equal(got, want) {
			t.Errorf("%q: warnings on lines %v, want %v: %v", text, got, want, fault)
		}
	}
}

func TestTheBestMatchWins(t *testing.T) {
	matching := func(m draft.Match) format {
		return format{find: func(*draft.Source) (draft.Draft, draft.Match) { return draft.Draft{}, m }}
	}
	table := []format{matching(draft.Possible), matching(draft.Likely), matching(draft.Likely), matching(draft.Sure), matching(draft.Sure)}
	for n, want := range []int{0, 1, 1, 3, 3} {
		source := &draft.Source{Lines: scan.Of([]string{"a line"}), Previous: lotformat.Puzzle}
		if got := find(table[:n+1], source, 0).format; got != want {
			t.Errorf("of the first %d formats, number %d wins, and not %d", n+1, got, want)
		}
	}
}

func TestFlagsAreChecked(t *testing.T) {
	for symbols, want := range map[string]string{
		"empty=x,wall=W,exit=!,player=@": "--symbols 'empty=x,wall=W,exit=!,player=@'",
		"wall=+,empty= ,wall=1":          "--symbols empty=space,wall=+,wall=1",
		"floor=x":                        `not "floor=x"`,
		"empty=":                         `not "empty="`,
		"empty=x,wall=x":                 "two meanings",
		"player=a,player=b":              "two players",
		"wall=|":                         "only set squares apart",
	} {
		flags, err := ParseFlags(0, "", symbols, "", "", "")
		if got := fmt.Sprint(err); err == nil && flags.Flags() != want || err != nil && !strings.Contains(got, want) {
			t.Errorf("%s gives %s, %v", symbols, flags.Flags(), err)
		}
	}
}
