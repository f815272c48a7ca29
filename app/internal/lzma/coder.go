package lzma

import (
	"math"
	"math/bits"
)

// odds is the chance of a zero bit, in 2048ths, less a half: so the zero value is even.
type odds int16

const even = 1024

// A coder writes steps with a range coder whose odds adapt. While pricing, the
// same calls write nothing and add up what they would have cost.
type coder struct {
	out   []byte
	low   uint64
	width uint32

	pricing bool
	cost    int

	isCopy, isRecent, notLast, notSecond, notThird, isLong [12]odds

	literals                [1 << contextBits][0x300]odds
	newLength, recentLength lengthOdds
	slots                   [4][64]odds
	nearBits                [128]odds
	lowBits                 [16]odds
}

type lengthOdds struct {
	notShort, notMiddling odds
	short, middling       [8]odds
	long                  [256]odds
}

// bitCost is one even bit, and costs[i] a bit whose chance is i in 128.
const bitCost = 64

var costs = func() (costs [128]int) {
	for i := range costs {
		costs[i] = int(-bitCost*math.Log2((float64(i)+0.5)/128) + 0.5)
	}
	return costs
}()

func newCoder(header []byte) *coder { return &coder{out: append(header, 0), width: math.MaxUint32} }

func (c *coder) bit(o *odds, one bool) {
	zero := int(*o) + even
	if c.pricing {
		if one {
			zero = 2*even - zero
		}
		c.cost += costs[zero>>4]
		return
	}
	split := c.width >> 11 * uint32(zero)
	if one {
		c.low, c.width, *o = c.low+uint64(split), c.width-split, *o-odds(zero>>5)
	} else {
		c.width, *o = split, *o+odds((2*even-zero)>>5)
	}
	c.widen()
}

// plain writes bits that have no odds, highest first.
func (c *coder) plain(value, count int) {
	if c.pricing {
		c.cost += count * bitCost
		return
	}
	for count--; count >= 0; count-- {
		c.width >>= 1
		c.low += uint64(c.width) * uint64(value>>count&1)
		c.widen()
	}
}

func (c *coder) widen() {
	if c.width < 1<<24 {
		c.width <<= 8
		c.shift()
	}
}

// shift writes low's top byte, after carrying into the bytes already written.
func (c *coder) shift() {
	for i, carry := len(c.out)-1, c.low>>32 != 0; carry; i-- {
		c.out[i]++
		carry = c.out[i] == 0
	}
	c.out, c.low = append(c.out, byte(c.low>>24)), c.low&(1<<24-1)<<8
}

func (c *coder) finish() []byte {
	for range 4 {
		c.shift()
	}
	return c.out
}

// tree writes bits highest first, each with odds chosen by those before it.
func (c *coder) tree(tree []odds, value, count int) {
	for node := 1; count > 0; {
		count--
		bit := value >> count & 1
		c.bit(&tree[node], bit == 1)
		node = 2*node + bit
	}
}

func (c *coder) lowestFirst(tree []odds, value, count int) {
	c.tree(tree, int(bits.Reverse32(uint32(value))>>(32-count)), count)
}

func (c *coder) step(data []byte, at int, h history, s step) {
	c.kind(h.state, s)
	switch {
	case s.distance == 0:
		c.literal(data, at, h)
	case s.recent == 0:
		c.length(&c.newLength, s.length)
		c.distance(s)
	case s.length > 1:
		c.length(&c.recentLength, s.length)
	}
}

func (c *coder) kind(state int, s step) {
	if c.bit(&c.isCopy[state], s.distance != 0); s.distance == 0 {
		return
	}
	if c.bit(&c.isRecent[state], s.recent != 0); s.recent == 0 {
		return
	}
	if c.bit(&c.notLast[state], s.recent > 1); s.recent == 1 {
		c.bit(&c.isLong[state], s.length > 1)
	} else if c.bit(&c.notSecond[state], s.recent > 2); s.recent > 2 {
		c.bit(&c.notThird[state], s.recent > 3)
	}
}

// literal also leans, just after a copy, on the byte that the copy stopped at,
// for as long as their bits agree.
func (c *coder) literal(data []byte, at int, h history) {
	tree, agreeing, guess := &c.literals[0], h.state >= afterLiteral, 0
	if at > 0 {
		tree = &c.literals[data[at-1]>>(8-contextBits)]
	}
	if agreeing {
		guess = int(data[at-h.back[0]-1])
	}
	for node, i := 1, 7; i >= 0; i-- {
		bit, index := int(data[at]>>i&1), node
		if agreeing {
			index += (1 + guess>>i&1) << 8
			agreeing = guess>>i&1 == bit
		}
		c.bit(&tree[index], bit == 1)
		node = 2*node + bit
	}
}

func (c *coder) length(o *lengthOdds, length int) {
	length -= leastMatch
	if c.bit(&o.notShort, length >= 8); length < 8 {
		c.tree(o.short[:], length, 3)
	} else if c.bit(&o.notMiddling, length >= 16); length < 16 {
		c.tree(o.middling[:], length-8, 3)
	} else {
		c.tree(o.long[:], length-16, 8)
	}
}

// longFrom is the length from which all copies share their distances' odds.
const longFrom = leastMatch + 3

// distance is a slot, which gives its size and top two bits, then the rest.
func (c *coder) distance(s step) {
	back, slots := s.distance-1, c.slots[min(s.length, longFrom)-leastMatch][:]
	if back < 4 {
		c.tree(slots, back, 6)
		return
	}
	count := bits.Len(uint(back)) - 2
	slot, rest := 2*count+back>>count, back&(1<<count-1)
	if c.tree(slots, slot, 6); slot < 14 {
		c.lowestFirst(c.nearBits[back-rest-slot:], rest, count)
		return
	}
	c.plain(rest>>4, count-4)
	c.lowestFirst(c.lowBits[:], rest, 4)
}
