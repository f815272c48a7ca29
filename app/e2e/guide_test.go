//go:build !js

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/app/internal/testkit/seeded"
)

// photograph takes the window as it stands, with nothing hovered, focused or passing.
func (p *tab) photograph() image.Image {
	p.t.Helper()
	p.check(p.page.Mouse.MoveTo(proto.Point{}))
	p.check(proto.EmulationSetScrollbarsHidden{Hidden: true}.Call(p.page))
	p.eval(`() => { document.activeElement.blur(); document.querySelector(".toasts")?.style.setProperty("display", "none") }`)
	p.drawn()
	p.drawn() // a board learns its new size a frame late
	picture, err := png.Decode(bytes.NewReader(p.screenshot()))
	p.check(err)
	return picture
}

// illustrate frames windows side by side as a picture of the manual, if `make screenshots` has set PICTURES.
func (p *tab) illustrate(name string, windows ...image.Image) {
	p.t.Helper()
	folder := os.Getenv("PICTURES")
	if folder == "" {
		return
	}
	const margin = 6
	size := windows[0].Bounds().Size()
	sheet := image.NewRGBA(image.Rect(0, 0, len(windows)*(size.X+margin)+margin, size.Y+2*margin))
	draw.Draw(sheet, sheet.Bounds(), image.NewUniform(color.RGBA{0xdd, 0xd0, 0xb8, 0xff}), image.Point{}, draw.Src)
	for i, window := range windows {
		place := window.Bounds().Add(image.Pt(margin+i*(size.X+margin), margin))
		draw.Draw(sheet, place, window, image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	p.check((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, sheet))
	p.check(os.WriteFile(filepath.Join(folder, name+".png"), file.Bytes(), 0o644))
}

func TestTheReadmeShowsBothGames(t *testing.T) {
	p := open(t, "#/dollar?board=fish")
	p.resize(800, 560)
	p.press("Hint")
	p.control("Which spot?", buttons)
	dollar := p.photograph()
	p.follow("#/race?people=1&computers=2&seed=7")
	p.press("Coach")
	p.press("Roll")
	p.press("Keep")
	p.raceState("choosing")
	p.press("Roll")
	p.reads(".race-coach", "is better")
	p.illustrate("screenshot", dollar, p.photograph())
}

// This takes the main path of web/docs/guide.md, from making a class to a pupil's page.
func TestTheGuideCanBeFollowed(t *testing.T) {
	term, class := seeded.Term(), seeded.List(1)
	p := open(t, "#/")
	p.resize(1100, 620)
	p.click(`a[href="#/teach"]`)
	p.press("Make a class")
	p.newClass("7A", seeded.Names(class, true))

	p.follow("#/teach")
	p.press("Run a lesson")
	p.press("Hand out this")
	p.press("Add a form, or hand it out another way")
	p.fill("Form link", formLink)
	p.press("Save")
	p.press("Back to the lesson")
	p.see(".lesson-steps")
	p.illustrate("guide-lesson", p.photograph())
	p.press("Hand out this")
	link := p.text("dialog textarea")
	p.press("Close")

	pupil := newTab(t)
	pupil.resize(360, 620)
	pupil.visit(link)
	pupil.startAs("Ada")
	tasks := pupil.photograph()
	pupil.click("[data-task='1']")
	pupil.see("[data-spot]")
	question := pupil.photograph()
	pupil.press("All tasks")
	pupil.click("[data-task='6']")
	pupil.see("[data-spot]")
	pupil.illustrate("guide-pupil", tasks, question, pupil.photograph())

	p.press("Discuss these results")
	p.press("Add results")
	p.upload("Add a file", "responses.xlsx", classroomtest.Workbook(seeded.Sheet(term[:1], class)))
	p.see("[data-pupil]")
	p.press("Discuss these results")
	p.press("Show the answer")
	p.illustrate("guide-slide", p.photograph())

	p.follow("#/teach")
	p.press("Read the markbook")
	p.click(".class-list a")
	p.upload("Add a file", "responses.xlsx", classroomtest.Workbook(seeded.Sheet(term, class)))
	p.marked(len(term))
	p.eval(`() => document.querySelector(".report-head").scrollIntoView()`)
	p.illustrate("guide-markbook", p.photograph())
	p.click("tr[data-habits-gone=drops-minus] th a")
	p.control("Print", buttons)
	p.illustrate("guide-report", p.photograph())
}
