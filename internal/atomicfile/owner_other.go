//go:build !unix

package atomicfile

// copyOwner has nothing to do where a file inherits its folder's rights.
func copyOwner(string, string) {}
