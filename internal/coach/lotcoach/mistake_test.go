package lotcoach_test

import (
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
	"budge/internal/prose"
)

// fullName matches a vehicle as the words for a mistake name it.
const fullName = `((?:[Tt]he red car|[Cc]ar \w+|[Tt]ruck \w+))`

// A traced slide is a move with the squares that it drives onto, found by stepping its vehicle along.
type traced struct {
	who, shift int
	from, to   lot.Squares
	path       lot.Squares
}

func trace(p game.Position, m game.Move) traced {
	l := lot.Of(p)
	who, shift := l.SlideOf(m)
	v := l.Vehicles[who]
	s := traced{who: who, shift: shift, from: l.Squares(v)}
	for n := min(shift, 0); n <= max(shift, 0); n++ {
		if !l.Fits(v.Moved(n)) {
			continue
		}
		for cell := range l.Squares(v.Moved(n)).All() {
			if !s.from.Has(cell) {
				s.path = s.path.With(cell)
			}
		}
		if n == shift {
			s.to = l.Squares(v.Moved(n))
		}
	}
	return s
}

func traceAll(line game.Line) (slides []traced) {
	for i, m := range line.Moves {
		slides = append(slides, trace(line.Positions[i], m))
	}
	return slides
}

func mistaken(m coachtest.Mistake) traced { return trace(m.Before, m.Move) }

func indexNamed(m coachtest.Mistake, name string) int {
	if strings.HasSuffix(name, "red car") {
		return 0
	}
	return lot.Of(m.Before).Named(strings.Fields(name)[1])
}

// ownSlide returns the best line's first slide of the mistake's vehicle, and its index or -1.
func ownSlide(m coachtest.Mistake) (traced, int) {
	for i, s := range traceAll(m.Optimal) {
		if s.who == mistaken(m).who {
			return s, i
		}
	}
	return traced{}, -1
}

func heads(m coachtest.Mistake, s traced, direction string) bool {
	down := lot.Of(m.Before).Vehicles[s.who].Down
	return down == (direction == "up" || direction == "down") && (s.shift > 0) == (direction == "down" || direction == "right")
}

// lastOfBestBranch is the slide that the better way ends with.
func lastOfBestBranch(m coachtest.Mistake) traced {
	slides := traceAll(m.BestBranch)
	return slides[len(slides)-1]
}

// exitSquares returns the squares between the red car and the exit.
func exitSquares(p game.Position) lot.Squares {
	l := lot.Of(p)
	return trace(p, l.Slide(l.Vehicles[0], l.ToExit())).path
}

// squaresMissing is how much farther the better move slides the vehicle, or 0 if it is not the same vehicle going the same way.
func squaresMissing(m coachtest.Mistake) int {
	played, better := mistaken(m), trace(m.Before, m.Better())
	if better.who != played.who || better.shift*played.shift < 0 {
		return 0
	}
	return max(better.shift, -better.shift) - max(played.shift, -played.shift)
}

// usesSquares reports whether a named vehicle, after slide i of the best line and before that slide's vehicle moves again, does so.
func usesSquares(m coachtest.Mistake, i int, name string, uses func(first, later traced) bool) bool {
	slides := traceAll(m.Optimal)
	for _, later := range slides[i+1:] {
		if later.who == slides[i].who {
			break
		}
		if later.who == indexNamed(m, name) && uses(slides[i], later) {
			return true
		}
	}
	return false
}

func drivesOverStart(first, later traced) bool { return later.path.Meets(first.from) }
func parksOnPath(first, later traced) bool     { return later.to.Meets(first.path) }

// isBlockedBy reports whether, where the worse way ends, one vehicle cannot make the better way's last slide because of another.
func isBlockedBy(m coachtest.Mistake, who, blocker int) bool {
	end, last := m.PlayedBranch.End(), m.BestBranch.Moves[len(m.BestBranch.Moves)-1]
	l := lot.Of(end)
	slide := game.Move{From: l.First(l.Vehicles[who]), To: last.To}
	_, err := end.Apply(slide)
	return err != nil && lastOfBestBranch(m).who == who && trace(end, slide).path.Meets(l.Squares(l.Vehicles[blocker]))
}

