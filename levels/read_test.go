package levels_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf16"

	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
)

func ExampleLoad() {
	for l, err := range levels.Load("name: Three petals\ngarden:bicdefghjaklmnopqrs\n\nlot:xx..", read.Options{}) {
		if err != nil || l.Problem != nil {
			fmt.Println(l.Problem)
		} else {
			fmt.Print(levels.Format(l))
		}
	}
	// Output:
	// name: Three petals
	//   s h j
	//  r g i a
	// q f b c k
	//  p e d l
	//   o n m
	// code:4: the board has 4 squares, but a lot is 6x6 and has 36: "lot:xx.."
}

func levelsIn(text string, o read.Options) iter.Seq2[levels.Level, error] {
	return func(yield func(levels.Level, error) bool) {
		number := 0
		for e, err := range read.Entries(strings.NewReader(text), "f", o) {
			number++
			if !yield(levels.Numbered(e, number), err) {
				return
			}
		}
	}
}

func open(tb testing.TB, in io.Reader, flags string) *levels.List {
	tb.Helper()
	file, err := levels.OpenText(tb.Context(), in, "f", flagsOf(tb, flags).Reading)
	if err != nil {
		tb.Fatal(err)
	}
	return file.Levels
}

// results returns each level's code or error, and each warning, in order.
func results(r io.Reader, o read.Options) (all []string) {
	o.Warn = func(p *read.Problem) { all = append(all, "warning "+p.Error()) }
	for l, err := range read.Entries(r, "f", o) {
		switch {
		case err != nil:
			all = append(all, err.Error())
		case l.Problem != nil:
			all = append(all, l.Problem.Error())
		default:
			all = append(all, l.Position.Code())
		}
	}
	return all
}

func resultsOf(text string) []string { return results(strings.NewReader(text), read.Options{}) }

func TestSamples(t *testing.T) {
	causes := map[string]string{
		"bad-bent-car.txt": ":2: vehicle a is not straight", "bad-short-row.txt": ":5: this row has 5 squares",
		"bad-whose-car.txt": "`player: Q`", "bad-vertical-player.txt": "must lie across", "bad-empty.txt": "the file is empty",
		"bad-thirteen-knights.txt": "13 black and 11 white", "bad-not-a-garden.txt": "do not form a garden",
	}
	table, _ := os.ReadFile("testdata/expected.tsv")
	s := solver.New("")
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		name, want, _ := strings.Cut(row, "\t")
		var got []string
		for l, err := range levels.Load("testdata/"+name, read.Options{}) {
			if l.Problem != nil {
				err = l.Problem
			}
			if err != nil {
				got = append(got, err.Error())
			} else if a, _ := s.Solve(t.Context(), l.Position, solver.Limits{}); a.Trapped {
				got = append(got, "trapped")
			} else {
				got = append(got, fmt.Sprint(len(a.Line)))
			}
		}
		if cause, bad := causes[name]; bad && !strings.Contains(got[0], cause) || !bad && strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %s", name, got, want)
		}
	}
}

const (
	lotRows     = "aa...b\nc..d.b\ncxxd.b\nc..d..\ne...ff\ne.ggg.\n"
	knightsRows = "10110\n01 11\n10111\n01001\n00000\n"
	gardenRows  = "  s h j\n r g i a\nq f b c k\n p e d l\n  o n m\n"
	gardenIDs   = "9 0 2 3 4 5 6 7 1 8 10 11 12 13 14 15 16 17 18\n"
	vehicleList = "car,orientation,col,row,length\na,H,1,1,2\nb,V,6,1,3\nc,V,1,2,3\nd,V,4,2,3\nx,H,2,3,2\ne,V,1,5,2\nf,H,5,5,2\ng,H,3,6,3\n"
	fogleman    = "08 BBoooCDooEoCDAAEoCDooEooFoooGGFoHHHo 1079\n"
	foglemanLot = "lot:BB...CD..E.CDAAE.CD..E..F...GGF.HHH."
	lot8        = testkit.Lot8
	knights     = testkit.Knights7
	garden      = testkit.Garden3
)

