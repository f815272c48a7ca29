//go:build !js

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dicedollars/app/internal/bundle"
)

const offlineReady = `() => !!navigator.serviceWorker.controller`

type countingWriter struct {
	http.ResponseWriter
	total *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.total.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}

// bytes counts all that a host without compression sends until the app is ready offline.
func (b *bench) bytes() {
	var sent atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b.site.ServeHTTP(countingWriter{w, &sent}, r)
	}))
	defer server.Close()
	for _, language := range []string{"en", b.largestLanguage()} {
		sent.Store(0)
		t, done := b.newTab()
		t.load(server.URL+"/#/dollar?lang="+language, "[data-game]")
		t.MustWait(offlineReady)
		done()
		megabytes := float64(sent.Load()) / 1e6
		report("First visit, "+language, fmt.Sprintf("%.3f MB", megabytes), "at most 3.5 MB", megabytes <= 3.5)
	}
	folder, err := os.MkdirTemp("", "dist")
	must(err)
	defer os.RemoveAll(folder)
	must(b.site.Write(folder))
	zip, err := os.Stat(filepath.Join(folder, "dice-and-dollars-scorm.zip"))
	must(err)
	report("SCORM zip", fmt.Sprintf("%.3f MB", float64(zip.Size())/1e6), "at most 4 MB", zip.Size() <= bundle.MaxSCORM)
}

// largestLanguage is the one whose catalogue adds most to a visit.
func (b *bench) largestLanguage() string {
	tag, most := "en", 0
	for name, content := range b.site.Files {
		if rest, found := strings.CutPrefix(name, "lang-"); found && len(content) > most {
			tag, most = rest[:strings.LastIndex(rest, "-")], len(content)
		}
	}
	return tag
}

// helloHost serves hello as go-app does, with its own loader and service worker.
func (b *bench) helloHost() *httptest.Server {
	app.Route("/", func() app.Composer { return &app.Compo{} })
	// go-app's default icons are on another host.
	pages := &app.Handler{Icon: app.Icon{Default: "/web/icon.png", Large: "/web/icon.png", Maskable: "/web/icon.png", SVG: "/web/icon.png"}}
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/web/app.wasm":
			w.Header().Set("Content-Type", "application/wasm")
			_, _ = w.Write(b.hello) // a browser that has hung up needs no answer
		case "/web/icon.png":
			_, _ = w.Write(b.site.Files["icon-192.png"])
		default:
			pages.ServeHTTP(w, r)
		}
	}))
}

// warmStart times both apps in turn, from their caches, up to their first real content.
func (b *bench) warmStart() {
	const warmUps, rounds = 3, 101
	host := b.helloHost()
	defer host.Close()
	var tabs []tab
	addresses, times := []string{b.address + "#/dollar", host.URL + "/"}, make([][]float64, 2)
	for _, address := range addresses {
		t, done := b.newTab()
		defer done()
		t.MustEvalOnNewDocument(whenReady)
		t.load(address, "[data-game], #hello")
		t.MustWait(offlineReady)
		t.slow(1)
		t.MustNavigate("about:blank")
		tabs = append(tabs, t)
	}
	for round := range warmUps + rounds {
		for i, t := range tabs {
			t.slow(slowdown)
			t.MustNavigate(addresses[i])
			ms := t.MustEval(`() => window.ready`).Num()
			if round >= warmUps {
				times[i] = append(times[i], ms)
			}
			// Slowing a page keeps a core busy, which the other page would feel.
			t.slow(1)
			t.MustNavigate("about:blank")
		}
	}
	ratio := compare(times[0], times[1])
	figures := fmt.Sprintf("%.0f ms, hello %.0f ms: %s", median(times[0]), median(times[1]), ratio)
	report("Warm start", figures, "at most 1.3×", ratio.median <= 1.3)
}
