package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestOdds(t *testing.T) {
	for line, want := range map[string]string{
		"--json --ending first 1 1":              `^\{"share":\[0\.723738315\d+,0\.276261684\d+\],"exact":true\}\n$`,
		"--json 1 1":                             `^\{"share":\[0\.4(899|900)`,
		"--json 1":                               `^\{"turns":4\.274090973\d+\}\n$`,
		"--json --finish 6 --keep 1,1 1":         `^\{"turns":1\.85262345`,
		"--json 1 1 1":                           `"exact":false`,
		"--json --ending first --keep 4,1 1 1 1": `^\{"share":\[0\.578560305.*"exact":true`,
		"--ending first 1 1":                     `Seat 1, on square  1:  72\.37%\n.*\nExact, with best play`,
		"3 4 5":                                  `An estimate`,
		"17":                                     `^1\.0000 turns`,
	} {
		if got := execute("", strings.Fields("odds "+line)...); got.exit != 0 || !regexp.MustCompile(want).MatchString(got.out) {
			t.Errorf("%s: got %+v, want %s", line, got, want)
		}
	}
}

func TestOddsRefusals(t *testing.T) {
	execute("", "odds").wantRefusal(t, 2, "one SQUARE for each player")
	for line, cause := range map[string]string{
		"0 1":               "from 1 to 17, not 0",
		"1 -3":              "player 2 must be on a square from 1 to 17",
		"--finish 10 10":    "from 1 to 9",
		"one":               "whole number",
		"--finish 51 1":     "6 to 50",
		"--ending last 1":   "first or furthest",
		"--keep 8,1 1 1":    "from 1 to 7",
		"--keep= 1 1":       "from 1 to 7",
		"1 1 1 1 1 1 1 1 1": "1 to 8 players",
	} {
		execute("", strings.Fields("odds "+line)...).wantRefusal(t, 1, cause)
	}
}
