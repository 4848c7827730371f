//go:build unix

package tty

func inOldWindowsConsole() bool { return false }
