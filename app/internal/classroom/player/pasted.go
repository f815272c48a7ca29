package player

import (
	"net/url"
	"strings"
	"unicode"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/form"
	"dicedollars/app/internal/classroom/ready"
)

// readyID forgives the capital that a phone types, and the punctuation of the sentence round a link.
func readyID(written string) string {
	return strings.ToLower(strings.TrimFunc(written, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
}

// LinkIn finds an activity's link in a pasted message. Its form comes along, unless that is broken too.
func LinkIn(pasted string) (string, error) {
	handIn, _ := form.OfLink(parametersFrom("form", pasted)) // the pupil can do without it
	if id := readyIn(pasted); id != "" {
		return handIn.On(link(url.Values{"ready": {id}})), nil
	}
	a, err := activity.Parse(pasted)
	if err != nil {
		return "", err
	}
	return handIn.On(a.Link()), nil
}

// ActivityIn finds an activity in a pasted message: its code, or the link of a ready-made one.
func ActivityIn(pasted string) (activity.Activity, error) {
	if a, found := ready.Find(readyIn(pasted)); found {
		return a, nil
	}
	return activity.Parse(pasted)
}

func readyIn(pasted string) string { return readyID(parametersFrom("ready", pasted).Get("ready")) }

// parametersFrom reads a link's parameters, from the one with this name to the next space.
func parametersFrom(name, pasted string) url.Values {
	_, rest, _ := strings.Cut(pasted, name+"=")
	words := strings.Fields(rest)
	if len(words) == 0 {
		return nil
	}
	query, _ := url.ParseQuery(name + "=" + strings.ReplaceAll(words[0], "&amp;", "&")) // those that can be read are kept
	return query
}
