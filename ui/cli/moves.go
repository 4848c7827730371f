package cli

import (
	"fmt"
	"io"
	"os"

	"budge/game"
	"budge/internal/solution"
	"budge/levels/read"
)

// readMoves returns the text of a file of moves, or of standard input for "-".
func (a *app) readMoves(path string) (string, error) {
	const most = 1 << 20
	var in io.Reader = stdin{a.console}
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", fmt.Errorf("--moves: %w", err)
		}
		defer file.Close()
		in = file
	}
	text, err := io.ReadAll(io.LimitReader(read.Decode(in), most+1))
	if len(text) > most {
		err = fmt.Errorf("%s is too large to be a line of moves", path)
	}
	if err != nil {
		return "", err
	}
	return string(text), nil
}

// playMoves plays a text of moves, and says if its letters had to be read in another way.
func (a *app) playMoves(g *game.Game, text string) (played int, err error) {
	played, note, err := solution.Play(g, text)
	if note != "" {
		a.say("note: " + note)
	}
	return played, err
}

// replay plays a file of moves from a start. It must have at least one.
func (a *app) replay(start game.Position, path string) (*game.Game, error) {
	text, err := a.readMoves(path)
	if err != nil {
		return nil, err
	}
	g := game.New(start)
	if _, err := a.playMoves(g, text); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if g.Count() == 0 {
		return nil, fmt.Errorf("%s: there are no moves in it", path)
	}
	return g, nil
}
