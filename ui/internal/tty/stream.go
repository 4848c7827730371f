//go:build unix

package tty

import (
	"bytes"
	"io"
	"time"
)

// A stream is the terminal's input, with a way to wait a limited time for more.
type stream struct {
	receive source
	pending []byte
}

// A source returns the next bytes from the terminal, or none if they do not come in time. It
// reports false when the terminal has gone.
type source func(wait time.Duration) (arrival []byte, open bool)

// forever is a wait with no limit.
const forever time.Duration = -1

// fromChannel is the source of what [listen] has read.
func fromChannel(arrivals <-chan []byte) source {
	return func(wait time.Duration) ([]byte, bool) {
		var timeUp <-chan time.Time
		if wait != forever {
			timeUp = time.After(wait)
		}
		select {
		case arrival, open := <-arrivals:
			return arrival, open
		case <-timeUp:
			return nil, true
		}
	}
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
		arrival, open := s.receive(forever)
		if !open {
			return false
		}
		s.pending = arrival
	}
	return true
}

// extend adds the next arrival to what is pending, if it comes in time.
func (s *stream) extend(wait time.Duration) bool {
	arrival, _ := s.receive(wait)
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
