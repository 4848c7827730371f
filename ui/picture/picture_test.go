package picture

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/solution"
	"budge/internal/testkit"
	"budge/ui/style"
)

const (
	classicLot = "lot:aa...bc..d.bcxxd.bc..d..e...ffe.ggg."
	largeLot   = "lot:.HH...rrr.../vvpff...bGe./..pddd..bGes/tt......b.es/AA.nnnn.b.ys/iz..kkkkkkys/iz..gggcccC./D.llqqqqq.C./DhhhhJ.waa.B/D.ou.JxwjjKB/DEouI.x..mKB/.Eo.I..#.mFF:up"
	someKnight = "knights:1011001.11101110100100000"
	someGarden = "garden:bicdefghjaklmnopqrs"
)

var everyPuzzle = []string{classicLot, largeLot, someKnight, someGarden}

// wander returns a line of legal moves that does not win.
func wander(start game.Position, moves int) Line {
	random, line := rand.New(rand.NewPCG(1, 2)), Line{Card: Card{Position: start, Title: "A walk"}}
	for at := start; len(line.Moves) < moves; {
		m := at.Moves()[random.IntN(len(at.Moves()))]
		if next, _ := at.Apply(m); !next.Solved() {
			at, line.Moves = next, append(line.Moves, m)
		}
	}
	return line
}

// textsOf returns what the text elements of an SVG say.
func textsOf(t *testing.T, svg []byte) (texts []string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		}
		if err != nil {
			t.Fatal(err)
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "text" {
			texts = append(texts, "")
			_ = decoder.DecodeElement(&texts[len(texts)-1], &start)
		}
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	const name = `<b>"R&D" 駐車場`
	p := testkit.Parse(t, largeLot)
	file, _ := Sheet(SVG, style.Themes[0], "]]></svg>", []Card{{Position: p, Title: name}, {Position: testkit.Parse(t, someGarden)}})
	want := []string{name, "]]></svg>", "s"}
	for _, v := range lot.Of(p).Vehicles {
		want = append(want, v.Name)
	}
	texts := textsOf(t, file.Data)
	for _, text := range want {
		if !slices.Contains(texts, text) {
			t.Errorf("%q is not among %q", text, texts)
		}
	}
	if file.Missing != 0 {
		t.Errorf("an SVG lacks %q", file.Missing)
	}
}

func TestAPNGSaysWhatItCannotShow(t *testing.T) {
	for title, missing := range map[string]rune{"Ελένη, Женя, Zoe\u0308": 0, "Lot 駐車場": '駐'} {
		file, err := Still(PNG, style.Themes[0], Card{Position: testkit.Parse(t, "lot:cca/x.a/x.a/.bb:up"), Title: title})
		if _, bad := png.DecodeConfig(bytes.NewReader(file.Data)); err != nil || bad != nil || file.Missing != missing {
			t.Errorf("%s: lacks %q: %v, %v", title, file.Missing, err, bad)
		}
	}
}

func TestSheetsFitAPage(t *testing.T) {
	colors := style.Themes[0]
	for _, n := range []int{2, 4, 7, 15, MaxCards} {
		cards := slices.Repeat([]Card{{Position: testkit.Parse(t, classicLot), Title: "Name", Note: strings.Repeat("word ", 12)}}, n)
		if page := sheet(&colors, Card{Title: "Pack"}, cards); page.Height > math.Sqrt2*page.Width {
			t.Errorf("%d levels make a sheet of %v by %v", n, page.Width, page.Height)
		}
	}
}

// A GIF holds only what changes, so any pixel that was missed would stay to the end.
func TestAGIFEndsLikeItsLastFramePaintedAlone(t *testing.T) {
	for _, code := range everyPuzzle {
		colors, line := style.Themes[0], wander(testkit.Parse(t, code), 2)
		file, err := Moves(t.Context(), GIF, colors, line)
		if err != nil {
			t.Fatal(err)
		}
		played, err := gif.DecodeAll(bytes.NewReader(file.Data))
		if err != nil || len(played.Image) < 10 || slices.Min(played.Delay) < 2 {
			t.Fatalf("%s: %d frames: %v", code, len(played.Image), err)
		}
		got := image.NewRGBA(played.Image[0].Rect)
		for _, patch := range played.Image {
			draw.Draw(got, patch.Rect, patch, patch.Rect.Min, draw.Over)
		}
		steps := line.steps()
		wrong := 0
		for i, want := range (animation{&colors, line, steps}).frame(2, 0).Image(1).Pix {
			if max(want, got.Pix[i])-min(want, got.Pix[i]) > 48 {
				wrong++
			}
		}
		if wrong > 20 {
			t.Errorf("%s: %d channels are far off", code, wrong)
		}
	}
}

