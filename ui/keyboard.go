package ui

import (
	"fmt"
	"slices"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"budge/ui/browse"
	"budge/ui/keys"
	"budge/ui/pages"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/tty"
	"budge/ui/widget"
)

// A quitQuestion asks whether to quit, though work would be lost.
type quitQuestion struct{ widget.KeyDialog }

// keyboard takes one key or paste, or a key that was clicked in the footer.
func (r *root) keyboard(key tea.KeyMsg, clicked bool) {
	page := r.top().Page(r.window())
	pressed := r.resolve(key, page)
	pressed.Meant = clicked
	_, busy := r.dialog.(*busyDialog)
	lettersFree := r.dialog == nil || busy // no dialog wants the letters
	switch {
	case key.Alt, r.quitting: // no binding has Alt, and keys that were typed after a quit are dropped
	case key.Type == tea.KeyCtrlC, pressed.Action == keys.Quit && lettersFree:
		r.quit(pressed, page)
	case r.windowTooSmall() && !r.askingToQuit(): // nothing may happen that the player cannot see
	case key.Type == tea.KeyCtrlV && pressed.Action == "":
		r.do(tty.ReadClipboard)
	case r.dialog != nil:
		r.dismiss()
		r.answerDialog(pressed)
	case key.Paste && page.TakesPaste != nil && page.TakesPaste(string(key.Runes)):
		r.dismiss()
		r.send(screen.PasteMsg{Text: string(key.Runes)})
	case key.Paste:
		r.dismiss()
		r.perform(browse.OpenText(r.services, string(key.Runes)))
	default:
		r.dismiss()
		r.press(pressed, page)
	}
}

// farArrows are the arrows with Shift or Ctrl still held.
var farArrows = map[tea.KeyType]tea.KeyType{
	tea.KeyShiftUp: tea.KeyUp, tea.KeyShiftDown: tea.KeyDown, tea.KeyShiftLeft: tea.KeyLeft, tea.KeyShiftRight: tea.KeyRight,
	tea.KeyCtrlUp: tea.KeyUp, tea.KeyCtrlDown: tea.KeyDown, tea.KeyCtrlLeft: tea.KeyLeft, tea.KeyCtrlRight: tea.KeyRight,
}

// resolve finds a key's action. One that has none may be an arrow with Shift, or a letter with Caps Lock.
func (r *root) resolve(key tea.KeyMsg, page screen.Page) screen.KeyMsg {
	pressed := screen.KeyMsg{Key: key}
	if key.Paste {
		return pressed
	}
	pressed.Action = r.keys.Action(key, page.Scope)
	arrow, far := farArrows[key.Type]
	switch letter := pressed.Rune(); {
	case pressed.Action != "":
	case far:
		pressed.Action = r.keys.Action(tea.KeyMsg{Type: arrow}, page.Scope)
		pressed.Far = true
	case unicode.IsUpper(letter) && !uses(page, letter):
		pressed.Action = r.keys.Action(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{unicode.ToLower(letter)}}, page.Scope)
	}
	return pressed
}

func uses(page screen.Page, letter rune) bool { return page.Uses != nil && page.Uses(letter) }

// press carries out the actions that are the same on every screen, and hands on the rest.
func (r *root) press(pressed screen.KeyMsg, page screen.Page) {
	_, inHelp := r.top().(*pages.Help)
	switch letter := pressed.Rune(); {
	case pressed.Action == keys.Back && !page.OwnsBack, pressed.Action == keys.Help && inHelp:
		r.perform(screen.Reply{screen.Pop{}})
	case pressed.Action == keys.Help:
		r.perform(screen.Open(pages.NewHelp(page)))
	case pressed.Action == "" && letter > unicode.MaxASCII && unicode.IsLetter(letter) && !uses(page, letter):
		r.flash = screen.Note{Text: fmt.Sprintf("The key %c does nothing. %s", letter, cureFor(letter)), Tone: style.Bad}
	default:
		r.send(pressed)
	}
}

func (r *root) answerDialog(pressed screen.KeyMsg) {
	reply, done := r.dialog.Update(r.window(), pressed)
	if done {
		r.dialog = nil
	}
	r.perform(reply)
	r.send(screen.TickMsg{})
}

func (r *root) askingToQuit() bool {
	_, asking := r.dialog.(quitQuestion)
	return asking
}

// quit asks first if work would be lost, unless it is asking already.
func (r *root) quit(pressed screen.KeyMsg, page screen.Page) {
	w := r.window()
	i := slices.IndexFunc(r.stack, func(s screen.Screen) bool { return s.Page(w).Unsaved != "" })
	if i >= 0 && !r.askingToQuit() {
		if busy, ok := r.dialog.(*busyDialog); ok {
			busy.job.Stop()
		}
		quit := func() screen.Reply {
			r.quitting = true
			return nil
		}
		r.dialog = quitQuestion{widget.YesOrNo(r.stack[i].Page(w).Unsaved+" Quit anyway?", quit, nil)}
		return
	}
	if page.QuitReminder != nil && pressed.Key.Type == tea.KeyRunes {
		r.quitMessage = page.QuitReminder(pressed.Key.Runes[0])
	}
	r.quitting = true
}

// cureFor says what to do about a letter beyond ASCII. French and Czech keyboards have accented ones in place of the digits.
func cureFor(letter rune) string {
	if unicode.Is(unicode.Latin, letter) {
		return "If you meant a digit, hold Shift."
	}
	return "The keys are Latin letters: switch your keyboard's layout, or change them in the settings."
}
