package lzma

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"testing"

	reference "github.com/ulikunitz/xz/lzma"
)

func roundTrip(t *testing.T, data []byte) (packed []byte) {
	t.Helper()
	packed = Pack(data)
	reader, err := reference.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if back, err := io.ReadAll(reader); err != nil || !bytes.Equal(back, data) {
		t.Fatalf("%d bytes came back as %d: %v", len(data), len(back), err)
	}
	return packed
}

func TestAnIndependentDecoderReadsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 100 {
		data, alphabet := []byte{0}, 1+random.IntN(256)
		for size := 1 << random.IntN(15); len(data) < size; {
			data = append(data, byte(random.IntN(alphabet)))
			for from, left := random.IntN(len(data)), random.IntN(1<<random.IntN(10)); left > 0; from, left = from+1, left-1 {
				data = append(data, data[from])
			}
		}
		roundTrip(t, data)
	}
}

func TestItBeatsGzipOnAProgram(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(self)
	if err != nil {
		t.Fatal(err)
	}
	program = program[:1<<20]
	var zipped bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = zipper.Write(program)
	_ = zipper.Close()
	if size := len(roundTrip(t, program)); size > zipped.Len()*9/10 {
		t.Errorf("%d bytes, and gzip makes %d", size, zipped.Len())
	}
}
