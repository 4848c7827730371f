package levels

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"strings"
)

// Filter returns the indexes of the levels that have all the words, which must
// be in lower case, in their name, id, puzzle or par, or in their board: as its
// line in the file, or as its code.
func (list *List) Filter(ctx context.Context, words []string) []int32 {
	terms := make([]term, len(words))
	for i, word := range words {
		terms[i] = termOf(word)
	}
	matches := []int32{}
	var text, squares []byte
	isMissing := func(t term) bool {
		if bytes.Contains(text, t.word) {
			return false
		}
		if t.squares == nil {
			return true
		}
		squares = asSquares(append(squares[:0], text...))
		return !bytes.Contains(squares, t.squares)
	}
	for i := 0; i < list.length && (i%pageSize != 0 || ctx.Err() == nil); i++ {
		text = list.describe(text[:0], i)
		if !slices.ContainsFunc(terms, isMissing) {
			matches = append(matches, int32(i))
		}
	}
	return matches
}

// A term is a word to look for.
type term struct {
	word    []byte
	squares []byte // the word in common symbols, if it could be a part of a lot
}

func termOf(word string) term {
	t := term{word: []byte(word)}
	cells := word[strings.IndexByte(word, ':')+1:]
	if strings.ContainsAny(cells, ".#") || strings.Contains(cells, "oo") || strings.Contains(cells, "--") {
		t.squares = asSquares([]byte(cells))
	}
	return t
}

// asSquares gives the empty squares of every dialect one symbol, and the walls another.
func asSquares(text []byte) []byte {
	for i, c := range text {
		switch c {
		case 'o', '-', '_':
			text[i] = '.'
		case 'x':
			text[i] = '#'
		}
	}
	return text
}

// describe appends the text that a level is filtered by, in lower case.
func (list *List) describe(text []byte, i int) []byte {
	it := list.pages[i/pageSize][i%pageSize]
	if it.line == 0 {
		return append(text, strings.ToLower(list.levels[it.index].describe()+" "+it.text)...)
	}
	text = strconv.AppendInt(append(text, "level "...), int64(i+1), 10)
	text = append(append(append(text, ' '), list.settings[it.index].puzzle...), ':')
	from := len(text)
	text = append(text, it.text...)
	for j, c := range text[from:] {
		if c-'A' < 26 {
			text[from+j] |= 0x20
		}
	}
	return text
}

func (l checked) describe() string {
	text := l.Name + " " + l.ID + " " + l.puzzle
	if l.Par > 0 {
		text += " par " + strconv.Itoa(l.Par)
	}
	// Beside an id and a par, the ones and zeros of a code would match any number.
	if l.Position != nil && l.ID == "" {
		text += " " + l.Position.Code()
	}
	return text
}
