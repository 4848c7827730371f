package ui

import (
	"strings"
	"testing"
	"time"
)

var christmas = time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)

func TestAHelpedDailyHasHollowStarsAndNoStreak(t *testing.T) {
	d := drive(t, Daily("lot", christmas)).hit(strings.Repeat("n", 16)).see("☆☆☆", "Solved with help", "!★", "does not extend your streak")
	d.hit("enter").see("helped, par 16", "!streak 1").click("Daily calendar", 0, 0).see("h··", "Streak 0 days")
	d.again(Home).see("!streak 1")
}

func TestTheDailiesTurnToTheNewDayAtMidnight(t *testing.T) {
	drive(t, Daily("", christmas)).see("Friday 25").pass(12 * time.Hour).see("Saturday 26")

	// A computer that has slept wakes its timers late, so the key comes first.
	d := drive(t, Daily("", christmas))
	d.setClock(d.now().Add(13 * time.Hour))
	d.hit("enter").see("Daily lot 2026-12-26")
	d.typeMoves(d.lineFrom(d.copied())...).see("Your streak is 1 day")

	drive(t, Daily("", christmas.AddDate(0, 0, -4))).pass(12*time.Hour).see("Monday 21", "Only today's")
}
