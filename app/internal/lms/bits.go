package lms

import "math/bits"

// A packer writes the numbers and texts of a code, lowest bit first.
type packer struct {
	bytes  []byte
	length int
}

func (p *packer) flag(on bool) {
	if p.length%8 == 0 {
		p.bytes = append(p.bytes, 0)
	}
	if on {
		p.bytes[p.length/8] |= 1 << (p.length % 8)
	}
	p.length++
}

func (p *packer) field(value uint64, width int) {
	for i := range width {
		p.flag(value>>i&1 == 1)
	}
}

// number writes Elias's gamma code: 0 takes one bit, 1 and 2 take three, and
// each doubling takes two more.
func (p *packer) number(n int64) {
	width := bits.Len64(uint64(n+1)) - 1
	p.field(1<<width, width+1)
	p.field(uint64(n+1), width)
}

func (p *packer) count(n int) { p.number(int64(n)) }

func (p *packer) text(text string) {
	p.count(len(text))
	for i := range len(text) {
		p.field(uint64(text[i]), 8)
	}
}

// An unpacker reads what a packer wrote. Once broken, it gives only zeros.
type unpacker struct {
	bytes  []byte
	at     int
	broken bool
}

func (u *unpacker) left() int { return 8*len(u.bytes) - u.at }

func (u *unpacker) flag() bool {
	if u.broken = u.broken || u.left() == 0; u.broken {
		return false
	}
	u.at++
	return u.bytes[(u.at-1)/8]>>((u.at-1)%8)&1 == 1
}

func (u *unpacker) field(width int) (value uint64) {
	for i := range width {
		if u.flag() {
			value |= 1 << i
		}
	}
	return value
}

func (u *unpacker) number() int64 {
	const widest = 50
	for width := range widest {
		if u.flag() {
			return int64(1<<width|u.field(width)) - 1
		}
	}
	u.broken = true
	return 0
}

// count reads a number that may not pass the limit.
func (u *unpacker) count(limit int) int {
	n := u.number()
	if u.broken = u.broken || n > int64(limit); u.broken {
		return 0
	}
	return int(n)
}

func (u *unpacker) text() string {
	text := make([]byte, u.count(u.left()/8))
	for i := range text {
		text[i] = byte(u.field(8))
	}
	return string(text)
}

// finished reports whether everything was read, and nothing more.
func (u *unpacker) finished() bool { return !u.broken && u.left() < 8 }
