//go:build unix

package tty

import (
	"encoding/binary"
	"strconv"
	"testing"
)

func TestAProcessIDIsReadInEitherByteOrder(t *testing.T) {
	if strconv.IntSize != 64 {
		t.Skip("an int is the size of a process id")
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		var memory [8]byte
		order.PutUint32(memory[:], 4321) // as the kernel does
		if word := int(order.Uint64(memory[:])); !holdsPID(word, 4321) || holdsPID(word, 4322) {
			t.Errorf("%v: %#x is not taken for 4321 alone", order, word)
		}
	}
}
