//go:build !js

package e2e

import (
	"net/http"
	"path"
	"strings"
	"sync/atomic"
	"testing"
)

func isLanguage(r *http.Request, tag string) bool {
	return strings.HasPrefix(path.Base(r.URL.Path), "lang-"+tag+"-")
}

func TestAStalledLanguageLeavesThePageUsable(t *testing.T) {
	arrives := make(chan struct{})
	p := newTab(t)
	p.site = siteAt(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isLanguage(r, "uk") {
			select {
			case <-arrives:
			case <-r.Context().Done():
			}
		}
		built.ServeHTTP(w, r)
	})))
	const late = "Your language has not arrived yet. The app carries on in this one until it does."
	p.load("#/dollar?lang=uk&code=" + original)
	p.reads("html[lang=en] [role=alert]", late)
	p.lend(2)
	p.readyOffline()

	// Of the reader's other languages, one that the device holds comes before English.
	p.prefer("uk,fr")
	p.follow("#/?lang=fr")
	p.see("html[lang=fr]")
	p.load("#/dollar?code=" + original)
	p.see("html[lang=fr] .banner [role=alert]")
	close(arrives)
	p.see("html[lang=uk]")
	p.gone(".banner")
	p.moves(1)
}

func TestACachedVersionCopesWhenTheHostHasRemovedItsFiles(t *testing.T) {
	var published atomic.Bool
	next := nextVersion(t)
	p := newTab(t)
	p.site = siteAt(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !published.Load():
			built.ServeHTTP(w, r)
		case isLanguage(r, "de"):
			http.NotFound(w, r)
		default:
			next.ServeHTTP(w, r)
		}
	})))
	p.load("#/dollar?code=" + original)
	p.lend(2)
	p.readyOffline()
	old := p.version()
	published.Store(true)
	p.press("Settings")
	p.press("Language")
	p.press("Deutsch")
	p.reads("[role=alert]", "That language needs the new version")
	p.control("Update", buttons)

	// A browser that is short of room may drop the program and keep the page.
	p.eval(`async old => {
		const cache = await caches.open((await caches.keys()).find(name => name.includes(old)));
		for (const file of await cache.keys()) if (file.url.includes("/app-")) await cache.delete(file);
	}`, old)
	p.check(p.page.Reload())
	p.until(`old => document.querySelector("#loader") && document.querySelector("#loader").dataset.version !== old`, old)
	p.moves(1)
}

func TestBackKeepsAChosenLanguage(t *testing.T) {
	p := open(t, "#/?lang=es")
	p.see("html[lang=es]")
	p.follow("#/race?lang=es")
	p.press(p.in("es", "Settings"))
	p.press(p.in("es", "Language"))
	p.press("Deutsch")
	p.see("html[lang=de]")
	p.reload()
	p.eval(`() => history.back()`)
	p.reads("html[lang=de] .game-card", p.in("de", "Dice Race"))
	p.follow("#/race?lang=fr")
	p.see("html[lang=fr]")
}

func TestAReaderGetsALanguageOnlyInTheirOwnScript(t *testing.T) {
	p := open(t, "")
	for _, reader := range []struct{ lists, extra, want string }{
		{"zh-TW,en", "", "en"},
		{"zh-HK,ja,zh", "", "ja"},
		{"zh-SG,en", "", "zh"},
		{"pt-PT,en", "", "pt"},
		{"zh-TW,en", "zh-Hant", "zh-Hant"},
		{"zh-CN,en", "zh-Hant", "zh"},
	} {
		got := p.eval(`async (lists, extra) => {
			Object.defineProperty(navigator, "languages", { value: lists.split(","), configurable: true });
			if (extra) diceDollars.languages.push({ tag: extra, name: extra });
			await diceDollars.chooseLanguage("");
			return document.documentElement.lang;
		}`, reader.lists, reader.extra).Str()
		if got != reader.want {
			t.Errorf("%+v gets %s", reader, got)
		}
	}
}
