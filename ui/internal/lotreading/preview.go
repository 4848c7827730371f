package lotreading

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels"
)

// A preview is what a reading makes of the level in view.
type preview struct {
	file  *File
	board game.Position // nil if the reading does not fit

	// The remark says why there is no board, or what to beware of in it. It may be "".
	remark  string
	line    int  // that the remark is about, or 0
	isGuess bool // the remark says why the board had to be guessed
}

// previewOf reads a file in another way. If that leaves a question of the player's car, the exit
// or the size, the reader's best answer is taken, so that there is a board to judge the rest by.
func previewOf(ctx context.Context, before *File, r reading, index int) preview {
	if reason := parseColumns(r.Columns).fault(); r.Columns != "" && reason != "" {
		unread := *before
		unread.reading = r
		return preview{file: &unread, remark: reason}
	}
	file := before.readAs(ctx, r)
	if problem := file.Level(index).Problem; len(problem.Candidates()) > 0 {
		if best := readingOf(problem.Readings()[0]); best.completes(r) {
			file = before.readAs(ctx, best)
		}
	}
	level := file.Level(index)
	if level.Problem != nil {
		return preview{file: file, remark: withoutAdvice(level.Problem.Reason), line: level.Problem.Line}
	}
	p := preview{file: file, board: level.Position}
	p.remark, p.line = p.caution(before)
	return p
}

// completes reports whether a reading differs from another only in a player, an exit or a size that the other leaves open.
func (r reading) completes(other reading) bool {
	keeps := func(value, otherValue string) bool { return otherValue == "" || value == otherValue }
	isSameLayout := r.Skip == other.Skip && r.Columns == other.Columns && r.Symbols == other.Symbols
	return isSameLayout && keeps(r.Player, other.Player) && keeps(r.Exit, other.Exit) && keeps(r.Size, other.Size)
}

// lot returns the board as a lot, if there is one.
func (p preview) lot() (anylot.Lot, bool) {
	if p.board == nil || p.board.Puzzle() != lot.Name {
		return anylot.Lot{}, false
	}
	return anylot.Of(p.board), true
}

// caution returns what the player should know before taking a reading that fits, and its line.
func (p preview) caution(before *File) (string, int) {
	r := p.file.reading
	l, isLot := p.lot()
	unread, changed := p.otherLevels(before)
	switch {
	case isLot && r.Exit != "" && r.Exit != l.Exit.String():
		return fmt.Sprintf("the exit stays at the %s, as the file or the red car's lane has it", exitLabels[l.Exit.String()]), 0
	case isLot && r.Size != "" && sizeOf(r.Size) != size{l.Rows, l.Cols}:
		return fmt.Sprintf("the lot stays %d high and %d wide, as the file has it", l.Rows, l.Cols), 0
	case changed > 0:
		return fmt.Sprintf("this also changes %s of the file", display.Count(changed, "other level")), 0
	case unread > 0:
		return fmt.Sprintf("%d of the file's %d levels cannot be read this way", unread, p.file.Levels.Len()), 0
	case len(p.file.Warnings) > 0:
		return withoutAdvice(p.file.Warnings[0].Reason), p.file.Warnings[0].Line
	}
	return "", 0
}

// otherLevels counts the levels that cannot be read, and those that could be read before and are different.
func (p preview) otherLevels(before *File) (unread, changed int) {
	for i := range p.file.Levels.Len() {
		position := p.file.Levels.At(i).Position
		switch {
		case position == nil:
			unread++
		case position == p.board, i >= before.asGiven.Len():
		case before.asGiven.At(i).Position != nil && before.asGiven.At(i).Position != position:
			changed++
		}
	}
	return unread, changed
}

// guesses returns the readings that the reader offers for a problem, the best first.
func guesses(p *levels.Problem) (readings []reading) {
	for _, o := range p.Readings() {
		readings = append(readings, readingOf(o))
	}
	return readings
}

// advice matches the end of a reason, from its first clause about flags or about lines to add to the file.
var advice = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\. The file looks like|(: | \(|; |, if )[^:(;]*?(--[a-z]|` + "`" + `|flags)).*`)
})

// withoutAdvice shortens a reason to its cause. On this screen, the rows do what the advice is for.
func withoutAdvice(reason string) string {
	return rewording.Replace(advice().ReplaceAllString(reason, ""))
}

// rewording changes the causes that use the words of the flags, or that would not be true beside a board.
var rewording = strings.NewReplacer(
	"that --skip passes over", "skipped",
	"the exit that --symbols names", "the exit mark",
	"if these lines are vehicles, it is not clear what the columns hold", "it is not clear what the fields hold",
	"no reading of this list", "no usual reading of this list",
	"--symbols gives", "this gives",
	"the col must", "the column must",
)
