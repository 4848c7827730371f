// Package convert writes levels in the formats of budge and of other programs.
package convert

import (
	"encoding/json"
	"errors"
	"strings"

	"budge/internal/store/lotnames"
	"budge/levels"
	"budge/ui/cli/internal/convert/lotwriter"
)

// A Writer turns levels into text. It may hold some back until it is closed.
type Writer interface {
	// Add returns the text that is ready, and notes on what the level has lost in it. An
	// error says why the format cannot hold the level at all.
	Add(l levels.Level) (text string, notes []string, err error)
	// Close returns the rest of the text.
	Close() string
}

// Formats are the names that [New] takes.
var Formats = []string{"pack", "codes", "contest", "csv", "json", "amsterdam", "fogleman"}

// New returns a writer of a format.
func New(format string) (Writer, error) {
	switch format {
	case "pack":
		return new(pack), nil
	case "codes":
		return codes{}, nil
	case "contest":
		return new(contest), nil
	case "csv":
		return new(lotwriter.CSV), nil
	case "json":
		return jsonLines{}, nil
	case "amsterdam":
		return new(lotwriter.Amsterdam), nil
	case "fogleman":
		return lotwriter.Fogleman{}, nil
	}
	return nil, errors.New("--to takes " + strings.Join(Formats, ", "))
}

type pack struct {
	name  string
	begun bool
}

func (p *pack) Add(l levels.Level) (text string, notes []string, err error) {
	if p.begun {
		text = "\n"
	}
	if l.Pack != p.name {
		text += strings.TrimSpace("pack: "+l.Pack) + "\n\n"
	}
	p.name, p.begun = l.Pack, true
	return text + levels.Format(l), nil, nil
}

func (*pack) Close() string { return "" }

type codes struct{}

func (codes) Add(l levels.Level) (text string, notes []string, err error) {
	if len(lotnames.Lost(l.Position)) > 0 {
		notes = []string{"a code has one letter for each vehicle, so some are renamed"}
	}
	return l.Position.Code() + "\n", notes, nil
}

func (codes) Close() string { return "" }

// jsonLines has an object a line, like the other commands, so that a file of any length streams back.
type jsonLines struct{}

func (jsonLines) Add(l levels.Level) (text string, notes []string, err error) {
	object := struct {
		Name  string   `json:"name"`
		Pack  string   `json:"pack,omitempty"`
		Note  string   `json:"note,omitempty"`
		Board []string `json:"board,omitempty"`
		Code  string   `json:"code"`
	}{Name: l.Name, Pack: l.Pack, Note: l.Note, Code: l.Position.Code()}
	if len(lotnames.Lost(l.Position)) > 0 {
		object.Board = strings.Split(strings.TrimSpace(levels.Format(levels.Level{Position: l.Position})), "\n")
	}
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(object)
	return line.String(), nil, err
}

func (jsonLines) Close() string { return "" }
