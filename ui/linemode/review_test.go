package linemode_test

import (
	"strings"
	"testing"

	"budge/internal/testkit"
)

func TestTheStoryOfAnUnfinishedGameIsNoHelp(t *testing.T) {
	said := strings.Join(answers(t, t.TempDir(), "b+1 a+3;review;review all;board", testkit.Lot8), "")
	if !strings.Contains(said, "which counts as help") || strings.Contains(said, "Better") || strings.Contains(said, "Helped") {
		t.Errorf("it said\n%s", said)
	}
}
