package course

import (
	_ "embed"
	"strings"
	"sync"

	"budge/game"
	"budge/internal/prose"
	"budge/levels"
)

// promptsText has its format at its top.
//
//go:embed prompts.txt
var promptsText string

// Prompts returns what a lesson says at its key moments, by position. It is empty for other levels.
func Prompts(l levels.Level) map[game.Position]string { return prompts()[l.ID] }

// prompts holds the prompts of every lesson, by its id.
var prompts = sync.OnceValue(func() map[string]map[game.Position]string {
	byID := builtInByID()
	all := map[string]map[game.Position]string{}
	var id string
	var replay *game.Game
	for line := range strings.Lines(promptsText) {
		line = strings.TrimSpace(line)
		lesson, startsLesson := byID[line]
		text, isPrompt := strings.CutPrefix(line, "> ")
		switch {
		case line == "" || strings.HasPrefix(line, "#"):
		case startsLesson:
			id, replay = lesson.ID, game.New(lesson.Position)
			all[id] = map[game.Position]string{}
		case isPrompt:
			all[id][replay.Position()] = prose.MarkBracketed(text)
		default:
			if _, err := replay.Type(line); err != nil {
				panic("prompts.txt: " + id + ": " + err.Error()) // the file is part of the program, and a test reads it
			}
		}
	}
	return all
})
