// Package levels loads levels from the sources that a user names, writes them, and holds the built-in packs.
//
// [Load] streams a source in constant memory, and [Open] keeps millions of levels for browsing.
package levels

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"budge/game"
	"budge/game/lot"
	"budge/internal/prose"
	"budge/levels/read"
)

// A Level is a starting position with its name. Its text is safe to print.
type Level struct {
	Name string // "Level 3" for the third, if its file gives no name
	Pack string
	Note string // a sentence to show when play begins

	// Position is nil if the level could not be read, and Problem then says why.
	Position game.Position
	Problem  *read.Problem
	// Inferred says how the level was read, where its file left that open.
	Inferred string

	// Only built-in levels have these, since a number in a file is never trusted.
	ID  string
	Par int
}

// Numbered returns the level of an entry that has a number in its file.
func Numbered(e read.Entry, number int) Level {
	name := cmp.Or(e.Name, "Level "+strconv.Itoa(number))
	return Level{Name: name, Pack: e.Pack, Note: e.Note, Position: e.Position, Problem: e.Problem, Inferred: e.Inferred}
}

// Load yields the levels of a source: a file, "-" for [read.Options.Stdin], the id of a built-in level, or
// a code. A level that cannot be read is yielded in its place. An error concerns the whole source, and comes last.
func Load(source string, o read.Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		in, name, err := openSource(source, o.Stdin)
		if err != nil {
			yield(builtInOr(source, err))
			return
		}
		defer in.Close()
		number := 0
		for e, err := range read.Entries(in, name, o) {
			number++
			if err != nil {
				yield(Level{}, err)
			} else if !yield(Numbered(e, number), nil) {
				return
			}
		}
	}
}

// codeSource is what messages call a source that is the level itself.
const codeSource = "code"

// openSource returns the text of a source that is not a built-in level, and its name for messages.
func openSource(source string, stdin io.Reader) (in io.ReadCloser, name string, err error) {
	if source == "-" && stdin != nil {
		return io.NopCloser(stdin), "stdin", nil
	}
	info, err := os.Stat(source)
	switch {
	case err != nil && read.IsBoard(source):
		return io.NopCloser(strings.NewReader(source)), codeSource, nil
	case errors.Is(err, fs.ErrNotExist):
		err = errors.New("there is no such file, and it is not a code or an id from `budge levels`")
	case err != nil:
	case info.IsDir():
		err = errors.New("this is a folder: name a file in it")
	case info.Size() > read.MaxSize:
		err = read.ErrTooLarge
	default:
		if in, err = os.Open(source); err != nil {
			err = fmt.Errorf("it cannot be read: %w", prose.Cause(err))
		}
	}
	if err != nil {
		return nil, "", &read.Problem{Source: prose.Clip(source, 200), Reason: prose.Cause(err).Error()}
	}
	return in, source, nil
}

// Each file is one pack. Their names only set their order.
//
//go:embed packs/*.txt
var packFiles embed.FS

// A Pack is a group of built-in levels.
type Pack struct {
	Name   string
	Levels []Level
}

// BuiltIn returns the packs that come with budge, which all callers share. Each puzzle's are in order of difficulty.
var BuiltIn = sync.OnceValue(func() []Pack { return packsWith("") })

// AllBuiltIn returns the levels of those packs, in order.
var AllBuiltIn = sync.OnceValue(func() (all []Level) {
	for _, pack := range BuiltIn() {
		all = append(all, pack.Levels...)
	}
	return all
})

// packsWith reads the built-in packs that have some text in them.
func packsWith(wanted string) (packs []Pack) {
	files, _ := packFiles.ReadDir("packs")
	for _, file := range files {
		if text, _ := packFiles.ReadFile("packs/" + file.Name()); bytes.Contains(text, []byte(wanted)) {
			var all []Level
			for e := range read.Entries(bytes.NewReader(text), "", read.Options{}) { //nolint:errcheck // the tests play them all
				all = append(all, Level{Name: e.Name, Pack: e.Pack, Note: e.Note, Position: e.Position, ID: e.ID, Par: e.Par})
			}
			packs = append(packs, Pack{all[0].Pack, all})
		}
	}
	return packs
}