func replace(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

// apart puts a separator between the characters of each line.
func apart(text, separator string) (out string) {
	for line := range strings.Lines(text) {
		out += strings.Join(strings.Split(strings.TrimSuffix(line, "\n"), ""), separator) + "\n"
	}
	return out
}

// formats are good files, and the codes in them.
var formats = []struct {
	text string
	want []string
}{
	{"8\n" + lotRows + "8\n" + lotRows + "0\n", []string{lot8, lot8}},
	{lotRows + lotRows + lotRows, []string{lot8, lot8, lot8}},
	{apart(lotRows, " "), []string{lot8}},
	{apart(lotRows, ", "), []string{lot8}},
	{replace(apart(lotRows, ";"), ".", ""), []string{lot8}},
	{replace(apart(lotRows, ","), ".", "", "\n", ",,\n"), []string{lot8}},
	{",,,,,\n,,,,,\nx,x,,a,,\n,,,a,,\n,,,,,\n,,,,,\n", []string{"lot:............xx.a.....a.............."}},
	{"#.....\n......\nxx.a..\n#..a..\n......\n######\n", []string{"lot:#...........xx.a..#..a........######"}},
	{"BBCC..\n..IDDD\nAAIJ..\nGHIJKL\nGHEEKL\nFFF..L\n", []string{"lot:BBCC....IDDDAAIJ..GHIJKLGHEEKLFFF..L"}},
	{"name: Old\nBBCC..\n..IDDD\nAAIJ..\nGHIJKL\nGHEEKL\nFFF..L\n", []string{"lot:BBCC....IDDDAAIJ..GHIJKLGHEEKLFFF..L"}},
	{strings.Repeat("# a comment\n", 30) + lotRows, []string{lot8}},
	{"abcdef\nabcdef\nxx....\n......\n......\n......\n", []string{"lot:abcdefabcdefxx......................"}},
	{"------\n------\nxx-a--\n---a--\n------\n------\n", []string{"lot:............xx.a.....a.............."}},
	{"+------+\n|" + replace(lotRows, "\n", "|\n|")[:9*6-1] + "+------+\n", []string{lot8}},
	{replace(lotRows, "\n", "/")[:41] + "\n", []string{lot8}},
	{vehicleList + vehicleList, []string{lot8, lot8}},
	{replace(vehicleList, ",", ";", "car", "Car"), []string{lot8}},
	{fogleman + fogleman, []string{foglemanLot, foglemanLot}},
	{"2\n" + knightsRows + knightsRows, []string{knights, knights}},
	{"10\n" + strings.Repeat(knightsRows, 10), slices.Repeat([]string{knights}, 10)},
	{"1000\n" + strings.Repeat(knightsRows, 1000), slices.Repeat([]string{knights}, 1000)},
	{" 0111\n11111\n00111\n00001\n00000\n", []string{"knights:.011111111001110000100000"}},
	{"1110\n01111\n00111\n00001\n00001\n", []string{"knights:1110.01111001110000100001"}},
	{apart(knightsRows, " "), []string{knights}},
	{replace(apart(knightsRows, ","), " ", ""), []string{knights}},
	{replace(apart(knightsRows, " "), "   ", "  "), []string{knights}},
	{",1,1,1,1,1\n,0,1,1,1,\n,0,0,1,1,1\n,0,0,0,0,1\n,0,0,0,0,0\n", []string{"knights:111110111.001110000100000"}},
	{"|" + replace(apart(knightsRows, "|"), "\n", "|\n|")[:5*12-1], []string{knights}},
	{replace(knightsRows, " ", "_"), []string{knights}},
	{"nNnnN/Nn1nn/nNnnn/NnNNn/NNNNN w - - 0 1\n", []string{knights}},
	{gardenRows + gardenRows, []string{garden, garden}},
	{strings.ToUpper(gardenRows), []string{garden}},
	{"2\n" + gardenIDs + gardenIDs, []string{garden, garden}},
	{"2 " + replace(gardenIDs, "\n", " ") + gardenIDs, []string{garden, garden}},
	{replace(gardenIDs, " 7 ", " 7\n"), []string{garden}},
	{"1\n" + replace(gardenIDs, " ", "\n"), []string{garden}},
	{lot8 + "\n7 " + knights + " # a comment\nTry `" + strings.ToUpper(garden) + "`\n", []string{lot8, knights, garden}},
	{lot8[4:] + "\n" + knights[8:] + "\n" + garden[7:] + "\n", []string{lot8, knights, garden}},
	{lotRows + knightsRows + gardenRows + lotRows + gardenIDs + fogleman, []string{lot8, knights, garden, lot8, garden, foglemanLot}},
	{replace(lotRows, "cxxd.b", "cxxd.b <- exit"), []string{lot8}},
	{replace(lotRows, ".", "·"), []string{lot8}},
	{"A,B,C,D,E,F\n" + apart(lotRows, ","), []string{lot8}},
	{"1 2 3 4 5 6\n" + apart(lotRows, " "), []string{lot8}},
	{"player: Q\n" + strings.Repeat(replace(lotRows, "x", "Q")+lotRows, 2), slices.Repeat([]string{replace(lot8, "x", "Q") + ":Q", lot8}, 2)},
}

func utf16Of(text string, bigEndian bool) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if out = append(out, byte(unit), byte(unit>>8)); bigEndian {
			slices.Reverse(out[len(out)-2:])
		}
	}
	return string(out)
}

