// Budge plays three sliding puzzles in a terminal, and knows the optimal line
// from any position.
package main

import (
	"os"

	"budge/ui/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
