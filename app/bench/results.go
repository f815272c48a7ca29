//go:build !js

package main

import (
	"fmt"
	"strings"
	"time"

	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/seeded"
)

// results pastes 1,000 pupils' codes, and then uses the page.
func (b *bench) results() {
	a, class := ready.General(), seeded.Class("drops-minus", "stuck", "spare-rounds", "keeps-low", "rolls-high")
	var codes []string
	for i := range 1000 {
		pupil, tracker := class[i%len(class)], progress.Track(a, store.New(store.Config{}), time.Now)
		pupil.Seed = uint64(i)
		must(tracker.Begin(fmt.Sprint(pupil.Name, " ", i)))
		pupil.Play(tracker, 0, len(a.Tasks))
		codes = append(codes, progress.ResultCode(a, tracker.Progress))
	}
	t, done := b.newTab()
	defer done()
	t.load(b.address+"#/teach/scan?result="+codes[0], ".scanned a")
	t.load(b.address+t.MustEval(`() => document.querySelector(".scanned a").hash`).Str(), "[data-pupil]")
	ms := t.numbers(`async pasted => {`+inPage+`
		const timed = async (act, shown) => { const start = performance.now(); act(); do await painted(); while (!shown()); return performance.now() - start };
		const rows = () => document.querySelectorAll("[data-pupil]").length;
		const marked = await timed(() => { $("textarea").value = pasted; $("textarea").dispatchEvent(new Event("input", { bubbles: true })) }, () => rows() > 1);
		const opened = await timed(() => click($("[data-pupil] [data-cell]")), () => $("dialog[open]"));
		await timed(() => $("dialog").close(), () => !$("dialog"));
		const before = rows();
		return [marked, opened, await timed(() => click($(".class-table ~ .row button")), () => rows() > before)];
	}`, strings.Join(codes, "\n"))
	report("1,000 results", fmt.Sprintf("marked in %.1f s; a cell opens in %.0f ms, more rows in %.0f ms", ms[0]/1000, ms[1], ms[2]),
		"a cell and more rows within 1 s", max(ms[1], ms[2]) <= 1000)
}
