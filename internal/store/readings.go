package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
)

// A Reading is how the player chose to read an unclear level file. Each field is the value of the flag of its name.
type Reading struct {
	Skip    int    `json:"skip,omitempty"`
	Columns string `json:"columns,omitempty"`
	Symbols string `json:"symbols,omitempty"`
	Size    string `json:"size,omitempty"`
	Player  string `json:"player,omitempty"`
	Exit    string `json:"exit,omitempty"`
}

// maxReadings keeps the file small enough to be read whenever an unclear file is opened.
const maxReadings = 1000

type readingsFile struct {
	header
	Readings []fileReading `json:"readings"` // the latest last
}

type fileReading struct {
	Hash string `json:"sha256"`
	Reading
}

var sharedReadings = sharedFile[readingsFile]{"readings.json", readingsFormat, func(_ *Store, file *readingsFile) error {
	for _, r := range file.Readings {
		if r.Skip < 0 {
			return errors.New("the number of skipped lines is impossible")
		}
	}
	return nil
}}

// SetReading stores the reading of every file with some content, in the background.
func (s *Store) SetReading(content []byte, reading Reading) {
	hash := contentHash(content)
	sharedReadings.edit(s, func(file *readingsFile) {
		readings := slices.DeleteFunc(file.Readings, func(r fileReading) bool { return r.Hash == hash })
		readings = append(readings, fileReading{hash, reading})
		file.Readings = readings[max(len(readings)-maxReadings, 0):]
	})
}

// Reading returns the reading that was chosen for a file with some content, if there is one.
func (s *Store) Reading(content []byte) (Reading, bool) {
	hash := contentHash(content)
	for _, r := range sharedReadings.load(s).Readings {
		if r.Hash == hash {
			return r.Reading, true
		}
	}
	return Reading{}, false
}

func contentHash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}
