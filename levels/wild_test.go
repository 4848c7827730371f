package levels_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"budge/levels"
)

// TestFilesInTheWild reads each file of testdata/wild.txtar. Its first line is
// "want", any flags, and what each result must contain, set apart by " | ".
func TestFilesInTheWild(t *testing.T) {
	data, err := os.ReadFile("testdata/wild.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range txtar.Parse(data).Files {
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

// seven is the key of the lot in most of the files.
const seven = "lot:....a...bba.xx.ca....cdde..ff.e..ggg"

// matches does not take a fault that lists a board among its candidates for that board.
func matches(got, want string) bool {
	return strings.Contains(got, want) && strings.HasPrefix(want, "lot:") == strings.HasPrefix(got, "lot:")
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
	values := map[string]*string{"--player": &o.PlayerName, "--size": &o.Size, "--exit": &o.Exit, "--columns": &o.Columns}
	for pair := range slices.Chunk(strings.Fields(flags), 2) {
		*values[pair[0]] = pair[1]
	}
	return o
}