func indented(margin string) func(string) string {
	return func(s string) string { return margin + strings.TrimSuffix(replace(s, "\n", "\n"+margin), margin) }
}

func titled(title string) func(string) string { return func(s string) string { return title + s } }

var waysToSave = map[string]func(string) string{
	"clean":           func(s string) string { return s },
	"CRLF":            func(s string) string { return replace(s, "\n", "\r\n") },
	"CR":              func(s string) string { return replace(s, "\n", "\r") },
	"UTF-16":          func(s string) string { return utf16Of("\ufeff"+replace(s, "\n", "\r\n"), false) },
	"UTF-16, big end": func(s string) string { return utf16Of("\ufeff"+s, true) },
	"gzipped": func(s string) string {
		var packed strings.Builder
		w := gzip.NewWriter(&packed)
		_, _ = io.WriteString(w, s)
		_ = w.Close()
		return packed.String()
	},
	"no final newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
	"double spaced":    func(s string) string { return replace(s, "\n", "\n\n") },
	"trailing spaces":  func(s string) string { return replace(s, "\n", "  \n") },
	"hard spaces":      func(s string) string { return replace(s, " ", "\u00a0") },
	"indented":         indented("    "),
	"indented by tabs": indented("\t"),
	"quoted":           indented("> "),
	"linked":           titled("Source: https://example.com/puzzles\nSee http://example.com/a\n"),
	"fenced":           func(s string) string { return "```\n" + s + "```\n" },
	"BOM":              titled("\ufeff"),
	"Windows-1252":     titled("# Caf\xe9 puzzles\n"),
	"title":            titled("Sample Input\n"),
	"six-letter title": titled("Sample\n"),
	"shouted title":    titled("PUZZLE\n"),
	"doubled letters":  titled("Coffee\n\n"),
	"numbered title":   titled("Level 1\n"),
	"dated title":      titled("Exported on 2026-12-25 at 10:30, see https://example.com/a/b\n"),
	"underlined title": titled("My levels\n=========\n"),
	"ruled title":      titled("---------- Good books look cool too ----------\n"),
	"comments":         titled("# one\n#two\n#level\n##########\n"),
	"title in a cell":  titled("Rush hour;;;;;\n"),
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, save := range waysToSave {
		for _, f := range formats {
			text := save(f.text)
			if got := results(iotest.OneByteReader(strings.NewReader(text)), read.Options{}); !slices.Equal(got, f.want) {
				t.Errorf("%s: %.100q\n got %.200q\nwant %q", name, text, got[:min(len(got), 4)], f.want[:min(len(f.want), 4)])
				break
			}
		}
	}
}

