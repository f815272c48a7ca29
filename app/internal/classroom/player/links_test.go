package player

import (
	"maps"
	"net/url"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/scorm"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/app/internal/testkit/scormtest"
)

const formAddress = "https://forms.example/view?usp=pp_url&entry.1=CODE"

var formParameter = "&form=" + url.QueryEscape(formAddress)

func TestLinksAsPeopleSendThem(t *testing.T) {
	for _, link := range []string{"?ready=Lesson", "?ready=lesson.", "?ready=LESSON).", "?ready=lesson。", lesson.Link() + "."} {
		if v, err := follow(pageOn(store.Memory{}), link); err != nil || v.Activity.ID() != lesson.ID() || v.Trouble != nil {
			t.Errorf("%s: %v", link, err)
		}
	}
	long := lesson.Link()
	for pasted, want := range map[string]string{
		"Do this: https://school.example/#/activity?ready=Lesson. Thanks": "#/activity?ready=lesson",
		"(#/activity?ready=lesson" + formParameter + ").":                 "#/activity?ready=lesson" + formParameter,
		long[:90] + "\n> " + long[90:] + formParameter + "\nThanks":       long + formParameter,
		long + formParameter[:30]:                                         long,
	} {
		if got, err := LinkIn(pasted); got != want || err != nil {
			t.Errorf("%s gives %s, %v", pasted, got, err)
		}
	}
}

func TestTheFormStaysOnEveryLink(t *testing.T) {
	p := pageOn(store.Memory{})
	v := started(t, p, "?ready=lesson"+formParameter+".", "Ada")
	for _, link := range []string{v.Link(1), v.LinkWithWork(List), p.LastLink} {
		if got := classroomtest.Must(follow(pageOn(store.Memory{}), link)).Form; got.String() != formAddress {
			t.Errorf("%s has the form %q", link, got)
		}
	}
	for _, address := range []string{"http://forms.example/?a=CODE", "javascript:alert(1)//?a=CODE", "https://forms.example/"} {
		v := classroomtest.Must(follow(p, "?ready=lesson&form="+url.QueryEscape(address)))
		if v.Trouble == nil || !v.Form.IsZero() || strings.Contains(v.Link(0), "form") {
			t.Errorf("%s is taken", address)
		}
	}
}

func TestOnlyATypedNameIsOffered(t *testing.T) {
	device, other := store.Memory{}, classroomtest.Sample().Link()
	suggestion := func(link string) string { return classroomtest.Must(follow(pageOn(device), link)).Suggestion() }
	// Ben's seat was made long before Ada's.
	ben := started(t, pageOn(device), activity.Activity{Tasks: lesson.Tasks[:1]}.Link(), "Ben")
	for key, value := range maps.Clone(device) {
		delete(device, key)
		device[strings.Replace(key, ben.Seat, "0", 1)] = value
	}
	started(t, pageOn(device), "?ready=lesson", "Ada")
	started(t, pageOn(device), "?ready=lesson&preview=key", "Teacher")
	m := scormtest.NewMoodle(t)
	for _, mode := range []string{"", "browse"} {
		p := pageOn(device)
		p.Connect = func() progress.LMS {
			return scorm.Connect(m.Launch(scormtest.Visit{Pupil: "cy", Mode: mode}).Call, time.Now)
		}
		classroomtest.Must(follow(pageOn(device), classroomtest.Must(follow(p, "?ready=lesson&lms=1")).LinkWithWork(List)))
	}
	if elsewhere, here := suggestion(other), suggestion("?ready=lesson"); elsewhere != "Ada" || here != "" {
		t.Errorf("another activity offers %q, and the one that she has started %q", elsewhere, here)
	}
}

func TestWhatIsInTheFieldAfterAReloadIsInTheCode(t *testing.T) {
	const question = 6
	device := store.Memory{}
	v := started(t, pageOn(device), "?ready=lesson", "Ada")
	var earlier progress.Progress
	for _, c := range []struct{ typed, want string }{{" ", ""}, {"Zebra", "Zebra"}, {"Ant", "Ant"}, {"", "Ant"}} {
		v = classroomtest.Must(follow(pageOn(device), v.Link(question)))
		v.Draft("W")
		v.Draft(c.typed)
		v = classroomtest.Must(follow(pageOn(device), v.Link(question)))
		result, _ := progress.ReadResult(lesson, codes.FindResults(progress.ResultCode(lesson, v.Progress))[0])
		// A teacher joins each code with those handed in before it.
		earlier = earlier.Join(result)
		if got := earlier.Tasks[question]; got.Best.Text != c.want || got.Done() != (c.want != "") {
			t.Errorf("%q is handed in as %+v", c.typed, got)
		}
	}
}
