package form

import (
	"net/url"
	"strings"
	"testing"
)

const google = "https://docs.google.com/forms/d/e/FORM/viewform?usp=pp_url&entry.123="

func TestTheCodeGoesWhereThePlaceholderWas(t *testing.T) {
	const microsoft = "https://forms.office.com/Pages/ResponsePage.aspx?id=a-B_c%3D&r9f="
	for _, c := range []struct{ pasted, host, filled string }{
		{google + "CODE", "docs.google.com", google + "RESULT2X"},
		{" <" + google + "CODE>.\r\n", "docs.google.com", google + "RESULT2X"},
		{google + "Code+", "docs.google.com", google + "RESULT2X"},
		{microsoft + "CODE&r10=7%20B#top", "forms.office.com", microsoft + "RESULT2X&r10=7%20B#top"},
		{"https://School.example/CODE?CODE=1&kind=code&a=CODE", "school.example", "https://School.example/CODE?CODE=1&kind=code&a=RESULT2X"},
	} {
		f, err := Parse(c.pasted)
		if err != nil || f.Host() != c.host || f.Filled("RESULT2X") != c.filled {
			t.Errorf("%q gives %q at %q, %v", c.pasted, f.Filled("RESULT2X"), f.Host(), err)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for pasted, cause := range map[string]string{
		"":                                                  "https://",
		"http://forms.example/?a=CODE":                      "https://",
		"javascript:alert(1)//?a=CODE":                      "https://",
		"https:forms.example/?a=CODE":                       "https://",
		"https://a.test@b.example/?a=CODE":                  "https://",
		"https://gооgle.example/?a=CODE":                    "https://",
		google + "CODE " + google + "CODE":                  "one address",
		"https://forms.gle/abc":                             "pre-filled",
		"https://forms.example/#?a=CODE":                    "pre-filled",
		google + "BARCODE":                                  "pre-filled",
		google + "CODE&b=" + strings.Repeat("x", MaxLength): "up to",
	} {
		if f, err := Parse(pasted); err == nil || !strings.Contains(err.Error(), cause) || !f.IsZero() {
			t.Errorf("%.60q gives %v, want %q", pasted, err, cause)
		}
	}
}

func TestALinkCarriesTheForm(t *testing.T) {
	f, _ := Parse(google + "CODE&cost=$1")
	for link, want := range map[string]string{
		f.On("ready=lending"):                   f.String(),
		Form{}.On("ready=lending"):              "",
		"ready=lending&form=" + google + "CODE": google + "CODE",
	} {
		query, _ := url.ParseQuery(link)
		if got, err := OfLink(query); err != nil || got.String() != want || strings.Contains(link, "$") {
			t.Errorf("%s carries %q, %v", link, got, err)
		}
	}
}
