package lotsearch

import (
	"errors"
	"testing"
)

func TestAccountsShareTheCap(t *testing.T) {
	b := NewBudget()
	b.SetCap(400 << 20)
	greedy, modest, tiny := b.OpenBulk(), b.Open(), b.Open()
	for greedy.Take(1<<20) == nil {
		if b.Held() > 400<<20 {
			t.Fatal("the cap was passed")
		}
	}
	if err := b.OpenBulk().Take(3 << 20); !errors.Is(err, ErrFull) {
		t.Errorf("a second bulk account got %v", err)
	}
	if err := modest.Hold(b.Room() - b.Held() + allowance); err != nil || b.Held() != b.Room() {
		t.Errorf("the reserve is not all there: %v", err)
	}
	if tiny.Take(allowance) != nil || tiny.Take(1) == nil {
		t.Error("a small search must have its allowance, and no more")
	}
	greedy.Close()
	modest.Close()
	if b.Held() != 0 || tiny.Take(100<<20) != nil {
		t.Errorf("%d bytes were not given back", b.Held())
	}
}
