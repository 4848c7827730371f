package canvas

import "math"

var (
	// risers fill a cell from the bottom, in eighths.
	risers = []rune(" ▁▂▃▄▅▆▇█")
	// quadrants are indexed by bits: 1 and 2 for the upper quarters, 4 and 8 for the lower.
	quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
)

// Column paints part of a column, to an eighth of a row. It is what makes
// slanted edges and vertical motion smooth.
func (c Canvas) Column(x int, top, bottom float64, color Color) {
	from, to := int(math.Round(top*8)), int(math.Round(bottom*8))
	for y := int(math.Floor(top)); y*8 < to; y++ {
		switch above, below := from-y*8, (y+1)*8-to; {
		case above >= 8:
		case above > 0:
			c.Put(x, y, risers[8-above], Style{Fore: color})
		case below > 0:
			c.Put(x, y, risers[below], Style{Fore: c.Back(x, y), Back: color})
		default:
			c.Put(x, y, ' ', Style{Back: color})
		}
	}
}

// Sprite paints the # of a picture. Its place and its pixels are in halves of a cell.
func (c Canvas) Sprite(left, top int, picture []string, color Color) {
	lit := func(x, y int) int {
		if x, y = x-left, y-top; y >= 0 && y < len(picture) && x >= 0 && x < len(picture[y]) && picture[y][x] == '#' {
			return 1
		}
		return 0
	}
	width := 0
	for _, row := range picture {
		width = max(width, len(row))
	}
	for y := top >> 1; 2*y < top+len(picture); y++ {
		for x := left >> 1; 2*x < left+width; x++ {
			switch bits := lit(2*x, 2*y) | lit(2*x+1, 2*y)<<1 | lit(2*x, 2*y+1)<<2 | lit(2*x+1, 2*y+1)<<3; bits {
			case 0:
			case 15:
				c.Put(x, y, ' ', Style{Back: color})
			default:
				c.Put(x, y, quadrants[bits], Style{Fore: color})
			}
		}
	}
}
