package ui

import (
	"slices"

	"budge/ui/internal/screen"
	"budge/ui/internal/training"
	"budge/ui/internal/tty"
)

// perform carries out a screen's reply.
func (r *root) perform(reply screen.Reply) {
	for _, request := range reply {
		switch request := request.(type) {
		case screen.Push:
			r.stack = append(r.stack, request.Screen)
		case screen.Replace:
			r.stack[len(r.stack)-1] = request.Screen
		case screen.Pop:
			r.pop(request)
		case screen.CloseGames:
			r.closeGames()
		case screen.Send:
			r.send(request.Msg)
		case screen.Say:
			r.flash = screen.Note(request)
		case screen.Notify:
			r.notices.add(request.Text, r.services.Now())
		case screen.Ask:
			r.dialog = request.Dialog
		case screen.Await:
			r.await(request)
		case screen.Start:
			r.run(request)
		case screen.Drill:
			r.perform(training.OpenKind(r.services, request.Puzzle, request.Kind))
		case screen.Copy:
			r.flash = screen.Note{Text: request.Text}
			r.do(tty.Copy(request.Text))
		case screen.Adjust:
			r.adjust(request)
		}
	}
}

func (r *root) pop(request screen.Pop) {
	r.stack = slices.Delete(r.stack, max(len(r.stack)-1, 1), len(r.stack)) // unlike reslicing, this frees the screen
	if request.Answer != nil {
		r.send(request.Answer)
	}
}

func (r *root) closeGames() {
	w := r.window()
	if i := slices.IndexFunc(r.stack, func(s screen.Screen) bool { return s.Page(w).HoldsGame }); i > 0 {
		r.stack = slices.Delete(r.stack, i, len(r.stack))
	}
}