var wrongClaims = []coachtest.MistakeClaim{
	{Pattern: `^` + fullName + ` (?:can|could|had|has|stops|goes|leaves|spoils|is not)`, Holds: func(m coachtest.Mistake, said []string) bool {
		return indexNamed(m, said[0]) == mistaken(m).who
	}},
	{Pattern: `in the way of ` + fullName, Holds: func(m coachtest.Mistake, said []string) bool {
		return isBlockedBy(m, indexNamed(m, said[0]), mistaken(m).who) && lastOfBestBranch(m).path.Meets(mistaken(m).to)
	}},
	{Pattern: `still (?:in the way of|blocks the exit)`, Holds: func(m coachtest.Mistake, _ []string) bool {
		return lastOfBestBranch(m).path.Meets(mistaken(m).from)
	}},
	{Pattern: `blocks the exit`, Holds: func(m coachtest.Mistake, _ []string) bool { return mistaken(m).to.Meets(exitSquares(m.Next())) }},
	{Pattern: `gets cut off by ` + fullName, Holds: func(m coachtest.Mistake, said []string) bool {
		return isBlockedBy(m, mistaken(m).who, indexNamed(m, said[0]))
	}},
	{Pattern: `stops short`, Holds: func(m coachtest.Mistake, _ []string) bool { return squaresMissing(m) > 0 }},
	{Pattern: `goes too far`, Holds: func(m coachtest.Mistake, _ []string) bool { return squaresMissing(m) < 0 }},
	{Pattern: `The lane was clear`, Holds: func(m coachtest.Mistake, _ []string) bool { return len(m.Best) == 1 }},
	{Pattern: `can go (\w+) later`, Holds: func(m coachtest.Mistake, said []string) bool {
		own, i := ownSlide(m)
		return i > 0 && heads(m, own, said[0]) && heads(m, mistaken(m), said[0])
	}},
	{Pattern: `has to get through first`, Holds: func(m coachtest.Mistake, _ []string) bool {
		_, i := ownSlide(m)
		return len(m.BestBranch.Moves) <= i
	}},
	{Pattern: `Edging the red car forward|has no need to back up`, Holds: func(m coachtest.Mistake, _ []string) bool {
		_, i := ownSlide(m)
		return mistaken(m).who == 0 && i == len(m.Best)-1 && m.Cost == 1
	}},
	{Pattern: `has to go farther (\w+)`, Holds: func(m coachtest.Mistake, said []string) bool {
		own, _ := ownSlide(m)
		return heads(m, own, said[0]) && own.shift*own.shift > own.shift*mistaken(m).shift && m.Cost == 1
	}},
	{Pattern: `but ` + fullName + ` is still in its way`, Holds: func(m coachtest.Mistake, said []string) bool {
		own, _ := ownSlide(m)
		l := lot.Of(m.Before)
		return own.path.Meets(l.Squares(l.Vehicles[indexNamed(m, said[0])]))
	}},
	{Pattern: `could have stayed where it was`, Holds: func(m coachtest.Mistake, _ []string) bool {
		_, i := ownSlide(m)
		return i < 0
	}},
	{Pattern: `It makes room for ` + fullName, Holds: func(m coachtest.Mistake, said []string) bool {
		return slices.ContainsFunc(m.Next().Moves(), func(move game.Move) bool {
			return trace(m.Next(), move).who == indexNamed(m, said[0]) && !slices.Contains(m.Before.Moves(), move)
		})
	}},
	{Pattern: `gains nothing`, Holds: func(m coachtest.Mistake, _ []string) bool { return m.Cost == 1 }},
	{Pattern: `had to go (\w+)`, Holds: func(m coachtest.Mistake, said []string) bool {
		own, _ := ownSlide(m)
		return m.Kind == coach.Backwards && heads(m, own, said[0])
	}},
	{Pattern: `had to go \w+, to make room for ` + fullName, Holds: func(m coachtest.Mistake, said []string) bool {
		_, i := ownSlide(m)
		return usesSquares(m, i, said[0], drivesOverStart)
	}},
	{Pattern: `can never leave the red car's lane by going (\w+)`, Holds: func(m coachtest.Mistake, said []string) bool {
		l, s, lane := lot.Of(m.Before), mistaken(m), exitSquares(m.Before)
		l.Vehicles = []lot.Vehicle{l.Vehicles[s.who]} // with nothing else in the lot
		back, farthest := l.Range(0)
		if s.shift < 0 {
			farthest = back
		}
		return heads(m, s, said[0]) && s.from.Meets(lane) && l.Squares(l.Vehicles[0].Moved(farthest)).Meets(lane)
	}},
	{Pattern: `leaves the red car's lane, but on the wrong side`, Holds: func(m coachtest.Mistake, _ []string) bool {
		s, lane := mistaken(m), exitSquares(m.Before)
		return m.Kind == coach.Backwards && s.from.Meets(lane) && !s.to.Meets(lane)
	}},
	{Pattern: `is not where the best line needs it`, Holds: func(m coachtest.Mistake, _ []string) bool {
		own, i := ownSlide(m)
		return i >= 0 && own.to != mistaken(m).to
	}},
}

