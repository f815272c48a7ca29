package graph

import (
	"reflect"
	"strings"
	"testing"
)

func TestPartsAndGenus(t *testing.T) {
	g, err := New(6, []Line{{0, 2}, {2, 4}, {4, 0}, {1, 3}, {3, 1}})
	if err != nil {
		t.Fatal(err)
	}
	parts := g.Parts()
	if want := [][]Spot{{0, 2, 4}, {1, 3}, {5}}; !reflect.DeepEqual(parts, want) {
		t.Fatalf("parts = %v, want %v", parts, want)
	}
	if got := []int{g.Genus(), g.GenusOf(parts[0]), g.GenusOf(parts[1]), g.GenusOf(parts[2])}; !reflect.DeepEqual(got, []int{2, 1, 1, 0}) {
		t.Errorf("genus of the whole and of each part = %v", got)
	}
}

func TestNewNamesTheFault(t *testing.T) {
	for _, c := range []struct {
		spots int
		lines []Line
		want  string
	}{
		{0, nil, "no spots"},
		{201, nil, "more than 200 spots"},
		{2, make([]Line, 2001), "more than 2,000 lines"},
		{6, []Line{{0, 1}, {1, 8}}, "line 2 joins spot 9, but the board has 6 spots"},
		{6, []Line{{1, 1}}, "line 1 joins spot 2 to itself"},
	} {
		if _, err := New(c.spots, c.lines); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want %q", err, c.want)
		}
	}
}
