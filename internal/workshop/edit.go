package workshop

import (
	"errors"
	"fmt"
	"slices"

	"budge/internal/prose"
	"budge/levels"
)

// An Edit is a change to one or two files that has been computed and checked, but not written.
type Edit struct {
	// Description says what it does, as in `deleted "Ferry" from Harbour`.
	Description string
	// Before and After are the index of the level concerned, for a cursor to follow.
	Before, After int
	// Pack is the edited pack as it will be afterwards, or nil if the edit deletes it.
	Pack    *Pack
	changes []fileChange
}

// ErrNoName is the error for an empty name.
var ErrNoName = errors.New("the name is empty: type one first")

// maxLine is far more than a screen can show of a name or a note.
const maxLine = 4096

// Quoted names a level or a pack in a message.
func Quoted(name string) string { return `"` + prose.Clip(name, 30) + `"` }

func (p *Pack) shortName() string { return prose.Clip(p.Name(), 30) }

// edit tries each strategy until the lines that it gives parse as the wanted levels, and completes
// e with that change.
func (p *Pack) edit(e Edit, want []entry, lines func(strategy) []line) (Edit, error) {
	if slices.ContainsFunc(want, func(e entry) bool { return e.Name == "" }) {
		return Edit{}, ErrNoName
	}
	for m := range strategies {
		text := lines(m)
		if slices.ContainsFunc(text, func(l line) bool { return len(l) > maxLine && !slices.Contains(p.text.lines, l) }) {
			return Edit{}, errors.New("that is too long for a name or a note")
		}
		next, err := parse(p.Path, p.text.join(text))
		if err == nil && slices.EqualFunc(want, next.entries, entry.readsAs) {
			e.Pack, e.changes = next, []fileChange{{path: p.Path, before: fileState{data: p.data}, after: fileState{data: next.data}}}
			return e, nil
		}
	}
	return Edit{}, fmt.Errorf("%s is left as it is: this would change how its other levels read", base(p.Path))
}

// readsAs reports whether got is the wanted level e. The names of unnamed levels are not compared,
// since they are made from the level's number.
func (e entry) readsAs(got entry) bool {
	return e.Position == got.Position && e.Note == got.Note && e.named == got.named && (!e.named || e.Name == got.Name)
}

// Replace puts a level in the place of another.
func (p *Pack) Replace(i int, l levels.Level) (Edit, error) {
	return p.change(i, l, fmt.Sprintf("saved %s in %s", Quoted(Clean(l.Name)), p.shortName()))
}

// Rename gives a level another name.
func (p *Pack) Rename(i int, name string) (Edit, error) {
	l := p.At(i)
	l.Name = name
	return p.change(i, l, fmt.Sprintf("renamed %s to %s", Quoted(p.At(i).Name), Quoted(Clean(name))))
}

// Annotate gives a level a note, or takes it away for "".
func (p *Pack) Annotate(i int, note string) (Edit, error) {
	l := p.At(i)
	l.Note = note
	return p.change(i, l, "changed the note of "+Quoted(l.Name))
}

func (p *Pack) change(i int, l levels.Level, words string) (Edit, error) {
	l.Name, l.Note = Clean(l.Name), Clean(l.Note)
	old, want := p.entries[i], slices.Clone(p.entries)
	want[i] = entry{Level: l, named: old.named || l.Name != old.Name}
	_, packLines := p.linesOf(old)
	return p.edit(Edit{Description: words, Before: i, After: i}, want, func(m strategy) []line {
		return p.splice(p.text.lines, old.start, old.end, slices.Concat(packLines, p.rewrite(old, l, m)), m != minimal)
	})
}

// Add puts a readable level at the end.
func (p *Pack) Add(l levels.Level) (Edit, error) {
	l.Name, l.Note = Clean(l.Name), Clean(l.Note)
	head := p.setField(p.setField(nil, nameField, l.Name, 0), noteField, l.Note, 1)
	return p.append(entry{Level: l, named: true}, fmt.Sprintf("added %s to %s", Quoted(l.Name), p.shortName()), func(m strategy) []line {
		return slices.Concat(head, p.text.write(boardText(l, m)))
	})
}

func (p *Pack) append(e entry, words string, block func(strategy) []line) (Edit, error) {
	done := Edit{Description: words, Before: p.Len() - 1, After: p.Len()}
	return p.edit(done, append(slices.Clone(p.entries), e), func(m strategy) []line { return p.insert(len(p.text.lines), block(m)) })
}

// Duplicate puts a copy of a level after it, under a name that the pack lacks.
func (p *Pack) Duplicate(i int) (Edit, error) {
	old := p.entries[i]
	duplicate := entry{Level: old.Level, named: true}
	for n := 2; slices.ContainsFunc(p.entries, func(e entry) bool { return e.Name == duplicate.Name }); n++ {
		duplicate.Name = fmt.Sprintf("%s (%d)", old.Name, n)
	}
	done := Edit{Description: "duplicated " + Quoted(old.Name), Before: i, After: i + 1}
	return p.edit(done, slices.Insert(slices.Clone(p.entries), i+1, duplicate), func(m strategy) []line {
		return p.insert(old.end, p.rewrite(old, duplicate.Level, m))
	})
}

// Delete removes a level.
func (p *Pack) Delete(i int) (Edit, error) {
	done := Edit{Description: fmt.Sprintf("deleted %s from %s", Quoted(p.At(i).Name), p.shortName()), Before: i, After: min(i, p.Len()-2)}
	return p.edit(done, slices.Delete(slices.Clone(p.entries), i, i+1), func(m strategy) []line { return p.without(p.entries[i], m) })
}

// Shift swaps a level with the one before it, for -1, or after it, for 1. Comments that open a level's paragraph go with it.
func (p *Pack) Shift(i, by int) (Edit, error) {
	switch {
	case i+by < 0:
		return Edit{}, errors.New("it is first already")
	case i+by >= p.Len():
		return Edit{}, errors.New("it is last already")
	}
	upper, lower, want := min(i, i+by), max(i, i+by), slices.Clone(p.entries)
	want[upper], want[lower] = want[lower], want[upper]
	done := Edit{Description: fmt.Sprintf("moved %s to place %d", Quoted(p.At(i).Name), i+by+1), Before: i, After: i + by}
	return p.edit(done, want, func(m strategy) []line {
		lines := p.text.lines
		for _, swap := range [][2]int{{lower, upper}, {upper, lower}} { // from the end, so that indexes hold
			place, e := p.entries[swap[0]], p.entries[swap[1]]
			_, packLines := p.linesOf(place)
			block := slices.Concat(packLines, p.text.lines[p.heading(swap[1]):e.start], p.rewrite(e, e.Level, m))
			lines = p.splice(lines, p.heading(swap[0]), place.end, block, m != minimal)
		}
		return lines
	})
}

// MoveTo takes a level to the end of another pack.
func (p *Pack) MoveTo(i int, other *Pack) (Edit, error) {
	if p.IsAt(other.Path) {
		return Edit{}, errors.New("it is in that pack already")
	}
	e := p.entries[i]
	added, err := other.append(e, "", func(m strategy) []line { return other.text.adopt(p.rewrite(e, e.Level, m)) })
	if err != nil {
		return Edit{}, err
	}
	moved, err := p.Delete(i)
	moved.Description = fmt.Sprintf("moved %s to %s", Quoted(e.Name), other.shortName())
	moved.changes = append(added.changes, moved.changes...) // a crash between the two leaves a copy, not a gap
	return moved, err
}
