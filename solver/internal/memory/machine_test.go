package memory

import (
	"math"
	"testing"
	"testing/fstest"
)

func TestTheDefaultCapFitsTheMachine(t *testing.T) {
	const (
		mb, none = 1 << 20, math.MaxInt64
		groups   = "proc/self/cgroup"
		v1, v2   = "sys/fs/cgroup/memory/", "sys/fs/cgroup/"
		mb200    = "209715200\n"
	)
	for name, c := range map[string]struct {
		files   map[string]string
		goLimit int64
		want    int64
	}{
		"no control groups":    {nil, none, 1024 * mb},
		"a low GOMEMLIMIT":     {nil, 100 * mb, 100 * mb},
		"a high GOMEMLIMIT":    {nil, 8192 * mb, 1024 * mb},
		"version 2":            {map[string]string{groups: "0::/\n", v2 + "memory.max": mb200}, none, 150 * mb},
		"version 2, no limit":  {map[string]string{groups: "0::/\n", v2 + "memory.max": "max\n"}, none, 1024 * mb},
		"version 2, inherited": {map[string]string{groups: "0::/a/b\n", v2 + "a/b/memory.max": "max\n", v2 + "a/memory.max": mb200}, none, 150 * mb},
		"version 1":            {map[string]string{groups: "5:cpu:/\n4:memory:/a\n0::/\n", v1 + "a/memory.limit_in_bytes": mb200}, none, 150 * mb},
		"version 1, no limit":  {map[string]string{groups: "4:memory:/\n", v1 + "memory.limit_in_bytes": "9223372036854771712\n"}, none, 1024 * mb},
		"version 1, in Docker": {map[string]string{groups: "4:cpu,memory:/docker/1f3a\n", v1 + "memory.limit_in_bytes": mb200}, none, 150 * mb},
		"both limits":          {map[string]string{groups: "0::/\n", v2 + "memory.max": mb200}, 120 * mb, 120 * mb},
		"damaged files":        {map[string]string{groups: "memory\n0::../..\n", v2 + "memory.max": "lots"}, none, 1024 * mb},
	} {
		root := fstest.MapFS{}
		for file, text := range c.files {
			root[file] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := capWithin(c.goLimit, containerLimit(root)); got != c.want {
			t.Errorf("%s: the cap is %d MB, not %d", name, got/mb, c.want/mb)
		}
	}
}
