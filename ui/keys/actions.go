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

// A Spec describes an action.
type Spec struct {
	Action Action
	Scope  Scope
	Keys   string // the default ones, set apart by spaces
	About  string
}

// Specs lists the actions, in the order that help shows them.
var Specs []Spec

func define(name Action, scope Scope, keys, about string) Action {
	Specs = append(Specs, Spec{name, scope, keys, about})
	return name
}

// The actions.
var (
	Up              = define("up", everywhere, "up", "up")
	Down            = define("down", everywhere, "down", "down")
	Left            = define("left", everywhere, "left", "left")
	Right           = define("right", everywhere, "right", "right")
	Choose          = define("choose", everywhere, "enter space", "choose, take or put down")
	Type            = define("type", Playing, ":", "type moves")
	Undo            = define("undo", Playing|Editing|OwnPack|PackList, "u", "undo")
	Redo            = define("redo", Playing|Editing|OwnPack|PackList, "r", "redo")
	Restart         = define("restart", Playing|Editing, "0", "restart (can be undone)")
	Hint            = define("hint", Playing|Reviewing|Editing, "h", "hint: idea, move, then play it")
	Method          = define("method", Playing|Reviewing, "m", "hints by the method, or not")
	Next            = define("next", Playing, "n", "play the hints' next move")
	Play            = define("play", Playing, "p", "play or pause the solution")
	Faster          = define("faster", Playing, "+ =", "faster playback")
	Slower          = define("slower", Playing, "-", "slower playback")
	Count           = define("count", Playing, "c", "show or hide Left")
	Analyse         = define("analyse", Playing, "a", "label every legal move")
	Review          = define("review", Playing, "v", "review the game")
	Jump            = define("jump", Playing, "tab", "jump ahead, when offered")
	Compare         = define("compare", Reviewing, "c", "compare with a better move")
	Drill           = define("drill", Reviewing, "d", "drill this kind of mistake")
	AllMoves        = define("all_moves", Reviewing, "tab", "list all moves, or the story")
	Mistake         = define("next_mistake", Reviewing, "]", "next mistake")
	PreviousMistake = define("previous_mistake", Reviewing, "[", "previous mistake")
	Export          = define("export", Reviewing, "e", "export the game as a picture")
	Car             = define("car", Editing, "c", "place a car")
	Truck           = define("truck", Editing, "t", "place a truck")
	Wall            = define("wall", Editing, "w", "place or remove a wall")
	MakePlayer      = define("player", Editing, "x", "make it the player's car")
	Turn            = define("turn", Editing, "o", "turn a vehicle")
	Remove          = define("remove", Editing, "d delete backspace", "remove")
	Hardest         = define("hardest", Editing, "m", "find the hardest start")
	Resize          = define("resize", Editing, "z", "resize the lot with the arrows")
	Exit            = define("exit", Editing, "e", "move the exit to another side")
	Longer          = define("longer", Editing, "+ =", "make a vehicle longer")
	Shorter         = define("shorter", Editing, "-", "make a vehicle shorter")
	Test            = define("test", Editing, "p", "test-play the level")
	Save            = define("save", Editing, "s", "save the level")
	Switch          = define("switch", Editing, "tab", "edit another puzzle")
	Copy            = define("copy", Playing|Editing, "y", "show and copy the code")
	Edit            = define("edit", LevelList, "e", "edit the level")
	Add             = define("add", OwnPack|PackList, "a", "add a new one")
	Rename          = define("rename", OwnPack|PackList, "n f2", "rename")
	Delete          = define("delete", OwnPack|PackList, "d delete", "delete")
	Note            = define("note", OwnPack, "o", "write the level's note")
	Duplicate       = define("duplicate", OwnPack, "c", "duplicate the level")
	MoveTo          = define("move_to", OwnPack, "m", "move it to another pack")
	Earlier         = define("earlier", OwnPack, "[", "move it up the list")
	Later           = define("later", OwnPack, "]", "move it down the list")
	Filter          = define("filter", Lists, "/", "filter, or type a path")
	PageUp          = define("page_up", Lists, "pgup", "a page up")
	PageDown        = define("page_down", Lists, "pgdown", "a page down")
	First           = define("first", Lists|Reviewing, "home", "to the start")
	Last            = define("last", Lists|Reviewing, "end", "to the end")
	Help            = define("help", everywhere, "?", "help")
	Back            = define("back", everywhere, "esc", "back")
	Quit            = define("quit", everywhere, "q", "quit")
)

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
