//go:build !js

package main

import (
	"fmt"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/roster"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/app/internal/testkit/seeded"
)

const activitiesInAYear = 40

// yearOf is the storage of a teacher with this many classes of 30, each of which has done a year's activities.
func yearOf(classes int) store.Memory {
	memory := store.Memory{}
	device, term := store.New(store.Config{Device: memory}), seeded.Term()
	var year []activity.Activity
	for week := range activitiesInAYear {
		a := term[week%len(term)]
		a.Title = fmt.Sprint("Week ", week+1)
		library.Library{Store: device}.Adopt(a)
		year = append(year, a)
	}
	for number := range classes {
		id, members := fmt.Sprint(number), seeded.List(number)
		must(roster.Classes{Store: device}.Save(id, "Class "+id, seeded.Names(members, true)))
		sheet := classroomtest.CSV(seeded.Sheet(year, members), ',')
		handin.Files{Store: device}.Add(handin.FromText(string(sheet)), handin.Drop{At: time.Now(), Classes: []string{id}})
	}
	return memory
}

// markbook opens a class's year from the list of classes, each time in a page that has just loaded.
func (b *bench) markbook() {
	const rounds = 5
	for _, classes := range []int{1, 5} {
		t, done := b.newTab()
		t.load(b.address+"#/", ".home")
		t.MustEval(`items => { for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value) }`, yearOf(classes))
		var ms []float64
		for range 1 + rounds {
			t.load(b.address+"#/teach/classes", ".class-list")
			ms = append(ms, t.MustEval(`async columns => {`+inPage+`
				const whole = () => document.querySelectorAll(".activity-column").length === columns && !$("main progress");
				return timed(() => click($(".class-list a")), whole);
			}`, activitiesInAYear).Num())
		}
		done()
		unmarked, opened := ms[0], median(ms[1:])
		figures := fmt.Sprintf("opens in %.0f ms; in %.0f ms with nothing marked yet", opened, unmarked)
		report(fmt.Sprintf("A year, %d on device", classes), figures, "opens within 1 s", opened <= 1000)
	}
}
