package style

import (
	"fmt"
	"slices"
	"strings"

	"budge/internal/prose"
	"budge/ui/canvas"
)

// A Theme is a set of colours.
type Theme struct {
	Name string

	Back, Panel, Line            canvas.Color // surfaces, and rules on them
	Text, Dim, Accent, Good, Bad canvas.Color // text, readable on Back and Panel

	Ground, Kerb canvas.Color // a board's surface, and its border
	Marker       canvas.Color // the cursor, readable on Ground
	Player       canvas.Color // the player's car
	// Pieces are the colours of the other vehicles. In a crowded lot, vehicles that lie down
	// get the even indexes, and those of one lane get every fourth, so that neighbours differ.
	Pieces             []canvas.Color
	Squares            [2]canvas.Color // of a plain chequered board
	ForWhite, ForBlack [2]canvas.Color // the squares that want a white knight, and a black one
	Black, White       canvas.Color
	Gold               canvas.Color   // hints, the digits of moves, and the bee
	Leaf, Lawn         canvas.Color   // the garden's vine, and a cell whose petal is home
	Ramp               []canvas.Color // a gradient for pieces that have an order, such as the petals
}

// Auto is the name that picks dark or light to suit the terminal.
const Auto = "auto"

func colors(hex ...uint32) []canvas.Color {
	list := make([]canvas.Color, len(hex))
	for i, h := range hex {
		list[i] = canvas.RGB(h)
	}
	return list
}

var rgb = canvas.RGB

func pair(a, b uint32) [2]canvas.Color { return [2]canvas.Color{rgb(a), rgb(b)} }

var dark = Theme{
	Name: "dark",
	Back: rgb(0x14161c), Panel: rgb(0x272b36), Line: rgb(0x454c5e),
	Text: rgb(0xe8eaf0), Dim: rgb(0x9ea7ba), Accent: rgb(0xffcf5c), Good: rgb(0x7fdc9a), Bad: rgb(0xff8a8a),
	Ground: rgb(0x2c303a), Kerb: rgb(0x686d7a), Marker: rgb(0xf4f6fa), Player: rgb(0xe01f2d),
	Pieces: colors(0x5fafff, 0xffd75f, 0x5fd7af, 0xffafd7, 0xaf87ff, 0xffaf5f,
		0x00afaf, 0xd0d4dc, 0x87d7ff, 0xafd75f, 0x62b020, 0xd787d7),
	Squares: pair(0x84a0c8, 0x6382ab), ForWhite: pair(0xa88254, 0x9c7648), ForBlack: pair(0x6c96c0, 0x608ab4),
	Black: rgb(0x0c0d12), White: rgb(0xffffff),
	Gold: rgb(0xffd23f), Leaf: rgb(0x4a8a58), Lawn: rgb(0x12563e),
	// A stop for each petal, all from the 256 colours, so that no two merge there.
	Ramp: colors(0xff875f, 0xff8787, 0xff87af, 0xff87d7, 0xff87ff, 0xd787ff, 0xaf87ff, 0x8787ff, 0x5f87ff,
		0x5fafff, 0x5fd7ff, 0x5fd7d7, 0x5fd7af, 0x5fd787, 0x5fd75f, 0x87d75f, 0xafd75f, 0xd7d75f),
}

var light = func() Theme {
	t := dark
	t.Name, t.Back, t.Panel, t.Line = "light", rgb(0xfaf8f3), rgb(0xe9e5db), rgb(0xbdb8ab)
	t.Text, t.Dim, t.Accent, t.Good, t.Bad = rgb(0x22252d), rgb(0x585c66), rgb(0x7d4e00), rgb(0x0b612c), rgb(0xb01722)
	t.Ground, t.Kerb, t.Marker = rgb(0xe6e3dc), rgb(0x8a8c94), rgb(0x24408c)
	t.Pieces = colors(0x4a9cf0, 0xf0c83a, 0x3cc79a, 0xf08cb8, 0xa07cf0, 0xf0a24a,
		0x1fa3a3, 0x9aa4b4, 0x62c4ec, 0x9cc440, 0x58a424, 0xc870cc)
	t.Gold, t.Leaf, t.Lawn = rgb(0xffc61a), rgb(0x7cb484), rgb(0x1c6450)
	return t
}()

