package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// joinSegments writes a wasm module's initial memory as one data segment. Go's
// linker cuts it into 100,000 to leave the zeros out, but gzip packs zeros far
// better than their offsets: the download is 6% smaller whole.
func joinSegments(module []byte) ([]byte, error) {
	const headerSize, dataSection, i32Const, end = 8, 11, 0x41, 0x0b
	at := headerSize
	number := func() int { // LEB128; an offset is signed, but never negative
		value, size := binary.Uvarint(module[at:])
		at += size
		return int(value)
	}
	start := at
	for number() != dataSection {
		size := number()
		at += size
		start = at
		if at >= len(module) {
			return nil, errors.New("the wasm has no data section")
		}
	}
	number() // the section's size
	var memory []byte
	for range number() {
		if number() != 0 || number() != i32Const {
			return nil, errors.New("the wasm has a kind of data segment that joinSegments does not know")
		}
		offset, _, size := number(), number(), number()
		memory = append(memory, make([]byte, max(0, offset+size-len(memory)))...)
		at += copy(memory[offset:], module[at:at+size])
	}
	section := append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
	return slices.Concat(module[:start], binary.AppendUvarint([]byte{dataSection}, uint64(len(section))), section, module[at:]), nil
}
