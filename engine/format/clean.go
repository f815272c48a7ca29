package format

import (
	"encoding/hex"
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// pattern compiles on first use, so that the app starts without paying for it.
// Inlined, each use would add its own closures to the download.
//
//go:noinline
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// holds is a match that first looks for a mark which every match has. That is
// a hundred times quicker on a large text in another format.
func holds(text, mark string, expression func() *regexp.Regexp) bool {
	return strings.Contains(text, mark) && expression().MatchString(text)
}

// unquoteEmail removes the > that a reply or a Markdown quote puts before lines.
func unquoteEmail(text string) string {
	if !strings.Contains(text, ">") {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if rest := strings.TrimLeft(line, "> \u00a0"); strings.Contains(line[:len(line)-len(rest)], ">") {
			lines[i] = rest
		}
	}
	return strings.Join(lines, "\n")
}

var fence = pattern("(?ms)^ *(?:```|~~~)[a-z0-9]* *\n(.*?)^ *(?:```|~~~) *$")

// insideFence keeps what is in a text's only Markdown code block, on the rows
// where it stood.
func insideFence(text string) string {
	if !strings.Contains(text, "```") && !strings.Contains(text, "~~~") {
		return text
	}
	blocks := fence().FindAllStringSubmatchIndex(text, 2)
	if len(blocks) != 1 {
		return text
	}
	start, end := blocks[0][2], blocks[0][3]
	return strings.Repeat("\n", rowAt(text, start)-1) + text[start:end]
}

const softHyphen = '\u00ad'

// plainRune maps a typographic character to the one that was typed, and an
// invisible one to −1. A soft hyphen stays: PDFs also use it as a minus sign.
func plainRune(r rune) rune {
	switch {
	case r < 0x80, r == softHyphen:
		return r
	case r >= '‐' && r <= '―', r == '−', r == '﹣', r == '➖':
		return '-'
	case r == '﹩', r == '💲':
		return '$'
	case r >= '“' && r <= '‟', r == '«', r == '»':
		return '"'
	case r >= '‘' && r <= '‛':
		return '\''
	case unicode.IsSpace(r):
		return ' '
	case invisible(r), r == '\u200c', r == '\u200d', r == '\ufe0f':
		return -1
	}
	return narrow(r)
}

// narrow maps a full-width character to its ASCII twin.
func narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// invisible reports marks that no name needs: zero-width spaces and changes of
// writing direction.
func invisible(r rune) bool {
	return r == '\u200b' || r == '\u200e' || r == '\u200f' || r == '\u061c' ||
		r >= '\u202a' && r <= '\u202e' || r >= '\u2060' && r <= '\u2069'
}

func plain(text string) string { return strings.Map(plainRune, text) }

// markup undoes what Markdown, HTML, RTF, raw email and a wrong encoding do to
// the characters of a code or a link.
var markup = strings.NewReplacer(
	`\$`, "$", `\-`, "-", `\.`, ".", `\&`, "&", `\=`, "=", `\/`, "/", "\\\n", "\n", `\u0026`, "&",
	"<br>", "\n", "<br/>", "\n", "<br />", "\n", "<wbr>", "", "<wbr/>", "",
	`\'96`, "-", `\endash `, "-", `\emdash `, "-",
	"code=\n", "code=", "borrow=\n", "borrow=", "=\n", "", "=E2=80=93", "-", "=E2=88=92", "-", "=20\n", "\n",
	"code=3D", "code=", "borrow=3D", "borrow=",
	"â€“", "-", "â€”", "-", "âˆ’", "-", "Â\u00a0", " ",
)

// cleanPasted undoes what happens to a code or a link on its way. Link checkers
// wrap one address in another, so it may be percent-encoded more than once.
func cleanPasted(text string) string {
	for range 3 {
		before := text
		text = percentRun().ReplaceAllStringFunc(html.UnescapeString(markup.Replace(text)), percentDecode)
		if text == before {
			break
		}
	}
	return plain(text)
}

// percentRun differs from net/url in leaving a stray % alone, and in reading
// across a line break.
var percentRun = pattern(`(?:%\n?[[:xdigit:]]\n?[[:xdigit:]])+`)

func percentDecode(run string) string {
	data, _ := hex.DecodeString(strings.NewReplacer("%", "", "\n", "").Replace(run)) // The pattern has checked it.
	text, _ := Decode(data)
	return text
}
