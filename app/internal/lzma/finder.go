package lzma

import "encoding/binary"

const (
	// A copy of goodMatch bytes is taken without weighing others.
	goodMatch = 96
	// mostVisits bounds the search at each place.
	mostVisits = 32
	hashBits   = 20
)

// A finder keeps the places that share their first bytes in a search tree,
// ordered by what follows, with the latest at the root.
type finder struct {
	data []byte
	// Places are held plus one, so that zero is none.
	roots, pairs []int32
	children     []int32
	found        []step
}

func newFinder(data []byte) *finder {
	return &finder{data: data, roots: make([]int32, 1<<hashBits), pairs: make([]int32, 1<<16), children: make([]int32, 2*len(data))}
}

// shared counts on from a known length how many bytes two places have in common.
func shared(data []byte, earlier, at, length, most int) int {
	for most = min(most, len(data)-at); length < most && data[earlier+length] == data[at+length]; {
		length++
	}
	return length
}

// add must be called once for each place, in order. It lists copies that could
// start there, each longer than the one before.
func (f *finder) add(at int) []step {
	data, longest := f.data, 1
	f.found = f.found[:0]
	if at+4 > len(data) {
		return nil
	}
	offer := func(earlier, length int) {
		if length > longest {
			longest, f.found = length, append(f.found, step{length: length, distance: at - earlier})
		}
	}
	word := binary.LittleEndian.Uint32(data[at:])
	if earlier := int(f.pairs[word&0xffff]) - 1; earlier >= 0 {
		offer(earlier, shared(data, earlier, at, 0, goodMatch))
	}
	root := &f.roots[word*2654435761>>(32-hashBits)]
	earlier := int(*root) - 1
	*root, f.pairs[word&0xffff] = int32(at+1), int32(at+1)

	// The walk down splits the old tree into this place's two subtrees.
	less, more, lessShared, moreShared := &f.children[2*at], &f.children[2*at+1], 0, 0
	for visits := 0; earlier >= 0 && visits < mostVisits; visits++ {
		length := shared(data, earlier, at, min(lessShared, moreShared), goodMatch)
		offer(earlier, length)
		switch {
		case length == min(goodMatch, len(data)-at):
			*less, *more = f.children[2*earlier], f.children[2*earlier+1]
			return f.found
		case data[earlier+length] < data[at+length]:
			*less = int32(earlier + 1)
			less, lessShared = &f.children[2*earlier+1], length
			earlier = int(*less) - 1
		default:
			*more = int32(earlier + 1)
			more, moreShared = &f.children[2*earlier], length
			earlier = int(*more) - 1
		}
	}
	*less, *more = 0, 0
	return f.found
}
