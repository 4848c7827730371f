package editor

import (
	"bytes"
	"context"
	"strings"

	"budge/levels"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// The two questions of saving.
const (
	nameTopic widget.Topic = "name"
	nameLabel              = "Name:"
	packTopic widget.Topic = "pack"
	packLabel              = "Add it to the pack:"
)

// entered takes an answer, and asks the next question or the same one again.
func (s *Editor) entered(answer widget.Entered) screen.Reply {
	if answer.Topic == packTopic {
		path, err := s.save(answer.Text)
		if err != nil {
			return append(widget.AskFor(packTopic, packLabel, answer.Text), screen.Fail(err)...)
		}
		return screen.Reply{screen.Say{Text: "Saved in " + path, Tone: style.Good}}
	}
	s.newName = strings.TrimSpace(answer.Text)
	if s.newName == "" {
		return append(widget.AskFor(nameTopic, nameLabel, ""), screen.Fail(errNoName)...)
	}
	return widget.AskFor(packTopic, packLabel, s.pack)
}

func (s *Editor) save(pack string) (path string, err error) {
	p, err := s.bench.draft.Position()
	if err != nil {
		return "", err
	}
	path, err = s.services.Dirs.AddLevel(pack, levels.Format(levels.Level{Name: s.newName, Position: p}), func(file []byte) bool {
		list, err := levels.IndexReader(context.Background(), bytes.NewReader(file), pack, levels.Options{})
		return err == nil && list.At(list.Len()-1).Position != nil && list.At(list.Len()-1).Position.Key() == p.Key()
	})
	if err == nil {
		s.pack = pack
		s.bench.name, s.bench.saved = s.newName, s.bench.draft
	}
	return path, err
}
