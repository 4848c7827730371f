package keys

// foundingScopes holds the actions of the first release, with the scopes that
// they had there. A settings file is checked against these, so that a new
// action or a wider scope can never make it invalid: the player's own key wins.
var foundingScopes = func() map[Action]Scope {
	scopes := map[Action]Scope{}
	for scope, actions := range map[Scope][]Action{
		Lists | Playing | Reviewing | Editing: {Up, Down, Left, Right, Choose, Help, Back, Quit},
		Playing:                               {Type, Next, Play, Faster, Slower, Count, Analyse, Review},
		Playing | Editing:                     {Undo, Redo, Restart, Copy},
		Playing | Reviewing:                   {Hint},
		Reviewing:                             {Mistake, LastMistake},
		Editing:                               {Car, Truck, Wall, Hero, Turn, Remove, Hardest, Test, Save, Switch},
		Lists:                                 {Filter, PageUp, PageDown},
		Lists | Reviewing:                     {First, Last},
	} {
		for _, action := range actions {
			scopes[action] = scope
		}
	}
	return scopes
}()

// checkedScope returns the scope in which an action's keys must be its own.
func checkedScope(spec Spec) Scope {
	if scope, founding := foundingScopes[spec.Action]; founding {
		return scope
	}
	return spec.Scope
}
