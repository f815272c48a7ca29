package page

import "testing"

func TestParseLink(t *testing.T) {
	for fragment, want := range map[string]string{
		"":                           "#/",
		"#":                          "#/",
		"#/race/lab).":               "#/race/lab",
		"#dollar/":                   "#/dollar",
		"#/race?seed=7&amp;people=2": "#/race?people=2&seed=7",
		"#/dollar?code=1%242&&":      "#/dollar?code=1%242",
		"#/dollar?code=100%":         "#/dollar?code=100%25",
	} {
		if got := ParseLink(fragment).String(); got != want {
			t.Errorf("%q reads as %q, want %q", fragment, got, want)
		}
	}
}

func TestOptionsTravelOnLinks(t *testing.T) {
	options := ParseLink("#/dollar?nav=0&hints=0&edit=1").Options()
	if got := options.On("#/race?seed=7"); got != "#/race?hints=0&nav=0&seed=7" {
		t.Error(got)
	}
}

func TestAFullStopAfterALinkIsNoPartOfAnOption(t *testing.T) {
	if !ParseLink("#/dollar?nav=0.").Options().HideNav || ParseLink("#/?lang=es).").Options().Language != "es" {
		t.Error("the option was lost")
	}
}
