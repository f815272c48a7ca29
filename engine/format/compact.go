package format

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/bits"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/fault"
	"dicedollars/engine/graph"
)

// The compact form is its mark and version, then in base 62: a length, the
// packed board, and a CRC-32. web/docs/formats.md gives the layout.
const (
	compactMark   = "D"
	compactPrefix = compactMark + "1"
)

var errDamaged = fault.New("code-damaged", "the code is damaged: a character in it was changed, lost or added")

// A grid is a way to pack coordinates: as steps from the stage's corner, or,
// with no steps, as a float64. A board takes the first that loses nothing.
type grid struct {
	steps float64
	width int
}

var grids = [4]grid{{1, 9}, {10, 13}, {100, 16}, {0, 64}}

func (g grid) pack(value, half float64) uint64 {
	if g.steps == 0 {
		return math.Float64bits(value)
	}
	return uint64(math.Round((value + half) * g.steps))
}

func (g grid) unpack(packed uint64, half float64) float64 {
	if g.steps == 0 {
		return math.Float64frombits(packed)
	}
	return (float64(packed) - half*g.steps) / g.steps
}

func (g grid) holds(points []graph.Point) bool {
	for _, p := range points {
		if g.unpack(g.pack(p.X, graph.HalfWidth), graph.HalfWidth) != p.X ||
			g.unpack(g.pack(p.Y, graph.HalfHeight), graph.HalfHeight) != p.Y {
			return false
		}
	}
	return onStage(points)
}

// Compact writes the form that links and saves hold: only letters and digits,
// with the exact positions, the names and a check. It is shortest when the
// positions are whole numbers.
func Compact(b dollar.Board) string {
	packed := pack(b)
	data := append(binary.AppendUvarint(nil, uint64(len(packed))), packed...)
	return compactPrefix + encodeBase62(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

func pack(b dollar.Board) []byte {
	points, kind := pointsOf(b), 0
	for kind < len(grids)-1 && !grids[kind].holds(points) {
		kind++
	}
	var w bitWriter
	w.fixed(uint64(len(points)), 8)
	w.fixed(uint64(len(b.Graph.Lines())), 11)
	w.fixed(uint64(kind), 2)
	w.flag(b.Dollars != nil)
	w.flag(b.Names != nil)
	for s, p := range points {
		w.fixed(grids[kind].pack(p.X, graph.HalfWidth), grids[kind].width)
		w.fixed(grids[kind].pack(p.Y, graph.HalfHeight), grids[kind].width)
		if b.Dollars != nil {
			w.small(uint64(b.Dollars[s]<<1 ^ b.Dollars[s]>>63))
		}
		if b.Names != nil {
			w.small(uint64(len(b.Names[s])))
			for _, c := range []byte(b.Names[s]) {
				w.fixed(uint64(c), 8)
			}
		}
	}
	width := bits.Len(uint(len(points) - 1))
	for _, l := range b.Graph.Lines() {
		w.fixed(uint64(l.A), width)
		w.fixed(uint64(l.B), width)
	}
	return w.data
}

// ParseCompact reads exactly what Compact wrote, and nothing else.
func ParseCompact(text string) (dollar.Board, error) {
	start, size, err := compactSize(text)
	if err != nil {
		return dollar.Board{}, err
	}
	switch length := len(compactPrefix) + digitsFor(size); {
	case len(text) < length:
		return dollar.Board{}, fault.New("code-cut-length", "the code stops early: it has {has} of its {length} characters", len(text), length)
	case len(text) > length:
		return dollar.Board{}, fault.New("code-too-long", "more follows the end of the code: it has {has} characters, not {length}",
			len(text), length)
	}
	data, ok := decodeBase62(text[len(compactPrefix):], size)
	end := size - crc32.Size
	if !ok || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return dollar.Board{}, errDamaged
	}
	return unpack(data[start:end])
}

// compactSize reads from the first block where the packed board starts, and how
// many bytes there are in all.
func compactSize(text string) (start, size int, err error) {
	switch {
	case len(text) > 1 && text[:1] == compactMark && text[1] > '1' && text[1] <= '9':
		return 0, 0, fault.New("code-newer", "the code is damaged, or from a newer version of the game: update, then try again")
	case !strings.HasPrefix(text, compactPrefix):
		return 0, 0, fault.New("code-bad-start", "the code does not start with {start}: {text}", compactPrefix, quote(text))
	case len(text) < len(compactPrefix)+blockDigits:
		return 0, 0, fault.New("code-cut", "the code stops early, after {has} characters", len(text))
	}
	first, ok := decodeBase62(text[len(compactPrefix):], blockBytes)
	packed, start := binary.Uvarint(first)
	if !ok || start <= 0 || packed > MaxInput {
		return 0, 0, errDamaged
	}
	return start, start + int(packed) + crc32.Size, nil
}

func unpack(data []byte) (dollar.Board, error) {
	r := bitReader{data: data}
	spots, lines := int(r.fixed(8)), make([]graph.Line, r.fixed(11))
	g, hasDollars, hasNames := grids[r.fixed(2)], r.flag(), r.flag()
	var b dollar.Board
	for range spots {
		x := g.unpack(r.fixed(g.width), graph.HalfWidth)
		y := g.unpack(r.fixed(g.width), graph.HalfHeight)
		if math.IsNaN(x+y) || max(math.Abs(x), math.Abs(y)) > farthest {
			return dollar.Board{}, errDamaged
		}
		b.Points = append(b.Points, graph.Point{X: x, Y: y})
		if hasDollars {
			zigzag := int64(r.small())
			b.Dollars = append(b.Dollars, zigzag>>1^-(zigzag&1))
		}
		if hasNames {
			name := make([]byte, min(r.small(), 4*maxName+1))
			for i := range name {
				name[i] = byte(r.fixed(8))
			}
			if err := checkName(string(name)); err != nil {
				return dollar.Board{}, err
			}
			b.Names = append(b.Names, cleanName(string(name)))
		}
	}
	width := bits.Len(uint(spots - 1))
	for i := range lines {
		lines[i] = graph.Line{A: graph.Spot(r.fixed(width)), B: graph.Spot(r.fixed(width))}
	}
	if !r.usedAll() {
		return dollar.Board{}, errDamaged
	}
	var err error
	b.Graph, err = graph.New(spots, lines)
	if err == nil && hasDollars {
		err = b.Check()
	}
	return b, err
}
