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

// firstPlay times a first visit up to a playable board, beside the first release's, in turn.
func (b *bench) firstPlay() {
	const rounds, bytesPerSecond, latency = 7, 10e6 / 8, 20
	folder, err := os.MkdirTemp("", "release")
	must(err)
	defer os.RemoveAll(folder)
	must(release.Unpack(".", release.First, folder))
	files, err := release.Site(folder)
	must(err)
	host := httptest.NewServer(http.FileServerFS(files))
	defer host.Close()
	addresses := []string{host.URL + "/#/dollar", b.address + "#/dollar", b.address + "#/dollar?lang=" + b.largestLanguage()}
	times := make([][]float64, len(addresses))
	for range rounds {
		for i, address := range addresses {
			t, done := b.newTab()
			t.MustEvalOnNewDocument(whenReady)
			must(proto.NetworkEnable{}.Call(t))
			must(proto.NetworkEmulateNetworkConditions{Latency: latency, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond}.Call(t))
			t.slow(slowdown)
			times[i] = append(times[i], t.MustNavigate(address).MustEval(`() => window.ready`).Num())
			done()
		}
	}
	for i, language := range []string{"en", b.largestLanguage()} {
		ours, released := median(times[i+1]), median(times[0])
		report("First play, "+language, fmt.Sprintf("%.0f ms at 10 Mbit/s, the first release %.0f ms: %.2f×", ours, released, ours/released), "at most 0.85×", ours <= 0.85*released)
	}
}
