//go:build unix

package atomicfile

import (
	"os"
	"syscall"
)

// copyOwner gives a new file the owner of another. Without that, one run as root
// would leave a player files in their own home that they cannot read.
func copyOwner(path, from string) {
	if info, err := os.Stat(from); err == nil && os.Geteuid() == 0 {
		owner := info.Sys().(*syscall.Stat_t)
		_ = os.Lchown(path, int(owner.Uid), int(owner.Gid)) // not every file system has owners
	}
}
