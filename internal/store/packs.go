package store

import (
	"os"
	"path/filepath"
	"strings"
)

// LevelFiles lists the files in the player's levels folder, by name.
func (d Dirs) LevelFiles() (paths []string) {
	entries, _ := os.ReadDir(d.Levels)
	for _, entry := range entries {
		path := filepath.Join(d.Levels, entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, path)
		}
	}
	return paths
}
