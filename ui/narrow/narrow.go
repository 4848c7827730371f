// Package narrow has the libraries measure the characters of ambiguous width, such as blocks and
// arrows, as one column. Where the terminal draws them as two, each is replaced by ASCII after the layout.
//
// The libraries read the variable as they start. Go initialises ready packages in order of
// import path, so this one must import nothing but os.
package narrow

import "os"

const variable = "RUNEWIDTH_EASTASIAN"

// Refused reports whether the player has said that their terminal draws those characters wide.
var Refused = os.Getenv(variable) == "1" || os.Getenv(variable) == "true"

func init() { _ = os.Setenv(variable, "0") }
