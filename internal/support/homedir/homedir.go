// Package homedir expands ~/ in a path that was typed where no shell could do so.
package homedir

import (
	"os"
	"path/filepath"
	"strings"
)

// Expand replaces a leading ~/ with the home folder. It returns any other path as it is.
func Expand(path string) string {
	rest, found := strings.CutPrefix(path, "~/")
	if home, err := os.UserHomeDir(); found && err == nil {
		return filepath.Join(home, rest)
	}
	return path
}
