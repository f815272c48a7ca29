package lzma

import (
	"math"
	"slices"
)

// horizon is the most bytes planned before the odds are brought up to date.
const horizon = 2048

// An arrival is the cheapest known way to a place, by its last step.
type arrival struct {
	cost int
	last step
	then history
}

// A parser finds the cheapest steps, as a shortest path through the places ahead.
type parser struct {
	data   []byte
	coder  *coder
	finder *finder

	arrivals []arrival
	path     []step
	// The costs of lengths change slowly, and are worked out now and then.
	newLength, recentLength [mostMatch + 1]int
	repriceAt               int
}

// spent is the cost of what has been priced since it was last asked.
func (p *parser) spent() (cost int) {
	cost, p.coder.cost = p.coder.cost, 0
	return cost
}

func (p *parser) reach(from, cost int, s step) {
	for len(p.arrivals) <= from+s.length {
		p.arrivals = append(p.arrivals, arrival{cost: math.MaxInt})
	}
	if to := &p.arrivals[from+s.length]; cost < to.cost {
		to.cost, to.last = cost, s
	}
}

// cheapest plans from start up to a place that every path goes through.
func (p *parser) cheapest(start int, h history) []step {
	c := p.coder
	c.pricing = true
	for length := leastMatch; length <= mostMatch && start >= p.repriceAt; length++ {
		c.length(&c.newLength, length)
		p.newLength[length] = p.spent()
		c.length(&c.recentLength, length)
		p.recentLength[length] = p.spent()
	}
	if start >= p.repriceAt {
		p.repriceAt = start + horizon
	}
	p.arrivals, p.path = append(p.arrivals[:0], arrival{then: h}), p.path[:0]
	end := 0
	for ; end == 0 || end < min(len(p.arrivals)-1, horizon); end++ {
		if here := &p.arrivals[end]; end > 0 {
			here.then = p.arrivals[end-here.last.length].then.after(here.last)
		}
		if good := p.explore(start+end, end); good.length >= goodMatch {
			good.length = shared(p.data, start+end-good.distance, start+end, good.length, mostMatch)
			for i := 1; i < good.length; i++ {
				p.finder.add(start + end + i)
			}
			p.path = append(p.path, good)
			break
		}
	}
	for ; end > 0; end -= p.arrivals[end].last.length {
		p.path = append(p.path, p.arrivals[end].last)
	}
	slices.Reverse(p.path)
	c.pricing = false
	return p.path
}

// explore tries every step from one place, and returns the longest.
func (p *parser) explore(at, from int) (longest step) {
	c, base, h := p.coder, p.arrivals[from].cost, p.arrivals[from].then
	c.step(p.data, at, h, step{length: 1})
	p.reach(from, base+p.spent(), step{length: 1})
	for i, back := range h.back {
		if back >= at || p.data[at-back-1] != p.data[at] {
			continue
		}
		s := step{length: 1, distance: back + 1, recent: i + 1}
		if i == 0 {
			c.kind(h.state, s)
			p.reach(from, base+p.spent(), s)
		}
		most := shared(p.data, at-s.distance, at, 1, goodMatch)
		s.length = leastMatch
		c.kind(h.state, s)
		for cost := base + p.spent(); s.length <= most; s.length++ {
			p.reach(from, cost+p.recentLength[s.length], s)
		}
		if s.length = most; most > longest.length {
			longest = s
		}
	}
	c.kind(h.state, step{distance: 1})
	base += p.spent()
	length := leastMatch
	for _, found := range p.finder.add(at) {
		for first, cost := length, 0; length <= found.length; length++ {
			s := step{length: length, distance: found.distance}
			if length == first || length <= longFrom {
				c.distance(s)
				cost = base + p.spent()
			}
			p.reach(from, cost+p.newLength[length], s)
		}
		if found.length > longest.length {
			longest = found
		}
	}
	return longest
}
