package keys

// Meanings overrides the help text of some actions on one screen. An action that does nothing there maps to "".
type Meanings map[Action]string

// Of returns what an action does, or "".
func (m Meanings) Of(spec Spec) string {
	if meaning, own := m[spec.Action]; own {
		return meaning
	}
	return spec.About
}
