package style

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

const (
	zeroWidthJoiner = '\u200d'
	emojiSelector   = '\ufe0f' // asks for the emoji form of the symbol before it
)

// PinWidths makes every terminal give each row of a frame the width that the layout measured.
//
// Terminals disagree about a character of several code points, called a grapheme cluster. A warning
// sign with an emoji selector takes one cell in xterm and two in kitty, and a row that comes out
// short leaves a letter of the last frame behind.
func PinWidths(frame string) string {
	if !strings.ContainsFunc(frame, extendsCluster) {
		return frame
	}
	rows := strings.Split(frame, "\n")
	for i, row := range rows {
		rows[i] = pinRow(row)
	}
	return strings.Join(rows, "\n")
}

// pinRow reduces each emoji to its first code point, which has one width everywhere. A script's marks
// must stay, so after them the cursor is put right at the next gap that is wide enough to hide that.
func pinRow(row string) string {
	var pinned strings.Builder
	drift := 0 // how many cells the terminal's cursor may be from column
	for column, spaces := 0, 0; row != ""; {
		cluster, width := nextCluster(row)
		row, column = row[len(cluster):], column+width
		switch first, _ := utf8.DecodeRuneInString(cluster); {
		case width == 0 || !strings.ContainsFunc(cluster, extendsCluster):
		case isEmoji(cluster, first):
			cluster = Fit(string(first), width, 1)
		default:
			if drift == 0 {
				pinned.WriteString(ansi.EraseLineRight)
			}
			drift += utf8.RuneCountInString(cluster) - 1
		}
		pinned.WriteString(cluster)
		if cluster == " " {
			spaces++
		} else if width > 0 {
			spaces = 0
		}
		if drift > 0 && spaces > drift {
			pinned.WriteString(ansi.CursorHorizontalAbsolute(column + 1))
			drift = 0
		}
	}
	return pinned.String()
}

// nextCluster returns the escape sequence or the grapheme cluster that starts a row, and its width.
func nextCluster(row string) (cluster string, width int) {
	if row[0] == ansi.ESC {
		cluster, _, _, _ = ansi.DecodeSequence(row, ansi.NormalState, nil)
		return cluster, 0
	}
	cluster, _ = ansi.FirstGraphemeCluster(row, ansi.GraphemeWidth)
	return cluster, ansi.StringWidth(cluster)
}

func isEmoji(cluster string, first rune) bool {
	return !isFlagLetter(first) && (unicode.Is(unicode.So, first) || strings.ContainsRune(cluster, emojiSelector))
}

func isFlagLetter(r rune) bool { return r >= 0x1f1e6 && r <= 0x1f1ff }
func isSkinTone(r rune) bool   { return r >= 0x1f3fb && r <= 0x1f3ff }

// extendsCluster reports whether a code point joins the one before it.
func extendsCluster(r rune) bool {
	const firstMark = 0x300
	if r < firstMark || r >= '←' && r <= '◺' { // nearly all of a frame
		return false
	}
	return r == zeroWidthJoiner || isFlagLetter(r) || isSkinTone(r) || unicode.IsMark(r)
}
