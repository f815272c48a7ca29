//go:build !js

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"

	"github.com/go-rod/rod/lib/proto"

	"dicedollars/app/internal/testkit/release"
)

// whenReady notes when a page first shows its real content.
const whenReady = `window.ready = new Promise(done => new MutationObserver(() => {
	if (document.querySelector("[data-state=playing], #hello")) done(performance.now());
}).observe(document, { childList: true, subtree: true }))`

// firstPlay times a first visit up to a playable board, beside the second release's, in turn.
func (b *bench) firstPlay() {
	const rounds, bytesPerSecond, latency = 11, 10e6 / 8, 20
	folder, err := os.MkdirTemp("", "release")
	must(err)
	defer os.RemoveAll(folder)
	must(release.Unpack(".", release.Second, folder))
	files, err := release.Site(folder)
	must(err)
	host := httptest.NewServer(http.FileServerFS(files))
	defer host.Close()
	timeVisit := func(address string) float64 {
		t, done := b.newTab()
		defer done()
		t.MustEvalOnNewDocument(whenReady)
		must(proto.NetworkEnable{}.Call(t))
		network := proto.NetworkEmulateNetworkConditions{Latency: latency, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond}
		must(network.Call(t))
		t.slow(slowdown)
		return t.MustNavigate(address).MustEval(`() => window.ready`).Num()
	}
	for _, language := range []string{"en", b.largestLanguage()} {
		var ours, released []float64
		for range rounds {
			released = append(released, timeVisit(host.URL+"/#/dollar?lang="+language))
			ours = append(ours, timeVisit(b.address+"#/dollar?lang="+language))
		}
		ratio := compare(ours, released)
		figures := fmt.Sprintf("%.0f ms at 10 Mbit/s, %s %.0f ms: %s", median(ours), release.Second, median(released), ratio)
		report("First play, "+language, figures, "at most 0.95×", ratio.median <= 0.95)
	}
}
