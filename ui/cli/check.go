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
	c := &checking{reading: a.reading(cmd), limits: patienceFlag(cmd)}
	cmd.Flags().BoolVar(&c.solve, "solve", false, "also report trapped, solved and repeated levels, and the spread of pars")
	cmd.RunE = func(_ *cobra.Command, sources []string) (failed error) {
		defer a.working(func() string { return fmt.Sprintf("Checking: %d read", c.read.Load()) })()
		for _, source := range sources {
			failed = cmp.Or(c.check(source), failed)
		}
		return failed
	}
	return cmd
}

// mostErrors is how many more errors than good levels are listed. Past that the file is of another kind, and more would say nothing new.
const mostErrors = 20

// A checking is one run of the check command.
type checking struct {
	*reading
	solve          bool
	limits         func(game.Position) solver.Limits
	read, warnings atomic.Int64 // reading runs ahead of solving, and warns as it goes
}

// report prints a line. If that fails, the summary's write says so.
func (c *checking) report(line string) { _ = c.result(line) }

func (c *checking) warn(text string) {
	c.warnings.Add(1)
	c.report("warning: " + text)
}

func (c *checking) check(source string) error {
	c.warnings.Store(0)
	c.options.Warn = func(p *read.Problem) { c.warn(p.Error()) }
	tasks := c.load(source)
	if c.solve {
		tasks = parallel.Map(tasks, func(t task) task {
			if !t.failed() {
				t.answer, t.err = c.solver.Solve(context.Background(), t.Position, c.limits(t.Position))
			}
			return t
		})
	}
	name, good, bad, unlisted := prose.Safe(source), 0, 0, 0
	puzzles, told, surveyed := map[string]int{}, notes{}, survey{map[digest]int{}, map[string][]int{}}
	for t := range tasks {
		c.read.Add(1)
		switch {
		case t.failed() && bad >= good+mostErrors:
			bad++
			unlisted++
			continue
		case t.failed():
			bad++
			c.report("error: " + t.err.Error() + drawnCandidates(t.err))
			continue
		}
		good++
		puzzles[t.Position.Puzzle()]++
		told.tell(t, c.report)
		if c.solve {
			for _, finding := range surveyed.add(t) {
				c.warn(fmt.Sprintf("%s: %s %s", name, called(t.number, t.Name), finding))
			}
		}
	}
	if unlisted > 0 {
		c.report(fmt.Sprintf("%s: most of the file cannot be read, so the list leaves out %s", name, prose.Count(unlisted, "more error")))
	}
	for _, puzzle := range slices.Sorted(maps.Keys(surveyed.pars)) {
		c.report(fmt.Sprintf("pars of the %s: %s", puzzle, spread(surveyed.pars[puzzle])))
	}
	summary := prose.Count(good, "good level")
	if good > 0 {
		kinds := prose.Each(slices.Sorted(maps.Keys(puzzles)), func(puzzle string) string { return fmt.Sprint(puzzles[puzzle], " ", puzzle) })
		summary += " (" + strings.Join(kinds, ", ") + ")"
	}
	err := c.result(fmt.Sprintf("%s: %s, %s, %s", name, summary, prose.Count(bad, "error"), prose.Count(int(c.warnings.Load()), "warning")))
	if bad > 0 {
		return cmp.Or(err, errReported)
	}
	return err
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
// levels, and the spread of the pars.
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
