package format

import (
	"fmt"
	"slices"

	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

const (
	// window is how many levels are looked at before the first is read. It is more than the
	// longest side of a lot, so a number at the top of a file can be told to be a count or a size.
	window = 24
	// mostFaults is how many bad levels are held at the start of a file, in case it has no good one.
	mostFaults = 20_000
)

// together is the levels that are held back, so that one reading can serve the whole file.
type together struct {
	held    []Level
	usual   map[int]string // for each format that has been seen, the usual name of the player's car
	faulty  []Level        // all the levels so far, if none is good
	opened  bool           // some level is good
	refused bool           // the whole file, in one message
}

// hold passes a level on, unless it should wait for the next few.
func (r *reader) hold(l *Level) bool {
	_, isSeen := r.usual[l.format]
	isSettled := l.Join == nil && (isSeen || l.Lone.Number != 0 || r.BuiltIn)
	if len(r.held) == 0 && isSettled {
		return r.deliver(l)
	}
	r.held = append(r.held, *l)
	if len(r.held) < window && (!r.Contest || r.held[0].Join != nil) { // a judge answers each case as it comes
		return true
	}
	return r.release(false)
}

// release reads the levels that are held, together.
func (r *reader) release(atEnd bool) bool {
	held := r.held
	r.held = nil
	if len(held) > 0 && held[0].Number == 1 && !r.Contest {
		r.findCaseCount(held, atEnd)
	}
	for i := range held {
		if held[i].Join != nil {
			held[i].Join(held[i].Context)
		}
	}
	r.agreeOnPlayer(held)
	for i := range held {
		if !r.deliver(&held[i]) {
			return false
		}
	}
	return true
}

// findCaseCount takes the number at the top of a file for its count of levels if it
// agrees, and the second level has no such number:
//
//	2          two levels
//	8          the first one's vehicles
//	X 0 2 H 2
func (r *reader) findCaseCount(held []Level, atEnd bool) {
	above := held[0].Context.Above
	if len(above) == 0 || len(above[0].Values) != 1 {
		return
	}
	n := above[0].Values[0]
	if len(held) > 1 && len(held[1].Context.Above) >= len(above) {
		return
	}
	mayGoOn := !atEnd && n > len(held) // then it is checked at the end
	if n == len(held) || mayGoOn {
		r.cases, held[0].Context.Above = caseCount{above[0], 0}, above[1:]
		held[0].Foreign = true
	}
}

// agreeOnPlayer finds the name that most levels of each format have for the player's car. In
// a file whose player is R, an A that happens to lie in the third row is then just another car.
func (r *reader) agreeOnPlayer(held []Level) {
	guesses := map[int][]string{}
	for i := range held {
		if _, isSeen := r.usual[held[i].format]; !isSeen && held[i].Lone.Number == 0 {
			result, _ := held[i].Result()
			guesses[held[i].format] = append(guesses[held[i].format], result.Guessed)
		}
	}
	if r.usual == nil {
		r.usual = map[int]string{}
	}
	for format, names := range guesses {
		name := scan.Commonest(names, func(name string) string { return name })
		if 2*scan.Tally(names, func(other string) bool { return other == name }) <= len(names) {
			name = ""
		}
		r.usual[format] = name
	}
}

// deliver accounts for a level and yields it. Bad levels wait for the first good one.
func (r *reader) deliver(l *Level) bool {
	if l.Lone.Number == 0 {
		l.Context.Usual = r.usual[l.format]
		if l.Context.Usual != "" && l.result.Guessed != l.Context.Usual && !l.isHeaderBad {
			l.checked, l.fault = false, nil
		}
	}
	r.account(l)
	if !r.opened {
		mayWait := !r.Apart && !r.Contest && len(r.faulty) < mostFaults
		if _, fault := l.Result(); fault != nil && mayWait {
			r.faulty = append(r.faulty, *l)
			return true
		}
		r.opened = true
		if !r.releaseFaults() {
			return false
		}
	}
	return r.emit(l)
}

func (r *reader) emit(l *Level) bool {
	r.tell(l.warnings)
	return r.yield(l)
}

func (r *reader) tell(warnings []draft.Fault) {
	for i := 0; i < len(warnings) && r.Warn != nil; i++ {
		r.Warn(&warnings[i])
	}
}

// releaseFaults yields the bad levels at the start of a file. If they are all that it has,
// the file is refused in one message, unless it is a pack whose levels can be mended one by one.
func (r *reader) releaseFaults() bool {
	const mostInPack = 3
	faulty := r.faulty
	r.faulty = nil
	isForeign := scan.Every(faulty, func(l Level) bool { return l.Foreign }) || slices.ContainsFunc(faulty, func(l Level) bool { return l.fault.Shape != "" })
	isNamed := scan.Every(faulty, func(l Level) bool { return l.First < l.Board })
	isPack := isNamed || !isForeign && len(faulty) <= mostInPack
	isRefused := len(faulty) == 1 || len(faulty) > 1 && !isPack
	if isRefused && !r.opened {
		r.refused = true
		return r.yield(oneRefusal(faulty))
	}
	for i := range faulty {
		if !r.emit(&faulty[i]) {
			return false
		}
	}
	return true
}

// advice ends the refusal of a file for which no reading can be offered.
var advice = map[draft.Shape]string{
	draft.Grid: ". The file looks like a grid: describe it with --skip, --size or --symbols, as in --symbols empty=0,wall=W,player=R",
	draft.List: ". The file looks like a list: describe it with --skip, --size or --columns, as in --columns name,dir,col,row,length",
}

// oneRefusal returns the bad level that is likeliest to lead to a reading: the first with choices, or else the first that matches best.
func oneRefusal(faulty []Level) *Level {
	weight := func(l Level) int { return int(l.match) + int(draft.Sure)*min(len(l.fault.Choices), 1) }
	l := slices.MaxFunc(faulty, func(a, b Level) int { return weight(a) - weight(b) })
	if len(l.fault.Choices) == 0 && (l.Foreign || l.match == draft.Possible) {
		l.fault.Reason += advice[l.fault.Shape]
	}
	if len(faulty) > 1 {
		l.fault.Reason = fmt.Sprintf("none of the %s here can be read: %s", display.Count(len(faulty), "board"), l.fault.Reason)
		l.Lone, l.Number = scan.Line{}, 1
	}
	return &l
}
