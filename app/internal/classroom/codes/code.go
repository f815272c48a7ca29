// Package codes writes and finds the permanent codes of activities, results and
// resume data. It knows their envelope and their bits, not their meaning.
package codes

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"strconv"
	"strings"

	"dicedollars/app/internal/text"
)

// A code is a mark, a version digit, and then in Crockford's base 32 a length,
// the content and a CRC-32. Capitals and digits pass through any chat app, can
// be copied from paper, and pack tightly in a QR code. Each mark has a letter
// that the alphabet lacks, so that none turns up inside a code by chance.
const (
	Activity = "ACTIVITY"
	Result   = "RESULT"
	Resume   = "RESUME"
	alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

const (
	// Latest is the newest version of result and resume codes.
	Latest = 2
	// LatestActivity is the newest version of an activity's code.
	LatestActivity = 3
)

func latestOf(mark string) int {
	if mark == Activity {
		return LatestActivity
	}
	return Latest
}

var crockford = base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)

// A Fault says why a code cannot be read. It is translated when it is shown.
type Fault text.Message

func (f Fault) Error() string { return text.T(text.Message(f)) }

func fault(message text.Message) error { return Fault(message) }

// The faults.
var (
	ErrNone       = fault("There is no code in this text.")
	ErrDamaged    = fault("A character of the code was changed, lost or added, or its end is missing.")
	errCutShort   = fault("The code stops early, so part of it was not copied.")
	errHeadless   = fault("The start of the code is missing or changed. A result code begins with RESULT.")
	errPupilsLink = fault("This is the address of the pupil's page. Ask for the code under their list of tasks, which begins with RESULT.")
	errNewer      = fault("The code is from a newer version of the app, or was changed. Update the app, then try again.")
)

// Seal makes a code of all that has been written.
func (w *Writer) Seal(mark string, version int) string {
	data := append(binary.AppendUvarint(nil, uint64(len(w.bytes))), w.bytes...)
	return mark + strconv.Itoa(version) + crockford.EncodeToString(binary.BigEndian.AppendUint32(data, checksum(version, data)))
}

// checksum starts from the version, so that a changed version digit shows too.
func checksum(version int, data []byte) uint32 {
	return crc32.Update(uint32(version-1), crc32.IEEETable, data)
}

// unseal reads the code that letters begin with, from its version digit on.
// The first byte of the content is that version.
func unseal(mark string, letters []byte) (content []byte, used int, err error) {
	const firstBlock = 8
	version, letters := int(letters[0]-'0'), letters[1:]
	if version < 1 || version > latestOf(mark) {
		return nil, 0, errNewer
	}
	if len(letters) < firstBlock {
		return nil, 0, errCutShort
	}
	length, start := binary.Uvarint(decodeLetters(letters[:firstBlock]))
	if start <= 0 {
		return nil, 0, ErrDamaged
	}
	end := start + int(length)
	used = crockford.EncodedLen(end + crc32.Size)
	if used > len(letters) {
		return nil, 0, errCutShort
	}
	data := decodeLetters(letters[:used])
	if data == nil || checksum(version, data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, 0, ErrDamaged
	}
	return append([]byte{byte(version)}, data[start:end]...), used + 1, nil
}

func readerOf(content []byte) *Reader { return &Reader{Version: int(content[0]), bytes: content[1:]} }

// lookAlikes forgives a code that was copied from handwriting.
var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

func decodeLetters(letters []byte) []byte {
	data, err := crockford.DecodeString(lookAlikes.Replace(string(letters)))
	if err != nil {
		return nil
	}
	return data
}

// Open reads the first sound code of a kind in a text.
func Open(mark, pasted string) (*Reader, error) {
	err := ErrNone
	for _, found := range newSearch(pasted).find(mark) {
		if found.err == nil {
			return readerOf(found.content), nil
		}
		err = found.err
	}
	return nil, err
}
