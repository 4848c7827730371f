package tty

import (
	"regexp"
	"sync"
)

// lazyRegexp compiles a pattern at its first use, so that commands without a screen do not pay for it.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
