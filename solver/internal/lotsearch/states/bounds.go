package states

// Bounds is what a search has found out about the start of a [Space].
type Bounds struct {
	AtLeast int
	Line    []Slide // a winning line, or nil
	Trapped bool
}

// Exact reports whether there is nothing left to find.
func (f Bounds) Exact() bool { return f.Trapped || f.Line != nil && len(f.Line) == f.AtLeast }
