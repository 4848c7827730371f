package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"budge/levels"
	"budge/ui/internal/lotreading"
)

const (
	unclearDir = "../levels/testdata/unclear/"
	asking     = "Is this the board?"
	remembered = "read as you chose before"
	lyingDown  = ".a./xa./x..\n\n"
)

// opened reads a source as the command line does.
func opened(t *testing.T, name string, flags levels.Options) Source {
	t.Helper()
	list, file, err := lotreading.Index(t.Context(), name, flags)
	if err != nil {
		t.Fatal(err)
	}
	return Source{Levels: list, Unclear: file, Path: name}
}

func unclear(t *testing.T, name string) Source { return opened(t, unclearDir+name, levels.Options{}) }

func contentOf(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(unclearDir + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

var selectedRow = regexp.MustCompile(`► (\w[\w ]*?) +‹ (.*) ›`)

// selected returns the label and the value of the row under the cursor.
func (d *driver) selected() (label, value string) {
	d.tb.Helper()
	match := selectedRow.FindStringSubmatch(d.text())
	if match == nil {
		d.tb.Fatalf("no row is selected on\n%s", d.text())
	}
	return match[1], match[2]
}

// set gives rows their values with the arrow keys. It takes pairs such as "Exit=left", set apart by commas.
func (d *driver) set(pairs string) *driver {
	d.tb.Helper()
	const mostPresses = 30
	for pair := range strings.SplitSeq(pairs, ", ") {
		wantLabel, wantValue, _ := strings.Cut(pair, "=")
		for presses := 0; ; presses++ {
			label, value := d.selected()
			if label == wantLabel && value == wantValue {
				break
			}
			switch {
			case presses == 2*mostPresses:
				d.tb.Fatalf("the keys do not reach %s on\n%s", pair, d.text())
			case label == wantLabel:
				d.hit("right")
			default:
				d.hit("down")
			}
		}
	}
	return d
}

// TestEveryUnclearFileOpensByKeys takes each sample that needs flags. The best guess must be right,
// and the rows alone must lead to the board from a reading that is wrong.
func TestEveryUnclearFileOpensByKeys(t *testing.T) {
	const (
		wrongList = "Field 1=length, Field 2=not used, Field 3=name, Count from=1, First row=bottom"
		wrongGrid = "Empty=as usual, Wall=as usual, Exit mark=as usual, Skip lines=1"
	)
	rows := map[string][2]string{
		"grid-x-empty.txt":        {wrongGrid, "Skip lines=0, Empty=x, Red car=p"},
		"grid-own-symbols.txt":    {wrongGrid + ", Red car=B", "Skip lines=0, Wall=W, Exit mark=!, Red car=@"},
		"list-width-height.txt":   {wrongList + ", First row=top", "Field 1=column, Field 2=row, Field 3=width, Field 4=height, Field 5=not used, Field 6=not used, Count from=0, First row=bottom"},
		"list-digits.txt":         {wrongList + ", Across is=0, Skip lines=0", "Skip lines=1, Field 1=row, Field 2=column, Field 3=length, Field 4=direction, Across is=1, Count from=0, First row=top"},
		"list-odd-first-line.txt": {wrongList + ", Skip lines=0", "Skip lines=1, Field 1=row, Field 2=column, Field 3=length, Field 4=direction, First row=top"},
		"json-tuples.json":        {wrongList, "Field 1=name, Field 2=length, Field 3=direction, Field 4=row, Field 5=column, Count from=0, First row=top"},
	}
	for line := range strings.Lines(contentOf(t, "expected.tsv")) {
		fields := strings.Split(line, "\t")
		name, par := fields[0], "Par "+fields[1]
		if !strings.HasPrefix(fields[2], "--") {
			continue
		}
		t.Run(name, func(t *testing.T) {
			source := unclear(t, name)
			d := drive(t, Play(source))
			if source.Unclear != nil { // otherwise the reader is sure of it
				d.see(asking, par).set(rows[name][0]).see("!"+par).set(rows[name][1]).see(par, "In a command: --").hit("enter")
			}
			d.see("!"+asking, "Moves 0", par)
		})
	}
}

func TestAReadingThatDoesNotFitIsExplained(t *testing.T) {
	d := drive(t, Play(unclear(t, "list-odd-first-line.txt"))).set("Skip lines=0")
	d.see("No board fits", "►1│6 6 7 1 2", "Line 1: this line has 5 fields", "!--")
	d.hit("enter").see(asking, "There is no board yet")
	d.set("Skip lines=1, Field 1=not used").see("One of the fields must be the row")
}

func TestAGuessDoesNotHideDamage(t *testing.T) {
	drive(t, Play(unclear(t, "packed-overlap.txt"))).see(asking, "►6│E03H", "vehicle E overlaps vehicle C")
}

func TestPassingOverRolesLeavesTheOtherFields(t *testing.T) {
	d := drive(t, Play(unclear(t, "list-odd-first-line.txt")))
	d.set("Field 1=column").see("Field 2 row", "Field 3 length")
	d.set("Field 1=kind").set("Field 1=row").see("--columns row,col,length,dir,", "Par 7")
}

func TestTheBoardFollowsThePlayerAndTheExit(t *testing.T) {
	d := drive(t, Play(unclear(t, "grid-x-empty.txt"))).see("--symbols empty=x --player p", "!Field 1", "!Count from")
	d.set("Red car=a").see("--player a --exit up").set("Exit=bottom").see("--player a --exit down")
	d = drive(t, Home()).pasteText("size: 3x4\naa.b\n...b\n...b\n")
	d.set("Red car=a").see("Trapped", "probably wrong").set("Exit=left").see("!Trapped")
}

func TestAChoiceIsRememberedForTheContent(t *testing.T) {
	d := drive(t, Play(unclear(t, "grid-x-empty.txt"))).set("Red car=b").hit("enter").see("!" + remembered)
	board := d.top().Page(d.window()).Position

	d = d.again(Home()).pasteText(contentOf(t, "grid-x-empty.txt")).see("!"+asking, remembered)
	if got := d.top().Page(d.window()).Position; got != board {
		t.Errorf("it opens as %s, want %s", got.Code(), board.Code())
	}
	d.hit("esc").see(asking, "--player b").set("Red car=p").hit("enter").see("P►").hit("G left")
	d = d.again(Play(unclear(t, "grid-x-empty.txt"))).see(remembered, "P►", "Moves 1")
	d.hit("esc esc").see("Daily puzzles")
	d.pasteText(contentOf(t, "grid-x-empty.txt") + "\n").see(asking)
}

func TestFlagsWinOverARememberedChoice(t *testing.T) {
	const path = unclearDir + "grid-x-empty.txt"
	d := drive(t, Play(unclear(t, "grid-x-empty.txt"))).set("Red car=b").hit("enter")
	d = d.again(Play(opened(t, path, levels.Options{Symbols: "empty=x", PlayerName: "p"}))).see("P►", "!"+remembered)
	d = d.again(Play(opened(t, path, levels.Options{PlayerName: "p"}))).see(remembered).hit("esc").see("--symbols empty=x --player p")
	d.again(Play(unclear(t, "grid-x-empty.txt"))).hit("esc").see("--player b")
}

func TestEveryWayInAsks(t *testing.T) {
	const name = "list-digits.txt"
	path, _ := filepath.Abs(unclearDir + name)
	stdin := opened(t, "-", levels.Options{Stdin: strings.NewReader(contentOf(t, name))})
	for way, open := range map[string]func() *driver{
		"standard input": func() *driver { return drive(t, Play(stdin)) },
		"pasted text":    func() *driver { return drive(t, Home()).pasteText(contentOf(t, name)) },
		"a pasted path":  func() *driver { return drive(t, Home()).pasteText("'" + path + "' ") },
		"during a game":  func() *driver { return playing(t, "lot-3").pasteText(path) },
		"Open a file": func() *driver {
			return drive(t, Home()).click("More", 0, 0).click("Open a file", 0, 0).hit("/").pasteText(path).hit("enter")
		},
	} {
		t.Log(way)
		open().see(asking, "2021").hit("enter").see("Moves 0", "Par 7").hit("esc").see(asking).hit("esc").see("!"+asking, "!Moves 0")
	}
}

func TestTheEditorAsksEachTime(t *testing.T) {
	d := drive(t, EditIn(unclear(t, "grid-x-empty.txt"))).see(asking, "enter edit").set("Red car=b").hit("enter").see("!"+asking, "Editor")
	d = d.again(Edit(levels.Level{})).pasteText(contentOf(t, "grid-x-empty.txt")).see(asking, "--player b")
	d.set("Red car=p").hit("enter").see("!"+asking, "Editor", "P►")
}

func TestAnUnclearLevelOpensFromAList(t *testing.T) {
	const pack = "name: First\n" + lyingDown + "name: Second\n" + lyingDown
	d := drive(t, Home()).pasteText(pack).see("unclear: open it")
	d.hit("down enter").see(asking, "level 2 of 2").hit("esc").see("unclear: open it")
	d.hit("enter").set("Exit=bottom").hit("enter").see("Second", "Moves 0").hit("esc").see("First", "!unclear")
	d.hit("esc").see(asking).hit("esc").see("Daily puzzles")
	d.pasteText(pack).see("First", "!unclear", remembered)
}

func TestAChoiceThatChangesOtherLevelsSaysSo(t *testing.T) {
	d := drive(t, Home()).pasteText("name: Clear\n..../xx../bb..\n\nname: Unclear\n..../qq../bb..\n").hit("down enter")
	d.set("Red car=q").see("!other level").set("Red car=b").see("also changes 1 other level")
}

func TestTheMouseChangesAReading(t *testing.T) {
	d := drive(t, Play(unclear(t, "grid-x-empty.txt")))
	d.click("Height", 0, 0).click("6 ›", 0, 0).see("‹ 7 ›").click("‹ 7", 0, 0).see("‹ 6 ›", "Par 7")
	d.click(" Play ", 0, 0).see("Moves 0")
}

func TestOtherFilesGetNoScreen(t *testing.T) {
	for _, text := range []string{
		"region,month,units,price\nNorth,1,120,9.99\nSouth,2,80,14.50\nEast,3,95,9.99\nWest,4,210,4.25\n",
		"year,month,units,revenue\n2021,1,120,1199\n2021,2,80,1160\n2021,3,95,949\n2021,4,210,892\n",
		"product,q1,q2,q3,q4\napples,3,5,12,7\npears,4,2,9,30\nplums,10,1,2,3\nfigs,6,6,8,2\n",
		"Dear Sam,\nthe cars are parked.\n",
		"10110\n01.11\n101\n01001\n00000\n",
	} {
		drive(t, Home()).pasteText(text).see("!"+asking, "Daily puzzles", "text:")
	}
}

func TestAnInferredReadingIsMentioned(t *testing.T) {
	drive(t, Home()).pasteText("X02H\nO20V\n").see("How the file was read", "O to R are trucks")
}

// TestWanderingAmongTheRows presses arrows at random. A row stays selected, and no reason speaks of flags.
func TestWanderingAmongTheRows(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	presses := strings.Fields("down down up left right right pgdown")
	for _, name := range []string{"grid-x-empty.txt", "grid-own-symbols.txt", "list-digits.txt", "list-width-height.txt", "packed-overlap.txt"} {
		d := drive(t, Play(unclear(t, name))).event(tea.WindowSizeMsg{Width: leastWidth, Height: leastHeight})
		for range 60 {
			d.hit(presses[random.IntN(len(presses))]).selected()
			if text := d.text(); strings.Contains(text, "No board fits") && strings.Contains(text, "--") {
				t.Fatalf("a reason speaks of flags:\n%s", text)
			}
		}
	}
}
