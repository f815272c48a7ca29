package library

import (
	"testing"

	"dicedollars/app/internal/classroom/form"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
)

func TestTheFormTravelsInABackupAndStaysAwayOnceRemoved(t *testing.T) {
	f := classroomtest.Must(form.Parse("https://forms.example/f?entry.1=CODE"))
	school, laptop := Library{store.New(store.Config{})}, Library{store.New(store.Config{})}
	school.SetForm(f)
	backup := school.Store.Backup()
	classroomtest.Must(laptop.Store.Restore(backup))
	if laptop.Form() != f {
		t.Errorf("the laptop has %q", laptop.Form())
	}
	school.SetForm(form.Form{})
	classroomtest.Must(school.Store.Restore(backup))
	if !school.Form().IsZero() {
		t.Errorf("%q came back", school.Form())
	}
}
