package store

import "errors"

// The format of each kind of file. A change that older code could not read whole
// adds a migration here, which raises that kind's version, and a fixture in testdata.
var (
	gameFormat          = format{unchanged} // 2 allows lots of any size, and names for their vehicles
	recordFormat        = format{}
	dailiesFormat       = format{unchanged} // 2 lists the wins that were helped
	historyFormat       = format{}
	ratingFormat        = format{}
	ratedGamesFormat    = format{}
	mistakesFormat      = format{}
	mistakeCountsFormat = format{}
	drillsFormat        = format{}
	sprintsFormat       = format{}
	readingsFormat      = format{}
	settingsFormat      = format{}
)

// A format is the migrations of one kind of file: entry i turns version i+1 into version i+2.
type format []migration

// A migration rewrites the contents of a file for the next version. A migration of the settings
// must also raise their version line, since they are written back as text.
type migration func(old []byte) ([]byte, error)

// unchanged is the migration to a version that only allows more.
func unchanged(old []byte) ([]byte, error) { return old, nil }

// A header begins every file.
type header struct {
	Version int `json:"version"`
}

func (f format) version() int { return len(f) + 1 }

func (f format) header() header { return header{f.version()} }

// upgrade returns the contents of a file of some version as the present version would have
// them. The file on disk stays as it is until there is something new to write.
func (f format) upgrade(data []byte, version int) (_ []byte, err error) {
	switch {
	case version < 1:
		return nil, errors.New("the file has no version")
	case version > f.version():
		return nil, errNewer
	}
	for _, migrate := range f[version-1:] {
		data, err = migrate(data)
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}
