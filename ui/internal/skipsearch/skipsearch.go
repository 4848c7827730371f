// Package skipsearch keeps the clipboard library from searching PATH at the start of every command.
//
// The text input of Bubbles imports that library, whose init looks for up to eight programs. On WSL,
// where PATH holds Windows folders, that is slow. This package hides PATH in its own init, which runs
// first because Go initialises ready packages in the order of their import paths.
package skipsearch

import "os"

var path, hadPath = os.LookupEnv("PATH")

func init() { _ = os.Unsetenv("PATH") }

// RestorePath must be called from the init of a package that also imports the clipboard library.
func RestorePath() {
	if hadPath {
		_ = os.Setenv("PATH", path) // it was a valid value
	}
}
