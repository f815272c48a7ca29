//go:build !js

package e2e

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/app/internal/testkit/seeded"
)

// newClass leaves its markbook open.
func (p *tab) newClass(name, pupils string) {
	p.t.Helper()
	p.press("New class")
	p.fill("Class name", name)
	p.fill("Pupils", pupils)
	p.press("Save")
	p.reads("h1", name)
}

// marked waits for a markbook with this many activities, and for all marking to end.
func (p *tab) marked(activities int) {
	p.t.Helper()
	p.until(`n => document.querySelectorAll(".activity-column").length === n && !document.querySelector("main progress")`, activities)
}

// showsWhatWasPlanted checks every row of the markbook.
func (p *tab) showsWhatWasPlanted(members []seeded.Member) {
	p.t.Helper()
	rows := p.eval(`() => [...document.querySelectorAll("tr[data-pupil]")].map(({ dataset: row }) =>
		[row.pupil, row.missing, row.habits ?? "", row.habitsGone ?? ""].join("|"))`).Arr()
	if len(rows) != len(members) {
		p.t.Fatalf("the markbook has %d rows", len(rows))
	}
	for i, m := range members {
		has, gone := strings.Join(m.Habits, " "), ""
		if m.Improves {
			has, gone = gone, has
		}
		if want := fmt.Sprintf("%s|%d|%s|%s", m.Name, min(1, m.Absent+1), has, gone); rows[i].Str() != want {
			p.t.Errorf("a row says %s, not %s", rows[i].Str(), want)
		}
	}
}

func TestTwoClassesGoThroughATerm(t *testing.T) {
	term, first, second := seeded.Term(), seeded.List(1), seeded.List(2)
	sheet := seeded.Sheet(term, slices.Concat(first, second))
	p := open(t, "#/teach/classes")
	p.newClass("7A", seeded.Names(first, true))
	p.press("Classes")
	p.newClass("7B", seeded.Names(second, false))
	p.upload("Add a file", "week 1.csv", classroomtest.CSV(sheet[:50], ','))
	p.marked(1)
	p.upload("Add a file", "responses.xlsx", classroomtest.Workbook(sheet))
	p.reads(".receipt", fmt.Sprintf("%d new hand-ins. 49 were here already.", len(sheet)-50))
	p.marked(len(term))
	p.audit("markbook")

	for _, m := range second {
		if m.Misspelt {
			stranger := fmt.Sprintf("[data-unmatched=%q]", m.Typed)
			p.check(p.element(stranger+" select").Select([]string{m.Name}, true, "text"))
			p.drawn()
			p.click(stranger + " button")
			p.gone(stranger)
		}
	}
	p.marked(len(term))
	p.gone("[data-unmatched]")
	p.showsWhatWasPlanted(second)
	p.click("[data-habit=keeps-low] [data-practice]")
	if link := p.text("dialog textarea"); link != p.site+"#/activity?ready=practice-keeps-low" {
		t.Errorf("the practice's link is %s", link)
	}
	p.press("Close")

	p.press("Classes")
	p.audit("classes")
	p.click(".class-list a")
	p.marked(len(term))
	p.eval(`() => localStorage.clear()`) // as a Moodle on the same site does at each login
	p.reload()
	p.marked(len(term))
	p.showsWhatWasPlanted(first)
	p.gone("[data-unmatched]")

	p.click("tr[data-habits-gone=drops-minus] th a")
	p.reads(".trends", "Gone: Drops the minus sign")
	name := p.attr(".pupil-report", "data-pupil")
	p.press("Tick")
	p.fill("Comment", "=Well argued")
	p.reload()
	p.see(".written .ticked")
	p.audit("pupil-page")
	p.click(".task-marks button")
	p.reads("dialog h2", name)
	p.press("Close")
	p.printsAs("pupil", "=Well argued")

	p.press("Markbook")
	_, file := p.download("Download CSV")
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	remarked := func(row []string) bool { return row[0] == name && slices.Contains(row, "'=Well argued") }
	if err != nil || len(rows) != 1+len(first) || !slices.ContainsFunc(rows, remarked) {
		t.Errorf("the CSV is %q, %v", rows, err)
	}
}

func TestEveryDroppedFileIsReadOrNamed(t *testing.T) {
	code := func(name string) string { return seeded.Pupil{Name: name}.Code(seeded.Term()[1]) }
	p := open(t, "#/teach/classes")
	p.newClass("7A", "Ada\nBen\nCy\nDi")
	other := p.sibling()
	other.visit(p.eval(`() => location.href`).Str())
	other.see(".markbook")
	p.uploadAll("Add a file", map[string][]byte{
		"ada.txt":      []byte(code("ADA")),
		"ben.xlsx":     classroomtest.Workbook([][]string{{code("Ben")}}),
		"the rest.zip": classroomtest.Zip("cy.htm", "<p>"+code("Cy")+"</p>", "di.jpg", "\xff\xd8\xff\xe0\x00\x10JFIF\x00"),
	})
	p.reads(".unread-files", "di.jpg")
	for _, tab := range []*tab{p, other} {
		tab.marked(1)
		tab.until(`() => [...document.querySelectorAll("[data-missing]")].map(row => row.dataset.missing).join() === "0,0,0,1"`)
	}

	p.press("Edit the class")
	p.audit("class-editor")
	p.press("Delete the class and its work")
	other.reads("main", "One markbook for the term")
	p.press("Recently deleted")
	p.press("Bring back")
	p.click(".class-list a")
	p.marked(1)
	p.see("[data-pupil=Cy][data-missing='0']")
}
