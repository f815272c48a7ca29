package site

import (
	"regexp"
	"testing"
)

// tooNew is what one of the oldest browsers lacks, and the builder cannot lower.
var tooNew = regexp.MustCompile(`color-mix\(|light-dark\(|oklch\(|subgrid|:dir\(|:user-(in)?valid|@scope|@starting-style|popover|anchor-name|field-sizing|[ :](round|mod|sin|cos)\(|\d(lh|cap)\b|:nth-child\([^)]* of `)

func TestTheStyleSuitsTheOldestBrowsers(t *testing.T) {
	web := &sources{folder: "../../web"}
	style := web.style() + web.screenStyles()
	if web.err != nil || len(style) < 10_000 {
		t.Fatalf("%d bytes of style: %v", len(style), web.err)
	}
	for _, found := range tooNew.FindAllString(style, -1) {
		t.Errorf("the style uses %s", found)
	}
}
