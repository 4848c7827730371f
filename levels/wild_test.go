package levels_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"budge/levels"
	"budge/solver"
)

// TestFilesInTheWild reads each file of testdata/wild.txtar. Its first line is
// "want", any flags, and what each result must contain, set apart by " | ".
func TestFilesInTheWild(t *testing.T) {
	for _, file := range wildFiles(t) {
		head, text, _ := strings.Cut(string(file.Data), "\n")
		flags, wanted, _ := strings.Cut(head, "want ")
		want := strings.Split(strings.ReplaceAll(wanted, "SEVEN", seven), " | ")
		var got []string
		options := optionsOf(flags)
		options.Warn = func(p *levels.Problem) { got = append(got, "warning "+p.Error()) }
		for l, err := range levels.Read(strings.NewReader(text), "f", options) {
			got = append(got, outcome(l, err))
		}
		if !slices.EqualFunc(got, want, matches) {
			t.Errorf("%s:\n got %q\nwant %q", file.Name, got, want)
		}
	}
}

func wildFiles(tb testing.TB) []txtar.File {
	tb.Helper()
	return filesIn(tb, "testdata/wild.txtar")
}

func filesIn(tb testing.TB, path string) []txtar.File {
	tb.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return archive.Files
}

func TestDialects(t *testing.T) {
	table, _ := os.ReadFile("testdata/dialects/expected.tsv")
	causes := map[string]string{
		"line-fuel.txt": "fuel limits are not supported", "bad-line-wall-first-short.txt": ":2: the board has 35 squares",
		"bad-lost-row.txt": "has 5 rows", "matrix-tokens.txt": "--player g",
	}
	s := solver.New("")
	for _, row := range strings.Split(strings.TrimRight(string(table), "\n"), "\n")[1:] {
		fields := strings.Split(row, "\t")
		name, want, note := fields[0], fields[2], fields[3]
		var got []string
		for l, err := range levels.Load("testdata/dialects/"+name, levels.Options{Warn: func(p *levels.Problem) { t.Error(p) }}) {
			if l.Position == nil {
				got = append(got, outcome(l, err))
				continue
			}
			answer, _ := s.Solve(t.Context(), l.Position, solver.Limits{})
			got = append(got, strconv.Itoa(answer.AtLeast))
			if strings.HasPrefix(note, "lot:") && l.Position.Code() != note || strings.HasPrefix(note, "named ") && note != "named "+l.Name {
				t.Errorf("%s is %s, %s, and not %s", name, l.Name, l.Position.Code(), note)
			}
		}
		if cause, refused := causes[name]; refused && !strings.Contains(got[len(got)-1], cause) || !refused && strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", name, got, want)
		}
	}
}

// TestFlagsPickTheirCandidate checks that each candidate is what its flags give.
func TestFlagsPickTheirCandidate(t *testing.T) {
	tried := 0
	for _, file := range wildFiles(t) {
		_, text, _ := strings.Cut(string(file.Data), "\n")
		for l, err := range levels.Read(strings.NewReader(text), "f", levels.Options{}) {
			if err != nil {
				break
			}
			if strings.HasPrefix(file.Name, "sales") && len(l.Problem.Candidates()) > 0 {
				t.Errorf("%s is offered lots: %v", file.Name, l.Problem)
			}
			for i, c := range l.Problem.Candidates() {
				tried++
				if flags := l.Problem.Readings()[i].Flags(); flags != c.Inferred {
					t.Errorf("%s: the reading of %s has the flags %s", file.Name, c.Inferred, flags)
				}
				if got := results(strings.NewReader(text), optionsOf(c.Inferred)); !slices.Equal(got, []string{c.Position.Code()}) {
					t.Errorf("%s: %s gives %q, and not %s", file.Name, c.Inferred, got, c.Position.Code())
				}
			}
		}
	}
	if tried < 10 {
		t.Errorf("only %d candidates were tried", tried)
	}
}

// seven is the key of the lot in most of the files.
const seven = "lot:....a...bba.xx.ca....cdde..ff.e..ggg"

// matches does not take a fault that lists a board among its candidates for that board.
func matches(got, want string) bool {
	return strings.Contains(got, want) && (strings.HasPrefix(want, "lot:") || strings.HasPrefix(want, ":")) == strings.HasPrefix(got, "lot:")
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

func optionsOf(flags string) (o levels.Options) {
	var skip string
	values := map[string]*string{"--player": &o.PlayerName, "--size": &o.Size, "--exit": &o.Exit, "--columns": &o.Columns, "--symbols": &o.Symbols, "--skip": &skip}
	for pair := range slices.Chunk(strings.Fields(flags), 2) {
		*values[pair[0]] = strings.Trim(pair[1], "'")
	}
	o.Skip, _ = strconv.Atoi(skip)
	return o
}
