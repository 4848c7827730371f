package explain_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"budge/game/garden"
	"budge/game/knights"
)

// A claim is something that the words can say, with a way to check it from the line.
type claim struct {
	pattern string
	holds   func(m moment, said []string) bool
}

// checkClaims checks each claim wherever it is made, and that it is made somewhere.
func checkClaims(t *testing.T, puzzle string, claims []claim) {
	t.Helper()
	patterns, made := make([]*regexp.Regexp, len(claims)), make([]bool, len(claims))
	for i, c := range claims {
		patterns[i] = regexp.MustCompile(c.pattern)
	}
	everyMoment(t, puzzle, func(m moment) error {
		for i, c := range claims {
			for _, said := range patterns[i].FindAllStringSubmatch(m.Idea+"\n"+m.Text, -1) {
				made[i] = true
				if !c.holds(m, said[1:]) {
					return fmt.Errorf("not true: %q", said[0])
				}
			}
		}
		return nil
	})
	if i := slices.Index(made, false); i >= 0 {
		t.Errorf("no sample says %q", claims[i].pattern)
	}
}

// count reads a number in digits or in a word, or "next" for one.
func count(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return max(slices.Index(strings.Fields("no one two three four five six seven eight nine"), strings.ToLower(word)), 1)
}

// items splits "a, b and c".
func items(list string) []string { return strings.Split(strings.ReplaceAll(list, " and ", ", "), ", ") }

func every[Item any](items []Item, holds func(Item) bool) bool {
	return !slices.ContainsFunc(items, func(item Item) bool { return !holds(item) })
}

func square(name string) int { return int('5'-name[1])*knights.Side + int(name[0]-'a') }

func knight(colour string) knights.Piece {
	if colour == "black" {
		return knights.Black
	}
	return knights.White
}

func (m moment) knightOn(cell, i int) knights.Piece { return m.at[i].(knights.Position).At(cell) }

func (m moment) isWrong(cell, i int) bool {
	return m.knightOn(cell, i) != knights.Gap && m.knightOn(cell, i) != knights.Goal().At(cell)
}

// takers counts the moves that would bring a knight home.
func (m moment) takers() (n int) {
	for _, move := range m.at[m.i].Moves() {
		if m.isWrong(move.From, m.i) && m.knightOn(move.From, m.i) == knights.Goal().At(move.To) {
			n++
		}
	}
	return n
}

func TestWhatIsSaidOfTheKnightsIsTrue(t *testing.T) {
	checkClaims(t, knights.Name, []claim{
		{`Bring the (\w+) knight on (..) home`, func(m moment, said []string) bool {
			return m.knightOn(square(said[1]), m.i) == knight(said[0]) && m.placingOf(square(said[1])) == m.For-1
		}},
		{`The gap takes (\d+) jumps to reach (..)`, func(m moment, said []string) bool {
			return m.i+count(said[0]) == m.For-1 && m.line[m.For-1].To == square(said[1])
		}},
		{`comes home in (\d+) moves|That takes (\d+) moves`, func(m moment, said []string) bool { return m.i+count(said[0]+said[1]) == m.For }},
		{`The gap on (..) wants a (\w+)`, func(m moment, said []string) bool {
			return m.Move.To == square(said[0]) && knights.Goal().At(m.Move.To) == knight(said[1])
		}},
		{`and (\w+) wrong ones can jump in`, func(m moment, said []string) bool { return m.takers() == count(said[0]) }},
		{`could go home at once`, func(m moment, _ []string) bool { return m.takers() > 0 && !m.places(m.i) }},
		{`which brings it home`, func(m moment, _ []string) bool { return m.places(m.i) }},
		{`opens (..) for the (\w+) knight on (..)`, func(m moment, said []string) bool {
			next := m.line[m.i+1]
			return m.places(m.i+1) && next.To == square(said[0]) && next.From == square(said[2]) && m.knightOn(next.From, m.i+1) == knight(said[1])
		}},
		{`goes on by (.+) to (..), for the \w+ knight on (..)`, func(m moment, said []string) bool {
			var way []string
			for _, move := range m.line[m.i+1 : m.For-1] {
				way = append(way, knights.Square(move.From))
			}
			after := moment{sample: m.sample, i: m.i + 1}
			return slices.Equal(way, append(items(said[0]), said[1])) && after.placingOf(square(said[2])) == m.For-1
		}},
		{`That leaves (\d+) wrong`, func(m moment, said []string) bool {
			wrong := 0
			for cell := range knights.Cells {
				if m.isWrong(cell, m.i+1) {
					wrong++
				}
			}
			return wrong == count(said[0])
		}},
		{`stays on`, func(m moment, _ []string) bool { return !m.isWrong(m.Move.From, m.i) && !m.isWrong(m.Move.To, m.i+1) }},
		{`It leaves \w+ side|is home gives way`, func(m moment, _ []string) bool {
			return !m.isWrong(m.Move.From, m.i) && m.isWrong(m.Move.To, m.i+1)
		}},
		{`It is still wrong`, func(m moment, _ []string) bool { return m.isWrong(m.Move.From, m.i) && m.isWrong(m.Move.To, m.i+1) }},
		{`needs a second jump`, func(m moment, _ []string) bool {
			jumps := knights.Jumps(m.Move.From)
			return every(jumps[:], func(cell int) bool { return cell < 0 || knights.Goal().At(cell) != m.knightOn(m.Move.From, m.i) })
		}},
		{`it gets home later|needs a second jump|it jumps home`, func(m moment, _ []string) bool { return m.placingOf(m.Move.From) < len(m.line) }},
	})
}

