package view

import (
	"strings"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	if html := E("p.a.b", nil, T("<b>&")).HTML(); !strings.Contains(html, "&lt;b&gt;&amp;") || !strings.Contains(html, `class="a b"`) {
		t.Error(html)
	}
}

func TestAUsersWordsStayTextInMarkup(t *testing.T) {
	const name = `"><img src=x>&`
	got := AtOnce(E("p.a", nil, T(name)).Class("b", true).Attr("title", name).Attr("lang", "")).HTML()
	const escaped = "&#34;&gt;&lt;img src=x&gt;&amp;"
	if want := `<p title="` + escaped + `" class="a b">` + escaped + "</p>"; got != want {
		t.Errorf("got %s", got)
	}
}
