package lotmoves

import (
	"strings"

	"budge/game"
	"budge/game/anylot"
)

// Reletter returns a lot as Fogleman's solver names it: A for the player, then B,
// C and so on without gaps. The note says which names differ. It is "" if none do.
func Reletter(p game.Position) (relettered game.Position, note string) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	l := anylot.Of(p)
	if len(l.Vehicles) > len(letters) {
		return p, ""
	}
	var changes []string
	for i, v := range l.Vehicles {
		l.Vehicles[i].Name = letters[i : i+1]
		if !strings.EqualFold(v.Name, l.Vehicles[i].Name) {
			changes = append(changes, l.Vehicles[i].Name+" is "+v.Name)
		}
	}
	relettered, err := l.Position()
	if err != nil || len(changes) == 0 {
		return p, ""
	}
	return relettered, "the moves letter the vehicles from A without gaps, as Fogleman's solver does: " + strings.Join(changes, ", ")
}
