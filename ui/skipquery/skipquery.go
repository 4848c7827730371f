// Package skipquery stops Bubble Tea from asking the terminal for its background
// colour as the program starts, which stalls every command for five seconds on
// a terminal that does not answer.
//
// It works because Go initialises ready packages in order of import path, so it
// must import nothing but Lip Gloss.
package skipquery

import "github.com/charmbracelet/lipgloss"

func init() { lipgloss.SetHasDarkBackground(true) }
