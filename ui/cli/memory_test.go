package cli

import "testing"

func TestSizesOfMemory(t *testing.T) {
	for text, want := range map[string]int64{
		"500MB": 500 << 20, "500": 500 << 20, "4GB": 4 << 30, "1.5g": 3 << 29, "2 GiB": 2 << 30, "2048kb": 2 << 20, "999999999999T": 1 << 50,
		"": 0, "0": 0, "-1GB": 0, "lots": 0, "1e3": 0, "5B": 0, "100KB": 0,
	} {
		if got, err := parseBytes(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q is %d bytes, not %d: %v", text, got, want, err)
		}
	}
}
