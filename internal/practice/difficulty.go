package practice

// Difficulty estimates how hard a level is, on the scale of the ratings. It depends on par alone:
// in a study of people playing the lot, no other trait of a level predicted their times better.
func Difficulty(puzzle string, par int) int { return profileOf(puzzle).Difficulty(par) }
