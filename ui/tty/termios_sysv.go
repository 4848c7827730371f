//go:build aix || linux || solaris

package tty

import "golang.org/x/sys/unix"

// The requests that read and write a terminal's mode.
const getTermios, setTermios = unix.TCGETS, unix.TCSETS
