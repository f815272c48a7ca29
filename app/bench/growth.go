//go:build !js

package main

import (
	"fmt"

	"github.com/go-rod/rod/lib/proto"
)

// flat is the most that a cost may grow and still be called flat.
const flat = 1.25

// memory is the wasm's memory and the JavaScript heap, in MB.
func (t tab) memory() float64 {
	must(proto.HeapProfilerCollectGarbage{}.Call(t))
	heap, err := proto.RuntimeGetHeapUsage{}.Call(t)
	must(err)
	return (heap.UsedSize + t.MustEval(`() => window.wasmMemory.buffer.byteLength`).Num()) / 1e6
}

// manyMoves compares moves 201 to 400, by when all is warm, with 1,801 to 2,000.
func (b *bench) manyMoves() {
	t, done := b.newTab()
	defer done()
	t.MustEvalOnNewDocument(`{
		const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = async (...args) => { const made = await instantiate(...args); window.wasmMemory = made.exports.mem; return made };
	}`)
	must(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}.Call(t))
	t.load(b.address+bigBoard(), ".stat.lost")
	play := func(moves int, rate float64) float64 {
		t.slow(rate)
		return median(t.numbers(`async moves => {`+inPage+`
			const times = [];
			for (let i = 0; i < moves; i++) {
				const start = performance.now();
				click($('[data-spot="' + (i % 100 + 1) + '"]'));
				await drawn();
				times.push(performance.now() - start);
			}
			return times;
		}`, moves))
	}
	play(200, 1)
	early, earlyMemory := play(200, slowdown), t.memory()
	play(1400, 1)
	late, lateMemory := play(200, slowdown), t.memory()
	t.MustElement(`[data-moves="2000"]`)
	report("2,000 moves: a move", fmt.Sprintf("%.1f ms, from %.1f ms at 400: %.2f×", late, early, late/early), "flat", late <= flat*early)
	report("2,000 moves: memory", fmt.Sprintf("%.1f MB, from %.1f MB at 400: %.2f×", lateMemory, earlyMemory, lateMemory/earlyMemory), "flat", lateMemory <= flat*earlyMemory)
}

// menu saves one board, copies it in storage, and times the link to the menu.
func (b *bench) menu() {
	t, done := b.newTab()
	defer done()
	t.load(b.address+"#/dollar?board=kite", "[data-par]")
	t.MustElementR("button", "^Save$").MustClick()
	t.MustElement("dialog .primary").MustClick()
	t.MustElement(".toast")
	times := map[int][]float64{}
	for range 3 {
		for _, games := range []int{100, 1000} {
			times[games] = append(times[games], t.numbers(`async games => {`+inPage+`
				const kind = "dicedollars/dollar-saved/", keys = Object.keys(localStorage).filter(key => key.startsWith(kind));
				const saved = localStorage.getItem(keys[0]), times = [];
				keys.forEach(key => localStorage.removeItem(key));
				for (let i = 0; i < games; i++) localStorage.setItem(kind + (1e6 + i), saved.replace('"name":"', '"name":"' + i));
				for (let i = 0; i < 7; i++) {
					location.hash = "#/";
					do await painted(); while (!$(".game-card"));
					const start = performance.now();
					location.hash = "#/dollar/menu";
					do await painted(); while (!$(".tile-tools"));
					times.push(performance.now() - start);
				}
				return times;
			}`, games)...)
		}
	}
	many, few := median(times[1000]), median(times[100])
	report("Menu, 1,000 saves", fmt.Sprintf("%.0f ms, 100 saves %.0f ms: %.2f×", many, few, many/few), "about as fast", many <= flat*few)
}
