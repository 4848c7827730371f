package levels

import (
	"bytes"
	"embed"
	"iter"
	"slices"
	"strings"
	"sync"

	"budge/internal/support/parallel"
	"budge/levels/internal/format"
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

// builtIn reads the files in parallel, since the game's first frame waits for them all.
var builtIn = sync.OnceValue(func() (packs []Pack) {
	var files []iter.Seq[Level]
	for name, text := range packTexts() {
		files = append(files, builtInLevels(name, text))
	}
	read := make([][]Level, len(files))
	parallel.For(len(files), func(i int) { read[i] = slices.Collect(files[i]) })
	for _, levels := range read {
		for _, l := range levels {
			if len(packs) == 0 || packs[len(packs)-1].Name != l.Pack {
				packs = append(packs, Pack{Name: l.Pack})
			}
			last := &packs[len(packs)-1]
			last.Levels = append(last.Levels, l)
		}
	}
	return packs
})

// packTexts yields the name and the text of each file of packs.
func packTexts() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		files, _ := packFiles.ReadDir("packs")
		for _, file := range files {
			text, _ := packFiles.ReadFile("packs/" + file.Name())
			if !yield(file.Name(), text) {
				return
			}
		}
	}
}

func builtInLevels(name string, text []byte) iter.Seq[Level] {
	return func(yield func(Level) bool) {
		from := origin{source: name}
		for found, err := range from.read(bytes.NewReader(text), Options{}, format.Options{BuiltIn: true}) {
			if err != nil {
				return
			}
			l := from.level(found)
			l.ID, l.Par = found.Header.ID, found.Header.Par
			if !yield(l) {
				return
			}
		}
	}
}

// BuiltIn returns the packs that come with budge. Each puzzle's are in order of difficulty.
func BuiltIn() []Pack {
	packs := slices.Clone(builtIn())
	for i := range packs {
		packs[i].Levels = slices.Clone(packs[i].Levels)
	}
	return packs
}

// builtInNamed reads only the file that has the id, and only as far as its level.
func builtInNamed(id string) (Level, bool) {
	for name, text := range packTexts() {
		if !bytes.Contains(text, []byte("id: "+strings.ToLower(id))) {
			continue
		}
		for l := range builtInLevels(name, text) {
			if strings.EqualFold(l.ID, id) {
				return l, true
			}
		}
	}
	return Level{}, false
}
