package view

import (
	"strings"
	"testing"
)

func TestWords(t *testing.T) {
	for _, c := range [][2]string{
		{Number(0), "0"}, {Number(999), "999"}, {Number(-1463), "−1,463"}, {Number(10_000_000_000), "10,000,000,000"},
		{Count(1, "move"), "1 move"}, {Count(-1, "dollar"), "−1 dollar"}, {Count(0, "move"), "0 moves"},
		{Sentence("été"), "Été."}, {Sentence("why?"), "Why?"}, {Sentence(""), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestTextStaysText(t *testing.T) {
	if html := E("p.a.b", nil, T("<b>&")).HTML(); !strings.Contains(html, "&lt;b&gt;&amp;") || !strings.Contains(html, `class="a b"`) {
		t.Error(html)
	}
}
