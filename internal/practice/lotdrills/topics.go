// Package lotdrills holds the lot's lessons on mistakes, and what makes a slide tempting.
package lotdrills

import (
	"budge/game/lot"
	"budge/internal/explain"
	"budge/internal/practice/drill"
)

// Topics lists the kinds of mistake, the commonest first. The shares are of 13,312
// mistakes in a study of people, which docs/benchmarks.md credits.
var Topics = []drill.Topic{
	{
		Puzzle: lot.Name, Kind: explain.Early, Share: 0.47, Lesson: early,
		Appeal: appeal, Candidates: filter(anyPosition).candidates, MinMoves: 5, MaxMoves: 7,
	},
	{
		Puzzle: lot.Name, Kind: explain.Backwards, Share: 0.30, Lesson: backwards,
		Appeal: appeal, Candidates: filter(goesAgainstTheLine).candidates, MinMoves: 4, MaxMoves: 7,
	},
	{
		Puzzle: lot.Name, Kind: explain.Needless, Share: 0.19, Lesson: needless,
		Appeal: appeal, Candidates: filter(anyPosition).candidates, MinMoves: 4, MaxMoves: 7,
	},
	{
		Puzzle: lot.Name, Kind: explain.Far, Share: 0.03, Lesson: far,
		Appeal: appeal, Candidates: filter(mustStopMidway).candidates, MinMoves: 4, MaxMoves: 7,
	},
	{
		Puzzle: lot.Name, Kind: explain.Short, Share: 0.01, Lesson: short,
		Appeal: appealOfLeastSlide, Candidates: filter(hasAClearPurpose).candidates, MinMoves: 4, MaxMoves: 7,
	},
}
