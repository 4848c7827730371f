package review_test

import (
	"testing"

	"budge/game"
	"budge/internal/review"
	"budge/internal/testkit"
	"budge/levels"
	"budge/solver"
)

// wanderingGame returns a game of a lot in which half of the moves are random. It stays away from the goal.
func wanderingGame(b *testing.B, prover *solver.Solver, start game.Position, moves int) *game.Game {
	r, g := testkit.Rand(41), game.New(start)
	for g.Count() < moves {
		p := g.Position()
		m, best := p.Moves()[r.IntN(len(p.Moves()))], prover.Known(p).Line
		if r.IntN(2) == 0 && len(best) > 5 {
			m = best[0]
		}
		if next, _ := p.Apply(m); next.Solved() {
			continue
		}
		if err := g.Play(m); err != nil {
			b.Fatal(err)
		}
	}
	return g
}

// BenchmarkReview times all of a review that comes after the proofs: the kinds, the story and the
// words for every mistake. The baseline is the proofs.
func BenchmarkReview(b *testing.B) {
	for _, pack := range levels.BuiltIn() {
		for _, level := range pack.Levels {
			if level.ID == "lot-20" || level.ID == "lot-40" || level.ID == "lot-75" {
				benchmarkReview(b, level)
			}
		}
	}
}

func benchmarkReview(b *testing.B, level levels.Level) {
	prove := func(b *testing.B) *solver.Solver {
		prover := solver.New("")
		if err := prover.Study(b.Context(), level.Position); err != nil {
			b.Fatal(err)
		}
		return prover
	}
	b.Run(level.ID+"/proofs", func(b *testing.B) {
		for b.Loop() {
			prove(b)
		}
	})
	b.Run(level.ID+"/review", func(b *testing.B) {
		prover := prove(b)
		g := wanderingGame(b, prover, level.Position, 150)
		mistakes := 0
		for b.Loop() {
			review := review.New(prover, g.Path())
			review.Story()
			for n := 1; n <= review.Len(); n++ {
				if review.IsMistake(n) {
					review.DescribeMistake(n)
				}
			}
			mistakes = review.Tally().Mistakes
		}
		b.ReportMetric(float64(mistakes), "mistakes")
	})
}
