package explain

import (
	"strings"

	"budge/game"
	"budge/internal/support/piecename"
)

// MoveInSentence writes a legal move in notation, for use in a sentence. A move that is
// written as nothing but its piece's name, as in the garden, is marked as that name.
func MoveInSentence(p game.Position, m game.Move) string {
	notation := p.Notation(m)
	if piece, _ := Move(p, m); strings.HasSuffix(piece, piecename.Mark(notation)) {
		return piecename.Mark(notation)
	}
	return notation
}
