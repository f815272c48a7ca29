package bundle

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
)

// Zip packs files with ASCII names into an archive that is the same for the
// same files. The running app makes zips too, and archive/zip would add 65 KB
// to its download.
func Zip(files map[string][]byte) []byte {
	const (
		version   = 20
		newYear20 = (2020-1980)<<9 | 1<<5 | 1
	)
	var archive, directory zipBytes
	for _, name := range slices.Sorted(maps.Keys(files)) {
		content := files[name]
		method, packed := compress(name, content)
		// An entry's two headers share these fields.
		shared := zipBytes{}.shorts(version, 0, method, 0, newYear20).
			longs(crc32.ChecksumIEEE(content), uint32(len(packed)), uint32(len(content))).shorts(uint16(len(name)), 0)
		directory = directory.text("PK\x01\x02").shorts(version).raw(shared).shorts(0, 0, 0).longs(0, uint32(len(archive))).text(name)
		archive = archive.text("PK\x03\x04").raw(shared).text(name).raw(packed)
	}
	count := uint16(len(files))
	return archive.raw(directory).text("PK\x05\x06").shorts(0, 0, count, count).longs(uint32(len(directory)), uint32(len(archive))).shorts(0)
}

func compress(name string, content []byte) (method uint16, packed []byte) {
	const stored, deflated = 0, 8
	if strings.HasSuffix(name, ".bin") {
		return stored, content
	}
	var buffer bytes.Buffer
	// The level is valid, and a buffer takes everything.
	packer, _ := flate.NewWriter(&buffer, flate.BestCompression)
	_, _ = packer.Write(content)
	_ = packer.Close()
	return deflated, buffer.Bytes()
}

type zipBytes []byte

func (z zipBytes) raw(data []byte) zipBytes { return append(z, data...) }

func (z zipBytes) text(text string) zipBytes { return append(z, text...) }

func (z zipBytes) shorts(values ...uint16) zipBytes {
	for _, value := range values {
		z = binary.LittleEndian.AppendUint16(z, value)
	}
	return z
}

func (z zipBytes) longs(values ...uint32) zipBytes {
	for _, value := range values {
		z = binary.LittleEndian.AppendUint32(z, value)
	}
	return z
}
