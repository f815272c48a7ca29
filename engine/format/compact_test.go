package format

import (
	"reflect"
	"strings"
	"testing"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

func TestVersion1LoadsForEver(t *testing.T) {
	g, _ := graph.New(2, []graph.Line{{A: 1, B: 0}, {A: 0, B: 1}})
	for code, want := range map[string]dollar.Board{
		originalV1:                           mustParse(t, original).Board,
		"D11Hswlxl3BGUI9llAhDqkR00qcY4M":     {Graph: g, Points: []graph.Point{{X: -0.5, Y: 180}, {X: 240, Y: -7.1}}, Names: []string{"Zoë", ""}},
		"D11Xr1LmjqW4u00oN17p6BpQ0CanjXRWU2": {Graph: g, Points: []graph.Point{{X: 0.25}, {Y: -179.99}}, Dollars: []int64{-9999, 9999}},
		"D13AzUH3NjqEv7KE5rO9pae8000004gfFC40000008o9dxAjTKFvJWtsg6lZ": {Graph: g, Points: []graph.Point{{X: 100.0 / 3}, {Y: 1e-9}}, Dollars: []int64{0, -1}},
	} {
		if got, err := ParseCompact(code); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, %v; today it is written %s", code, got, err, Compact(want))
		}
	}
}

func TestEverySlipInACompactFormIsRefused(t *testing.T) {
	for at := range originalV1 {
		slips := []string{originalV1[:at], originalV1[:at] + originalV1[at+1:]}
		for _, c := range base62 + "-_ " {
			slips = append(slips, originalV1[:at]+string(c)+originalV1[at+1:], originalV1[:at+1]+string(c)+originalV1[at+1:])
		}
		for _, slip := range slips {
			if _, err := ParseCompact(slip); err == nil && slip != originalV1 {
				t.Errorf("%s loads", slip)
			}
		}
	}
}

func TestBadCompactFormsNameTheirFault(t *testing.T) {
	other := Compact(mustParse(t, "2$-1$0$0$1$50$0$1$1$2$0$").Board)
	wantRefusals(t, map[string]string{
		linkStem + originalV1[:30]:                     "it has 30 of its 45 characters",
		linkStem + originalV1[:5]:                      "stops early",
		linkStem + originalV1 + "x":                    "more follows",
		linkStem + strings.ToUpper(originalV1):         "damaged",
		linkStem + "D2" + originalV1[2:]:               "newer version",
		originalV1 + "\n" + other:                      "second board",
		linkStem + other + " " + linkStem + originalV1: "second board",
		original + "\n" + linkStem + other:             "second board",
	})
}