var betterClaims = []coachtest.MistakeClaim{
	{Pattern: `^Better was to drive the red car out\.$`, Holds: func(m coachtest.Mistake, _ []string) bool { return len(m.Best) == 1 }},
	{Pattern: `^Better .* to make room for ` + fullName, Holds: func(m coachtest.Mistake, said []string) bool {
		return usesSquares(m, 0, said[0], drivesOverStart)
	}},
	{Pattern: `^Better .* before ` + fullName + ` closes the way`, Holds: func(m coachtest.Mistake, said []string) bool {
		return usesSquares(m, 0, said[0], parksOnPath)
	}},
	{Pattern: `which lets ` + fullName + ` through`, Holds: func(m coachtest.Mistake, said []string) bool {
		return isBlockedBy(m, indexNamed(m, said[0]), trace(m.Before, m.Better()).who)
	}},
}

var outcomeClaims = []coachtest.MistakeClaim{
	{Pattern: `played: ` + fullName + ` is blocked by ` + fullName, Holds: func(m coachtest.Mistake, said []string) bool {
		return isBlockedBy(m, indexNamed(m, said[0]), indexNamed(m, said[1]))
	}},
	{Pattern: `best: ` + fullName + ` (gets through|drives out)`, Holds: func(m coachtest.Mistake, said []string) bool {
		return lastOfBestBranch(m).who == indexNamed(m, said[0]) && m.BestBranch.End().Solved() == (said[1] == "drives out")
	}},
	{Pattern: `played: (?:This position takes |Out in )?(\d+) moves`, Holds: func(m coachtest.Mistake, said []string) bool {
		return len(m.PlayedBranch.Moves) == coachtest.Count(said[0])
	}},
	{Pattern: `played: Out in`, Holds: func(m coachtest.Mistake, _ []string) bool { return m.PlayedBranch.End().Solved() }},
	{Pattern: `best: The same position takes only (\d+)`, Holds: func(m coachtest.Mistake, said []string) bool {
		return m.BestBranch.End() == m.PlayedBranch.End() && len(m.BestBranch.Moves) == coachtest.Count(said[0])
	}},
}

func TestWhatIsSaidOfMistakesIsTrue(t *testing.T) {
	coachtest.CheckMistakeClaims(t, lot.Name, slices.Concat(wrongClaims, betterClaims, outcomeClaims))
}

func TestACarThatStopsShortIsNotToldToDoWhatItDid(t *testing.T) {
	//	. . . . . .
	//	. . . a . .
	//	x x . a . .
	start, played := coachtest.Typed(t, "lot:.........a..xx.a....................", "a+1")
	m, _ := explain.NewClassifier(coachtest.Proved).Classify(start, played[0])
	wrong, better := explain.CritiqueOf(m).Wrong, explain.CritiqueOf(m).Better
	const want = "Car a stops short, and still blocks the exit. Better was to slide car a down by 2 squares, which lets the red car through."
	if got := prose.Unmarked(wrong + " " + better); got != want {
		t.Errorf("got %q", got)
	}
}
