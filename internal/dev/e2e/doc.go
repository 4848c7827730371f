// Package e2e tests the real binary: its commands with scripts, its screens
// through a pseudo-terminal, and the examples in the docs. It also holds the
// rule for the direction of imports.
package e2e
