//go:build !js

package main

import "fmt"

// lab times 100,000 turns from the click, so with the worker's start. Chromium
// does not slow a worker, only the page.
func (b *bench) lab() {
	const button = `[aria-label="Roll 100,000 turns"]`
	var times []float64
	for range 3 {
		t, done := b.newTab()
		t.load(b.address+"#/race/lab", button)
		times = append(times, t.MustEval(`async button => {`+inPage+`
			const start = performance.now();
			click($(button));
			do await frame(); while (!$(".lab-try [aria-busy=false]")?.textContent.includes("100,000 turns so far"));
			return performance.now() - start;
		}`, button).Num())
		done()
	}
	report("Lab, 100,000 turns", fmt.Sprintf("%.0f ms", median(times)), "under 1 s", median(times) < 1000)
}