// builtInOr returns the built-in level with an id, or else the error.
func builtInOr(id string, err error) (Level, error) {
	for _, pack := range packsWith("id: " + strings.ToLower(id)) {
		if i := slices.IndexFunc(pack.Levels, func(l Level) bool { return strings.EqualFold(l.ID, id) }); i >= 0 {
			return pack.Levels[i], nil
		}
	}
	return Level{}, err
}

// Format writes a readable level as a part of a pack, which reads back with no question.
func Format(l Level) string {
	var text strings.Builder
	for _, field := range [][2]string{{"name", l.Name}, {"note", l.Note}} {
		if value := strings.TrimSpace(prose.Safe(field[1])); value != "" {
			fmt.Fprintf(&text, "%s: %s\n", field[0], value)
		}
	}
	switch p := l.Position.(type) {
	case lot.Position:
		text.WriteString(formatLot(lot.Of(p)))
	case interface{ Drawn() []string }: // the knights and the garden
		fmt.Fprintln(&text, strings.Join(p.Drawn(), "\n"))
	}
	return text.String()
}

// formatLot draws a lot under as few directives as it needs.
func formatLot(l lot.Lot) string {
	p, _ := l.Position() // a won lot is drawn with its car at the edge
	head, player, rows := "", l.Vehicles[0].Name, strings.Join(l.DrawnWithNames(), "\n")+"\n"
	if !strings.Contains(p.Code(), "/") && !strings.Contains(rows, " ") {
		if strings.Count(p.Code(), ":") == 1 && ReadsBackAs(rows, p) {
			return rows
		}
	} else {
		head = fmt.Sprintf("size: %s\n", l.Size())
	}
	if l.Exit != lot.Right {
		head += "exit: " + l.Exit.String() + "\n"
	}
	for _, text := range []string{head + rows, head + "player: " + player + "\n" + rows} {
		if (player == "x" || strings.Contains(text, "player")) && ReadsBackAs(text, p) {
			return text
		}
	}
	// A grid has conventions for o and x, and this form of code has none.
	return fmt.Sprintf("%s:%s:%s:%s\n", lot.Name, strings.Join(l.Drawn(), "/"), l.Drawn()[l.Vehicles[0].Row][l.Vehicles[0].Col:][:1], l.Exit)
}

// ReadsBackAs reports whether a text, with no flags, gives exactly one position.
func ReadsBackAs(text string, p game.Position) bool {
	for e, err := range read.Entries(strings.NewReader(text), "", read.Options{}) {
		return err == nil && e.Position == p
	}
	return false
}

// A List holds levels for browsing. The lines of a long database are kept as text, and read when they are
// asked for, so that millions open about as fast as the disk gives them. A List is safe for concurrent use.
type List struct {
	name   string
	pages  [][]item // pages, so that growing never copies
	length int
	levels []Level
	later  []*func(text string, number int) read.Entry
}

// An item is an unread line and the index of what reads it or, with no line, the index of a level.
type item struct {
	text  string
	line  int32
	index int32
}

const pageSize = 4096

// ListOf returns a list of the given levels.
func ListOf(levels ...Level) *List {
	list := new(List)
	for _, l := range levels {
		list.addLevel(l)
	}
	return list
}

func (list *List) addLevel(l Level) {
	list.add(item{index: int32(len(list.levels))})
	list.levels = append(list.levels, l)
}

func (list *List) addEntry(e read.Entry) {
	if e.Later == nil {
		list.addLevel(Numbered(e, list.length+1))
		return
	}
	if n := len(list.later); n == 0 || list.later[n-1] != e.Later {
		list.later = append(list.later, e.Later)
	}
	list.add(item{e.Unread, int32(e.Board), int32(len(list.later) - 1)})
}

