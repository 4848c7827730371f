package practice

import (
	"math"

	"budge/internal/store"
)

// Glicko-2 is Mark Glickman's rating system. The one-letter names here are those of his description.
const (
	glickoScale = 173.7178
	// tau limits how fast the volatility changes.
	tau = 0.5
)

// A gameResult is one game against an opponent, who here is a puzzle.
type gameResult struct {
	rating, deviation float64
	score             float64 // from 0 for a loss to 1 for a win
}

// glicko returns a rating after one period of games.
func glicko(r store.Rating, games ...gameResult) store.Rating {
	var information, surprise float64
	for _, b := range games {
		g := 1 / math.Sqrt(1+3*square(b.deviation/glickoScale/math.Pi))
		e := 1 / (1 + math.Exp(-g*(r.Value-b.rating)/glickoScale))
		e = min(max(e, 1e-6), 1-1e-6) // a certainty would divide by zero
		information += g * g * e * (1 - e)
		surprise += g * (b.score - e)
	}
	phi := r.Deviation / glickoScale
	sigma := volatility(r.Volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return store.Rating{Value: r.Value + glickoScale*phi*phi*surprise, Deviation: glickoScale * phi, Volatility: sigma}
}

// volatility finds the new volatility by bisection, on the logarithm of its square.
func volatility(sigma, phi, v, delta float64) float64 {
	a := math.Log(sigma * sigma)
	f := func(x float64) float64 {
		spread := phi*phi + v + math.Exp(x)
		return math.Exp(x)*(delta*delta-spread)/(2*spread*spread) - (x-a)/(tau*tau)
	}
	low, high := a-1, a+1
	for high-low > 1e-7 {
		if middle := (low + high) / 2; f(middle) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Exp(low / 2)
}

func square(x float64) float64 { return x * x }
