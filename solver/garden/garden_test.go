package garden_test

import (
	"context"
	"fmt"

	rules "budge/game/garden"
	"budge/solver/garden"
)

func Example() {
	p, _ := rules.Parse("bicdefghjaklmnopqrs")
	found, _ := garden.Beam(context.Background(), p, 20, 100, nil)
	shorter, _, _ := garden.Within(context.Background(), p, len(found)-2, nil)
	fmt.Println(garden.Bound(p, nil), len(found), shorter == nil)
	// Output: 3 3 true
}
