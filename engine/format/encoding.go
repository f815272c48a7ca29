package format

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// windows1252 holds the characters of bytes 0x80 to 0x9F, where Windows-1252
// differs from Unicode.
var windows1252 = []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n",
	"\v", "\n", "\f", "\n", "\ufeff", "")

var terminalColour = pattern(`\x1b\[[\d;]*[mK]`)

// Text turns a file in any encoding that editors save into text whose lines
// end in \n.
func Text(data []byte) (string, error) {
	var text string
	switch width, order := wideEncoding(data); {
	case width > 1 && len(data)%width != 0 && data[len(data)-1] != '\n':
		return "", errors.New("the file stops early, in the middle of its last character")
	case width == 4:
		runes := make([]rune, len(data)/4)
		for i := range runes {
			runes[i] = rune(order.Uint32(data[4*i:]))
		}
		text = string(runes)
	case width == 2:
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	default:
		text = decodeNarrow(data)
	}
	// Clipboards leave a NUL at the end, and DOS editors a Ctrl+Z.
	text = strings.TrimRight(text, "\x00\x1a")
	if strings.Contains(text, "\x00") || strings.HasPrefix(text, "%PDF-") {
		return "", errors.New("this is not a text file: copy the text out of it, or save it as plain text or CSV")
	}
	if strings.Contains(text, "\x1b") {
		text = terminalColour().ReplaceAllString(text, "")
	}
	return lineEnds.Replace(text), nil
}

// wideEncoding recognises UTF-16 and UTF-32 by the byte order mark, or UTF-16
// by the zero that is half of each ASCII character.
func wideEncoding(data []byte) (width int, order binary.ByteOrder) {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")):
		return 4, binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return 4, binary.BigEndian
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > 4*zeros[0]+1 && zeros[1] > len(data)/10:
		return 2, binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > 4*zeros[1]+1 && zeros[0] > len(data)/10:
		return 2, binary.BigEndian
	}
	return 1, nil
}

// decodeNarrow reads UTF-8, and any byte that is not UTF-8 as Windows-1252.
func decodeNarrow(data []byte) string {
	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			if r = rune(data[0]); r < 0xa0 {
				r = windows1252[r-0x80]
			}
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}
