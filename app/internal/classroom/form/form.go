// Package form is the teacher's hand-in form: a pre-filled link of Google Forms,
// Microsoft Forms or any service like them, with CODE where a result code goes.
package form

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"dicedollars/app/internal/text"
)

const (
	// Placeholder is what the teacher types as the answer in the pre-filled form.
	Placeholder = "CODE"
	// MaxLength is the longest address taken, in bytes.
	MaxLength = 1000
	// parameter carries the form on an activity's link.
	parameter = "form"
)

// A Form is an address that Parse has accepted. The zero value is no form.
type Form struct{ address, host string }

// Parse reads a pre-filled link, without the spaces and punctuation that a message puts round it.
func Parse(pasted string) (Form, error) {
	address := strings.TrimRight(strings.TrimLeft(strings.TrimSpace(pasted), `<("'`), `.,;!>)"'。`)
	if len(address) > MaxLength {
		return Form{}, text.Error("A form’s link may have up to {limit} characters.", text.Num("limit", MaxLength))
	}
	parts, err := url.Parse(address)
	if err != nil || strings.ContainsFunc(address, unicode.IsSpace) || !isSecure(parts) {
		return Form{}, text.Error("A form’s link must be one address that begins with https://.")
	}
	f := Form{address, strings.ToLower(parts.Host)}
	if f.Filled("") == address {
		return Form{}, text.Error("This link has no place for the result code. Make a pre-filled link of the form, with CODE as the answer.")
	}
	return f, nil
}

// isSecure also refuses the tricks that make one host look like another: a user
// name before it, and letters from outside ASCII.
func isSecure(address *url.URL) bool {
	foreign := strings.ContainsFunc(address.Host, func(r rune) bool { return r > unicode.MaxASCII })
	return address.Scheme == "https" && address.Hostname() != "" && address.User == nil && !foreign
}

// OfLink reads the form on an activity's link. A link with none gives no form and no error.
func OfLink(query url.Values) (Form, error) {
	address := query.Get(parameter)
	if address == "" {
		return Form{}, nil
	}
	// An address that was put on the link by hand, unescaped, has come apart at each "&".
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if query.Get(name) == Placeholder && strings.Contains(address, "?") {
			address += "&" + url.QueryEscape(name) + "=" + Placeholder
		}
	}
	return Parse(address)
}

// IsZero reports whether there is no form.
func (f Form) IsZero() bool { return f.address == "" }

// String is the address, with its placeholder. Parse reads it back.
func (f Form) String() string { return f.address }

// Host is where a result goes, for showing to teacher and pupil.
func (f Form) Host() string { return f.host }

// On puts the form, if there is one, on an activity's link.
func (f Form) On(link string) string {
	if f.IsZero() {
		return link
	}
	return link + "&" + parameter + "=" + url.QueryEscape(f.address)
}

// Filled is the address with a result code in each parameter that holds the
// placeholder. Every other byte stays as the service wrote it.
func (f Form) Filled(code string) string {
	address, fragment, hasFragment := strings.Cut(f.address, "#")
	page, query, hasQuery := strings.Cut(address, "?")
	if !hasQuery {
		return f.address
	}
	pairs := strings.Split(query, "&")
	holds := holdsPlaceholder
	if !slices.ContainsFunc(pairs, holds) {
		holds = holdsItInAnyCase
	}
	for i, pair := range pairs {
		if holds(pair) {
			name, _, _ := strings.Cut(pair, "=")
			pairs[i] = name + "=" + url.QueryEscape(code)
		}
	}
	address = page + "?" + strings.Join(pairs, "&")
	if hasFragment {
		address += "#" + fragment
	}
	return address
}

func holdsPlaceholder(pair string) bool { return answerIn(pair) == Placeholder }

// holdsItInAnyCase forgives a phone's keyboard, which types "Code".
func holdsItInAnyCase(pair string) bool { return strings.EqualFold(answerIn(pair), Placeholder) }

func answerIn(pair string) string {
	_, escaped, _ := strings.Cut(pair, "=")
	answer, _ := url.QueryUnescape(escaped) // a value that cannot be read is no placeholder
	return strings.TrimSpace(answer)
}
