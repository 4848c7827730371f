package keys

// Meanings says what actions do on a screen that has its own use for them, and "" for those that it has no use for.
type Meanings map[Action]string

// Of returns what an action does, or "".
func (m Meanings) Of(spec Spec) string {
	if meaning, own := m[spec.Action]; own {
		return meaning
	}
	return spec.About
}
