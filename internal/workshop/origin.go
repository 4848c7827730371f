package workshop

import "slices"

// An Origin is the place that a level was opened from. It finds the level again in a file that has changed.
type Origin struct {
	Path  string `json:"path"`
	Index int    `json:"index"`
	Name  string `json:"name"`
	Code  string `json:"code"`
}

// Origin returns the place of a readable level.
func (p *Pack) Origin(i int) Origin {
	return Origin{Path: p.Path, Index: i, Name: p.At(i).Name, Code: p.At(i).Position.Code()}
}

// Find returns the index of the level from an origin, or -1 if its board has
// been changed or removed, or it can no longer be told from others.
func (p *Pack) Find(o Origin) int {
	var alike, namesakes []int
	for i, e := range p.entries {
		if e.Position == nil || e.Position.Code() != o.Code {
			continue
		}
		alike = append(alike, i)
		if e.Name == o.Name {
			namesakes = append(namesakes, i)
		}
	}
	switch {
	case slices.Contains(namesakes, o.Index):
		return o.Index
	case len(namesakes) > 0:
		return namesakes[0]
	case len(alike) == 1 && (alike[0] == o.Index || !p.entries[alike[0]].named):
		return alike[0]
	}
	return -1
}
