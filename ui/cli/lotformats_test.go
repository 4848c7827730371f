package cli

import (
	"strings"
	"testing"

	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/read"
)

func levelOf(t *testing.T, code string) levels.Level {
	return levels.Level{Position: testkit.Parse(t, code)}
}

func TestFoglemanHasAForThePlayerAndXForWalls(t *testing.T) {
	for code, want := range map[string]string{
		testkit.Lot8: "BBoooCDooEoCDAAEoCDooEooFoooGGFoHHHo\n",
		"lot:#.........q.xx..q..........kk.......": "xoooooooooCoAAooCooooooooooBBooooooo\n",
	} {
		if got, _, err := writeFogleman(levelOf(t, code)); got != want {
			t.Errorf("%s is written as %q, %v", code, got, err)
		}
	}
}

func TestAmsterdamHasCapitalsAndOneLot(t *testing.T) {
	w := newWriter("amsterdam")
	level := levelOf(t, "lot:..........q.xx..q..........kk.......")
	const want = "car,orientation,col,row,length\nX,H,1,3,2\nK,H,4,5,2\nQ,V,5,2,2\n"
	if got, _, err := w.add(level); got != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, _, err := w.add(level); err == nil || !strings.Contains(err.Error(), "--level") {
		t.Errorf("a second lot gives %v", err)
	}
}

func TestAmsterdamRenamesVehiclesWhoseCapitalsClash(t *testing.T) {
	got, _, err := new(amsterdamWriter).write(levelOf(t, "lot:aaAA../....X./xx..X./....../....../......"))
	if want := "X,H,1,3,2\nA,H,3,1,2\nB,V,5,2,2\nC,H,1,1,2\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestFormatsRefuseWhatTheyCannotHold(t *testing.T) {
	for _, code := range []string{testkit.Garden3, "lot:xx../..../....", "lot:x../x../...:down"} {
		_, _, amsterdam := new(amsterdamWriter).write(levelOf(t, code))
		_, _, fogleman := writeFogleman(levelOf(t, code))
		if amsterdam == nil || fogleman == nil {
			t.Errorf("%s gives %v and %v", code, amsterdam, fogleman)
		}
	}
}

func TestATitleIsNeverAFormula(t *testing.T) {
	for title, want := range map[string]string{
		"=1+1": "'=1+1", "-2": "'-2", "@a": "'@a", "+": "'+", "'=1": "''=1", "'Tis": "'Tis", "a=b": "a=b",
		"＝1": "'＝1", "Jam;=1+1;x": `"Jam;'=1+1;x"`,
	} {
		if got := csvField(title); got != want {
			t.Errorf("%q is written as %q", title, got)
		}
	}
}

func TestWhatTheirProgramsWouldFailOnIsLeftOut(t *testing.T) {
	for _, c := range []struct{ format, id, why string }{
		{"fogleman", "sizes-13", "at most 18"}, {"amsterdam", "sizes-1", "exit in row"}, {"amsterdam", "sizes-12", "row 4 of 8"}, {"amsterdam", "sizes-13", "row 5 of 9"},
	} {
		file, _ := levels.Open(t.Context(), c.id, read.Options{})
		if _, _, err := newWriter(c.format).add(file.Levels.At(0)); err == nil || !strings.Contains(err.Error(), c.why) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestAnyTitleReadsBackFromCSV(t *testing.T) {
	for _, title := range []string{"Jam;=1+1;x", "＝1", "'=1;'-2", `a, "b"; @c`} {
		l := levelOf(t, testkit.Lot8)
		l.Name = title
		file, err := levels.OpenText(t.Context(), strings.NewReader(allColumns+fullRows(l, 1)), "jam.csv", read.Reading{})
		if err != nil || file.Levels.At(0).Name != title {
			t.Errorf("%q reads back as %+v: %v", title, file.Levels.At(0), err)
		}
	}
}
