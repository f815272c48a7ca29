package faults

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dicedollars/engine/fault"
	"dicedollars/engine/format"
	"dicedollars/engine/race"
)

func TestEveryCodeHasASentenceThatItsArgumentsFill(t *testing.T) {
	call := regexp.MustCompile(`(?:fault\.New|\.notice)\(\s*"([^"]*)",\s*(.*)`)
	argument := regexp.MustCompile(`\{\w+\}`)
	files, _ := filepath.Glob("../../../../engine/*/*.go")
	used := map[string]bool{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		for _, found := range call.FindAllStringSubmatch(string(source), -1) {
			code, english := found[1], found[2]
			used[code] = true
			if messages[code] == "" {
				t.Errorf("%s: %s has no sentence", file, code)
			}
			for _, name := range argument.FindAllString(string(messages[code]), -1) {
				if !strings.Contains(english, name) {
					t.Errorf("%s: %s does not give %s", file, code, name)
				}
			}
		}
	}
	for code := range messages {
		if !used[code] {
			t.Errorf("the engine never gives %s", code)
		}
	}
}

func TestSay(t *testing.T) {
	refusal := func(text string) error {
		_, err := format.Parse([]byte(text))
		return err
	}
	for want, err := range map[string]error{
		`Something is wrong in row 2. A line joins "b" to itself.`:                     refusal("a,b\nb,b"),
		`Something is wrong with spot 1. Its y is not a number: "up".`:                 refusal("1$0$0$up$0$0$"),
		"The file is damaged. The technical detail is: the JSON stops early, in row 1": refusal(`{"edges": [`),
		"The finish must be a square from 6 to 50, not 99.":                            race.Course{Finish: 99}.Check(),
		"from elsewhere": fault.Of(errors.New("from elsewhere")),
		"":               nil,
	} {
		if got := Say(err); got != want || err != nil && Error(err).Error() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	loaded, _ := format.Parse([]byte("1$0$999$0$0$"))
	if got := Notices(loaded.Warnings); len(loaded.Warnings) != 2 || got != loaded.Warnings[0].Text+" "+loaded.Warnings[1].Text {
		t.Errorf("the notices are %q", got)
	}
}

func TestEveryReadingHasALabel(t *testing.T) {
	for _, reading := range format.Readings() {
		if isName := slices.Contains([]format.Reading{"json", "txt", "dot", "graph6"}, reading); isName == (readings[reading] != "") {
			t.Errorf("%s is labelled %q", reading, Reading(reading))
		}
	}
	loaded, _ := format.Parse([]byte("1 2\n2 1\n2 3\n3 2"))
	if got := Notices(loaded.Warnings); !strings.HasSuffix(got, "this way: Lines that are listed in both directions.") {
		t.Error(got)
	}
}
