package race

import "math/bits"

// Faces is the number of sides of the die.
const Faces = 6

// Die gives roll number n, counted from 0, of the game with this seed.
//
// Saved games, links and results depend on it, so it must never change. It is
// the SplitMix64 generator, which can jump straight to any n.
func Die(seed uint64, n int) int {
	z := seed + uint64(n+1)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	face, _ := bits.Mul64(z^z>>31, Faces)
	return int(face) + 1
}

// Rolls are the dice of one turn, in order. A die not rolled yet is 0.
type Rolls [3]int

// Count says how many dice have been rolled.
func (r Rolls) Count() int {
	count := 0
	for count < len(r) && r[count] != 0 {
		count++
	}
	return count
}

// With adds a die to fewer than three rolls.
func (r Rolls) With(face int) Rolls {
	r[r.Count()] = face
	return r
}

// Lower gives the smaller of the first two rolls, which a third roll loses.
func (r Rolls) Lower() int { return min(r[0], r[1]) }

// Move gives the move if the turn ends here: the last roll, or for a third
// roll, that minus the lower of the first two.
func (r Rolls) Move() int {
	switch {
	case r[2] != 0:
		return r[2] - r.Lower()
	case r[1] != 0:
		return r[1]
	}
	return r[0]
}
