package format

import (
	"math"
	"math/bits"
	"strings"
)

// A bitWriter packs numbers, highest bit first.
type bitWriter struct {
	data []byte
	used int
}

func (w *bitWriter) fixed(value uint64, width int) {
	for width--; width >= 0; width-- {
		if w.used%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.used/8] |= byte(value>>width&1) << (7 - w.used%8)
		w.used++
	}
}

func (w *bitWriter) flag(set bool) {
	if set {
		w.fixed(1, 1)
	} else {
		w.fixed(0, 1)
	}
}

// small writes an exponential-Golomb code of order 3: 0 to 7 take four bits.
func (w *bitWriter) small(value uint64) {
	w.fixed(value+8, 2*bits.Len64(value+8)-4)
}

// A bitReader unpacks what a bitWriter packed. Past the end it reads zeros.
type bitReader struct {
	data []byte
	used int
}

func (r *bitReader) fixed(width int) uint64 {
	var value uint64
	for range width {
		value <<= 1
		if r.used/8 < len(r.data) {
			value |= uint64(r.data[r.used/8] >> (7 - r.used%8) & 1)
		}
		r.used++
	}
	return value
}

func (r *bitReader) flag() bool { return r.fixed(1) == 1 }

func (r *bitReader) small() uint64 {
	width := 3
	for width < 30 && !r.flag() {
		width++
	}
	return 1<<width + r.fixed(width) - 8
}

func (r *bitReader) usedAll() bool { return (r.used+7)/8 == len(r.data) }

// Base 62 costs 3% more than base 64, and leaves out the - and _ that word
// processors and Markdown change. Each block of 8 bytes is one number of 11 digits.
const (
	base62      = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	blockBytes  = 8
	blockDigits = 11
)

func digitsFor(bytes int) int { return (bytes*blockDigits + blockBytes - 1) / blockBytes }

func encodeBase62(data []byte) string {
	text := make([]byte, digitsFor(len(data)))
	for at := 0; at < len(data); at += blockBytes {
		end := min(at+blockBytes, len(data))
		var value uint64
		for _, b := range data[at:end] {
			value = value<<8 | uint64(b)
		}
		for i := digitsFor(end) - 1; i >= digitsFor(at); i-- {
			text[i] = base62[value%62]
			value /= 62
		}
	}
	return string(text)
}

// decodeBase62 reads the first size bytes of text, which must be long enough.
func decodeBase62(text string, size int) ([]byte, bool) {
	data := make([]byte, size)
	for at := 0; at < size; at += blockBytes {
		end := min(at+blockBytes, size)
		var value uint64
		for i := digitsFor(at); i < digitsFor(end); i++ {
			digit := strings.IndexByte(base62, text[i])
			if digit < 0 || value > (math.MaxUint64-uint64(digit))/62 {
				return nil, false
			}
			value = value*62 + uint64(digit)
		}
		for i := end - 1; i >= at; i-- {
			data[i] = byte(value)
			value >>= 8
		}
		if value != 0 {
			return nil, false
		}
	}
	return data, true
}
