package chips

import "math"

const (
	anySpot = -1
	// exactBelow is a count of moves that floating point gets right to well
	// within one. It must be far above what rounding a script down can leave to
	// do, which is less than the lines times the spots, or level never ends.
	exactBelow = 1 << 32
)

// level clears every debt but one in a few leaps, however large the sums, and
// returns the spot that may still owe. Given a spot q, that is the one, and
// every other is left with only a few dollars; given anySpot, the rich keep
// what nobody needs. Floating point only chooses the moves, which are then
// played exactly, so its errors cost time and never truth.
func (p *Position) level(q int) int {
	last := q
	for large := true; large; {
		var script []float64
		script, last = p.fractionalScript(q)
		large = false
		for v, times := range script {
			p.Lend(v, int64(math.Floor(times)))
			large = large || math.Abs(times) > exactBelow
		}
	}
	for owing := true; owing; {
		owing = false
		for v, d := range p.Dollars {
			if d < 0 && v != last {
				p.Lend(v, (d+1)/p.Degree(v)-1)
				owing = true
			}
		}
	}
	return last
}

// fractionalScript solves the game as if moves could be split, by Gaussian
// elimination of the Laplacian: a spot that is short hands its debt and its
// lines on to its neighbours. Each aims to keep a dollar less than its degree,
// which is the most that rounding the script down can take from it.
func (p *Position) fractionalScript(q int) (script []float64, last int) {
	n := len(p.Near)
	lines, spare := make([]float64, n*n), make([]float64, n)
	for v, near := range p.Near {
		spare[v] = float64(p.Dollars[v] - p.Degree(v) + 1)
		for _, u := range near {
			lines[v*n+u]++
		}
	}
	order, degree := make([]int, 0, n), make([]float64, n)
	for {
		next := anySpot
		for v := range n {
			if degree[v] > 0 {
				continue
			}
			last = v
			eligible := v != q && (q != anySpot || spare[v] < 0)
			if eligible && (next == anySpot || len(p.Near[v]) < len(p.Near[next])) {
				next = v
			}
		}
		if next == anySpot || len(order) == n-1 {
			break
		}
		row := lines[next*n:][:n]
		row[next] = 0
		for _, weight := range row {
			degree[next] += weight
		}
		for u, weight := range row {
			if weight > 0 {
				share, other := weight/degree[next], lines[u*n:][:n]
				spare[u] += share * spare[next]
				for w, onward := range row {
					other[w] += share * onward
				}
				other[next] = 0
			}
		}
		order = append(order, next)
	}
	script = make([]float64, n)
	for i := len(order) - 1; i >= 0; i-- {
		v := order[i]
		for u, weight := range lines[v*n:][:n] {
			spare[v] += weight * script[u]
		}
		script[v] = spare[v] / degree[v]
	}
	return script, last
}
