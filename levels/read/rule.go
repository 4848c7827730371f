package read

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game"
	"budge/game/lot"
	"budge/internal/prose"
)

// This file is the rule for other people's lots: list the readings, keep the sensible
// ones, merge those that give the same puzzle, and take the only one or ask.

// A sheet is a lot as its file has it: a grid or a list.
type sheet interface {
	// sketch puts the vehicles in place under one reading.
	sketch(option) (sketch, *Problem)
}

// An option is a reading that a file allows. It need not say who the player is.
type option struct {
	Reading
	literal bool // it is what a header or the flags say
	rare    bool // it counts as a rival, but if it is left alone it is offered and not taken
	remote  bool // it is no rival, and is only offered when nothing else is sensible
}

// A candidate is an option with a choice of player, and what that makes of each level.
type candidate struct {
	option
	lots []lot.Lot // for each level that it fits

	// These count the levels in which:
	believed int // it is literal, and puts the player in the exit's lane
	sized    int // the lot is 6×6, or of its stated size
	sensible int // the player is a usual one, in a usual place
	trusted  int // it may be taken without asking

	isLoneX bool // the player is the x of a grid, which stays a rival even if it is trapped: the contest has such lots
}

func (c candidate) isTrusted() bool { return 2*c.trusted > len(c.lots) }

// A verdict is the one sensible reading of some levels, or else a problem, which may be a question.
type verdict struct {
	candidate
	problem *Problem
}

// judge applies the rule to some levels that are written alike.
func judge[S sheet](at line, sheets []S, options []option) verdict {
	var candidates []candidate
	for _, remote := range []bool{false, true} {
		for _, o := range options {
			if o.remote == remote {
				candidates = append(candidates, try(o, sheets)...)
			}
		}
		if slices.ContainsFunc(candidates, func(c candidate) bool { return c.sensible > 0 }) {
			break
		}
	}
	best := merge(keepMost(candidates, func(c candidate) []int { return []int{len(c.lots), c.believed, c.sized, c.sensible} }))
	if len(best) > 1 && !slices.ContainsFunc(best, func(c candidate) bool { return c.isLoneX }) {
		const effort = 250_000 // positions times vehicles: enough for all but a few classic lots, and too little for a large one
		isTrapped := func(l lot.Lot) bool { return game.IsTrapped(positionOf(l), effort/len(l.Vehicles)) }
		winnable := keepMost(best, func(c candidate) []int { return []int{-count(c.lots, isTrapped)} })
		if winnable[0].isTrusted() || !best[0].isTrusted() { // a rare reading must not hide a trapped lot
			best = winnable
		}
	}
	if len(best) == 1 && best[0].isTrusted() {
		return verdict{candidate: best[0]}
	}
	problem := problemAt(at, "this lot can be read in %d ways", len(best))
	if len(best) == 0 || !best[0].isTrusted() {
		problem = cmp.Or(plainestFailure(at, sheets[0], options), problem)
	}
	for _, c := range best {
		problem.Candidates = append(problem.Candidates, Candidate{positionOf(c.lots[0]), c.Reading})
	}
	return verdict{problem: problem}
}

// try returns the candidates of an option: one for each vehicle that may be the player's.
func try[S sheet](o option, sheets []S) (candidates []candidate) {
	var keys []string
	for _, sh := range sheets {
		s, problem := sh.sketch(o)
		if problem != nil {
			continue
		}
		for _, st := range s.seats(o) {
			i := slices.Index(keys, st.flags.player+":"+st.flags.exit)
			if i < 0 {
				i, keys = len(keys), append(keys, st.flags.player+":"+st.flags.exit)
				candidates = append(candidates, candidate{option: o, isLoneX: st.isLoneX})
				candidates[i].Reading = o.With(st.flags)
			}
			candidates[i].add(s, st)
		}
	}
	return candidates
}

