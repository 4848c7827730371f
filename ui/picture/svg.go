package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"budge/ui/canvas"
)

// SVG writes the drawing as a file that needs no other. Text stays text.
func (d *Drawing) SVG() []byte {
	var out bytes.Buffer
	width, height := number(d.Width, 2), number(d.Height, 2)
	out.WriteString(xml.Header + `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	fmt.Fprintf(&out, ` width="%s" height="%s" viewBox="0 0 %[1]s %[2]s" role="img"`, width, height)
	out.WriteString(` font-family="Go, Helvetica, Arial, 'Liberation Sans', sans-serif" stroke-linecap="round" stroke-linejoin="round">` + "\n")
	fmt.Fprintf(&out, "<title>%s</title>\n<desc>%s</desc>\n", escape(d.Title), escape(d.Description))
	fmt.Fprintf(&out, "<rect width=\"%s\" height=\"%s\"%s/>\n", width, height, paint("fill", d.Back))
	d.writeShapes(&out)
	out.WriteString("</svg>\n")
	return out.Bytes()
}

// writeShapes writes a group for each run of shapes that one pen drew. A group that recurs, such as
// a knight, is written once, unless it has text.
func (d *Drawing) writeShapes(out *bytes.Buffer) {
	var group bytes.Buffer
	written := map[string]bool{}
	for i, s := range d.shapes {
		s.writeSVG(&group)
		if i+1 < len(d.shapes) && s.transform == d.shapes[i+1].transform {
			continue
		}
		id := sha256.Sum256(group.Bytes()) // not a count, so that two pictures can be pasted into one page
		switch body := group.String(); {
		case strings.Contains(body, "<text"):
			fmt.Fprintf(out, "<g transform=\"%s\">%s</g>\n", s.transform.svg(), body)
		case written[body]:
			fmt.Fprintf(out, "<use xlink:href=\"#p%x\" transform=\"%s\"/>\n", id[:6], s.transform.svg())
		default:
			written[body] = true
			fmt.Fprintf(out, "<g transform=\"%s\"><g id=\"p%x\">%s</g></g>\n", s.transform.svg(), id[:6], body)
		}
		group.Reset()
	}
}

func (s shape) writeSVG(out *bytes.Buffer) {
	switch {
	case s.text != "":
		fmt.Fprintf(out, `<text font-size="%s"%s`, number(s.font.Size, 1), paint("fill", s.color))
		if s.font.Bold {
			out.WriteString(` font-weight="bold"`)
		}
		fmt.Fprintf(out, ` text-anchor="%s">%s</text>`, textAnchors[s.align], escape(s.text))
	case s.stroke > 0:
		fmt.Fprintf(out, `<path d="%s" fill="none"%s stroke-width="%s"/>`, s.path.svg(), paint("stroke", s.color), number(s.stroke, 2))
	default:
		fmt.Fprintf(out, `<path d="%s"%s/>`, s.path.svg(), paint("fill", s.color))
	}
}

func escape(text string) []byte {
	var out bytes.Buffer
	_ = xml.EscapeText(&out, []byte(text)) // a buffer does not fail
	return out.Bytes()
}

func (m matrix) svg() string {
	shift := number(m.e, 2) + " " + number(m.f, 2)
	if m.a == 1 && m.d == 1 {
		return "translate(" + shift + ")"
	}
	return fmt.Sprintf("matrix(%s %s %s %s %s)", number(m.a, 4), number(m.b, 4), number(m.c, 4), number(m.d, 4), shift)
}

func (p Path) svg() []byte {
	var out []byte
	for _, s := range p {
		out = append(out, byte(s.verb))
		if s.verb == curveTo {
			out = append(out, coordinates(s.c1)+" "+coordinates(s.c2)+" "...)
		}
		if s.verb != closing {
			out = append(out, coordinates(s.to)...)
		}
	}
	return out
}

func coordinates(p canvas.Point) string { return number(p.X, 1) + " " + number(p.Y, 1) }

func paint(attribute string, ink canvas.Color) string {
	c := withAlpha(ink)
	text := fmt.Sprintf(` %s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 0xff {
		text += fmt.Sprintf(` %s-opacity="%s"`, attribute, number(float64(c.A)/0xff, 2))
	}
	return text
}

// number writes x with at most the given decimals, and zero without a sign.
func number(x float64, decimals int) string {
	unit := math.Pow10(decimals)
	return strconv.FormatFloat(math.Round(x*unit)/unit+0, 'f', -1, 64)
}

// textAnchors are SVG's names for the alignments.
var textAnchors = map[Align]string{Left: "start", Centre: "middle", Right: "end"}
