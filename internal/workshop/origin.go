package workshop

import "slices"

// An Origin says where a level was opened from, so that [Pack.Find] can find it again after the
// file has changed.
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
	var sameBoard, sameName []int
	for i, e := range p.entries {
		if e.Position == nil || e.Position.Code() != o.Code {
			continue
		}
		sameBoard = append(sameBoard, i)
		if e.Name == o.Name {
			sameName = append(sameName, i)
		}
	}
	switch {
	case slices.Contains(sameName, o.Index):
		return o.Index
	case len(sameName) > 0:
		return sameName[0]
	case len(sameBoard) == 1 && (sameBoard[0] == o.Index || !p.entries[sameBoard[0]].named):
		return sameBoard[0]
	}
	return -1
}