func (c *candidate) add(s sketch, st seat) {
	l, _ := s.WithPlayer(st.player) // a seat is one of its vehicles
	l.Exit = st.exit
	c.lots = append(c.lots, l)
	if c.remote {
		return
	}
	if !s.grown {
		c.sized++
	}
	if !st.sensible {
		return
	}
	c.sensible++
	if c.literal && st.inLane && s.listed {
		c.believed++
	}
	if s.doubt == nil && !c.rare {
		c.trusted++
	}
}

// keepMost keeps the candidates with the highest merits, of which the first weighs most.
func keepMost(candidates []candidate, merits func(candidate) []int) (kept []candidate) {
	var highest []int
	for _, c := range candidates {
		switch m := merits(c); slices.Compare(m, highest) {
		case 1:
			kept, highest = []candidate{c}, m
		case 0:
			kept = append(kept, c)
		}
	}
	return kept
}

// merge keeps the plainest of the candidates that give the same puzzles, under any lettering and either way up.
func merge(candidates []candidate) (different []candidate) {
	if len(candidates) < 2 {
		return candidates
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return b.trusted - a.trusted })
	draw := func(l lot.Lot) string { return strings.Join(l.Standard().Drawn(), "/") + l.Exit.String() }
	eitherWayUp := func(l lot.Lot) string { return min(draw(l), draw(l.UpsideDown())) }
	seen := map[string]bool{}
	for _, c := range candidates {
		key := strings.Join(prose.Each(c.lots, eitherWayUp), "")
		if !seen[key] {
			seen[key] = true
			different = append(different, c)
		}
	}
	return different
}

// plainestFailure says what is wrong with a level under its literal reading, or else the usual one that has the fewest vehicles out of place.
func plainestFailure(at line, sh sheet, options []option) (plainest *Problem) {
	for _, o := range options {
		s, problem := sh.sketch(o)
		if problem == nil {
			problem = cmp.Or(s.doubt, problemAt(at, "%s", s.whyNoPlayer(o)))
		}
		if o.literal {
			return problem
		}
		if !o.rare && !o.remote && (plainest == nil || problem.misfits < plainest.misfits) {
			plainest = problem
		}
	}
	return plainest
}

// describe says how a candidate reads a file, beyond what was given and what is plain.
func (c candidate) describe(given Reading) string {
	inferred := c.without(given).without(Reading{player: "x"}).without(Reading{player: "X"})
	if c.believed > 0 {
		inferred.columns = columns{}
	}
	switch {
	case inferred.isZero():
		return ""
	case c.columns.packed && !c.columns.has(length):
		return "it is read as " + inferred.String() + "; O to R are trucks"
	}
	return "it is read as " + inferred.String()
}

// A sketch is a legal lot with no player yet. Its vehicles have the names that their file gives them.
type sketch struct {
	lot.Lot
	own     Reading  // what its own lines say, which comes before any flag
	flagged string   // the vehicle that the file itself marks as the player's
	mark    *mark    // the exit that the file shows, if any
	listed  bool     // it is from a list, whose vehicles have an order
	grown   bool     // it is larger than 6×6, though its file does not say so
	doubt   *Problem // a reason to ask before taking it
}

// A mark is an exit at the end of one row or column.
type mark struct {
	side lot.Exit
	lane int // or anyMarkedLane
}

// anyMarkedLane is the lane of a mark that shows only its side.
const anyMarkedLane = -2

// A claim is how good a reason there is to take a vehicle for the player's.
type claim int

const (
	noClaim  claim = iota
	inLane         // its name or its place in the file will do, if it lies in the exit's lane
	anyLane        // its name will do wherever it lies
	saidToBe       // the file or a flag says so
)

