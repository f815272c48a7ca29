package codes

import (
	"slices"
	"strings"
	"testing"
)

func TestPiecesRejoinAcrossOtherColumns(t *testing.T) {
	for length := 1; length < 700; length += 7 {
		var w Writer
		w.Text(strings.Repeat("é", length))
		code := w.Seal(Result, Latest)
		row := []string{"Ann Lee", "ann@school.example", "92", "RESULTS vary"}
		for _, piece := range Pieces(code) {
			if len(piece+".") > 255 {
				t.Fatalf("a piece has %d characters", len(piece))
			}
			row = append(row, "result-code", piece+".", "neutral")
		}
		whole := Rejoin(row)
		if strings.TrimSuffix(whole[5], ".") != code || !slices.Equal(whole[:5], row[:5]) || strings.Contains(strings.Join(whole, ""), pieceMark) {
			t.Fatalf("%q is rejoined as %q", row, whole)
		}
		for _, line := range []string{strings.Join(row, "\t"), `"` + strings.Join(row, `","`) + `"`} {
			if found := FindResults("Name\r\n" + line + "\r\n"); len(found) != 1 || found[0].Err != nil || found[0].Line != 2 {
				t.Fatalf("%q holds %+v", line, found)
			}
		}
	}
}
