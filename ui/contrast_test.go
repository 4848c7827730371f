package ui

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"budge/internal/testkit"
	"budge/ui/canvas"
	"budge/ui/screen"
	"budge/ui/style"
)

// xtermColors are the 16 colours as xterm draws them by default.
var xtermColors = [16]uint32{
	0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
	0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
}

// A pen follows the escape sequences of a frame as xterm would.
type pen struct {
	ownText, ownBack canvas.Color // the terminal's
	text, back       canvas.Color
	bright           canvas.Color // what bold makes of the text's colour, if that is one of the first 8
	bold             bool
}

func (p *pen) obey(parameters string) {
	var numbers []int
	for word := range strings.SplitSeq(parameters, ";") {
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	for len(numbers) > 0 {
		n, used := numbers[0], 1
		var color canvas.Color
		switch {
		case n == 0:
			*p = pen{ownText: p.ownText, ownBack: p.ownBack, text: p.ownText, back: p.ownBack}
		case n == 1:
			p.bold = true
		case n%10 == 8 && numbers[1] == 2:
			color, used = canvas.RGB(uint32(numbers[2]<<16|numbers[3]<<8|numbers[4])), 5
		case n%10 == 8:
			r, g, b, _ := ansi.IndexedColor(numbers[2]).RGBA()
			color, used = canvas.RGB(r>>8<<16|g>>8<<8|b>>8), 3
		case n >= 30:
			color = canvas.RGB(xtermColors[n%10+n/90*8])
		}
		switch n / 10 {
		case 3, 9:
			p.text, p.bright = color, 0
			if n < 38 {
				p.bright = canvas.RGB(xtermColors[n%10+8])
			}
		case 4, 10:
			p.back = color
		}
		numbers = numbers[used:]
	}
}

// contrast is the same in reverse video, which only exchanges the two colours.
func (p *pen) contrast() float64 {
	if p.bold && p.bright != 0 {
		return p.bright.Contrast(p.back)
	}
	return p.text.Contrast(p.back)
}

var styledText = regexp.MustCompile("\x1b\\[([0-9;]*)m|[^\x1b]+")

// faintestText returns the run of letters or digits that has the least contrast in a frame.
func faintestText(frame string, p pen) (text string, least float64) {
	least = 21
	p.obey("0")
	for _, match := range styledText.FindAllStringSubmatch(frame, -1) {
		isWords := strings.ContainsFunc(match[0], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
		if match[0][0] == '\x1b' {
			p.obey(match[1])
		} else if isWords && p.contrast() < least {
			text, least = match[0], p.contrast()
		}
	}
	return text, least
}

func TestEveryWordCanBeReadAtEveryDepth(t *testing.T) {
	// WCAG asks 3 of bold text. Of the 16 colours, few have more than that on both black and white.
	const enough = 3
	black, white := canvas.RGB(0x000000), canvas.RGB(0xffffff)
	for name, reach := range map[string]func(d *driver){
		"home":           func(*driver) {},
		"lot":            func(d *driver) { d.pasteText(testkit.Lot8).hit("F") },
		"lot hint":       func(d *driver) { d.pasteText(testkit.Lot8).hit("h h") },
		"lot analysis":   func(d *driver) { d.pasteText(testkit.Lot8).hit("a a") },
		"lot error":      func(d *driver) { d.pasteText(testkit.Lot8).hit(":x+1 enter") },
		"knights":        func(d *driver) { d.pasteText(testkit.Knights7).hit("left a") },
		"knights hint":   func(d *driver) { d.pasteText(testkit.Knights7).hit("h h") },
		"garden":         func(d *driver) { d.pasteText(testkit.Garden3).hit("right") },
		"garden hint":    func(d *driver) { d.pasteText(testkit.Garden3).hit("h h h") },
		"garden, solved": func(d *driver) { d.pasteText(testkit.Garden3).hit("J I B") },
		"help":           func(d *driver) { d.pasteText(testkit.Garden3).hit("?") },
	} {
		d := drive(t, Home)
		reach(d)
		check := func(colors string, depth canvas.Depth, ascii bool) {
			d.settings.Theme, d.settings.ASCII, d.terminal.Depth = colors, ascii, depth
			d.applySettings()
			d.send(screen.ResizeMsg{})
			frame := d.View()
			for _, own := range []pen{{ownText: white, ownBack: black}, {ownText: black, ownBack: white}} {
				if text, least := faintestText(frame, own); least < enough {
					look := fmt.Sprintf("theme %s, depth %d, ASCII %t, on %06x", colors, depth, ascii, own.ownBack&0xffffff)
					t.Errorf("%s (%s): %q has a contrast of %.1f", name, look, strings.TrimSpace(text), least)
				}
			}
		}
		check(style.Auto, canvas.NoColors, false)
		check(style.Auto, canvas.Colors16, false)
		for _, colors := range style.Themes {
			check(colors.Name, canvas.TrueColor, false)
			check(colors.Name, canvas.Colors256, false)
			check(colors.Name, canvas.Colors256, true)
		}
	}
}
