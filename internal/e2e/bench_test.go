//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"budge/internal/testkit"
)

const hardestKnights = "knights:000001100010101111101.011"

func reportMemory(b *testing.B, process *os.ProcessState) {
	if runtime.GOOS == "linux" { // where it is in kilobytes
		b.ReportMetric(float64(process.SysUsage().(*syscall.Rusage).Maxrss)/1000, "peak-MB")
	}
}

// BenchmarkProcess times whole runs. The baseline is a run that only prints the version.
func BenchmarkProcess(b *testing.B) {
	data, _ := filepath.Abs("testdata")
	must(b, shell(b.TempDir(), "budge cache build").Run())
	for _, c := range []struct {
		name, args string
		cold       bool
	}{
		{"baseline", "--version", false},
		{"judge-lot", "judge " + data + "/lot.in", true},
		{"judge-knights", "judge " + data + "/knights.in", true},
		{"judge-garden", "judge " + data + "/garden.in", true},
		{"knights-first-run", "solve " + hardestKnights, true},
		{"knights-later-run", "solve " + hardestKnights, false},
		{"garden-first-run", "solve garden-42", true},
	} {
		b.Run(c.name, func(b *testing.B) {
			var cmd *exec.Cmd
			for b.Loop() {
				cmd = exec.Command(binary(), strings.Fields(c.args)...)
				if cmd.Env = environment(b.TempDir()); c.cold {
					cmd.Env = append(cmd.Env, "XDG_CACHE_HOME="+b.TempDir())
				}
				must(b, cmd.Run())
			}
			reportMemory(b, cmd.ProcessState)
		})
	}
}

// BenchmarkDatabase solves the lines of Fogleman's database that BUDGE_DATABASE names, and checks each count.
func BenchmarkDatabase(b *testing.B) {
	text, err := os.ReadFile(os.Getenv("BUDGE_DATABASE"))
	if err != nil {
		b.Skip("set BUDGE_DATABASE to the full path of a file of Fogleman's lines")
	}
	for b.Loop() {
		output, err := exec.Command(binary(), "solve", os.Getenv("BUDGE_DATABASE")).Output()
		must(b, err)
		answers := strings.Split(string(output), "\n")
		for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
			if want := fmt.Sprintf("Level %d: %s move", i+1, strings.TrimLeft(line[:2], "0")); !strings.HasPrefix(answers[i], want) {
				b.Fatalf("%s gives %s", line, answers[i])
			}
		}
	}
}

// shown waits for a text in the output from an offset on, without the cost of drawing the screen.
func (s *session) shown(from int, text string) *session {
	return s.until(text, func() bool { return strings.Contains(s.output()[from:], text) })
}

func BenchmarkFirstFrame(b *testing.B) {
	for _, c := range []struct {
		name, args string
		records    int
	}{{"home", "", 10}, {"home-10000-records", "", 10_000}} {
		b.Run(c.name, func(b *testing.B) {
			home := b.TempDir()
			records := home + "/state/budge/records/"
			must(b, os.MkdirAll(records, 0o700))
			for i := range c.records {
				must(b, os.WriteFile(fmt.Sprintf("%slot-%016x.json", records, i), []byte(`{"version":1,"code":"`+testkit.Lot8+`","unaided":9}`), 0o600))
			}
			for b.Loop() {
				run(b, home, "exec budge "+c.args).shown(0, "quit").kill(syscall.SIGKILL)
			}
		})
	}
}

// BenchmarkKey times a key's way to the screen, at rest and while a table is built and a hard proof runs.
func BenchmarkKey(b *testing.B) {
	const hard = "exec budge garden:srqponmlkjihgfedcba"
	for name, command := range map[string]string{"baseline": "exec budge garden-5", "searching": hard, "searching-on-one-core": "GOMAXPROCS=1 " + hard} {
		b.Run(name, func(b *testing.B) {
			s := run(b, b.TempDir(), "XDG_CACHE_HOME=$HOME "+command).see("Moves 0")
			var times []float64
			for r, i := testkit.Rand(1), 0; b.Loop(); i++ {
				// The pause ranges over several frames, so that keys fall evenly between two of them.
				time.Sleep(time.Duration(10_000+r.IntN(40_000)) * time.Microsecond)
				from, start := len(s.output()), time.Now()
				s.send("?").shown(from, []string{"scroll", "hint"}[i%2])
				times = append(times, time.Since(start).Seconds()*1000)
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(times[len(times)*99/100], "p99-ms")
		})
	}
}

func BenchmarkIdle(b *testing.B) {
	used := func(rest time.Duration) time.Duration {
		s := play(b, "garden-5")
		time.Sleep(rest)
		process := s.send("q").ends(0).cmd.ProcessState
		return process.UserTime() + process.SystemTime()
	}
	for b.Loop() {
		b.ReportMetric((used(11*time.Second)-used(time.Second)).Seconds()*10, "%cpu")
	}
}

// BenchmarkFlood times much input, from its first byte to the frame with its result.
// Each size is twice the last, and so should its time be.
func BenchmarkFlood(b *testing.B) {
	flood := func(name, input, result string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				s := play(b, testkit.Lot8)
				b.StartTimer()
				s.send(input).see(result).kill(syscall.SIGKILL)
			}
		})
	}
	for _, moves := range []int{5000, 10_000} {
		text, result := strings.Repeat("a+1 f-1 a-1 f+1 ", moves/4), fmt.Sprint("Moves ", moves)
		flood(fmt.Sprintf("typed-%d-moves", moves), ":"+text+enter, result)
		flood(fmt.Sprintf("pasted-%d-moves", moves), ":"+paste(text)+enter, result)
	}
	for _, size := range []int{1_500_000, 3_000_000} {
		flood(fmt.Sprintf("pasted-%d-bytes", size), paste(strings.Repeat("# a comment\r", size/12)+testkit.Garden3), "pasted text")
	}
}

// BenchmarkLargePack moves a level 60 places down a pack of 0.9 MB, and then goes to the home screen.
func BenchmarkLargePack(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("memory is read from /proc")
	}
	for b.Loop() {
		home := b.TempDir()
		must(b, os.WriteFile(home+"/big.txt", []byte("name: First\n"+testkit.Lot8+strings.Repeat("\n\nname: Other\n"+testkit.Lot8, 16_500)), 0o600))
		s := run(b, home, "exec budge edit big.txt").see("rename")
		for place := 2; place <= 61; place++ {
			s.send("]").see(fmt.Sprint("place ", place))
		}
		s.send(esc).see("Practice")
		time.Sleep(time.Second) // memory is released in the background
		b.ReportMetric(s.megabytes("VmHWM"), "peak-MB")
		b.ReportMetric(s.megabytes("VmRSS"), "home-MB")
	}
}

// megabytes reads a figure of the process's memory from /proc.
func (s *session) megabytes(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	must(s.tb, err)
	_, value, _ := strings.Cut(string(status), field+":")
	var kilobytes float64
	_, err = fmt.Sscan(value, &kilobytes)
	must(s.tb, err)
	return kilobytes / 1000
}
