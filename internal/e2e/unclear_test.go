//go:build unix

package e2e

import (
	"path/filepath"
	"testing"
)

func TestOnlyPlayingUsesAChosenReading(t *testing.T) {
	t.Parallel()
	file, err := filepath.Abs("../../levels/testdata/unclear/grid-x-empty.txt")
	must(t, err)
	file = "'" + file + "'"
	home := t.TempDir()
	run(t, home, "cat "+file+" | budge play -").see("Which board is it?").send(enter).see("Moves 0").send("q").ends(0)

	run(t, home, "exec budge "+file).see("read as you chose before", "Par 7").send("q").ends(0)
	run(t, home, "echo quit | budge play --plain "+file+" >out; head -3 out").see("read as you chose before", "Level 1").ends(0)
	run(t, home, "exec budge edit "+file).see("Editor")
	run(t, home, "exec budge solve "+file).see("--symbols").ends(1)
}

func TestATableOfSalesGetsItsErrorAndNoScreen(t *testing.T) {
	t.Parallel()
	const sales = `region,month,units,price\nNorth,1,120,9.99\nSouth,2,80,14.50\nEast,3,95,9.99\n`
	run(t, t.TempDir(), "printf '"+sales+"' | budge play -").see("budge: stdin").ends(1)
}
