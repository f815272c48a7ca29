//go:build !js

package main

import (
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

const slowdown = 4

// A tab has a Chromebook's window, a slow CPU and a profile of its own. Its
// methods panic on failure, which run reports.
type tab struct{ *rod.Page }

func (b *bench) newTab() (t tab, done func()) {
	profile := b.chrome.MustIncognito()
	t = tab{profile.MustPage().Timeout(10*time.Minute).MustSetViewport(1366, 768, 1, false)}
	must(proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(t))
	return t, profile.MustClose
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (t tab) slow(rate float64) { must(proto.EmulationSetCPUThrottlingRate{Rate: rate}.Call(t)) }

// load opens an address afresh, waits for the selector, then slows the CPU.
func (t tab) load(address, selector string) {
	t.slow(1)
	t.MustNavigate("about:blank").MustNavigate(address)
	t.MustWait(`s => !!document.querySelector(s)`, selector)
	t.slow(slowdown)
}

// numbers calls a function that gives a list of numbers.
func (t tab) numbers(function string, args ...any) []float64 {
	var list []float64
	for _, value := range t.MustEval(function, args...).Arr() {
		list = append(list, value.Num())
	}
	return list
}

// inPage are helpers for the measuring scripts.
const inPage = `
	const $ = s => document.querySelector(s);
	const frame = () => new Promise(requestAnimationFrame);
	// A message posted from a frame's callback arrives once that frame is painted.
	const painted = () => new Promise(done => requestAnimationFrame(() => { const c = new MessageChannel(); c.port1.onmessage = done; c.port2.postMessage(0) }));
	const drawn = async () => { while (window.diceDollars?.stale) await new Promise(turn => setTimeout(turn)) };
	const click = e => e.dispatchEvent(new MouseEvent("click", { bubbles: true }));
	const timed = async (act, shown) => { const start = performance.now(); act(); do await painted(); while (!shown()); return performance.now() - start };
	const landed = async () => { do await painted(); while ($("[data-coin]") || window.diceDollars?.stale) };
`