func (s sketch) claims(o option) []claim {
	claims := make([]claim, len(s.Vehicles))
	for _, said := range []string{s.own.player, o.symbols.player, o.player, s.flagged} {
		if i := s.Named(said); i >= 0 {
			claims[i] = saidToBe
			return claims
		}
	}
	// Most lists have an A and a P, and one of their many readings would often put such a
	// car in the lane by chance. So in a list, those count only if there is no better name.
	x := s.Named("x")
	red := slices.IndexFunc(s.Vehicles, func(v lot.Vehicle) bool { return isRed(v.Name) && (v.Length == 2 || x < 0) })
	for i, v := range s.Vehicles {
		isLowest := isInteger(v.Name) && !slices.ContainsFunc(s.Vehicles, func(other lot.Vehicle) bool { return byNumber(other, v) < 0 })
		isUsual := v.Name == "A" || v.Name == "P" || isRed(v.Name)
		switch {
		case v.Name == "x", v.Name == "X", s.listed && x < 0 && i == red:
			claims[i] = anyLane
		case !s.listed && (isUsual || isLowest),
			s.listed && x < 0 && red < 0 && (isUsual || i == 0),
			s.listed && i == red && o.columns.origin == fromTop && !lot.IsExitLane(s.Vehicles[x].Row, s.Rows):
			claims[i] = inLane
		}
	}
	return claims
}

func isRed(name string) bool {
	return name == "R" || name == "r" || len(name) > 2 && playerWords.has(name)
}

func byNumber(a, b lot.Vehicle) int {
	m, _ := integer(a.Name)
	n, _ := integer(b.Name)
	return cmp.Compare(m, n)
}

// A seat is a choice of the player's car and its exit. One that is not sensible is there to be offered.
type seat struct {
	player                    string
	exit                      lot.Exit
	flags                     Reading // what it takes to choose it, which is the same for the seats that correspond in the levels of a file
	inLane, sensible, isLoneX bool
}

// seats lists who the player may be.
func (s sketch) seats(o option) (seats []seat) {
	claims := s.claims(o)
	isSaid := slices.Contains(claims, saidToBe)
	for i, v := range s.Vehicles {
		// In a list, the lane also tells one reading from another, so even a known player needs it.
		mayLieAnywhere := claims[i] >= anyLane && (!s.listed || o.literal)
		exits, lane, shown := s.exitsOf(v, cmp.Or(s.own.exit, o.exit))
		lane = lane || mayLieAnywhere && s.own.exit != ""
		isOffered := lane || mayLieAnywhere || shown && s.listed && (claims[i] >= anyLane || claims[i] == inLane && i == 0)
		if !isOffered || isSaid && claims[i] != saidToBe {
			continue
		}
		for _, exit := range exits {
			st := seat{exit: exit, player: v.Name, inLane: lane}
			st.sensible = shown && (lane && claims[i] != noClaim || mayLieAnywhere)
			st.isLoneX = st.sensible && !s.listed && claims[i] == anyLane
			if !isSaid {
				st.flags.player = v.Name
			}
			if !shown {
				st.flags.exit = exit.String()
			}
			if s.grown && s.doubt != nil {
				st.flags.size = s.Size()
			}
			seats = append(seats, st)
		}
	}
	return seats
}

// exitsOf returns where a vehicle could leave, and whether it lies in the exit's lane.
// If the file does not show that exit, a flag would have to name it.
func (s sketch) exitsOf(v lot.Vehicle, stated string) (exits []lot.Exit, lane, shown bool) {
	at, lanes := v.Row, s.Rows
	if v.Down {
		at, lanes = v.Col, s.Cols
	}
	side, isStated := lot.ParseExit(stated)
	isMarked := s.mark != nil && s.mark.lane == at
	switch {
	case isStated && side.Vertical() == v.Down:
		return []lot.Exit{side}, lot.IsExitLane(at, lanes) || isMarked, true
	case isStated:
		return nil, false, false
	case s.mark != nil && s.mark.side.Vertical() == v.Down:
		isMarked = isMarked || s.mark.lane == anyMarkedLane
		return []lot.Exit{s.mark.side}, isMarked || lot.IsExitLane(at, lanes), isMarked
	case v.Down:
		return []lot.Exit{lot.Up, lot.Down}, false, false
	}
	return []lot.Exit{lot.Right}, lot.IsExitLane(at, lanes), s.mark == nil
}

