package keys

// An Action is what a key does, named as in the settings file.
type Action string

// A Scope is a set of the screens in which a key works.
type Scope uint8

// The scopes.
const (
	Lists Scope = 1 << iota
	Playing
	Reviewing
	Editing
	LevelList // these three come on top of Lists
	OwnPack
	PackList
	everywhere = Lists | Playing | Reviewing | Editing
)

// The actions.
const (
	Up              Action = "up"
	Down            Action = "down"
	Left            Action = "left"
	Right           Action = "right"
	Choose          Action = "choose"
	Back            Action = "back"
	Help            Action = "help"
	Quit            Action = "quit"
	PageUp          Action = "page_up"
	PageDown        Action = "page_down"
	First           Action = "first"
	Last            Action = "last"
	Filter          Action = "filter"
	Type            Action = "type"
	Copy            Action = "copy"
	Undo            Action = "undo"
	Redo            Action = "redo"
	Restart         Action = "restart"
	Hint            Action = "hint"
	Method          Action = "method"
	Next            Action = "next"
	Play            Action = "play"
	Faster          Action = "faster"
	Slower          Action = "slower"
	Count           Action = "count"
	Analyse         Action = "analyse"
	Review          Action = "review"
	Jump            Action = "jump"
	Mistake         Action = "next_mistake"
	PreviousMistake Action = "previous_mistake"
	Compare         Action = "compare"
	AllMoves        Action = "all_moves"
	Drill           Action = "drill"
	Car             Action = "car"
	Truck           Action = "truck"
	Wall            Action = "wall"
	MakePlayer      Action = "player"
	Turn            Action = "turn"
	Remove          Action = "remove"
	Hardest         Action = "hardest"
	Resize          Action = "resize"
	Exit            Action = "exit"
	Longer          Action = "longer"
	Shorter         Action = "shorter"
	Test            Action = "test"
	Save            Action = "save"
	Switch          Action = "switch"
	Edit            Action = "edit"
	Add             Action = "add"
	Rename          Action = "rename"
	Delete          Action = "delete"
	Note            Action = "note"
	Duplicate       Action = "duplicate"
	MoveTo          Action = "move_to"
	Earlier         Action = "earlier"
	Later           Action = "later"
	Export          Action = "export"
)

// A Spec describes an action.
type Spec struct {
	Action Action
	Scope  Scope
	Keys   string // the default ones, set apart by spaces
	About  string
}

// Specs lists the actions, in the order that help shows them.
var Specs = []Spec{
	{Up, everywhere, "up", "up"},
	{Down, everywhere, "down", "down"},
	{Left, everywhere, "left", "left"},
	{Right, everywhere, "right", "right"},
	{Choose, everywhere, "enter space", "choose, take or put down"},
	{Type, Playing, ":", "type moves"},
	{Undo, Playing | Editing | OwnPack | PackList, "u", "undo"},
	{Redo, Playing | Editing | OwnPack | PackList, "r", "redo"},
	{Restart, Playing | Editing, "0", "restart (can be undone)"},
	{Hint, Playing | Reviewing | Editing, "h", "hint: idea, move, then play it"},
	{Method, Playing | Reviewing, "m", "hints by the method, or not"},
	{Next, Playing, "n", "play the hints' next move"},
	{Play, Playing, "p", "play or pause the solution"},
	{Faster, Playing, "+ =", "faster playback"},
	{Slower, Playing, "-", "slower playback"},
	{Count, Playing, "c", "show or hide Left"},
	{Analyse, Playing, "a", "label every legal move"},
	{Review, Playing, "v", "review the game"},
	{Jump, Playing, "tab", "jump ahead, when offered"},
	{Compare, Reviewing, "c", "compare with a better move"},
	{Drill, Reviewing, "d", "drill this kind of mistake"},
	{AllMoves, Reviewing, "tab", "list all moves, or the story"},
	{Mistake, Reviewing, "]", "next mistake"},
	{PreviousMistake, Reviewing, "[", "previous mistake"},
	{Export, Reviewing, "e", "export the game as a picture"},
	{Car, Editing, "c", "place a car"},
	{Truck, Editing, "t", "place a truck"},
	{Wall, Editing, "w", "place or remove a wall"},
	{MakePlayer, Editing, "x", "make it the player's car"},
	{Turn, Editing, "o", "turn a vehicle"},
	{Remove, Editing, "d delete backspace", "remove"},
	{Hardest, Editing, "m", "find the hardest start"},
	{Resize, Editing, "z", "resize the lot with the arrows"},
	{Exit, Editing, "e", "move the exit to another side"},
	{Longer, Editing, "+ =", "make a vehicle longer"},
	{Shorter, Editing, "-", "make a vehicle shorter"},
	{Test, Editing, "p", "test-play the level"},
	{Save, Editing, "s", "save the level"},
	{Switch, Editing, "tab", "edit another puzzle"},
	{Copy, Playing | Editing, "y", "show and copy the code"},
	{Edit, LevelList, "e", "edit the level"},
	{Add, OwnPack | PackList, "a", "add a new one"},
	{Rename, OwnPack | PackList, "n f2", "rename"},
	{Delete, OwnPack | PackList, "d delete", "delete"},
	{Note, OwnPack, "o", "write the level's note"},
	{Duplicate, OwnPack, "c", "duplicate the level"},
	{MoveTo, OwnPack, "m", "move it to another pack"},
	{Earlier, OwnPack, "[", "move it up the list"},
	{Later, OwnPack, "]", "move it down the list"},
	{Filter, Lists, "/", "filter, or type a path"},
	{PageUp, Lists, "pgup", "a page up"},
	{PageDown, Lists, "pgdown", "a page down"},
	{First, Lists | Reviewing, "home", "to the start"},
	{Last, Lists | Reviewing, "end", "to the end"},
	{Help, everywhere, "?", "help"},
	{Back, everywhere, "esc", "back"},
	{Quit, everywhere, "q", "quit"},
}

var presets = map[string]map[Action]string{
	"arrows": {},
	"vi":     {Left: "h left", Down: "j down", Up: "k up", Right: "l right", Hint: "i"},
}

// Meanings overrides the help text of some actions on one screen. An action that does nothing there maps to "".
type Meanings map[Action]string

// Without returns the meanings, and "" for some more actions.
func (m Meanings) Without(idle ...Action) Meanings {
	for _, action := range idle {
		m[action] = ""
	}
	return m
}

// Of returns what an action does, or "".
func (m Meanings) Of(spec Spec) string {
	if meaning, own := m[spec.Action]; own {
		return meaning
	}
	return spec.About
}
