package format

import (
	"reflect"
	"testing"

	"dicedollars/engine/dollar"
	"dicedollars/engine/internal/reference"
)

const original = "6$-4$-177$77$4$-84$97$-3$2$71$3$-133$-83$-4$-32$-84$7$-85$40$8$1$2$2$3$3$5$5$4$4$1$2$6$1$5$4$3$3$"

func mustParse(t testing.TB, text string) Loaded {
	t.Helper()
	loaded, err := Parse([]byte(text))
	if err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return loaded
}

func TestReferencePastes(t *testing.T) {
	type row struct{ ID, Text, Code, Cause string }
	for _, r := range reference.Rows[row](t, "dollar/pasted.jsonl") {
		loaded, err := Parse([]byte(r.Text))
		switch {
		case r.Cause != "" && err == nil:
			t.Errorf("%s loads, but %s", r.ID, r.Cause)
		case r.Cause != "":
			t.Log(r.Cause, "|", err)
		case err != nil || Code(loaded.Board) != r.Code:
			t.Errorf("%s: %v", r.ID, err)
		}
	}
}

func TestReferenceCodesKeepTheirBytes(t *testing.T) {
	for _, r := range reference.Rows[struct{ Code string }](t, "dollar/par.jsonl") {
		board := mustParse(t, r.Code).Board
		var linked dollar.Board = mustParse(t, "https://school.example/#/dollar?code="+Compact(board)).Board
		if Code(board) != r.Code || !reflect.DeepEqual(board, linked) {
			t.Errorf("%s came back as %s", r.Code, Code(linked))
		}
	}
	t.Log(Compact(mustParse(t, original).Board))
}
