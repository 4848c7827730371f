package knightscoach_test

import (
	"slices"
	"testing"

	"budge/game/knights"
	"budge/internal/coach/coachtest"
)

type moment = coachtest.Moment

// places is the definition of a placing move, worked out from the positions alone.
func places(m moment, i int) bool {
	move := m.Moves[i]
	piece := knightOn(m, move.From, i)
	return knights.Goal().At(move.From) != piece && knights.Goal().At(move.To) == piece
}

func TestEveryReasonMeetsItsDefinition(t *testing.T) {
	coachtest.CheckPlacingReasons(t, knights.Name, places)
}

func TestRoutesFollowTheStage(t *testing.T) { coachtest.CheckRoutes(t, knights.Name, places) }

func placingOf(m moment, cell int) int { return coachtest.PlacingOf(m, cell, places) }

func square(name string) int { return int('5'-name[1])*knights.Side + int(name[0]-'a') }

func knight(colour string) knights.Piece {
	if colour == "black" {
		return knights.Black
	}
	return knights.White
}

func knightOn(m moment, cell, i int) knights.Piece { return m.Positions[i].(knights.Position).At(cell) }

func isWrong(m moment, cell, i int) bool {
	return knightOn(m, cell, i) != knights.Gap && knightOn(m, cell, i) != knights.Goal().At(cell)
}

// canJumpHome counts the moves that would bring a knight home.
func canJumpHome(m moment) (n int) {
	for _, move := range m.Positions[m.Index].Moves() {
		if isWrong(m, move.From, m.Index) && knightOn(m, move.From, m.Index) == knights.Goal().At(move.To) {
			n++
		}
	}
	return n
}

func TestWhatIsSaidOfTheKnightsIsTrue(t *testing.T) {
	coachtest.CheckClaims(t, coachtest.Samples(knights.Name), []coachtest.Claim{
		{Pattern: `(?:Bring|Then) the (\w+) knight on (..) (?:comes )?home`, Holds: func(m moment, said []string) bool {
			return knightOn(m, square(said[1]), m.Index) == knight(said[0]) && placingOf(m, square(said[1])) == m.For-1
		}},
		{Pattern: `Lead the gap to (..) in (\d+) jumps`, Holds: func(m moment, said []string) bool {
			return m.Index+coachtest.Count(said[1]) == m.For-1 && m.Moves[m.For-1].To == square(said[0])
		}},
		{Pattern: `home in (\d+) moves`, Holds: func(m moment, said []string) bool { return m.Index+coachtest.Count(said[0]) == m.For }},
		{Pattern: `The gap on (..) wants a (\w+)`, Holds: func(m moment, said []string) bool {
			return m.Move.To == square(said[0]) && knights.Goal().At(m.Move.To) == knight(said[1])
		}},
		{Pattern: `and (\w+) wrong ones can jump in`, Holds: func(m moment, said []string) bool { return canJumpHome(m) == coachtest.Count(said[0]) }},
		{Pattern: `which brings it home|on .. comes home to`, Holds: func(m moment, _ []string) bool { return places(m, m.Index) }},
		{Pattern: `opens (..) for the (\w+) knight on (..)`, Holds: func(m moment, said []string) bool {
			next := m.Moves[m.Index+1]
			return places(m, m.Index+1) && next.To == square(said[0]) && next.From == square(said[2]) && knightOn(m, next.From, m.Index+1) == knight(said[1])
		}},
		{Pattern: `goes on by (.+) to (..), for the \w+ knight on (..)`, Holds: func(m moment, said []string) bool {
			var way []string
			for _, move := range m.Moves[m.Index+1 : m.For-1] {
				way = append(way, knights.Square(move.From))
			}
			after := m.Next()
			return slices.Equal(way, append(coachtest.Items(said[0]), said[1])) && placingOf(after, square(said[2])) == m.For-1
		}},
		{Pattern: `That leaves (\d+) wrong`, Holds: func(m moment, said []string) bool {
			wrong := 0
			for cell := range knights.Cells {
				if isWrong(m, cell, m.Index+1) {
					wrong++
				}
			}
			return wrong == coachtest.Count(said[0])
		}},
		{Pattern: `The (\w+) knight on (..) (?:jumps|comes home) to (..)`, Holds: func(m moment, said []string) bool {
			return knightOn(m, m.Move.From, m.Index) == knight(said[0]) && m.Move.From == square(said[1]) && m.Move.To == square(said[2])
		}},
		{Pattern: `stays home`, Holds: func(m moment, _ []string) bool {
			return !isWrong(m, m.Move.From, m.Index) && !isWrong(m, m.Move.To, m.Index+1)
		}},
		{Pattern: `leaves home|is home gives way`, Holds: func(m moment, _ []string) bool {
			return !isWrong(m, m.Move.From, m.Index) && isWrong(m, m.Move.To, m.Index+1)
		}},
		{Pattern: `(?:It|and) is still wrong`, Holds: func(m moment, _ []string) bool {
			return isWrong(m, m.Move.From, m.Index) && isWrong(m, m.Move.To, m.Index+1)
		}},
		{Pattern: `needs a second jump`, Holds: func(m moment, _ []string) bool {
			jumps := knights.Jumps(m.Move.From)
			return coachtest.Every(jumps, func(cell int) bool { return cell < 0 || knights.Goal().At(cell) != knightOn(m, m.Move.From, m.Index) })
		}},
		{Pattern: `it gets home later|needs a second jump|it jumps home`, Holds: func(m moment, _ []string) bool { return placingOf(m, m.Move.From) < len(m.Moves) }},
	})
}
