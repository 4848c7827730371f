package levels_test

import (
	"strings"
	"testing"

	"budge/internal/anylot"
	"budge/levels"
)

func TestOtherLotsReadBack(t *testing.T) {
	for _, code := range []string{"lot:#.c/.ac/xa./xbb:up", "lot:a.cc/abbb/QQ.d/#..d:Q:left"} {
		p, err := levels.ParseCode(code)
		if err != nil || read(code)[0] != code {
			t.Fatal(code, err)
		}
		p, _ = anylot.Rename(p, map[string]string{"a": "AB", "Q": "me"})
		for l, err := range levels.Read(strings.NewReader(levels.Format(levels.Level{Position: p})), "f", levels.Options{}) {
			if l.Position != p {
				t.Error(code, l.Problem, err)
			}
		}
	}
}
