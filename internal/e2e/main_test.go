//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	_ "budge/ui/cli" // so that a change in the program runs these tests again
)

// scratch holds the binary, and the tables that the tests share.
var scratch string

func binary() string { return filepath.Join(scratch, "budge") }

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "budge"); err == nil {
		build := exec.Command("go", "build", "-o", binary(), "../..")
		build.Stderr = os.Stderr
		err = build.Run()
	}
	code := 1
	if err == nil {
		code = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, err)
	}
	_ = os.RemoveAll(scratch)
	os.Exit(code)
}

// environment is that of a player in a home folder.
func environment(home string) []string {
	return []string{
		"PATH=" + scratch + ":" + os.Getenv("PATH"), "HOME=" + home, "TERM=xterm-256color", "LANG=C.UTF-8",
		"XDG_CACHE_HOME=" + scratch + "/cache", "XDG_STATE_HOME=" + home + "/state",
		"XDG_CONFIG_HOME=" + home + "/config", "XDG_DATA_HOME=" + home + "/data",
	}
}

// shell returns a command line to run in a home folder.
func shell(home, line string) *exec.Cmd {
	cmd := exec.Command("sh", "-c", line)
	cmd.Dir, cmd.Env = home, environment(home)
	return cmd
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func TestCommands(t *testing.T) {
	data, err := filepath.Abs("testdata")
	must(t, err)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(append(env.Vars, environment(env.WorkDir)...), "DATA="+data)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE ARGS... runs budge and checks its exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				got := "0"
				if failed, ok := errors.AsType[*exec.ExitError](ts.Exec("budge", args[1:]...)); ok {
					got = fmt.Sprint(failed.ExitCode())
				}
				if got != args[0] {
					ts.Fatalf("the exit code is %s", got)
				}
			},
		},
	})
}
