// Package lzma packs the program in the .lzma format, which web/js/unpack.js
// reads. That is about a quarter smaller than gzip, and the download is what a class
// waits for. Go's one LZMA library picks matches greedily and gains only 7%, so
// this encoder weighs every choice by its cost in bits.
package lzma

import "encoding/binary"

const (
	// contextBits of the byte before choose a literal's odds. The format's other
	// two settings, which suit data in aligned words, are zero.
	contextBits = 8
	leastMatch  = 2
	mostMatch   = 273
)

// Pack compresses data.
func Pack(data []byte) []byte {
	reach := uint32(max(len(data), 1<<12))
	header := binary.LittleEndian.AppendUint32([]byte{contextBits}, reach)
	header = binary.LittleEndian.AppendUint64(header, uint64(len(data)))
	p := &parser{data: data, coder: newCoder(header), finder: newFinder(data)}
	var h history
	for at := 0; at < len(data); {
		for _, s := range p.cheapest(at, h) {
			p.coder.step(data, at, h, s)
			at, h = at+s.length, h.after(s)
		}
	}
	return p.coder.finish()
}

// A step gives the next bytes: one literal, or a copy of earlier ones.
type step struct {
	length int
	// distance is how far back the copy starts, or 0 for a literal.
	distance int
	// recent is 1 to 4 if the distance is given by its place among the last four.
	recent int
}

// A history is what the steps so far mean for the cost of the next.
type history struct {
	// state sums up the kinds of the last few steps. Below 7, the last was a literal.
	state int
	// back holds the last four distances, less one.
	back [4]int
}

const afterLiteral = 7

func (h history) after(s step) history {
	pick := func(ifLiteral, ifCopy int) int {
		if h.state < afterLiteral {
			return ifLiteral
		}
		return ifCopy
	}
	dropped := s.recent - 1
	switch {
	case s.distance == 0:
		h.state = [12]int{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5}[h.state]
		return h
	case s.recent == 0:
		h.state, dropped = pick(7, 10), 3
	case s.length == 1:
		h.state = pick(9, 11)
	default:
		h.state = pick(8, 11)
	}
	copy(h.back[1:], h.back[:dropped])
	h.back[0] = s.distance - 1
	return h
}
