package browse

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"strings"

	"budge/levels"
)

// filter returns the indexes of the levels that have all the words, which must
// be in lower case, in their name, id, puzzle, par or board.
func filter(ctx context.Context, list *levels.List, words []string) []int32 {
	const batch = 4096 // levels between two looks at the context
	matches := []int32{}
	var text []byte
	isMissing := func(word string) bool { return !bytes.Contains(text, []byte(word)) }
	for i := 0; i < list.Len() && (i%batch != 0 || ctx.Err() == nil); i++ {
		text = appendKeywords(text[:0], list, i)
		if !slices.ContainsFunc(words, isMissing) {
			matches = append(matches, int32(i))
		}
	}
	return matches
}

var foglemansSigns = strings.NewReplacer("o", ".", "x", "#")

// appendKeywords appends the text that a level is filtered by, in lower case. It leaves a database's lines unread.
func appendKeywords(text []byte, list *levels.List, i int) []byte {
	line := list.Unread(i)
	if line == "" {
		return append(text, strings.ToLower(keywords(list.At(i)))...)
	}
	text = append(strconv.AppendInt(append(text, "level "...), int64(i+1), 10), ' ')
	text = append(text, strings.ToLower(line)...)
	if !strings.Contains(line, ":") { // Fogleman's line is also found by its code
		text = append(append(text, " lot:"...), strings.ToLower(foglemansSigns.Replace(strings.TrimLeft(line, "0123456789 ")))...)
	}
	return text
}

func keywords(l levels.Level) string {
	switch {
	case l.Position == nil:
		return l.Name
	case l.ID != "": // beside an id and a par, the ones and zeros of a code would match any number
		return l.Name + " " + l.ID + " " + l.Position.Puzzle() + " par " + strconv.Itoa(l.Par)
	}
	return l.Name + " " + l.Position.Code()
}