// whyNoPlayer says what stands in the way of taking a sketch as it is.
func (s sketch) whyNoPlayer(o option) string {
	claims := s.claims(o)
	i := max(slices.Index(claims, anyLane), slices.Index(claims, saidToBe))
	switch {
	case i < 0:
		return "there is no player's car: letter it x, or name it with a `player: Q` line or --player Q"
	case s.own.exit != "", o.exit != "", s.mark != nil:
		return fmt.Sprintf("the exit does not seem to be in the lane of the player's car, %.20s", s.Vehicles[i].Name)
	case s.Vehicles[i].Down:
		return fmt.Sprintf("the player's car must lie across, but %.20s lies down: add `exit: up` or `exit: down` above it", s.Vehicles[i].Name)
	}
	return fmt.Sprintf("no usual reading puts the player's car, %.20s, in the exit's lane", s.Vehicles[i].Name)
}

// positionOf makes a legal lot ready to play. Vehicles with numbers or odd signs for
// names get letters: x for the player, and a, b, … for the rest in the order of their numbers.
func positionOf(l lot.Lot) game.Position {
	l.Vehicles = slices.Clone(l.Vehicles)
	slices.SortStableFunc(l.Vehicles[1:], byNumber)
	p, _ := l.Lettered(lot.IsName).Position() // a sketch is legal, and a seat has an exit that suits it
	return p
}

// A Reading says how to read a lot. It is the same data whether it comes from flags,
// from the lines beside a level, or from the rule. A zero field says nothing.
type Reading struct {
	skip    int
	columns columns
	symbols symbols
	size    lot.Size
	player  string
	exit    string // a side, as [lot.Exit] writes it
}

// Flags are the names of the parts of a [Reading], as the command line has them.
var Flags = []string{"skip", "columns", "symbols", "size", "player", "exit"}

// Set gives a value to one of the [Flags].
func (r *Reading) Set(flag, value string) (err error) {
	switch flag {
	case "skip":
		r.skip, err = strconv.Atoi(value)
		if err != nil || r.skip < 0 {
			return fmt.Errorf("--skip takes a number of lines, not %.20q", value)
		}
	case "columns":
		r.columns, err = parseColumns(value)
	case "symbols":
		r.symbols, err = parseSymbols(value)
	case "size":
		r.size = lot.ParseSize(value)
		if r.size == (lot.Size{}) {
			return fmt.Errorf("--size takes rows by columns, such as 5x6, not %.20q", value)
		}
		err = lot.CheckSize(r.size.Rows, r.size.Cols)
	case "player":
		r.player = value
		if !isVehicleName(value) && len(characters(value)) != 1 {
			return fmt.Errorf("--player takes a vehicle's letter, name or number, not %.20q", value)
		}
	case "exit":
		r.exit = strings.ToLower(value)
		if _, ok := lot.ParseExit(value); !ok {
			return fmt.Errorf("--exit takes right, left, up or down, not %.20q", value)
		}
	}
	return err
}

// Get returns the value of one of the [Flags], or "".
func (r Reading) Get(flag string) string {
	values := []string{strings.TrimPrefix(strconv.Itoa(r.skip), "0"), r.columns.String(), r.symbols.String(), r.size.String(), r.player, r.exit}
	return values[slices.Index(Flags, flag)]
}

// String writes the reading as flags that can be pasted into a shell.
func (r Reading) String() string {
	isSafe := func(r rune) bool { return isLetter(r) || isDigit(r) || strings.ContainsRune(",=-_.+@%:", r) }
	var flags []string
	for _, flag := range Flags {
		value := r.Get(flag)
		if value == "" {
			continue
		}
		if !consistsOf(value, isSafe) {
			value = "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
		}
		flags = append(flags, "--"+flag+" "+value)
	}
	return strings.Join(flags, " ")
}

