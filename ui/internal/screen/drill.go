package screen

// Drill is the request to open the drills of one kind of mistake, with its lesson first if that is new to the player.
type Drill struct{ Puzzle, Kind string }

func (Drill) request() {}
