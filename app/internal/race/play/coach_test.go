package play

import (
	"strings"
	"testing"
)

func TestReasonSaysNeverAndAlwaysInWords(t *testing.T) {
	for want, landings := range map[string][]Landing{
		"always falls short": {{Square: 4, Ways: 216}},
		"never passes Keep’s square, and falls short 75%": {{Square: 4, Ways: 162}, {Square: 5, Ways: 54}},
		"25% of the time, and never falls short":          {{Square: 5, Ways: 162}, {Square: 6, Ways: 54}},
		"50% of the time, and falls short 25%":            {{Square: 4, Ways: 54}, {Square: 5, Ways: 54}, {Square: 6, Ways: 108}},
	} {
		if got := (Tip{Kept: 5, Landings: landings}).Reason(); !strings.Contains(got, want) {
			t.Errorf("%v gives %q, not %q", landings, got, want)
		}
	}
}
