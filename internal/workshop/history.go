package workshop

import (
	"errors"
	"fmt"
	"slices"
)

// maxHistoryBytes bounds the undo history. An edit of a level takes some hundred bytes, so only
// dozens of renamed or deleted packs of the largest size reach it.
const maxHistoryBytes = 32 << 20

// A Step is an edit that has been written, and can be undone and redone.
type Step struct {
	// Description, Before and After are those of its [Edit].
	Description   string
	Before, After int
	patches       []patch
}

func stepOf(e Edit) Step {
	s := Step{Description: e.Description, Before: e.Before, After: e.After}
	for _, c := range e.changes {
		s.patches = append(s.patches, patchOf(c))
	}
	return s
}

// Path returns one of the step's files that exists now, or "".
func (s Step) Path() string {
	for _, p := range slices.Backward(s.patches) {
		if exists(p.path) {
			return p.path
		}
	}
	return ""
}

func (s Step) touches(path string) bool {
	return path == "" || slices.ContainsFunc(s.patches, func(p patch) bool { return p.path == path })
}

func (s Step) overlaps(other Step) bool {
	return slices.ContainsFunc(s.patches, func(p patch) bool { return other.touches(p.path) })
}

// remember adds a step to the history, and forgets the oldest steps if that has grown too large.
func (lib *Library) remember(s Step) {
	lib.done = append(lib.done, s)
	lib.undone = slices.DeleteFunc(lib.undone, s.overlaps)
	size := 0
	for i, step := range slices.Backward(lib.done) {
		for _, p := range step.patches {
			size += len(p.before.data) + len(p.after.data)
		}
		if size > maxHistoryBytes {
			lib.done = slices.Delete(lib.done, 0, i+1)
			return
		}
	}
}

// Undo takes back the last edit of a file, or of any file if path is "", and returns it.
func (lib *Library) Undo(path string) (Step, error) {
	return lib.undoOrRedo(&lib.done, &lib.undone, path, "there is nothing to undo", reversedPatches)
}

// Redo repeats the last edit that was undone in a file, or in any file if path is "", and returns
// it.
func (lib *Library) Redo(path string) (Step, error) {
	return lib.undoOrRedo(&lib.undone, &lib.done, path, "there is nothing to redo", slices.Clone)
}

// CanUndo reports whether there is an edit to undo in a file, or in any file if path is "".
func (lib *Library) CanUndo(path string) bool {
	return slices.ContainsFunc(lib.done, func(s Step) bool { return s.touches(path) })
}

// undoOrRedo applies the last step of path on one stack, in a direction, and moves it to the other
// stack. It refuses if a later step on that stack touches one of the same files.
func (lib *Library) undoOrRedo(from, to *[]Step, path, nothingToDo string, direction func([]patch) []patch) (Step, error) {
	for i, s := range slices.Backward(*from) {
		if !s.touches(path) {
			continue
		}
		for _, later := range (*from)[i+1:] {
			if later.overlaps(s) {
				return Step{}, fmt.Errorf("that needs a step in another pack first, where you %s", later.Description)
			}
		}
		if err := lib.applyPatches(direction(s.patches)); err != nil {
			return Step{}, err
		}
		*from, *to = slices.Delete(*from, i, i+1), append(*to, s)
		return s, nil
	}
	return Step{}, errors.New(nothingToDo)
}

func reversedPatches(patches []patch) (back []patch) {
	for _, p := range slices.Backward(patches) {
		back = append(back, p.reversed())
	}
	return back
}

func (lib *Library) applyPatches(patches []patch) (err error) {
	changes := make([]fileChange, len(patches))
	for i, p := range patches {
		if changes[i], err = p.expand(); err != nil {
			return err
		}
	}
	return lib.apply(changes)
}