func TestOnlyAProvedLineIsCalledOptimal(t *testing.T) {
	g := game.New(testkit.Parse(t, someGarden))
	_, _, _ = solution.Play(g, "j i b")
	moves := g.Path().Moves
	for want, line := range map[string]Line{
		"In 3 moves, which is optimal.":          {Moves: moves, Optimum: 3},
		"In 3 moves. The optimum is 2.":          {Moves: moves, Optimum: 2},
		"In 3 moves. The optimum is not proved.": {Moves: moves},
		"The position after 2 moves.":            {Moves: moves[:2], Optimum: 2},
	} {
		line.Position = g.Start()
		file, err := Moves(t.Context(), SVG, style.Themes[0], line)
		if texts := strings.Join(textsOf(t, file.Data), " "); err != nil || !strings.HasSuffix(texts, want) || !strings.Contains(texts, "2. i") {
			t.Errorf("want %q in %q: %v", want, texts, err)
		}
		if doubted := bytes.Contains(file.Data, []byte("shortest")); doubted != (line.Optimum == 0) {
			t.Errorf("%s: the moves are doubted: %v", want, doubted)
		}
	}
}

func TestLinesThatCannotBeDrawn(t *testing.T) {
	start := testkit.Parse(t, someGarden)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, c := range []struct {
		format Format
		moves  int
		want   string
	}{
		{GIF, 0, "no moves"}, {GIF, 1, "canceled"}, {GIF, MaxMoves + 1, "a GIF holds 500 moves"},
		{SVG, MaxCards, "a sheet holds 99 moves"}, {PNG, MaxCards, "a sheet holds 99 moves"}, {PNG, MaxMoves + 1, "a sheet holds 99 moves"},
	} {
		if _, err := Moves(stopped, c.format, style.Themes[0], wander(start, c.moves)); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%d moves as %s: %v", c.moves, c.format, err)
		}
	}
}

func TestSavingReplacesOnlyWhenTold(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.svg")
	for _, step := range []struct {
		data    string
		replace bool
		err     error
		want    string
	}{{"one", false, nil, "one"}, {"two", false, fs.ErrExist, "one"}, {"three", true, nil, "three"}} {
		err := File{Data: []byte(step.data)}.Save(path, step.replace)
		got, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(dir); !errors.Is(err, step.err) || string(got) != step.want || len(files) != 1 {
			t.Errorf("saving %q left %q among %d files: %v", step.data, got, len(files), err)
		}
	}
}

// BenchmarkGIF draws 50 moves of each puzzle. The baseline is the standard
// library's encoding of the first frame alone, with its own choice of colours.
func BenchmarkGIF(b *testing.B) {
	colors := style.Themes[0]
	b.Run("baseline", func(b *testing.B) {
		first := animation{&colors, wander(testkit.Parse(b, classicLot), 1), make([]Card, 1)}.opening().Image(1)
		for b.Loop() {
			_ = gif.Encode(io.Discard, first, nil)
		}
	})
	for i, name := range []string{"lot", "lot-12x12", "knights", "garden"} {
		b.Run(name, func(b *testing.B) {
			line := wander(testkit.Parse(b, everyPuzzle[i]), 50)
			for b.Loop() {
				file, err := Moves(b.Context(), GIF, colors, line)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(file.Data))/1e6, "MB")
			}
		})
	}
}

func TestAThemeWithoutColoursOfItsOwnGivesALightPicture(t *testing.T) {
	file, err := Still(SVG, style.Basic, Card{Position: testkit.Parse(t, classicLot)})
	if lightBack := `fill="#faf8f3"`; err != nil || !strings.Contains(string(file.Data), lightBack) {
		t.Errorf("the picture has no %s: %v", lightBack, err)
	}
}
