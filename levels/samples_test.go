package levels_test

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"budge/levels"
	"budge/levels/read"
	"budge/solver"
)

// flagsOf reads flags such as "--skip 1 --player Q".
func flagsOf(tb testing.TB, flags string) (o read.Options) {
	tb.Helper()
	for pair := range slices.Chunk(strings.Fields(flags), 2) {
		if err := o.Reading.Set(pair[0][2:], strings.Trim(pair[1], "'")); err != nil {
			tb.Fatal(err)
		}
	}
	return o
}

// A verdict is what came of reading a file.
type verdict struct {
	moves    string // of the good levels
	first    levels.Level
	problems []*read.Problem
	warnings int
}

func verdictOf(t *testing.T, path string, o read.Options) (v verdict) {
	t.Helper()
	o.Warn = func(*read.Problem) { v.warnings++ }
	for l, err := range levels.Load(path, o) {
		if problem, ok := errors.AsType[*read.Problem](err); ok {
			l.Problem = problem
		}
		if l.Problem != nil {
			v.problems = append(v.problems, l.Problem)
			continue
		}
		if v.moves == "" {
			v.first = l
		}
		answer, _ := solver.New("").Solve(t.Context(), l.Position, solver.Limits{})
		v.moves = strings.TrimSpace(v.moves + " " + strconv.Itoa(answer.AtLeast))
	}
	return v
}

// offers reports whether the file got one question, and the flags of some candidate give the wanted moves.
func (v verdict) offers(t *testing.T, path, want string) bool {
	t.Helper()
	return len(v.problems) == 1 && slices.ContainsFunc(v.problems[0].Shown(), func(c read.Candidate) bool {
		return verdictOf(t, path, read.Options{Reading: c.Reading}).moves == want
	})
}

func rowsIn(t *testing.T, folder string) (rows [][]string) {
	t.Helper()
	table, err := os.ReadFile(folder + "/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimRight(string(table), "\n"), "\n")[1:] {
		rows = append(rows, strings.Split(folder+"/"+row, "\t"))
	}
	return rows
}

func TestDialects(t *testing.T) {
	causes := map[string]string{
		"line-fuel.txt": "fuel limits are not supported", "bad-line-wall-first-short.txt": ":2: the board has 35 squares", "bad-lost-row.txt": "has 5 rows",
	}
	for _, row := range rowsIn(t, "testdata/dialects") {
		path, must, want, note := row[0], row[1], row[2], row[3]
		switch got := verdictOf(t, path, read.Options{}); {
		case must == "error":
			if len(got.problems) != 1 || !strings.Contains(got.problems[0].Error(), causes[strings.TrimPrefix(path, "testdata/dialects/")]) {
				t.Errorf("%s: got %+v", path, got)
			}
		case must == "read or ask" && got.offers(t, path, want):
		case got.moves != want || got.warnings > 0 || got.problems != nil:
			t.Errorf("%s: got %+v, want %s", path, got, want)
		case strings.HasPrefix(note, "lot:") && got.first.Position.Code() != note, strings.HasPrefix(note, "named ") && note != "named "+got.first.Name:
			t.Errorf("%s is %s, %s, and not %s", path, got.first.Name, got.first.Position.Code(), note)
		}
	}
}

func TestUnclearFiles(t *testing.T) {
	refused := map[string]string{
		"packed-overlap.txt": ":6: vehicle E overlaps", "list-one-square.txt": ":4: vehicle 2 has length 1", "grid-own-symbols.txt": ":3: this row has 7",
		"list-odd-first-line.txt": ":1: this line has 5 fields", "vehicle-paragraphs.txt": "there is no level here",
		"packed-note-first.txt": ":1: this line has 5 fields", "packed-note-last.txt": ":3: this line has 5 fields",
	}
	for _, row := range rowsIn(t, "testdata/unclear") {
		path, want, flags, note := row[0], row[1], row[2], row[3]
		if got := verdictOf(t, path, flagsOf(t, flags)); flags != "" && (got.moves != want || got.warnings > 0 || got.problems != nil) {
			t.Errorf("%s with %s: got %+v, want %s", path, flags, got, want)
		}
		got, cause := verdictOf(t, path, read.Options{}), refused[strings.TrimPrefix(path, "testdata/unclear/")]
		switch mustRead := strings.HasPrefix(note, "must be read"); {
		case got.problems == nil && got.moves == want && (got.warnings == 0 || !mustRead):
		case cause != "" && len(got.problems) == 1 && strings.Contains(got.problems[0].Error(), cause):
		case mustRead || !got.offers(t, path, want):
			t.Errorf("%s: got %+v, want %s", path, got, want)
		}
	}
}

// seven is the key of the lot in most of the families' files.
const seven = "lot:....a...bba.xx.ca....cdde..ff.e..ggg"

func families(tb testing.TB) []txtar.File {
	tb.Helper()
	archive, err := txtar.ParseFile("testdata/families.txtar")
	if err != nil {
		tb.Fatal(err)
	}
	return archive.Files
}

// TestFamilies reads each file of families.txtar. Its first line has any flags, "want", and what each result
// must contain, set apart by " | ". The flags of every candidate must give that candidate, with no more questions.
func TestFamilies(t *testing.T) {
	for _, file := range families(t) {
		head, text, _ := strings.Cut(string(file.Data), "\n")
		flags, wanted, _ := strings.Cut(head, "want ")
		var got []string
		o := flagsOf(t, flags)
		o.Warn = func(p *read.Problem) { got = append(got, "warning "+p.Error()) }
		for l, err := range levelsIn(text, o) {
			got = append(got, outcome(l, err))
			for i := 0; l.Problem != nil && i < len(l.Problem.Candidates); i++ {
				c := l.Problem.Candidates[i]
				if again := results(strings.NewReader(text), read.Options{Reading: c.Reading}); !slices.Contains(again, c.Position.Code()) {
					t.Errorf("%s: %s gives %q, and not %s", file.Name, c.Reading, again, c.Position.Code())
				}
			}
		}
		// A question that lists a board among its candidates is not that board.
		matches := func(got, want string) bool {
			return strings.Contains(got, want) && (strings.HasPrefix(want, "lot:") || strings.HasPrefix(want, ":")) == strings.HasPrefix(got, "lot:")
		}
		if want := strings.Split(strings.ReplaceAll(wanted, "SEVEN", seven), " | "); !slices.EqualFunc(got, want, matches) {
			t.Errorf("%s:\n got %q\nwant %q", file.Name, got, want)
		}
	}
}

func outcome(l levels.Level, err error) string {
	switch {
	case err != nil:
		return err.Error()
	case l.Problem != nil:
		return l.Problem.Error()
	}
	return l.Position.Key() + " " + l.Name + " " + l.Inferred
}
