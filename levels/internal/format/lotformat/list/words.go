package list

import (
	"slices"
	"strings"

	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// longestLine is the most bytes in a line that is split as a vehicle, or as all of a lot's.
const longestLine = 1600

// A direction is how a vehicle lies.
type direction struct {
	down bool
	back bool // it points left or up
}

func directionOf(word string) (direction, bool) {
	switch word {
	case "H":
		return direction{}, true
	case "V":
		return direction{down: true}, true
	}
	switch strings.ToLower(word) {
	case "h", "horizontal", "horiz", "hor", "across", "right", "r", "east", "e", "x", "ew", "lr", "row":
		return direction{}, true
	case "v", "vertical", "vert", "ver", "down", "d", "south", "s", "y", "ns", "ud", "col", "column":
		return direction{down: true}, true
	case "left", "l", "west", "w":
		return direction{back: true}, true
	case "up", "u", "north", "n":
		return direction{down: true, back: true}, true
	}
	return direction{}, false
}

// IsDirection reports whether a word may say how a vehicle lies.
func IsDirection(word string) bool {
	_, ok := directionOf(word)
	return ok
}

// IsAxis reports whether a word is a direction that could not be a vehicle's letter or a heading, or is H or V.
func IsAxis(word string) bool {
	if len(word) == 1 {
		return word[0]|0x20 == 'h' || word[0]|0x20 == 'v'
	}
	return len(word) > 2 && IsDirection(word) && !strings.EqualFold(word, "row") && !strings.EqualFold(word, "col")
}

// truthOf reads a flag. An empty field is false.
func truthOf(word string) (truth, ok bool) {
	switch strings.ToLower(word) {
	case "true", "t", "1", "yes", "y":
		return true, true
	case "false", "f", "0", "no", "n", "", "null", "none":
		return false, true
	}
	return false, false
}

// IsTruth reports whether a word is true or false, and not a number.
func IsTruth(word string) bool {
	_, ok := truthOf(word)
	return ok && !scan.IsNumber(word)
}

func isTrue(word string) bool {
	truth, _ := truthOf(word)
	return truth
}

// IsWallWord reports whether a word in lower case says that something is a wall.
func IsWallWord(word string) bool {
	return slices.Contains([]string{"#", "wall", "walls", "obstacle", "obstacles", "rock", "blocked"}, word)
}

func isTruckWord(word string) bool {
	return slices.Contains([]string{"truck", "trucks", "bus", "lorry"}, word)
}

func isSizeWord(word string) bool {
	return isTruckWord(strings.ToLower(word)) || strings.EqualFold(word, "car")
}

func isCarWord(word string) bool {
	return word == "car" || word == "cars" || lotformat.IsPlayerWord(word)
}

// isPackedVehicle recognises a vehicle in one word: X02H, 02H2, A2V30 and the like.
func isPackedVehicle(word string) bool {
	if len(word) < 3 || len(word) > 6 {
		return false
	}
	hasName := scan.IsLetter(rune(word[0])) && scan.Count(word, scan.IsLetter) == 2
	if hasName {
		word = word[1:]
	}
	at := strings.IndexAny(word, "HVhv")
	if at < 0 || scan.Count(word, scan.IsDigit) != len(word)-1 {
		return false
	}
	before, after := at, len(word)-1-at
	return min(before, after) <= 1 && max(before, after) >= 2 && max(before, after) <= 3
}

func isApart(r rune) bool {
	return scan.IsApart(r) || !scan.IsAlphanumeric(r) && strings.ContainsRune("(){}:<>", r)
}

// wordsOf splits a vehicle of a list that has no header. It reports whether the vehicle is packed.
//
//	X 0 2 H 2
//	X02H
//	1. X 0 2 H 2
//	board.add(new Car('X', 0, 2, 2, Orientation.HORIZONTAL));
//	<car id="X" x="0" y="2" dir="H" length="2"/>
func wordsOf(text string) (words []string, packed bool) {
	if len(text) > longestLine {
		return nil, false
	}
	all := strings.FieldsFunc(strings.TrimRight(scan.WithoutNote(text), "./> "), isApart)
	if len(all) > 1 && strings.HasSuffix(all[0], ".") && scan.IsNumber(strings.TrimSuffix(all[0], ".")) { // pasted from a numbered list
		all = all[1:]
	}
	if len(all) > 0 && isPackedVehicle(all[0]) && scan.Tally(all, scan.IsInteger) == 0 {
		return append(strings.Split(all[0], ""), all[1:]...), true
	}
	words = all[:0]
	for _, word := range all {
		if len(word) > 1 { // x=1, Orientation.HORIZONTAL and a spreadsheet's 2.0 are their values
			word = scan.PlainNumber(word[strings.LastIndexByte(word, '=')+1:])
			if _, value, ok := strings.Cut(word, "."); ok && IsDirection(value) {
				word = value
			}
		}
		if word != "" {
			words = append(words, word)
		}
	}
	return words, false
}

// HasAxis reports whether words are a vehicle that says how it lies in a word, as "X 0 2 H 2" does.
func HasAxis(words []string) bool {
	n := scan.Tally(words, scan.IsInteger)
	isBrief := n <= 6 && len(words)-n <= 2*n+1 // a label for each number, and a name, but not a sentence
	return n >= 2 && isBrief && slices.ContainsFunc(words, IsAxis)
}

// IsVehicle reports whether words could be a vehicle: also "X 0 2 2 R", "X 2 0 2 true" and "2 0 2 1".
func IsVehicle(words []string) bool {
	numbers := scan.Tally(words, scan.IsInteger)
	others := len(words) - numbers
	isLie := func(word string) bool { return IsDirection(word) || IsTruth(word) || numbers > 2 && isSizeWord(word) }
	switch {
	case numbers < 2 || numbers > 6:
		return false
	case numbers >= 4 && others <= 2, HasAxis(words):
		return true
	}
	return numbers <= 5 && others <= 3 && slices.ContainsFunc(words, isLie)
}

// wallOn recognises a wall such as "#,3,4" or "wall 3 4".
func wallOn(words []string) (square []int, ok bool) {
	if len(words) != 3 || !IsWallWord(strings.ToLower(words[0])) || !scan.Every(words[1:], scan.IsInteger) {
		return nil, false
	}
	return []int{scan.Integer(words[1]), scan.Integer(words[2])}, true
}

// Resembles reports whether a line could be about a lot's vehicles, though no list took it:
//
//	G,3,5,H,3
//	#,3,4
//	target car = B
func Resembles(l scan.Line) bool {
	words, _ := wordsOf(l.Text)
	if _, isWall := wallOn(words); isWall || len(words) == 0 || l.IsComment() {
		return isWall
	}
	numbers := scan.Tally(words, scan.IsInteger)
	subject := PlainKey(words[0])
	if key, _, ok := strings.Cut(l.Text, "="); ok && len(scan.Fields(key)) == 1 {
		subject = PlainKey(key)
	}
	isAboutLot := RoleOf(subject) == Player || IsWallWord(subject) || strings.HasPrefix(subject, "exit")
	isStatement := isAboutLot && len(words) <= 5
	hasValue := numbers > 0 || len(words[len(words)-1]) == 1
	isNumeric := numbers >= 3 && (len(words)-numbers <= 1 || IsVehicle(words))
	isTime := strings.Contains(l.Text, ":")
	return HasAxis(words) || isNumeric && !isTime || isStatement && hasValue
}
