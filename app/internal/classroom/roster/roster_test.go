package roster

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
)

func from(name string, number uint16, address string, droppedOn ...string) handin.HandIn {
	a := classroomtest.Sample()
	code := progress.ResultCode(a, progress.Progress{Name: name, Pupil: number, Tasks: make([]progress.Work, len(a.Tasks))})
	return handin.HandIn{Code: code, Address: address, Classes: droppedOn}
}

func school(t *testing.T) Classes {
	c := Classes{store.New(store.Config{})}
	for id, list := range map[string]string{
		"A": "Zoë O’Neill\nŁucja Groß\nSam Lee\nAda, ada@school.example\nBen, ben@school.example\nMax\nMax\nはな\n",
		"B": "Lee, Sam\nKofi\nMei\n",
	} {
		if err := c.Save(id, id, list); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func whose(c Classes, h handin.HandIn) string {
	r := NewRegister(c.List())
	v := r.Whose(h)
	return v.Class + r.Name(v.Seat)
}

func TestListsAreReadAsTeachersPasteThem(t *testing.T) {
	for list, want := range map[string]string{
		"Name\tEmail\r\nAda\tLee\tAda@X.org\r\n\r\nBen\r\n": "Ada Lee, ada@x.org\nBen\n",
		`"Lee, Ada" <ada@x.org>; Ben (Jr) <ben@x.org>`:      "Lee, Ada, ada@x.org\nBen (Jr), ben@x.org\n",
		"Year 7\nName,Email,Tutor\nAda,ada@x.org\n":         "Ada, ada@x.org\n",
		"1. Ada\n2) Ben\n3\tCy\n17\n3/4":                    "Ada\nBen\nCy\n17\n3/4\n",
		"ada@x.org;Ada\nAda;ada@x.org\nben@x.org":           "Ada, ada@x.org\nben@x.org\n",
	} {
		pupils := classroomtest.Must(ParseList(list))
		if got := WriteList(pupils); got != want || !slices.Equal(classroomtest.Must(ParseList(got)), pupils) {
			t.Errorf("%q is read as %q", list, got)
		}
	}
	if _, err := ParseList(strings.Repeat("Ada\n", MaxPupils+1)); err == nil {
		t.Error("a list past the limit was taken")
	}
}

func TestNamesMatchAndAreNeverGuessed(t *testing.T) {
	c := school(t)
	onRow := from("Adda", 1, "")
	onRow.Name = "ADA"
	for i, test := range []struct {
		handin.HandIn
		want string
	}{
		{from("zoe  oneill", 1, ""), "AZoë O’Neill"}, {from("LUCJAGROSS", 1, ""), "AŁucja Groß"}, {from("Ｋｏｆｉ", 1, ""), "BKofi"},
		{from("Zoe", 1, ""), ""}, {from("Kofy", 1, ""), ""}, {from("ばな", 1, ""), ""}, {from("Max", 1, ""), ""},
		{from("Adda", 1, "ada@school.example"), "AAda"}, {from("Ada", 1, "home@example.org"), "AAda"}, {onRow, "AAda"},
		{from("Ben", 1, "ada@school.example"), ""}, {from("Kofi", 1, "ada@school.example"), "AAda"},
		{from("Sam Lee", 1, ""), ""}, {from("Sam Lee", 1, "", "A", "B"), ""}, {from("Sam Lee", 1, "", "B"), "BLee, Sam"},
		{from("Kofi", 1, "", "A"), ""}, {from("Kofi", 1, "", "deleted"), "BKofi"},
	} {
		if got := whose(c, test.HandIn); got != test.want {
			t.Errorf("case %d is %q, not %q", i+1, got, test.want)
		}
	}
}

func TestAMatchByHandLastsAndTeachesTheAddress(t *testing.T) {
	c := school(t)
	a, _ := c.Load("A")
	match := func(h handin.HandIn, pupil string) Sender {
		sender := NewRegister(c.List()).Whose(h).Sender
		c.Match("A", Match{sender, pupil})
		return sender
	}
	zoe := match(from("Zoe", 1, "z@school.example"), a.Pupils[0].ID)
	match(from("Max", 7, ""), a.Pupils[6].ID)
	match(from("Sam Lee", 8, ""), "")
	c.Enrol("A", Sender{Name: "Noor"})
	c.Enrol("A", Sender{Name: "Noor"})
	got := []string{whose(c, from("zoe", 2, "z@school.example")), whose(c, from("Zed", 3, "z@school.example")),
		whose(c, from("Max", 7, "")), whose(c, from("Max", 9, "")), whose(c, from("Sam Lee", 8, "")), whose(c, from("noor", 1, ""))}
	if want := []string{"AZoë O’Neill", "AZoë O’Neill", "AMax", "", "BLee, Sam", "ANoor"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if c.Unmatch("A", zoe); whose(c, from("Zoe", 1, "z@school.example")) != "" {
		t.Error("the match was not taken back")
	}
}

func TestASheetIsSharedWithAClassThatHasTwoPupilsInIt(t *testing.T) {
	r := NewRegister(school(t).List())
	sheet := []handin.HandIn{from("Ada", 1, ""), from("Kofi", 1, ""), from("Kofi", 2, "")}
	if one, two := r.Sharing(sheet, "A"), r.Sharing(append(sheet, from("Mei", 1, "")), "A"); fmt.Sprint(one, two) != "[A] [A B]" {
		t.Errorf("got %v and %v", one, two)
	}
}

func TestTwoCopiesOfAClassJoin(t *testing.T) {
	here, there := school(t), Classes{store.New(store.Config{})}
	classroomtest.Must(there.Store.Restore(here.Store.Backup()))
	here.Enrol("B", Sender{Name: "Noor"})
	there.Enrol("B", Sender{Name: "Omar"})
	a, _ := here.Load("B")
	b, _ := there.Load("B")
	joined := join(a, b)
	if len(joined.Pupils) != 5 || len(joined.Matches) != 2 {
		t.Errorf("joined as %+v", joined)
	}
	for _, again := range []Class{join(b, a), join(joined, a), join(b, joined)} {
		if !reflect.DeepEqual(again, joined) {
			t.Errorf("%+v is not %+v", again, joined)
		}
	}
}
