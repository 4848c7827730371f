package cli

import (
	"strings"
	"testing"

	"budge/internal/testkit"
	"budge/levels"
)

func levelOf(t *testing.T, code string) levels.Level {
	return levels.Level{Position: testkit.Parse(t, code)}
}

func TestFoglemanHasAForThePlayerAndXForWalls(t *testing.T) {
	for code, want := range map[string]string{
		testkit.Lot8: "BBoooCDooEoCDAAEoCDooEooFoooGGFoHHHo\n",
		"lot:#.........q.xx..q..........kk.......": "xoooooooooCoAAooCooooooooooBBooooooo\n",
	} {
		if got, _, err := (Fogleman{}).Add(levelOf(t, code)); got != want {
			t.Errorf("%s is written as %q, %v", code, got, err)
		}
	}
}

func TestAmsterdamHasCapitalsAndOneLot(t *testing.T) {
	var w Amsterdam
	level := levelOf(t, "lot:..........q.xx..q..........kk.......")
	const want = "car,orientation,col,row,length\nX,H,1,3,2\nK,H,4,5,2\nQ,V,5,2,2\n"
	if got, _, err := w.Add(level); got != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, _, err := w.Add(level); err == nil || !strings.Contains(err.Error(), "--level") {
		t.Errorf("a second lot gives %v", err)
	}
}

func TestAmsterdamRenamesVehiclesWhoseCapitalsClash(t *testing.T) {
	got, _, err := new(Amsterdam).Add(levelOf(t, "lot:aaAA../....X./xx..X./....../....../......"))
	if want := "X,H,1,3,2\nA,H,3,1,2\nB,V,5,2,2\nC,H,1,1,2\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestFormatsRefuseWhatTheyCannotHold(t *testing.T) {
	for _, code := range []string{testkit.Garden3, "lot:xx../..../....", "lot:x../x../...:down"} {
		_, _, amsterdam := new(Amsterdam).Add(levelOf(t, code))
		_, _, fogleman := Fogleman{}.Add(levelOf(t, code))
		if amsterdam == nil || fogleman == nil {
			t.Errorf("%s gives %v and %v", code, amsterdam, fogleman)
		}
	}
}

func TestATitleIsNeverAFormula(t *testing.T) {
	for title, want := range map[string]string{"=1+1": "'=1+1", "-2": "'-2", "@a": "'@a", "+": "'+", "'=1": "''=1", "'Tis": "'Tis", "a=b": "a=b"} {
		if got := asText(title); got != want {
			t.Errorf("%q is written as %q", title, got)
		}
	}
}
