package form

import (
	"slices"
	"strconv"
	"strings"

	"budge/levels/internal/scan"
)

// A field is a value of a vehicle's object, under a heading as a list would have it.
type field struct{ heading, text string }

// fieldsOf flattens a vehicle. It also reports whether a pair of numbers leaves open which is the row.
func fieldsOf(v scan.Value) (fields []field, unordered bool) {
	if areSquares(v) {
		return squaresFields(v)
	}
	for _, item := range v.Items {
		numbers, second := integersIn(item), ""
		if roleOf(item.Key) == cell2Role {
			second = "2"
		}
		isPlace := roleOf(item.Key) == cellRole || second != ""
		switch {
		case !item.Nested() && isPlace && pair.MatchString(item.Text) && len(integers(item.Text)) == 2:
			fields, unordered = append(fields, pairFields(integers(item.Text), second)...), true
		case !item.Nested():
			_, value, _ := strings.Cut(item.Text, ".") // as in Orientation.VERTICAL
			if !isDirection(value) {
				value = strings.TrimSpace(item.Text)
			}
			fields = append(fields, field{item.Key, value})
		case item.Kind == scan.List && isPlace && len(item.Items) == 2 && len(numbers) == 2:
			fields, unordered = append(fields, pairFields(numbers, second)...), true
		case areSquares(item) || keyIn(item, squaresKeys) && all(item.Items, isNumber):
			more, open := squaresFields(item)
			fields, unordered = append(fields, more...), unordered || open
		case item.Kind == scan.Object || item.Key == "":
			inner, open := fieldsOf(item)
			for _, f := range inner {
				fields = append(fields, field{f.heading + second, f.text})
			}
			unordered = unordered || open
		}
	}
	return fields, unordered
}

var squaresKeys = strings.Fields("cells positions squares coords coordinates tiles")

func isNumber(v scan.Value) bool { return isInteger(v.Text) }

func pairFields(numbers []int, second string) []field {
	return []field{{"row" + second, strconv.Itoa(numbers[0])}, {"col" + second, strconv.Itoa(numbers[1])}}
}

// areSquares reports whether a value lists a vehicle's squares, each as two numbers.
func areSquares(v scan.Value) bool {
	isSquare := func(item scan.Value) bool { return len(item.Items) == 2 && len(integersIn(item)) == 2 }
	return v.Kind == scan.List && len(v.Items) >= 2 && all(v.Items, isSquare)
}

// squaresFields turns a vehicle's squares into its two ends and, unless they are only those, its length.
func squaresFields(v scan.Value) (fields []field, unordered bool) {
	if len(v.Items) == 0 {
		return nil, false
	}
	squares := slices.SortedFunc(slices.Values(v.Items), func(a, b scan.Value) int { return slices.Compare(integersIn(a), integersIn(b)) })
	for i, end := range []scan.Value{squares[0], squares[len(squares)-1]} {
		second := strings.Repeat("2", i)
		switch end.Kind {
		case scan.Object:
			fields = append(fields, field{end.Items[0].Key + second, end.Items[0].Text}, field{end.Items[1].Key + second, end.Items[1].Text})
		case scan.List:
			fields, unordered = append(fields, pairFields(integersIn(end), second)...), true
		default:
			fields = append(fields, field{"cell" + second, end.Text})
		}
	}
	if len(squares) > 2 {
		fields = append(fields, field{"length", strconv.Itoa(len(squares))})
	}
	return fields, unordered
}
