package levels

import (
	"bytes"
	"embed"
	"slices"
	"strings"
	"sync"

	"budge/levels/internal/form"
)

// The files' names only set their order.
//
//go:embed packs/*.txt
var packFiles embed.FS

// A Pack is a group of built-in levels.
type Pack struct {
	Name   string
	Levels []Level
}

var builtIn = sync.OnceValue(func() []Pack {
	var packs []Pack
	files, _ := packFiles.ReadDir("packs")
	for _, file := range files {
		text, _ := packFiles.ReadFile("packs/" + file.Name())
		r := form.NewReader(bytes.NewReader(text), form.Options{})
		for b, ok := r.Next(); ok; b, ok = r.Next() {
			l := levelOf(b, file.Name())
			l.ID, l.Par = b.ID, b.Par
			if len(packs) == 0 || packs[len(packs)-1].Name != l.Pack {
				packs = append(packs, Pack{Name: l.Pack})
			}
			last := &packs[len(packs)-1]
			last.Levels = append(last.Levels, l)
		}
	}
	return packs
})

// BuiltIn returns the packs that come with budge. Each puzzle's are in order of difficulty.
func BuiltIn() []Pack {
	packs := slices.Clone(builtIn())
	for i := range packs {
		packs[i].Levels = slices.Clone(packs[i].Levels)
	}
	return packs
}

func builtInNamed(id string) (Level, bool) {
	for _, pack := range builtIn() {
		for _, l := range pack.Levels {
			if strings.EqualFold(l.ID, id) {
				return l, true
			}
		}
	}
	return Level{}, false
}
