package memory

import (
	"io/fs"
	"math"
	"os"
	"path"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// usualCap is the default cap on a machine that sets no lower limit.
const usualCap = 1 << 30

// defaultCap is the cap of a new [Budget].
var defaultCap = sync.OnceValue(func() int64 {
	goLimit := debug.SetMemoryLimit(-1) // a negative limit only reads what GOMEMLIMIT has set
	return capWithin(goLimit, containerLimit(os.DirFS("/")))
})

// capWithin returns the default cap, given the Go runtime's limit and the container's.
// A process that passes the second is killed, so a quarter of that is left for the
// tables, the level lists and the container's other processes.
func capWithin(goLimit, containerLimit int64) int64 {
	return min(usualCap, goLimit, containerLimit/4*3)
}

// containerLimit returns the memory limit of the process's Linux control group, in
// bytes, or math.MaxInt64 if there is none. Root is the file system's root.
func containerLimit(root fs.FS) int64 {
	limit := int64(math.MaxInt64)
	groups, _ := fs.ReadFile(root, "proc/self/cgroup") // other systems have no such file, and no limit
	for line := range strings.Lines(string(groups)) {
		// A line is "4:memory:/docker/1f3a" in version 1, and "0::/docker/1f3a" in version 2.
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		switch {
		case len(fields) < 3:
		case fields[1] == "":
			limit = min(limit, groupLimit(root, "sys/fs/cgroup", fields[2], "memory.max"))
		case slices.Contains(strings.Split(fields[1], ","), "memory"):
			limit = min(limit, groupLimit(root, "sys/fs/cgroup/memory", fields[2], "memory.limit_in_bytes"))
		}
	}
	return limit
}

// groupLimit returns the lowest limit of a group and its ancestors. Inside a container
// their folders may be missing, and the container's own limit is then at the mount.
func groupLimit(root fs.FS, mount, group, file string) int64 {
	limit := int64(math.MaxInt64)
	for group = path.Join("/", group); ; group = path.Dir(group) {
		text, _ := fs.ReadFile(root, path.Join(mount, group, file)) // neither a missing file nor "max" is a number
		if bytes, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil && bytes > 0 {
			limit = min(limit, bytes)
		}
		if group == "/" {
			return limit
		}
	}
}
