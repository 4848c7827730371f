// Package lessons holds the tests of what the built-in lessons teach. Each lesson's idea is written
// as a property of a position's optimal lines. The lesson must have it, and so must every level
// that follows the lesson on its puzzle's path.
package lessons
