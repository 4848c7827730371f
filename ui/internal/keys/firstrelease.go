package keys

// firstReleaseScopes holds the actions of the first release, with the scopes that they
// had there. A settings file is checked for clashes against these, so that a new action
// or a wider scope can never make it invalid. Where they overlap, the player's own key wins.
var firstReleaseScopes = func() map[Action]Scope {
	scopes := map[Action]Scope{}
	for scope, actions := range map[Scope][]Action{
		Lists | Playing | Reviewing | Editing: {Up, Down, Left, Right, Choose, Help, Back, Quit},
		Playing:                               {Type, Next, Play, Faster, Slower, Count, Analyse, Review},
		Playing | Editing:                     {Undo, Redo, Restart, Copy},
		Playing | Reviewing:                   {Hint},
		Reviewing:                             {Mistake, PreviousMistake},
		Editing:                               {Car, Truck, Wall, MakePlayer, Turn, Remove, Hardest, Test, Save, Switch},
		Lists:                                 {Filter, PageUp, PageDown},
		Lists | Reviewing:                     {First, Last},
	} {
		for _, action := range actions {
			scopes[action] = scope
		}
	}
	return scopes
}()

// checkedScope returns the scope in which no other action may share an action's keys.
func checkedScope(spec Spec) Scope {
	if scope, inFirstRelease := firstReleaseScopes[spec.Action]; inFirstRelease {
		return scope
	}
	return spec.Scope
}
