package codes

import "strings"

// A Found is a result code in a pasted text.
type Found struct {
	Line int
	// Content is what a sound code holds.
	Content []byte
	// Err says what is wrong with any other, and Excerpt shows where it starts.
	Err     error
	Excerpt string
}

// Reader reads the code from its start.
func (f Found) Reader() *Reader { return readerOf(f.Content) }

// FindResults lists the result codes in a text, sound or not, in linear time.
func FindResults(pasted string) []Found {
	s := newSearch(rejoinLines(pasted))
	finds := s.withStrays(s.find(Result))
	all := make([]Found, len(finds))
	line, counted := 1, 0
	for i, found := range finds {
		at := int(s.places[found.start])
		line, counted = line+strings.Count(s.text[counted:at], "\n"), at
		all[i] = Found{Line: line, Content: found.content, Err: found.err}
		if found.err != nil {
			all[i].Excerpt = excerpt(s.text, at)
		}
	}
	return all
}

// excerpt is a code's start with what stands before it on its line, which is
// often the pupil's name.
func excerpt(text string, at int) string {
	const before, after = 48, 16
	lead := text[max(0, at-before):at]
	code, _, _ := strings.Cut(text[at:min(len(text), at+after)], "\n")
	return strings.ToValidUTF8(lead[strings.LastIndexByte(lead, '\n')+1:]+code, "")
}
