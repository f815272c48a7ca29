//go:build !js

package e2e

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// printsAs prints on A4 and on Letter, and checks the number of pages and some
// words on each. With SHOTS it keeps a picture of every page.
func (p *tab) printsAs(name string, wordsByPage ...string) {
	p.t.Helper()
	p.see(".paper, .pupil-report")
	p.media("prefers-color-scheme", "dark")
	for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		stream, err := p.page.PDF(&proto.PagePrintToPDF{PaperWidth: &inches[0], PaperHeight: &inches[1]})
		p.check(err)
		pdf, err := io.ReadAll(stream)
		p.check(err)
		if folder := os.Getenv("SHOTS"); folder != "" {
			runOn(p.t, pdf, "pdftoppm", "-r", "60", "-png", "FILE", filepath.Join(folder, "paper-"+name+"-"+paper))
		}
		pages := strings.Split(strings.TrimSuffix(runOn(p.t, pdf, "pdftotext", "FILE", "-"), "\f"), "\f")
		if len(pages) != len(wordsByPage) {
			p.t.Errorf("%s on %s has %d pages, not %d", name, paper, len(pages), len(wordsByPage))
			continue
		}
		for i, page := range pages {
			if page = strings.Join(strings.Fields(page), " "); !strings.Contains(page, wordsByPage[i]) || strings.Contains(page, "For teachers") {
				p.t.Errorf("%s on %s: page %d lacks %q, or has the app's own controls:\n%s", name, paper, i+1, wordsByPage[i], page)
			}
		}
	}
}

// largestBoard winds as many spots as are allowed over the stage, in one line.
func largestBoard(t *testing.T) dollar.Board {
	const across = 20
	b := dollar.Board{Dollars: append([]int64{-1, 2}, make([]int64, graph.MaxSpots-2)...)}
	var lines []graph.Line
	for spot := range graph.Spot(graph.MaxSpots) {
		x, y := 24*int(spot%across)-228, 36*int(spot/across)-162
		b.Points = append(b.Points, graph.Point{X: float64(x * (1 - int(spot/across)%2*2)), Y: float64(y)})
		lines = append(lines, graph.Line{A: spot - 1, B: spot})
	}
	var err error
	if b.Graph, err = graph.New(graph.MaxSpots, lines[1:]); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestPrintWorksheets(t *testing.T) {
	p := open(t, "#/teach/print")
	p.control("Print these pages", buttons)
	p.printsAs("menu", "1. Kite", "5. The Original", "8. ", "10. ", "The Original: Par 26")
	p.reads(".paper-key", "Snow Star: Par 80")
	p.pick("Tasks", "Can It Be Won?")
	p.reads(".paper-key", "Cannot be won")
	p.printsAs("doubtful", "not every board can be won", "6. ", "Answer key")
	set := homework()
	set.Tasks = append(set.Tasks, activity.Board{Name: "Largest", Board: largestBoard(t), Par: 1})
	p.adopt(set)
	p.press("Hand out")
	p.press("Other ways")
	p.press("Print")
	p.press("Answer key")
	p.printsAs("own", "</script><b>", "4. Largest")

	set = activity.Activity{Instructions: "Work in pairs.", Tasks: []activity.Task{activity.DealPredict("Sums", 9, activity.Hard, 1), boardTasks(catalog.Presets())[0],
		activity.Question{Name: "Why?", Text: "Why does it work?"}, activity.DealKeepOrRoll("Choices", 12, activity.Medium, 1)}}
	p.adopt(set)
	p.press("Hand out")
	p.press("Other ways")
	p.press("Print")
	p.control("Print these pages", buttons)
	p.audit("teach-print-sets")
	p.printsAs("sets", "Work in pairs.", "Why does it work?", "4.12", "4.12 ")
}

func TestPrintRaceAndLessons(t *testing.T) {
	p := open(t, "#/teach/print?game=race")
	p.press("First to the finish")
	p.audit("teach-print-race")
	p.printsAs("race", "The first to reach square 18", "Pieces to cut out")
	p.control("Board length: 18 squares", fields).MustFocus()
	for _, finish := range []int{6, 12} {
		p.eval(`n => {
			const slider = document.querySelector("[type=range]");
			slider.value = n;
			slider.dispatchEvent(new Event("input", { bubbles: true }));
		}`, finish)
		p.reads(".print-controls", fmt.Sprint(finish, " squares"))
		p.printsAs(fmt.Sprint("race-", finish), "How to play", "Pieces to cut out")
	}
	p.keys(input.End)
	p.printsAs("long-race", "50", "How to play", "Pieces to cut out")
	if sizes := p.eval(`() => [".paper-track .race-tile", ".paper-pieces span"].map(s => document.querySelector(s).getBoundingClientRect().width)`); sizes.Get("0").Num() < sizes.Get("1").Num() {
		t.Errorf("a square and a piece measure %v", sizes)
	}
	for _, query := range []string{"dollar", "dollar&lesson=2", "race", "race&lesson=2"} {
		p.follow("#/teach/notes?game=" + query)
		p.printsAs("lesson-"+query, "Common Core")
	}
}

// A sheet that outgrew its page in another language would add a page to the PDF.
func TestPrintInOtherLanguages(t *testing.T) {
	p := open(t, "#/")
	for _, id := range []string{"lending-2", "keep-2"} {
		made, _ := ready.Find(id)
		p.adopt(made)
		p.press("Hand out")
		p.press("Other ways")
		p.press("Print")
		p.see(".paper-key")
		p.printsInOtherLanguages(id)
	}
	for _, query := range []string{"print?game=race", "notes?game=dollar", "notes?game=dollar&lesson=2", "notes?game=race", "notes?game=race&lesson=2"} {
		p.follow("#/teach/" + query)
		p.printsInOtherLanguages(query)
	}
}

func (p *tab) printsInOtherLanguages(name string) {
	p.t.Helper()
	for _, tag := range []string{"ar", "zh", "de"} {
		p.speak(tag)
		sheets := p.eval(`() => document.querySelectorAll(".paper").length`).Int()
		// pdftotext does not give Arabic back as it was written, so only the pages are counted.
		p.printsAs(tag+"-"+name, make([]string, sheets)...)
	}
	p.useCatalogue("en", "{}")
}