func (list *List) add(it item) {
	if list.length%pageSize == 0 {
		list.pages = append(list.pages, make([]item, 0, min(list.length, pageSize)))
	}
	page := &list.pages[list.length/pageSize]
	*page = append(*page, it)
	list.length++
}

// Name returns the list's first pack, or else the name of its file, if it has one.
func (list *List) Name() string {
	if list.length > 0 {
		return cmp.Or(list.At(0).Pack, list.name)
	}
	return list.name
}

// Len returns the number of levels, the unreadable ones included.
func (list *List) Len() int { return list.length }

// At returns the level with an index, counted from 0.
func (list *List) At(i int) Level {
	it := list.pages[i/pageSize][i%pageSize]
	if it.line == 0 {
		return list.levels[it.index]
	}
	return Numbered((*list.later[it.index])(it.text, int(it.line)), i+1)
}

// Unread returns the line of a level that is kept as text, or "".
func (list *List) Unread(i int) string { return list.pages[i/pageSize][i%pageSize].text }

// A File is a source that has been opened to play or to edit. It does not change.
type File struct {
	Levels   *List // a problem of the whole source is listed as its last level
	Warnings []*read.Problem
	Reading  read.Reading // that it was opened with
	// Content is all its bytes, by which the answer to a question is remembered. It is nil for a large file.
	Content []byte

	source string
}

// Open is [Load] into a list. Its error is that of a source that cannot be opened at all.
func Open(ctx context.Context, source string, o read.Options) (*File, error) {
	in, name, err := openSource(source, o.Stdin)
	if err != nil {
		if l, err := builtInOr(source, err); err == nil {
			return &File{Levels: ListOf(l)}, nil
		}
		return nil, err
	}
	defer in.Close()
	return OpenText(ctx, in, name, o.Reading)
}

// OpenText is [Open] for a text that is called source in messages.
func OpenText(ctx context.Context, in io.Reader, source string, r read.Reading) (*File, error) {
	const mostKept, mostWarnings = 1 << 20, 10
	f := &File{Levels: new(List), Reading: r, source: source}
	if source != codeSource {
		f.Levels.name = prose.Safe(filepath.Base(source))
	}
	start, err := io.ReadAll(io.LimitReader(in, mostKept+1))
	if err != nil {
		return nil, &read.Problem{Source: source, Reason: prose.Cause(err).Error()}
	}
	in = io.MultiReader(bytes.NewReader(start), in)
	if len(start) <= mostKept {
		f.Content, in = start, bytes.NewReader(start)
	}
	warn := func(p *read.Problem) {
		if len(f.Warnings) < mostWarnings {
			f.Warnings = append(f.Warnings, p)
		}
	}
	for e, err := range read.Entries(in, source, read.Options{Reading: r, Warn: warn, Lazy: true}) {
		if err != nil {
			e.Problem, _ = errors.AsType[*read.Problem](err)
		}
		f.Levels.addEntry(e)
		if f.Levels.length%pageSize == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return f, nil
}

// ReadAs returns a file that has its content, under another reading.
func (f *File) ReadAs(ctx context.Context, r read.Reading) (*File, error) {
	return OpenText(ctx, bytes.NewReader(f.Content), f.source, r)
}

// Unclear returns the first unclear level's problem, if the file could be read again another way, or else nil.
func (f *File) Unclear() *read.Problem {
	for i := 0; i < len(f.Levels.levels) && f.Content != nil; i++ {
		if problem := f.Levels.levels[i].Problem; problem.IsUnclear() {
			return problem
		}
	}
	return nil
}

// IsBuiltInOrCode reports whether a source stands for levels without being a file.
func IsBuiltInOrCode(source string) bool {
	_, err := builtInOr(source, fs.ErrNotExist)
	return err == nil || read.IsBoard(source)
}
