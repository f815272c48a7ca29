//go:build !js

package e2e

import (
	"errors"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"dicedollars/app/internal/text/gettext"
)

// catalogues are read once, as every audit uses several.
var catalogues = sync.OnceValues(func() (map[string]map[string][]string, error) {
	paths, err := filepath.Glob(checkout + "/web/languages/*.po")
	all := map[string]map[string][]string{}
	for _, path := range paths {
		messages, readErr := gettext.Read(path)
		all[strings.TrimSuffix(filepath.Base(path), ".po")], err = messages, errors.Join(err, readErr)
	}
	return all, err
})

func (p *tab) catalogue(tag string) map[string][]string {
	p.t.Helper()
	all, err := catalogues()
	p.check(err)
	return all[tag]
}

// in is a message as a language's catalogue has it.
func (p *tab) in(tag, message string) string {
	p.t.Helper()
	messages := p.catalogue(tag)
	if len(messages[message]) == 0 {
		p.t.Fatalf("%s lacks %q", tag, message)
	}
	return messages[message][0]
}

func (p *tab) prefer(languages string) {
	p.t.Helper()
	p.check(proto.EmulationSetUserAgentOverride{UserAgent: "Chrome", AcceptLanguage: languages}.Call(p.page))
}

func TestAVisitFetchesOneLanguageAndKeepsItOffline(t *testing.T) {
	var mutex sync.Mutex
	var fetched []string
	server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if name := path.Base(r.URL.Path); strings.HasPrefix(name, "lang-") {
			mutex.Lock()
			fetched = append(fetched, strings.Split(name, "-")[1])
			mutex.Unlock()
		}
		built.ServeHTTP(w, r)
	}))
	p := newTab(t)
	p.site = siteAt(server)
	p.prefer("eu,es-MX,en")
	p.load("")
	p.reads("html[lang=es][dir=ltr] .game-card", p.in("es", "The Dollar Game"))
	p.readyOffline()
	shutDown(server)
	if !slices.Equal(fetched, []string{"es"}) {
		t.Errorf("fetched %v", fetched)
	}
	p.reload()
	p.press(p.in("es", "Language"))
	p.press("Deutsch")
	p.reads("html[lang=es] [role=alert]", p.in("es", "That language could not be fetched. Check the connection, then choose it again."))
	p.reload()
	p.see("html[lang=es]")
}

func TestChangingLanguageLosesNothing(t *testing.T) {
	p := open(t, "#/dollar?lang=fr&code="+original)
	p.see("html[lang=fr]")
	p.lend(2)
	left := func() bool { return p.spotAt(1).X < p.spotAt(3).X }
	p.press(p.in("fr", "Settings"))
	p.press(p.in("fr", "Language"))
	p.press("العربية")
	p.see("html[lang=ar][dir=rtl]")
	p.moves(1)
	p.reload()
	p.see("html[lang=ar]")
	if p.moves(1); !left() {
		t.Error("the board is mirrored")
	}
	p.load("")
	p.press(p.in("ar", "Language"))
	p.press("English")
	p.press("Language")
	p.audit("languages")
}

func TestPupilsInTwoLanguagesGetOneMark(t *testing.T) {
	set := homework()
	for _, tag := range []string{"uk", "zh"} {
		p := open(t, set.Link()+"&lang="+tag)
		p.fill(p.in(tag, "Your name or number"), "Ada")
		p.press(p.in(tag, "verb|Start"))
		p.press(p.in(tag, "Start the first task"))
		p.playScript(scriptFor(set.Tasks[0]))
		p.press(p.in(tag, "All tasks"))
		if got := p.handedIn(set); got.Score() != 33 {
			t.Errorf("in %s: %+v", tag, got)
		}
	}
}

func TestTheSingleFileCarriesEveryLanguage(t *testing.T) {
	p := newTab(t)
	p.openFile(fromDist(t, "dice-and-dollars.html"))
	tags := p.eval(`() => diceDollars.languages.map(language => language.tag)`).Arr()
	if len(tags) < 10 {
		t.Fatalf("it has %v", tags)
	}
	for _, tag := range tags[1:] {
		p.follow("#/?lang=" + tag.Str())
		p.reads("html[lang="+tag.Str()+"] .game-card", p.in(tag.Str(), "Dice Race"))
	}
}

func TestPluralsNumbersAndOrderFollowTheLocale(t *testing.T) {
	p := open(t, "")
	for tag, want := range map[string]string{
		"en": "1 0 1 1 1 1 1 1,234,567.5", "fr": "0 0 1 1 1 1 1 1\u202f234\u202f567,5", "hi": "0 0 1 1 1 1 1 12,34,567.5",
		"uk": "2 0 1 2 0 2 2 1\u00a0234\u00a0567,5", "ar": "0 1 2 3 4 5 5 1,234,567.5", "ja": "0 0 0 0 0 0 0 1,234,567.5",
	} {
		got := p.eval(`tag => {
			diceDollars.useLanguage(tag, "{}");
			const { pluralForm, number, compare } = diceDollars.language;
			return compare("Ángel", "Zoe") < 0 && [...[0, 1, 2, 5, 21, 100, 1e6].map(pluralForm), number(1234567.5, 1, "decimal")].join(" ");
		}`, tag).Str()
		if got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
	p.prefer("es-MX,en")
	p.reload()
	p.see("html[lang=es]")
	p.until(`() => diceDollars.language.number(100000.5, 1, "decimal") === "100,000.5"`)
}
