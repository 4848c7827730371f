//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package tty

import "golang.org/x/sys/unix"

// The requests that read and write a terminal's mode.
const getTermios, setTermios = unix.TIOCGETA, unix.TIOCSETA
