package store

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/adrg/xdg"
)

// Dirs are budge's folders. One is "" if there is no home folder to put it in.
type Dirs struct {
	State  string // games and records
	Config string // settings
	Levels string // the player's own levels
	Cache  string // the solver's tables
}

// FindDirs returns the platform's usual folders, or those that the XDG variables name.
func FindDirs() Dirs {
	xdg.Reload()
	_, noHome := os.UserHomeDir()
	under := func(base, variable, path string) string {
		if noHome != nil && !filepath.IsAbs(os.Getenv(variable)) {
			return ""
		}
		return filepath.Join(base, path)
	}
	dirs := Dirs{
		State:  under(xdg.StateHome, "XDG_STATE_HOME", "budge"),
		Config: under(xdg.ConfigHome, "XDG_CONFIG_HOME", "budge"),
		Levels: under(xdg.DataHome, "XDG_DATA_HOME", "budge/levels"),
		Cache:  under(xdg.CacheHome, "XDG_CACHE_HOME", "budge"),
	}
	if runtime.GOOS == "windows" && dirs.Cache != "" && !filepath.IsAbs(os.Getenv("XDG_CACHE_HOME")) {
		// Windows has no folder for caches, and xdg invents %LOCALAPPDATA%\cache.
		dirs.Cache = filepath.Join(filepath.Dir(xdg.CacheHome), "budge", "cache")
	}
	return dirs
}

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

// ExpandHome replaces a leading ~/ with the home folder. It returns any other path as it is.
func ExpandHome(path string) string {
	rest, found := strings.CutPrefix(path, "~/")
	if home, err := os.UserHomeDir(); found && err == nil {
		return filepath.Join(home, rest)
	}
	return path
}
