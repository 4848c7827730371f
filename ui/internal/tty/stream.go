//go:build unix

package tty

import (
	"bytes"
	"io"
	"time"
)

// A stream is the terminal's input, with a way to wait a limited time for more.
type stream struct {
	arrivals <-chan []byte // closed when the terminal has gone
	pending  []byte
}

// listen reads ahead, so that what arrived apart is still apart when the game was busy meanwhile.
func listen(in io.Reader, arrivals chan<- []byte, done <-chan struct{}) {
	defer close(arrivals)
	buffer := make([]byte, 1<<16)
	for {
		n, err := in.Read(buffer)
		if err != nil {
			return
		}
		select {
		case arrivals <- bytes.Clone(buffer[:n]):
		case <-done:
			return
		}
	}
}

// await blocks until a byte is pending, and is false if none ever will be.
func (s *stream) await() bool {
	for len(s.pending) == 0 {
		arrival, open := <-s.arrivals
		if !open {
			return false
		}
		s.pending = arrival
	}
	return true
}

// extend adds the next arrival to what is pending, if it comes in time.
func (s *stream) extend(wait time.Duration) bool {
	var arrival []byte
	select {
	case arrival = <-s.arrivals:
	case <-time.After(wait):
	}
	s.pending = append(s.pending, arrival...)
	return len(arrival) > 0
}

// at returns a pending byte, waiting for it if need be. It is 0 if the byte does not come.
func (s *stream) at(i int, wait time.Duration) byte {
	for i >= len(s.pending) {
		if !s.extend(wait) {
			return 0
		}
	}
	return s.pending[i]
}

// take removes up to n pending bytes.
func (s *stream) take(n int) []byte {
	n = min(n, len(s.pending))
	taken := s.pending[:n]
	s.pending = s.pending[n:]
	return taken
}