func TestFaults(t *testing.T) {
	without := func(text string, row int) string {
		return strings.Join(slices.Delete(strings.SplitAfter(text, "\n"), row, row+1), "")
	}
	for _, c := range []struct {
		text string
		want []string // parts of each result
	}{
		{without(lotRows, 5) + "\n" + lotRows, []string{"f:1: the board that starts here has 5 rows", lot8}},
		{"8\n" + without(lotRows, 0) + "8\n" + lotRows, []string{"f:2: the board that starts here has 5 rows", lot8}},
		{lotRows + "......\n", []string{"has 7 rows"}},
		{replace(lotRows, "c..d.b", "c?.d!b") + lotRows, []string{`f:2: "?" is not a square`, lot8}},
		{replace(lotRows, "aa...b", "aa..b"), []string{"f:1: this row has 5 squares"}},
		{replace(lotRows, "c..d..", "%%%%%%"), []string{`f:4: "%" is not a square`}},
		{replace(lotRows, "\n", "..\n"), []string{"has 6 rows of 8 squares"}},
		{"Easy\n------\n" + without(lotRows, 0), []string{"f:3: the board that starts here has 5 rows"}},
		{replace(lotRows, "x", "Q") + "player: Q\n\n" + lotRows, []string{":Q", lot8}},
		{lotRows + "\n" + strings.Repeat("□□■■□□\n", 2), []string{lot8, "warning f:9: this line is passed over", "warning f:8: no board follows"}},
		{replace(vehicleList, "g,H,3,6,3", "gH363"), []string{"f:9: this line has 1 field"}},
		{replace(vehicleList, "e,V", "\nTrucks\ne,V"), []string{"warning f:8: this line is passed over", lot8}},
		{"7\n" + lotRows, []string{lot8, "warning f:1: the count says 7, but the file has 1 level"}},
		{fogleman + fogleman[:30] + "\n" + fogleman + fogleman[:7], []string{"lot:", "f:2: the board has 27 squares", "lot:", "warning f:4:"}},
		{lot8[4:39], []string{"has 35 squares"}},
		{"lots:" + lot8[4:], []string{"a code starts with"}},
		{lot8 + " " + lot8, []string{"a code is one word"}},
		{"player: Q?\n" + lotRows, []string{"f:1: the player's car is named by its letter"}},
		{"player: QQ\n" + lotRows, []string{"f:2: the player's car is named QQ, but no vehicle has that name"}},
		{"size: 6\n" + replace(vehicleList, "b,V,6,1,3", "b,V,7,1,3"), []string{"f:4: vehicle b does not fit: the lot is 6x6"}},
		{replace(vehicleList, "b,V,6,1,3", "b,V,1,1,3"), []string{"f:3: vehicle b overlaps"}},
		{replace(vehicleList, "b,V,6,1,3", "b,V,6"), []string{"f:3: this line has 3 fields"}},
		{"3\n" + knightsRows, []string{knights, "warning f:1: the count says 3, but the file has 1 level"}},
		{"4\n" + knightsRows + without(knightsRows, 2) + knightsRows + knightsRows, []string{knights, "f:7: the board that starts here has 4 rows", knights, knights}},
		{"2\n" + replace(knightsRows, "10111", "101") + knightsRows, []string{"f:4: this row has 3 squares", knights}},
		{replace(knightsRows, "10110", "1O110"), []string{"f:1: 'O' is not a square"}},
		{"11111\n   0111\n00111\n00001\n00000\n", []string{"f:2: this row has 4 squares, and its indentation"}},
		{"nNnnN/Nn1nn/nNnnn/NnNNn\n", []string{"5 ranks"}},
		{strings.Repeat(lot8[:39]+"\n", 752), append(slices.Repeat([]string{"the board has 35 squares"}, 100), "f:101: none of the first 100 boards can be read")},
		{"name: One\nplayer: Q\n" + strings.Repeat(replace(lotRows, "x", "Q"), 2), []string{":Q", "f:9: there is no player's car"}},
		{without(gardenRows, 0), []string{"has 4 rows"}},
		{replace(gardenRows, "r g", "r"), []string{"f:2: this row has 3 cells"}},
		{replace(gardenRows, "o n m", "o n n"), []string{"f:5: n appears twice, and m is missing"}},
		{"3\n" + gardenIDs + gardenIDs[2:] + gardenIDs, []string{garden, "f:3: there are 18 cell ids", garden}},
		{replace(gardenIDs, "18", "17"), []string{"17 is listed twice"}},
		{replace(gardenIDs, "18", "-18"), []string{`"-18" is not a cell id`}},
		{"name: Lost\nname: Found\n" + lotRows, []string{`warning f:2: the level before this one, "Lost", has no board`, lot8}},
		{" \n\n", []string{"f: the file is empty"}},
		{"Dear diary\n", []string{"f:1: there is no level here"}},
		{"PK\x03\x04\x00\x00", []string{"binary"}},
		{lotRows + strings.Repeat("a", 1<<20), []string{lot8, "f:7: the line is longer than 64 KB"}},
	} {
		if got := resultsOf(c.text); !slices.EqualFunc(got, c.want, strings.Contains) {
			t.Errorf("%.200q\n got %q\nwant %q", c.text, got, c.want)
		}
	}
}

