package tty

import (
	"context"

	"github.com/atotto/clipboard"
)

func writeClipboard(_ context.Context, text string) error { return clipboard.WriteAll(text) }

func readClipboard(context.Context) (string, error) { return clipboard.ReadAll() }
