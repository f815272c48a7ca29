//go:build !js

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"

	"github.com/go-rod/rod/lib/proto"

	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/graph"
)

// hub is the spot of bigBoard that has 100 lines.
const hub = `[data-spot="111"]`

// bigBoard is a grid of 200 spots. It cannot be won, so no search for par
// competes for the CPU and no run of clicks can end the game.
func bigBoard() string {
	const across, centre = 20, 110
	var board dollar.Board
	var lines []graph.Line
	for spot := range graph.Spot(graph.MaxSpots) {
		board.Points = append(board.Points, graph.Point{X: float64(spot%across*24 - 228), Y: float64(162 - spot/across*36)})
		board.Dollars = append(board.Dollars, int64(spot%7)-4)
		if spot%across > 0 {
			lines = append(lines, graph.Line{A: spot - 1, B: spot})
		}
		if spot >= across {
			lines = append(lines, graph.Line{A: spot - across, B: spot})
		}
		// With its four of the grid, that makes 100.
		if spot%2 == 1 && spot > 3 && spot != centre-1 && spot != centre+1 {
			lines = append(lines, graph.Line{A: centre, B: spot})
		}
	}
	var err error
	board.Graph, err = graph.New(graph.MaxSpots, lines)
	must(err)
	return "#/dollar?code=" + format.Compact(board)
}

func (b *bench) openBigBoard() (tab, func()) {
	t, done := b.newTab()
	t.load(b.address+bigBoard(), ".stat.lost")
	t.MustWait(offlineReady)
	return t, done
}

// click times a click up to the first painted frame, which has the coins in it.
func (b *bench) click() {
	t, done := b.openBigBoard()
	defer done()
	for _, spot := range []struct{ name, selector string }{{"Click, 4 coins", `[data-spot="45"]`}, {"Click, 100 coins", hub}} {
		times := t.numbers(`async spot => {`+inPage+`
			const times = [];
			for (let i = 0; i < 20; i++) {
				const start = performance.now();
				click($(spot));
				if (!$("[data-coin]")) throw new Error("no coins");
				await painted();
				times.push(performance.now() - start);
				await landed();
			}
			return times;
		}`, spot.selector)
		report(spot.name, fmt.Sprintf("first frame after %.0f ms (9 in 10 within %.0f)", median(times), quantile(times, 0.9)), "within 100 ms", quantile(times, 0.9) <= 100)
	}
}

// drag moves the pointer on every frame, and sees how far behind the spot is.
func (b *bench) drag() {
	t, done := b.openBigBoard()
	defer done()
	t.MustElementR("button", "^Edit$").MustClick()
	t.MustElement("[data-editor=arrange]")
	at := t.numbers(`() => { const r = document.querySelector('[data-spot="45"]').getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] }`)
	t.Mouse.MustMoveTo(at[0], at[1]).MustDown(proto.InputMouseButtonLeft).MustMoveTo(at[0]+20, at[1]+27)
	lags := t.numbers(`async (x, y) => {`+inPage+`
		const spot = $('[data-spot="45"]').parentNode, lags = [];
		for (let i = 0; i < 60; i++) {
			const before = spot.getAttribute("transform"), start = performance.now();
			spot.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, pointerId: 1, clientX: x + (i % 20 + 1) * 20, clientY: y }));
			do await painted(); while (spot.getAttribute("transform") === before || diceDollars.stale);
			lags.push(performance.now() - start);
		}
		return lags;
	}`, at[0]+20, at[1]+27)
	report("Drag", fmt.Sprintf("painted %.0f ms behind the pointer (9 in 10 within %.0f)", median(lags), quantile(lags, 0.9)), "within 100 ms", quantile(lags, 0.9) <= 100)
}

// flights gives the frames per second of each of several flights, from the
// first frame that has coins to the last.
const flights = `async hub => {` + inPage + `
	const rates = [];
	for (let i = 0; i < 5; i++) {
		click($(hub));
		if (document.querySelectorAll("[data-coin]").length !== 100) throw new Error("not 100 coins");
		const frames = [];
		for (await frame(); $("[data-coin]"); await frame()) frames.push(performance.now());
		rates.push(1000 * (frames.length - 1) / (frames.at(-1) - frames[0]) || 0);
		await landed();
	}
	return rates;
}`

// coins compares the app with a copy of its page that has no Go in it, where a
// few lines of JavaScript send the same coins.
func (b *bench) coins() {
	t, done := b.openBigBoard()
	defer done()
	page := t.MustEval(`async hub => {`+inPage+`
		click($(hub));
		const coins = $(".coins").innerHTML;
		await landed();
		const script = "onclick = () => { const layer = document.querySelector('.coins'); layer.innerHTML = " + JSON.stringify(coins) + "; setTimeout(() => layer.innerHTML = '', 300) }";
		return "<!doctype html><meta charset=utf-8>" + [...document.querySelectorAll("head style")].map(style => style.outerHTML).join("") + $(".app").outerHTML + "<script>" + script + "</script>";
	}`, hub).Str()
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, page) }))
	defer host.Close()
	var ours, bare []float64
	for range 6 {
		t.load(b.address+bigBoard(), ".stat.lost")
		ours = append(ours, t.numbers(flights, hub)...)
		t.load(host.URL, hub)
		bare = append(bare, t.numbers(flights, hub)...)
	}
	share := median(ours) / median(bare)
	report("100 coins", fmt.Sprintf("%.0f fps, bare page %.0f fps: %.0f%%", median(ours), median(bare), 100*share), "at least 90%", share >= 0.9)
}