// TestDamageIsNeverSilent drops or spoils one line of a file. That must not go
// unnoticed, nor cost another level where blank lines part them.
func TestDamageIsNeverSilent(t *testing.T) {
	for seed := range uint64(1500) {
		r := testkit.Rand(seed)
		var want, lines []string
		for kind := r.IntN(3); len(want) < 4; {
			p := testkit.Positions(r, 60)[kind]
			want = append(want, p.Code())
			lines = slices.AppendSeq(lines, strings.Lines(levels.Format(levels.Level{Position: p})+strings.Repeat("\n", int(seed%2))))
		}
		i := r.IntN(len(lines))
		switch line := lines[i]; r.IntN(3) {
		case 0:
			lines[i] = ""
		case 1:
			lines[i] = line[:max(len(line)-3, 0)] + "\n"
		case 2:
			lines[i] = line[:len(line)/2] + "?" + line[len(line)/2:]
		}
		got := resultsOf(strings.Join(lines, ""))
		intact := len(slices.DeleteFunc(slices.Clone(got), func(result string) bool { return !slices.Contains(want, result) }))
		complained := slices.ContainsFunc(got, func(result string) bool { return strings.Contains(result, "f:") })
		if !slices.Equal(got, want) && !complained || seed%2 == 1 && intact < 3 {
			t.Errorf("seed %d: %q\n got %q\nwant %q", seed, lines, got, want)
		}
	}
}

func TestAVehicleWhoseNumbersCountDownIsNoRowOfLabels(t *testing.T) {
	got := resultsOf("1 2 2 2 1\n2 0 3 2 0\n3 5 0 3 1\n4 0 4 3 0\n5 4 3 2 1\n")
	if want := []string{"lot:...ac....ac...xxc..........dd.bbb..."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPlayerOption(t *testing.T) {
	got := results(strings.NewReader(replace(lotRows, "x", "Q")+lotRows), flagsOf(t, "--player Q"))
	if want := []string{replace(lot8, "x", "Q") + ":Q", lot8}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := results(strings.NewReader(lotRows), flagsOf(t, "--player Z")); len(got) != 2 || !strings.Contains(got[1], "no lot here fits --player Z") {
		t.Errorf("a letter that was never used gave %q", got)
	}
}

func TestNamesAreHarmless(t *testing.T) {
	var warnings []string
	o := read.Options{Warn: func(p *read.Problem) { warnings = append(warnings, p.Error()) }}
	for l, err := range levelsIn(strings.Repeat("name: Caf\xe9 \x1b[31m\x07\npar: 2\n"+lot8+"\n", 2), o) {
		if err != nil || l.Name != "Caf\ufffd \ufffd[31m\ufffd" || l.Par != 0 {
			t.Errorf("got %q with par %d", l.Name, l.Par)
		}
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0], "f:1: a name here cannot be decoded") {
		t.Errorf("got the warnings %q", warnings)
	}
}

func FuzzRead(f *testing.F) {
	for _, format := range formats {
		f.Add([]byte(format.text[:min(len(format.text), 400)]))
	}
	for _, file := range families(f) {
		_, text, _ := bytes.Cut(file.Data, []byte("\n"))
		f.Add(text)
	}
	f.Fuzz(holdsTogether)
}

func isWarning(result string) bool { return strings.HasPrefix(result, "warning ") }

// holdsTogether checks what is true of any input: it is safe to print, its levels read back, and a list agrees with a stream.
func holdsTogether(t *testing.T, data []byte) {
	var all []levels.Level
	for l, err := range levelsIn(string(data), read.Options{}) {
		shown := l.Name + l.Pack + l.Note + l.Inferred
		if err != nil {
			shown = err.Error()
		} else if all = append(all, l); l.Problem != nil {
			shown += l.Problem.Error() + l.Problem.Row + l.Problem.Reason
		} else if again := slices.DeleteFunc(resultsOf(levels.Format(l)), isWarning); len(again) != 1 || again[0] != l.Position.Code() {
			t.Fatalf("%s is written as %q, which reads as %q", l.Position.Code(), levels.Format(l), again)
		} else if p, err := read.Code(l.Position.Code()); err != nil || p.Code() != l.Position.Code() {
			t.Fatalf("the code %s does not read back: %v", l.Position.Code(), err)
		}
		if strings.ContainsFunc(shown, unicode.IsControl) {
			t.Fatalf("%q has a control character", shown)
		}
	}
	list := open(t, bytes.NewReader(data), "")
	for i := range all {
		if l := list.At(i); l.Position != all[i].Position || l.Name != all[i].Name || fmt.Sprint(l.Problem) != fmt.Sprint(all[i].Problem) {
			t.Fatalf("level %d is %+v in a list, but %+v in a stream", i+1, l, all[i])
		}
	}
}
