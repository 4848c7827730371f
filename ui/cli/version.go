package cli

import (
	"runtime/debug"
	"strings"
)

// version is the release that this source is, or follows.
const version = "0.3.0"

// versionText prefers what Go stamped on the build: a tag, or else the commit.
func versionText() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return version
	}
	if tag, ok := strings.CutPrefix(info.Main.Version, "v"); ok && !strings.ContainsAny(tag, "-+") {
		return tag
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" && len(setting.Value) >= 7 {
			return version + " (" + setting.Value[:7] + ")"
		}
	}
	return version
}
