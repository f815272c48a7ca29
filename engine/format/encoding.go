package format

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"dicedollars/engine/fault"
)

// Decode turns a file's bytes into text, and changes no character of it. The
// notice is nil unless the file is not Unicode.
func Decode(data []byte) (text string, notice *fault.Fault) {
	from := unicode.UTF8
	// In UTF-16 without its mark, zeros are the high halves of ASCII characters.
	// One that stands alone in UTF-8 is only damage.
	zero := bytes.IndexByte(bytes.TrimRight(data, padding), 0)
	standsAlone := zero > 1 && !bytes.HasPrefix(data[min(zero+2, len(data)):], []byte{0})
	if standsAlone && utf8.Valid(data) {
		zero = -1
	}
	switch starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }; {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		from = utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), zero%2 == 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case zero > 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		from = charmap.Windows1252
		notice = fault.New("not-unicode", "The file is not Unicode, so it was read as Windows-1252. "+
			"If names look wrong, save it again as UTF-8 (in Excel, as CSV UTF-8).")
	}
	decoded, _ := from.NewDecoder().Bytes(bytes.TrimPrefix(data, []byte("\ufeff"))) // What it cannot read becomes U+FFFD.
	return string(decoded), notice
}

// Clipboards leave a NUL at the end of a text, and DOS editors a Ctrl+Z.
const padding = "\x00\x1a"

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n",
		"\v", "\n", "\f", "\n", "\ufeff", "")
	terminalColour = pattern(`\x1b\[[\d;]*[mK]`)
)

// Text turns a file in any encoding that editors save into text whose lines
// end in \n.
//
// Deprecated: Use Decode, which also says when the encoding had to be assumed.
func Text(data []byte) (string, error) {
	text, _, err := readText(data)
	return text, err
}

func readText(data []byte) (text string, notice *fault.Fault, err error) {
	text, notice = Decode(data)
	text = strings.TrimRight(text, padding)
	// A tool that knows no UTF-16 may have added one byte, to end the last row.
	whole, cut := strings.CutSuffix(text, "\ufffd")
	switch {
	case strings.Contains(text, "\x00"), strings.HasPrefix(text, "%PDF-"):
		return "", nil, fault.New("not-text", "this is not a text file: copy the text out of it, or save it as plain text or CSV")
	case cut && bytes.HasSuffix(data, []byte("\n")):
		text = whole
	case cut && !utf8.Valid(data) && notice == nil, cut && bytes.Contains(data, []byte{0}):
		return "", nil, fault.New("cut-character", "the file stops early, in the middle of its last character")
	}
	return lineEnds.Replace(terminalColour().ReplaceAllString(text, "")), notice, nil
}
