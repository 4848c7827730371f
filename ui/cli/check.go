package cli

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/game/lot"
	"budge/internal/attempt"
	"budge/internal/parallel"
	"budge/internal/prose"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check SOURCE...",
		Short:   "Report the problems in level files, and sum up their levels",
		Example: "  budge check levels.txt\n  budge check --solve my-pack.txt",
		Args:    takes(1, many),
	}
	r := a.reading(cmd)
	solve := cmd.Flags().Bool("solve", false, "also report trapped, solved and repeated levels, and the spread of pars")
	limits := patienceFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, sources []string) (failed error) {
		var read atomic.Int64
		defer a.working(func() string { return fmt.Sprintf("Checking: %d read", read.Load()) })()
		for _, source := range sources {
			c := checkup{reading: r, source: source, read: &read, puzzles: map[string]int{}}
			if *solve {
				c.survey = survey{map[digest]int{}, map[string][]int{}}
			}
			failed = cmp.Or(c.run(limits), failed)
		}
		return failed
	}
	return cmd
}

// mostErrors is how many more errors than good levels are listed. Past that the file is of another kind, and more would say nothing new.
const mostErrors = 20

// A checkup is the checking of one source.
type checkup struct {
	*reading
	source  string
	read    *atomic.Int64
	puzzles map[string]int
	survey  survey

	mu            sync.Mutex // reading runs ahead of solving, and warns as it goes
	bad, warnings int
	unwritten     error
}

// report prints a line, and counts it if a counter is given.
func (c *checkup) report(counter *int, line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if counter != nil {
		*counter++
	}
	c.unwritten = cmp.Or(c.unwritten, c.result(line))
}

func (c *checkup) run(limits func(game.Position) solver.Limits) error {
	c.options.Warn = func(p *read.Problem) { c.report(&c.warnings, "warning: "+p.Error()) }
	tasks := c.load(c.source)
	if c.survey.first != nil {
		tasks = parallel.Map(tasks, func(t task) task {
			if !t.failed() {
				t.answer, t.err = c.solver.Solve(context.Background(), t.Position, limits(t.Position))
			}
			return t
		})
	}
	good, unlisted, told := 0, 0, notes{}
	for t := range tasks {
		c.read.Add(1)
		switch {
		case t.failed() && c.bad >= good+mostErrors:
			c.bad++
			unlisted++
			continue
		case t.failed():
			c.report(&c.bad, "error: "+t.err.Error()+drawnCandidates(t.err))
			continue
		}
		good++
		c.puzzles[t.Position.Puzzle()]++
		told.tell(t, func(note string) { c.report(nil, note) })
		for _, finding := range c.survey.add(t) {
			c.report(&c.warnings, fmt.Sprintf("warning: %s: %s %s", prose.Safe(c.source), called(t.number, t.Name), finding))
		}
	}
	if unlisted > 0 {
		c.report(nil, fmt.Sprintf("%s: most of the file cannot be read, so the list leaves out %s", prose.Safe(c.source), prose.Count(unlisted, "more error")))
	}
	for _, puzzle := range slices.Sorted(maps.Keys(c.survey.pars)) {
		c.report(nil, fmt.Sprintf("pars of the %s: %s", puzzle, spread(c.survey.pars[puzzle])))
	}
	c.report(nil, c.summary(good))
	if c.bad > 0 {
		return cmp.Or(c.unwritten, errReported)
	}
	return c.unwritten
}

func (c *checkup) summary(good int) string {
	kinds := prose.Each(slices.Sorted(maps.Keys(c.puzzles)), func(puzzle string) string { return fmt.Sprint(c.puzzles[puzzle], " ", puzzle) })
	summary := prose.Count(good, "good level")
	if good > 0 {
		summary += " (" + strings.Join(kinds, ", ") + ")"
	}
	return fmt.Sprintf("%s: %s, %s, %s", prose.Safe(c.source), summary, prose.Count(c.bad, "error"), prose.Count(c.warnings, "warning"))
}

// drawnCandidates draws the candidates of an error that is a question, each under its flags, on lines below the message.
func drawnCandidates(err error) string {
	problem, ok := errors.AsType[*read.Problem](err)
	if !ok {
		return ""
	}
	var text strings.Builder
	for _, c := range problem.Shown() {
		text.WriteString("\n  " + prose.Safe(c.Reading.String()))
		for row := range strings.Lines(levels.Format(levels.Level{Position: c.Position})) {
			text.WriteString("\n    " + strings.TrimSuffix(row, "\n"))
		}
	}
	return text.String()
}

// A survey collects what `check --solve` reports: repeated, trapped and solved
// levels, and the spread of the pars. The zero survey collects nothing.
type survey struct {
	first map[digest]int   // the number of the first level with each position
	pars  map[string][]int // by puzzle
}

// A digest stands for a position's key, in a third of the memory.
type digest [16]byte

// called names a level by its number, and by its name if it has one.
func called(number int, name string) string {
	if name == fmt.Sprint("Level ", number) {
		return fmt.Sprint("level ", number)
	}
	return fmt.Sprintf("level %d, %q,", number, name)
}

// add returns what is wrong with a level that has been solved.
func (s *survey) add(t task) (findings []string) {
	if s.first == nil {
		return nil
	}
	sum := sha256.Sum256([]byte(t.Position.Key()))
	if first, ok := s.first[digest(sum[:])]; ok {
		findings = append(findings, fmt.Sprint("repeats level ", first))
	} else {
		s.first[digest(sum[:])] = t.number
	}
	par, proved := t.answer.Moves()
	puzzle := t.Position.Puzzle()
	switch {
	case t.answer.Trapped:
		return append(findings, "is trapped: it has no solution")
	case t.Position.Solved():
		return append(findings, "is already solved")
	case puzzle == lot.Name && lot.Of(t.Position).ToExit() == 0:
		findings = append(findings, "is already solved: its car starts at the exit")
	case !proved:
		return append(findings, "has no proved par: it is "+attempt.BoundsOf(t.answer).Words())
	}
	s.pars[puzzle] = append(s.pars[puzzle], par)
	return findings
}

// spread sums up pars by their range, their median and how many fall in each band.
func spread(pars []int) string {
	const band = 10
	slices.Sort(pars)
	least, most, bands := pars[0], pars[len(pars)-1], map[int]int{}
	if least == most {
		return fmt.Sprint("all ", least)
	}
	for _, par := range pars {
		bands[(par-1)/band]++
	}
	parts := prose.Each(slices.Sorted(maps.Keys(bands)), func(b int) string { return fmt.Sprintf("%d of %d-%d", bands[b], b*band+1, (b+1)*band) })
	return fmt.Sprintf("%d to %d, median %d (%s)", least, most, pars[(len(pars)-1)/2], strings.Join(parts, ", "))
}
