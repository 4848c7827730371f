package crash

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func faultyWork() { panic("boom") }

func TestCatchKeepsTheStackOfThePanic(t *testing.T) {
	if err := Catch(func() {}); err != nil {
		t.Fatalf("sound work gives %v", err)
	}
	inner := Catch(faultyWork)
	passedOn := Catch(func() { panic(inner) })
	e, ok := errors.AsType[*Error](passedOn)
	if !ok || e.Cause != "boom" || !strings.Contains(string(e.Stack), "faultyWork") {
		t.Fatalf("got %#v", passedOn)
	}
	var report strings.Builder
	if !Report(&report) || !strings.Contains(report.String(), "bug in budge") || !strings.Contains(report.String(), "faultyWork") {
		t.Errorf("the report is %q", report.String())
	}
}

func TestGuardCleansUpThenReportsAndExits(t *testing.T) {
	if os.Getenv("CRASH_CHILD") != "" {
		BeforeExit(func() { fmt.Fprintln(os.Stderr, "terminal restored") })
		BeforeExit(func() { panic("a cleanup fails too") })
		forget := BeforeExit(func() { fmt.Fprintln(os.Stderr, "forgotten") })
		forget()
		go func() {
			defer Guard()
			faultyWork()
		}()
		select {}
	}
	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), "CRASH_CHILD=1")
	output, _ := child.CombinedOutput()
	text := string(output)
	if !strings.HasPrefix(text, "terminal restored\nbudge: this is a bug in budge") || !strings.Contains(text, "faultyWork") {
		t.Errorf("the child printed %q", text)
	}
	if code := child.ProcessState.ExitCode(); code != ExitCode {
		t.Errorf("the exit code is %d", code)
	}
}
