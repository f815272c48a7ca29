//go:build !js

package main

import (
	"fmt"
	"strings"

	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/testkit/seeded"
)

// results pastes 1,000 pupils' codes, and then uses the page.
func (b *bench) results() {
	a, class := ready.General(), seeded.Class("drops-minus", "stuck", "spare-rounds", "keeps-low", "rolls-high")
	var codes []string
	for i := range 1000 {
		pupil := class[i%len(class)]
		pupil.Name, pupil.Seed = fmt.Sprint(pupil.Name, " ", i), uint64(i)
		codes = append(codes, pupil.Code(a))
	}
	t, done := b.newTab()
	defer done()
	t.load(b.address+"#/teach/scan?result="+codes[0], ".scanned a")
	t.load(b.address+t.MustEval(`() => document.querySelector(".scanned a").hash`).Str(), "[data-pupil]")
	ms := t.numbers(`async pasted => {`+inPage+`
		const rows = () => document.querySelectorAll("[data-pupil]").length;
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", pasted);
		const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
		const marked = await timed(() => $("textarea").dispatchEvent(paste), () => rows() > 1);
		const opened = await timed(() => click($("[data-pupil] [data-cell]")), () => $("dialog[open]"));
		await timed(() => $("dialog").close(), () => !$("dialog"));
		const before = rows();
		return [marked, opened, await timed(() => click($(".class-table ~ .row button")), () => rows() > before)];
	}`, strings.Join(codes, "\n"))
	report("1,000 new codes", fmt.Sprintf("marked and shown in %.0f ms", ms[0]), "within 1.5 s", ms[0] <= 1500)
	report("1,000 results", fmt.Sprintf("a cell opens in %.0f ms, more rows in %.0f ms", ms[1], ms[2]), "within 1 s", max(ms[1], ms[2]) <= 1000)
}
