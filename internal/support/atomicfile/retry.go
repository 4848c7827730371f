package atomicfile

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// Rename is [os.Rename], with patience for a file that is in use.
func Rename(from, to string) error {
	return retry(inUse, func() error { return os.Rename(from, to) })
}

// Remove is [os.Remove], with patience for a file that is in use.
func Remove(path string) error {
	return retry(inUse, func() error { return os.Remove(path) })
}

// Read is [os.ReadFile], with patience for a file that is being replaced.
func Read(path string) (data []byte, err error) {
	err = retry(inUse, func() error {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

// retry repeats an operation for about a second while its error is a passing one.
func retry(passing func(error) bool, operation func() error) error {
	err := operation()
	for pause := time.Millisecond; passing(err) && pause <= 45*time.Millisecond; pause += time.Millisecond {
		time.Sleep(pause)
		err = operation()
	}
	return err
}

// inUse reports the errors that Windows gives while another program has a file open.
func inUse(err error) bool {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
}