var contrast = Theme{
	Name: "contrast",
	Back: rgb(0x000000), Panel: rgb(0x262626), Line: rgb(0xa8a8a8),
	Text: rgb(0xffffff), Dim: rgb(0xdadada), Accent: rgb(0xffff00), Good: rgb(0x5fff5f), Bad: rgb(0xffafaf),
	Ground: rgb(0x000000), Kerb: rgb(0xffffff), Marker: rgb(0xffffff), Player: rgb(0xd70000),
	Pieces:  colors(0x00ffff, 0xffff00, 0x5fff5f, 0xffffff, 0xaf87ff, 0xffaf00, 0x5fafff, 0xffafff),
	Squares: pair(0x878787, 0x5f5faf), ForWhite: pair(0x6c6c6c, 0x626262), ForBlack: pair(0x8787ff, 0x8787d7),
	Black: rgb(0x000000), White: rgb(0xffffff),
	Gold: rgb(0xffff00), Leaf: rgb(0x00af5f), Lawn: rgb(0x005f00), Ramp: colors(0xffffff, 0xffafff, 0x87afff, 0x00ffff, 0x00ff5f),
}

// colorblind sets the player's vermilion against blues and greys, and orders
// pieces by lightness. The vermilion and the sky blue are Okabe and Ito's.
var colorblind = func() Theme {
	t := dark
	t.Name, t.Good, t.Bad, t.Accent = "colorblind", rgb(0x7cc7f5), rgb(0xffa552), rgb(0xf5ec7a)
	t.Player, t.Gold = rgb(0xd55e00), rgb(0xf0c020)
	t.Pieces = colors(0x56b4e9, 0xf4f4f4, 0x2c72c8, 0xf0e442, 0xb4dcf8, 0xa4a8b0, 0x8c8ce8, 0xc8b478)
	t.Ramp = colors(0xffffff, 0xa8d8f8, 0x4c9ce0, 0x1c50a8)
	return t
}()

// terminal keeps the terminal's own background and plain text. Its coloured text has a
// middle lightness, to be readable on black and on white. Boards paint their own ground.
var terminal = func() Theme {
	t := dark
	t.Name, t.Back, t.Panel, t.Text, t.Line = "terminal", 0, 0, 0, rgb(0x767676)
	t.Dim, t.Accent, t.Good, t.Bad = rgb(0x7c7c7c), rgb(0xb86a00), rgb(0x008c5f), rgb(0xe82e48)
	return t
}()

// Basic leaves the background to the terminal, and uses its 16 colours. Its text has
// the few of them that can be read on both black and white.
var Basic = func() Theme {
	ansi := canvas.ANSI
	return Theme{
		Name: "basic", Accent: ansi(5), Good: ansi(12), Bad: ansi(9),
		Player: ansi(1), Pieces: []canvas.Color{ansi(6), ansi(3), ansi(2), ansi(4), ansi(5), ansi(7)},
		Black: ansi(4), White: ansi(7),
		Gold: ansi(3), Leaf: ansi(2), Ramp: []canvas.Color{ansi(5), ansi(4), ansi(6), ansi(2)},
	}
}()

// Themes lists the themes that a player can choose.
var Themes = []Theme{dark, light, contrast, colorblind, terminal}

// ThemeNames lists Auto and the names of the themes.
func ThemeNames() []string {
	return append([]string{Auto}, prose.Each(Themes, func(t Theme) string { return t.Name })...)
}

// ThemeNamed returns a theme, given whether the terminal's own background is light.
func ThemeNamed(name string, onLight bool) Theme {
	if i := slices.IndexFunc(Themes, func(t Theme) bool { return t.Name == name }); i >= 0 {
		return Themes[i]
	}
	if onLight {
		return light
	}
	return dark
}

// Along returns the colour of the i-th of n pieces in order.
func (t *Theme) Along(i, n int) canvas.Color {
	if t.Name == Basic.Name {
		return t.Ramp[i*len(t.Ramp)/n]
	}
	at := float64(i*(len(t.Ramp)-1)) / float64(n-1)
	stop := min(int(at), len(t.Ramp)-2)
	return t.Ramp[stop].Mix(t.Ramp[stop+1], at-float64(stop))
}

// A Look is a theme as one terminal can show it.
type Look struct {
	Theme
	// Outline draws pieces in lines and letters, for terminals with too few colours or only ASCII.
	Outline bool
}

// A Label is a piece's name as its board draws it.
type Label struct {
	Text  string
	Color canvas.Color
}

// Labels holds the labels of a board's pieces, by their names in notation.
type Labels map[string]Label

// Badge returns a style that stands out, with colours or without.
func (l *Look) Badge(color canvas.Color) canvas.Style {
	if l.Ground == 0 { // there may be no colours to show, so it is in reverse video, where bold would brighten the background
		return canvas.Style{Fore: color, Back: color.Contrasting(), Reverse: true}
	}
	return canvas.On(color).Strong()
}

// CheckTheme returns an error unless a name is one of [ThemeNames].
func CheckTheme(name string) error {
	if !slices.Contains(ThemeNames(), name) {
		return fmt.Errorf("the theme is one of %s, not %q", strings.Join(ThemeNames(), ", "), name)
	}
	return nil
}
