//go:build !js

package e2e

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"dicedollars/app/internal/text/gettext"
	"dicedollars/app/internal/text/gettext/extract"
)

// pseudoLanguage is a catalogue that puts every message in ⟦brackets⟧.
var pseudoLanguage = sync.OnceValues(func() (string, error) {
	messages, err := extract.Messages(checkout)
	bracketed := map[string][]string{}
	for _, message := range messages {
		bracketed[gettext.Key(message)] = []string{"⟦" + message.MsgId + "⟧"}
	}
	data, _ := json.Marshal(bracketed) // strings always encode
	return string(data), err
})

// appSource tells the app's own words from a user's, where nothing on the page does.
var appSource = sync.OnceValues(func() (string, error) {
	var all []byte
	err := filepath.WalkDir(checkout+"/app/internal", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata") {
			return err
		}
		content, err := os.ReadFile(path)
		all = append(all, content...)
		return err
	})
	return string(all), err
})

// unbracketed lists what is shown or spoken with English outside the brackets.
// What has been said already, in a toast or the live region, stays as it was said.
const unbracketed = `() => {
	const found = [];
	const check = (words, e) => {
		let rest = words;
		while (/⟦[^⟦⟧]*⟧/.test(rest)) rest = rest.replace(/⟦[^⟦⟧]*⟧/g, " ");
		if (/[A-Za-z]{2}/.test(rest.replace("Dice & Dollars", ""))) found.push({ words, heading: e.matches(".bar h1 bdi"), place: e.cloneNode().outerHTML.slice(0, 90) });
	};
	for (const e of document.querySelectorAll(".app *")) {
		if (e.closest("[translate=no], .toast, #spoken")) continue;
		for (const name of ["aria-label", "title", "placeholder", "aria-valuetext", "aria-description", "alt"]) check(e.getAttribute(name) ?? "", e);
		if (!e.matches("textarea, style")) for (const node of e.childNodes) if (node.nodeType === Node.TEXT_NODE) check(node.data, e);
	}
	return found;
}`

// skipsTheCatalogue switches to the pseudo-language and back, and gives the text that stayed English.
func (p *tab) skipsTheCatalogue() (skipped []string) {
	p.t.Helper()
	pseudo, err := pseudoLanguage()
	p.check(err)
	source, err := appSource()
	p.check(err)
	// As Japanese, so that dates and lists bring no Latin letters.
	p.useCatalogue("ja", pseudo)
	for _, found := range p.eval(unbracketed).Arr() {
		words := found.Get("words").Str()
		if !found.Get("heading").Bool() || strings.Contains(source, words) {
			skipped = append(skipped, words+" in "+found.Get("place").Str())
		}
	}
	p.useCatalogue("en", "{}")
	return skipped
}

func TestThePseudoLanguageFindsTextThatSkipsTheCatalogue(t *testing.T) {
	p := open(t, "")
	p.eval(`() => document.querySelector(".masthead").append("Play")`)
	if skipped := p.skipsTheCatalogue(); len(skipped) != 1 || !strings.HasPrefix(skipped[0], "Play in") {
		t.Errorf("found %q", skipped)
	}
}
