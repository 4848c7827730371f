package tty

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

type stillModel struct{}

func (stillModel) Init() tea.Cmd                         { return nil }
func (m stillModel) Update(tea.Msg) (tea.Model, tea.Cmd) { return m, nil }
func (stillModel) View() string                          { return "frame" }

func TestTheRendererSleepsUntilAMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, messages := &sleeper{Model: stillModel{}}, make(chan tea.Msg, 1)
		defer s.start(func(msg tea.Msg) { messages <- msg })()
		out := rendererOutput{&output{file: os.Stdout, left: true}, s}
		for range 2 {
			s.Update(s.filter(s, <-messages))
			frame, written := s.View(), make(chan bool, 1)
			go func() {
				_, _ = out.Write([]byte(frame))
				written <- true
			}()
			s.filter(s, nil)
			time.Sleep(time.Minute)
			if len(written) > 0 {
				t.Fatal("the renderer did not sleep")
			}
			s.Update(s.filter(s, tea.KeyMsg{}))
			<-written
			if s.View() != "frame" {
				t.Fatalf("after a key the view is %q", s.View())
			}
		}
	})
}
