package codes

import (
	"bytes"
	"strings"
)

// lineBreaks are the ways in which HTML, links and raw email spell a break
// with letters in it. Other breaks need no list, as only letters are read.
var lineBreaks = strings.NewReplacer(
	"<br>", " ", "<br/>", " ", "<br />", " ", "<wbr>", "", "<wbr/>", "", "&nbsp;", " ", "&gt;", ">", "&shy;", "",
	"<div>", " ", "</div>", " ", "<p>", " ", "</p>", " ", "<span>", "", "</span>", "",
	"%20", " ", "%0A", " ", "%0D", " ", "%3E", ">", "=20\r", "\r", "=20\n", "\n", "\x00", "",
)

// A search is pasted text, and its letters and digits alone in capitals.
// Wrapping, quoting and hyphens therefore make no difference to a code.
type search struct {
	text    string
	letters []byte
	// places gives each letter's offset in the text.
	places []int32
}

func newSearch(text string) search {
	s := search{text: lineBreaks.Replace(text), letters: make([]byte, 0, len(text)), places: make([]int32, 0, len(text))}
	for at, r := range s.text {
		if r >= '０' && r <= 'ｚ' {
			r += '0' - '０'
		}
		if r >= 'a' && r <= 'z' {
			r += 'A' - 'a'
		}
		if r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' {
			s.letters, s.places = append(s.letters, byte(r)), append(s.places, int32(at))
		}
	}
	return s
}

// word is the unbroken run of letters and digits that starts at a letter, up to
// a limit, as it was written.
func (s search) word(start, limit int) string {
	end := start + 1
	for end < limit && s.places[end] == s.places[end-1]+1 {
		end++
	}
	return s.text[s.places[start] : s.places[end-1]+1]
}

// A find is a code, sound or not, among a search's letters.
type find struct {
	start, end int
	content    []byte
	err        error
}

// nextMark gives the place of the next mark with a digit after it, or the end.
func (s search) nextMark(mark string, from int) int {
	for {
		at := bytes.Index(s.letters[from:], []byte(mark))
		from += at + len(mark)
		if at < 0 || from == len(s.letters) {
			return len(s.letters)
		}
		if s.letters[from] <= '9' {
			return from - len(mark)
		}
	}
}

// find lists the codes of one kind, in time linear in the text.
func (s search) find(mark string) []find {
	const longerThanAWord = 20
	var finds []find
	for next := s.nextMark(mark, 0); next < len(s.letters); {
		start := next
		next = s.nextMark(mark, start+len(mark))
		content, used, err := unseal(mark, s.letters[start+len(mark):next])
		if err == nil {
			finds = append(finds, find{start, start + len(mark) + used, content, nil})
			continue
		}
		// "My result 1st time" and "your RESULT1 code" are prose, not a damaged code.
		if word := s.word(start, next); len(word) > longerThanAWord || len(word) > len(mark)+1 && strings.HasPrefix(word, mark) {
			finds = append(finds, find{start, start + len(word), nil, err})
		}
	}
	return finds
}

// withStrays adds the words that look like a code but have no mark.
func (s search) withStrays(finds []find) []find {
	const shortestCode = 24
	var all []find
	wrapped := false
	for end := 0; end < len(s.letters); {
		start, word := end, s.word(end, len(s.letters))
		end += len(word)
		for len(finds) > 0 && finds[0].end <= start {
			all, finds = append(all, finds[0]), finds[1:]
		}
		switch {
		case len(finds) > 0 && finds[0].start < end:
			wrapped = finds[0].err != nil
		case strings.Contains(word, Activity):
			// The teacher's own link, quoted in a reply, names no pupil.
			wrapped = true
			if strings.HasPrefix(s.text[s.places[end-1]+1:], "&pupil=") {
				all = append(all, find{start, end, nil, errPupilsLink})
			}
		case len(word) < shortestCode || !codeLike(word[len(Result):]):
			wrapped = false
		case !wrapped:
			all, wrapped = append(all, find{start, end, nil, errHeadless}), true
		}
	}
	return append(all, finds...)
}

func codeLike(word string) bool {
	if word == strings.ToLower(word) {
		word = strings.ToUpper(word)
	}
	return strings.Trim(word, alphabet) == "" && strings.ContainsAny(word, alphabet[:10]) && strings.ContainsAny(word, alphabet[16:])
}