// With returns the reading with all that another one says.
func (r Reading) With(other Reading) Reading {
	if other.columns.given() {
		r.columns = other.columns
	}
	r.skip = cmp.Or(other.skip, r.skip)
	r.symbols = cmp.Or(other.symbols, r.symbols)
	r.size = cmp.Or(other.size, r.size)
	r.player = cmp.Or(other.player, r.player)
	r.exit = cmp.Or(other.exit, r.exit)
	return r
}

func (r Reading) isZero() bool {
	return !r.columns.given() && r.symbols == symbols{} && r.size == lot.Size{} && r.player == "" && r.exit == ""
}

// without returns the reading less what another one says too.
func (r Reading) without(other Reading) (rest Reading) {
	if r.isZero() {
		return Reading{}
	}
	for _, flag := range Flags {
		if value := r.Get(flag); value != "" && value != other.Get(flag) {
			_ = rest.Set(flag, value) // it came from a reading
		}
	}
	return rest
}

func isVehicleName(word string) bool { return lot.IsName(word) || isInteger(word) }

var classic = lot.Size{Rows: lot.Side, Cols: lot.Side}

// sides are the words that files use for the side of an exit.
var sides = map[string]string{
	"right": "right", "east": "right", "left": "left", "west": "left",
	"up": "up", "top": "up", "north": "up", "down": "down", "bottom": "down", "south": "down",
}

// symbols say what the characters of a grid stand for. Each field has any number of them, set apart by spaces.
type symbols struct{ empty, wall, exit, player string }

var symbolKeys = []string{"empty", "wall", "exit", "player"}

func (s *symbols) fields() []*string { return []*string{&s.empty, &s.wall, &s.exit, &s.player} }

// parseSymbols reads the value of --symbols, such as empty=x,wall=W.
func parseSymbols(text string) (s symbols, err error) {
	var seen []string
	for pair := range strings.SplitSeq(text, ",") {
		key, symbol, _ := strings.Cut(strings.TrimLeft(pair, " "), "=")
		symbol = cmp.Or(strings.TrimSpace(symbol), strings.ReplaceAll(symbol, " ", "space"))
		i := slices.Index(symbolKeys, strings.ToLower(key))
		switch {
		case i < 0, symbol == "", strings.ContainsFunc(symbol, isApart):
			return s, fmt.Errorf("--symbols takes pairs such as empty=x,wall=W,exit=!,player=@, not %.20q", pair)
		case slices.Contains(seen, symbol), key == "player" && s.player != "":
			return s, fmt.Errorf("--symbols gives two meanings to %.20s, or names two players", symbol)
		}
		seen = append(seen, symbol)
		addSymbol(s.fields()[i], symbol)
	}
	return s, nil
}

func (s symbols) String() string {
	var pairs []string
	for i, field := range s.fields() {
		for symbol := range strings.FieldsSeq(*field) {
			pairs = append(pairs, symbolKeys[i]+"="+symbol)
		}
	}
	return strings.Join(pairs, ",")
}

func addSymbol(field *string, symbol string) { *field = strings.TrimSpace(*field + " " + symbol) }

func hasSymbol(field, symbol string) bool {
	return field != "" && slices.Contains(strings.Fields(field), symbol)
}

// isEmpty reports whether a square is empty: by these symbols, or in every file.
func (s symbols) isEmpty(square string) bool {
	isUsual := square == "" || consistsOf(square, oneOf(".-_·")) && !hasSymbol(s.wall, square)
	return isUsual || hasSymbol(s.empty, square)
}

func (s symbols) isWall(square string) bool {
	isUsual := consistsOf(square, oneOf("#█")) && !hasSymbol(s.empty, square) && square != s.player
	return isUsual || hasSymbol(s.wall, square)
}