const petals = `([b-s](?:(?:, | and )[b-s])*)`

func (m moment) cellOf(petal string, i int) int {
	return m.at[i].(garden.Position).Find(int(petal[0] - 'a'))
}

// away is a petal's distance from home before move i.
func (m moment) away(petal string, i int) int {
	return garden.Distance(m.cellOf(petal, i), int(petal[0]-'a'))
}

func (m moment) gain() int {
	petal := m.at[m.i].Notation(m.Move)
	return m.away(petal, m.i) - m.away(petal, m.i+1)
}

// clockwise tells which way a step from one cell to another goes round a point, on the page.
func clockwise(from, to int, around []int) bool {
	place := func(cell int) (x, y int) {
		h := garden.Spiral(cell)
		return len(around) * (2*h.Q + h.R), len(around) * -h.R // y grows downwards
	}
	var cx, cy int
	for _, cell := range around {
		x, y := place(cell)
		cx, cy = cx+x/len(around), cy+y/len(around)
	}
	x1, y1 := place(from)
	x2, y2 := place(to)
	return (x1-cx)*(y2-cy)-(y1-cy)*(x2-cx) > 0
}

func TestWhatIsSaidOfTheGardenIsTrue(t *testing.T) {
	checkClaims(t, garden.Name, []claim{
		{`Bring ` + petals + ` home in (\d+) moves`, func(m moment, said []string) bool {
			last := 0
			for _, petal := range items(said[0]) {
				last = max(last, m.placingOf(m.cellOf(petal, m.i)))
			}
			return last == m.i+count(said[1])-1
		}},
		{`That puts ` + petals + ` home`, func(m moment, said []string) bool {
			return every(items(said[0]), func(petal string) bool { return m.placingOf(m.cellOf(petal, m.i)) < m.Stage.Last })
		}},
		{`with ` + petals + `\. That puts (?:it|them) home`, func(m moment, said []string) bool {
			return every(items(said[0]), func(petal string) bool { return m.placingOf(m.cellOf(petal, m.i)) < m.Stage.Last })
		}},
		{`go on through ` + petals + `: each`, func(m moment, said []string) bool {
			rest := items(said[0])
			return every(rest, func(petal string) bool { return m.away(petal, m.i+1+len(rest)) < m.away(petal, m.i) })
		}},
		{`prepares for (.), which gets home (\d+) moves later`, func(m moment, said []string) bool {
			return m.placingOf(m.cellOf(said[0], m.i)) == m.For-1 && m.i+count(said[1]) == m.For-1
		}},
		{`lands on (.)'s home`, func(m moment, said []string) bool { return m.placingOf(m.cellOf(said[0], m.i)) == m.i+1 }},
		{`makes for (.)'s home`, func(m moment, said []string) bool { return m.placingOf(m.cellOf(said[0], m.i)) == m.For-1 }},
		{`puts it home to stay|Whose home`, func(m moment, _ []string) bool { return m.places(m.i) }},
		{`only for now`, func(m moment, _ []string) bool {
			return !m.places(m.i) && m.away(m.at[m.i].Notation(m.Move), m.i+1) == 0
		}},
		{`leaves home|is home gives way`, func(m moment, _ []string) bool { return m.away(m.at[m.i].Notation(m.Move), m.i) == 0 }},
		{`gets nearer home`, func(m moment, _ []string) bool { return m.gain() > 0 }},
		{`a step further`, func(m moment, _ []string) bool { return m.gain() < 0 }},
		{`steps aside`, func(m moment, _ []string) bool { return m.gain() == 0 }},
		{`no nearer home`, func(m moment, _ []string) bool { return m.gain() <= 0 }},
		{`in which (.) and (.) change places`, func(m moment, said []string) bool {
			return m.at[m.i+3] == m.at[m.i].(garden.Position).Swap(m.cellOf(said[0], m.i), m.cellOf(said[1], m.i))
		}},
		{`circling (.), (.) and (.) (\w+)`, func(m moment, said []string) bool {
			cells := []int{m.Move.To, m.cellOf(said[0], m.i), m.cellOf(said[1], m.i), m.cellOf(said[2], m.i)}
			return m.line[m.i+3].From == m.Move.To && clockwise(m.Move.From, m.Move.To, cells) == (said[3] == "clockwise")
		}},
		{`a run (\w*clockwise) (?:along the \w+ ring|round (.)),`, func(m moment, said []string) bool {
			hub := 0
			if said[1] != "" {
				hub = m.cellOf(said[1], m.i)
			}
			return clockwise(m.Move.To, m.Move.From, []int{hub}) == (said[0] == "clockwise")
		}},
	})
}
