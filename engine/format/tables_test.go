package format

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dicedollars/engine/fault"
	"dicedollars/engine/internal/reference"
)

func TestReferenceFiles(t *testing.T) {
	type row struct {
		ID, Text, Refused, Says string
		Spots, Lines            int
		OrSays                  string `json:"or_says"`
	}
	for _, r := range slices.Concat(reference.Rows[row](t, "dollar/files.jsonl"), reference.Rows[row](t, "dollar/more-files.jsonl")) {
		if r.Refused != "" {
			if _, err := Parse([]byte(r.Text)); !strings.Contains(strings.ToLower(fmt.Sprint(err)), strings.ToLower(r.Refused)) {
				t.Errorf("%s is refused with %v", r.ID, err)
			}
			continue
		}
		loaded := mustParse(t, r.Text)
		notices := strings.Join(loaded.Notices, " ")
		if r.Says != "" {
			if !strings.Contains(notices, r.Says) {
				t.Errorf("%s says %q", r.ID, notices)
			}
			continue
		}
		if r.OrSays != "" && strings.Contains(notices, r.OrSays) {
			loaded, _ = ParseAs([]byte(r.Text), loaded.Readings[len(loaded.Readings)-1])
		}
		if g := loaded.Board.Graph; g.Spots() != r.Spots || len(g.Lines()) != r.Lines {
			t.Errorf("%s loads as %s", r.ID, describe(loaded.Board))
		}
	}
}

func TestCountedLists(t *testing.T) {
	wantBoards(t, map[string]string{
		"Graph 2, order 4.\n4 3\n0 1  0 2\n1 2": "0 1 2 3 | 0-1 0-2 1-2 ! counted",
		"Tree 1\n3 2\n0 1\n0 2":                 "0 1 2 | 0-1 0-2 ! counted",
		"2 2\n1 2 3\n2 1 1":                     "1 2 | 1-2 1-2 1-2 2-1 ! third column",
		"Tail\n5 4\n0 3\n1 4\n1 3":              "0 1 3 4 5 | 5-4 0-3 1-4 1-3 ! cut short",
		"5 7\n0 1\n0 2":                         "0 1 2 5 7 | 5-7 0-1 0-2 ! cut short",
		"hub 1\n1 2\n2 3\nhub 3\n3 4":           "hub 1 2 3 4 | hub-1 1-2 2-3 hub-3 3-4 ! Some spots are numbers",
	})
	wantRefusals(t, map[string]string{
		"4 4\n0 1\n1 2":                            "row 1 promises 4 lines, but the list has 2",
		"3 2\n0 1\n0 2\n4 3\n0 1\n0 2\n0 3":        "two graphs",
		"Graph A\n1 2\n2 3\nGraph B\n1 2\n1 3":     "two graphs",
		"path\n3 2\n0 1\n1 2\nstar\n3 2\n0 1\n0 2": "two graphs",
		"big\n2000000000 2\n0 1\n1 0":              "more than 200 spots",
	})
}

func TestAdjacencyLists(t *testing.T) {
	const lettered, numbered = "A B C | A-B A-C B-C ! adjacency", "0 1 2 | 0-1 0-2 1-2 ! adjacency"
	wantBoards(t, map[string]string{
		"A: B, C\nB: A, C\nC: A, B": lettered, "A B C\nB C\nC": lettered, "A,B,C\nB,C": lettered, "{'A': ['B', 'C'],\n 'B': ['C']}": lettered,
		`{"A":["B","C"],"B":["C"],"C":[]}`: lettered, "{0: [1, 2], 1: [2]}": numbered, "{0: [1, 2]}": "0 1 2 | 0-1 0-2 ! adjacency", "0 1 2\n1 2\n2": numbered,
		"Graph 1, order 3.\n  0 : 1 2;\n  1 : 0 2;\n  2 : 0 1;": numbered,
		"Mr Li:\u00a0Zoe\u0308, Al\nZoë: Mr Li,\nAl: Mr Li":     "Mr Li Zoë Al | Mr Li-Zoë Mr Li-Al ! adjacency", "0,1.0,2\n1,02\n2": numbered,
		"# NetworkX\n3\n0 1\n1":          "0 1 3 | 0-1 ! adjacency",
		"Ann Bo Cy Dee\nCy Dee\nDee\nBo": "Ann Bo Cy Dee | Ann-Bo Ann-Cy Ann-Dee Cy-Dee ! adjacency",
	})
	wantRefusals(t, map[string]string{
		"A: B, C\nB: A, C\nC: A":     `row 2: "B" and "C" do not list each other`,
		"Name: Sam\nClass: 7":        "no code or board",
		"A: B\nA: C":                 `row 2: the spot "A" is listed twice`,
		"{0: [1, 2], 1: [2":          "stops early",
		"I like it\nyou like it too": "no code or board",
		"1 2 0.5\n2 3 1.5":           "row 1: the number of lines",
	})
}

func TestMatrices(t *testing.T) {
	const numbered, named = "1 2 3 | 1-2 1-2 2-3 ! matrix", "u v w | u-v u-v v-w ! matrix"
	wantBoards(t, map[string]string{
		"0 2 0\n2 0 1\n0 1 0": numbered, "[[0, 2, 0],\n [2, 0, 1],\n [0, 1, 0]]": numbered, "[[0. 2. 0.]\n [2. 0. 1.]\n [0. 1. 0.]]": numbered,
		"[0 2 0]\n[2 0 1]\n[0 1 0]": numbered, "{{0,2,0},{2,0,1},{0,1,0}}": numbered, "3\n0 2 0\n2 0 1\n0 1 0": numbered,
		"array([[0, 2, 0],\n  [2, 0, 1],\n  [0, 1, 0]])": numbered, ",1,2,3\n1,0,2,0\n2,2,0,1\n3,0,1,0": numbered,
		",u,v,w\nu,0,2,0\nv,2,0,1\nw,0,1,0": named, "u v w\nu 0 2 0\nv 2 0 1\nw 0 1 0": named, "u,v,w\n0,2,0\n2,0,1\n0,1,0": named, "u 0 2 0\nv 2 0 1\nw 0 1 0": named,
	})
	wantRefusals(t, map[string]string{
		"0 1 0\n0 0 1\n1 0 0":                               `row 1: the matrix must give the same whole number of lines from "1" to "2" and back`,
		",a,b,c\na,1,-1,0\nb,-1,2,-1\nc,0,-1,1":             "zeros down its diagonal",
		"0 .5 0\n.5 0 1\n0 1 0":                             "whole number",
		"0 9999 0\n9999 0 1\n0 1 0":                         "2,000 lines",
		strings.Repeat(strings.Repeat("0 ", 201)+"\n", 201): "more than 200 spots",
	})
}

func TestMatricesAsPeopleKeepThem(t *testing.T) {
	for _, text := range []string{
		",2,\n2,,1\n,1,", "0\t2\t\n2\t0\t1\n\t1\t0", ",1,2,3\n1,,2,\n2,2,,1\n3,,1,",
		"0,00;2,00;0,00\n2,00;0,00;1,00\n0,00;1,00;0,00", "0,0 2,0 0,0\n2,0 0,0 1,0\n0,0 1,0 0,0",
		"[0 2 0; 2 0 1; 0 1 0]", "0 2 0; 2 0 1; 0 1 0", "M = [0, 2, 0; ...\n 2, 0, 1; ...\n 0, 1, 0];", "M = [\n0 2 0\n2 0 1\n0 1 0\n]",
		"M = [[0 2 0]\n [2 0 1]\n [0 1 0]]", "M = {{0,2,0},{2,0,1},{0,1,0}}", "Out[7]= {{0, 2, 0}, {2, 0, 1}, {0, 1, 0}}",
		"     [,1] [,2] [,3]\n[1,] 0 2 0\n[2,] 2 0 1\n[3,] 0 1 0", `\begin{pmatrix} 0 & 2 & 0 \\ 2 & 0 & 1 \\ 0 & 1 & 0 \end{pmatrix}`,
		"Week 3,,,\n,0,2,0\n,2,0,1\n,0,1,0", "Week 3\n\n\t\t2\t\n\t2\t\t1\n\t\t1\t",
	} {
		wantBoards(t, map[string]string{text: "1 2 3 | 1-2 1-2 2-3 ! matrix"})
	}
	for _, text := range []string{
		",p,q,r\np,,2,\nq,2,,1\nr,,1,", "Spot;p;q;r\np;-;2;-\nq;2;-;1\nr;-;1;-", "p,q,r\n,2,\n2,,1\n,1,",
		",p,q,r\np,,2,\nq,,,1\nr,,,", ",p,q,r\np,0\nq,2,0\nr,0,1,0", "Week 3,,,,\n,,p,q,r\n,p,0,2,0\n,q,2,0,1\n,r,0,1,0",
	} {
		wantBoards(t, map[string]string{text: "p q r | p-q p-q q-r ! matrix"})
	}
	wantBoards(t, map[string]string{
		"Week 3,,\n,1,2\n,2,3":                 "1 2 3 | 1-2 2-3 ! title",
		"from;to;weight\na;b;2,00":             "a b | a-b a-b",
		"source,note,target\n0,,1\n1,,2\n2,,0": "0 1 2 | 0-1 1-2 2-0 ! Only these columns",
		"0 1 2 3\n1 0 2\n2 0 1\n3 0":           "0 1 2 3 | 0-1 0-2 0-3 1-2 ! adjacency",
	})
	wantRefusals(t, map[string]string{
		"1 1 0\n1 0 1\n0 1 0":                `row 1: a line joins "1" to itself`,
		"0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 1": `row 4: a line joins "4" to itself`,
		"Spot,p,q,r\np,,1,\nq,1,1,1\nr,,1,":  `row 3: a line joins "q" to itself`,
		"2 -1 -1\n-1 2 -1\n-1 -1 2":          "zeros down its diagonal",
		"0 1 1 0\n1 0 1 0\n1 1 0 1":          "needs a square",
		"[0 1 1; 1 0 1; 1 1":                 "stops early",
	})
}

func TestRowsOfNeighbours(t *testing.T) {
	const star = "1 2 3 4 | 1-2 1-3 1-4 ! neighbours"
	wantBoards(t, map[string]string{
		"% a star\n4 3\n2 3 4\n1\n1\n1": star, "4 3 000\n2 3 4\n1\n% the rest\n1\n1": star, "[ [ 2, 3, 4 ], [ 1 ],\n [ 1 ], [ 1 ] ]": star,
		"5 2\n2\n1 4\n\n2\n\n":       "1 2 3 4 5 | 1-2 2-4 ! neighbours",
		"[ [ ], [ 3 ], [ 2 ], [ ] ]": "1 2 3 4 | 2-3 ! neighbours",
		"[[1, 1], [0, 0, 2], [1]]":   "0 1 2 | 0-1 0-1 1-2 ! neighbours",
	})
	for text, want := range map[string]string{
		"4 4\n2 3 4\n1\n1\n1": "promises 4 lines, but the list has 3",
		"2 3\n1 3\n1":         `row 2: "2" and "3" do not list each other`,
		"1 2\n1":              "do not list each other",
		"4 3 1\n2 5\n1 5":     "does not fit",
	} {
		if _, err := ParseAs([]byte(text), asNeighbours); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestBulletsAndRowNumbersComeOff(t *testing.T) {
	const named = "Ann Bo Cy | Ann-Bo Bo-Cy"
	wantBoards(t, map[string]string{
		"- Ann, Bo\n- Bo, Cy": named, "1) Ann Bo\n2) Bo Cy": named, "\uf0b7\tAnn – Bo\n\uf0b7\tBo – Cy": named, "(Ann, Bo)\n(Bo, Cy)": named,
		"1 Ann Bo\n2 Bo Cy":                  named + " ! row numbers",
		"  source target\n0 Ann Bo\n4 Bo Cy": named + " ! row numbers",
		"   0  1\n0  5  6\n1  6  7":          "5 6 7 | 5-6 6-7 ! row numbers",
		",0,1\n0,5,6\n1,6,7":                 "5 6 7 | 5-6 6-7 ! row numbers",
		"My graph\n1 2 2\n2 3 1":             "1 2 3 | 1-2 1-2 2-3 ! title",
	})
}

func TestNodeLinkJSON(t *testing.T) {
	const nodes = `{"nodes": [{"id": "a"}, {"id": "b"}], "links": `
	wantBoards(t, map[string]string{
		`{"graph": {}, "nodes": [{"id": 0, "dollars": -1}, {"id": 1, "dollars": 2}], "edges": [{"source": 0, "target": 1}]}`: "0=-1 1=2 | 0-1",
		`{"nodes": [{"id": [0, 0]}, {"id": [0, 1]}], "links": [{"source": [0,0], "target": [0, 1]}], "directed": true}`:      "[0,0] [0,1] | [0,0]-[0,1] ! arrow",
		`{"nodes": [{"name": "Ann"}, {"name": "Bo"}], "links": [{"source": 1, "target": 0}]}`:                                "Ann Bo | Bo-Ann",
		nodes + `[{"source": "a", "target": "b", "weight": 2}]}`:                                                             "a b | a-b a-b ! unweighted",
		nodes + `[{"source": "a", "target": "b", "weight": 0.5}]}`:                                                           `a b | a-b ! "weight"`,
	})
	wantRefusals(t, map[string]string{
		nodes + `[{"source": "a", "target": "c"}]}`: `edge 1: "c" is not in the list`,
		nodes + `[{"source": "a", "tar`:             "stops early",
		nodes + `[["a", "b"]]}`:                     "not a board",
	})
}

func TestEachReadingThatIsNamedCanBeChosen(t *testing.T) {
	for text, want := range map[string]string{
		"1 2\n2 3":                      "",
		"2 4\n1 3\n2 4\n1 3":            "edges: 1 2 3 4 | 2-4 1-3 2-4 1-3; neighbours: 1 2 3 4 | 1-2 1-4 2-3 3-4; ",
		"3 2\n3 1\n1 2":                 "edges: 1 2 3 | 3-2 3-1 1-2; counted: 1 2 3 | 3-1 1-2; ",
		"a b\nb a\nb c\nc b":            "edges: a b c | a-b b-a b-c c-b; both-ways: a b c | a-b b-c; ",
		"5 6 2\n6 2":                    "edges: 2 5 6 | 5-6 5-6 6-2; adjacency: 2 5 6 | 5-6 5-2 6-2; ",
		"from to\n1 4 2\n2 3 1":         "edges: 1 2 3 4 | 1-4 1-4 2-3; numbered: 1 2 3 4 | 4-2 3-1; ",
		"from to\n\"1\" 4 2\n\"2\" 3 1": "numbered: 1 2 3 4 | 4-2 3-1; edges: 1 2 3 4 | 1-4 1-4 2-3; ",
	} {
		got := ""
		for _, reading := range mustParse(t, text).Readings {
			loaded, err := ParseAs([]byte(text), reading)
			if err != nil {
				t.Fatal(text, reading, err)
			}
			got += fmt.Sprintf("%s: %s; ", reading, describe(loaded.Board))
		}
		if got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
	for reading, text := range map[Reading]string{"code": original, "json": trioJSON, "txt": trioTXT, "dot": trioDOT, "graph6": "DQc"} {
		if loaded, err := ParseAs([]byte(text), reading); err != nil || !reflect.DeepEqual(loaded, mustParse(t, text)) {
			t.Errorf("%s: %v", reading, err)
		}
		if _, err := ParseAs([]byte("1 2\n2 3"), reading); err == nil || !strings.Contains(err.Error(), "does not fit") {
			t.Errorf("an edge list as %s: %v", reading, err)
		}
	}
}

var tableSamples = map[Reading][]string{
	asEdges:      {"• a - b\n• b - c", "Graph(Edges=[(1, 2), (2, 3)])"},
	asCounted:    {"Graph 1, order 4.\n4 4\n0 1  0 3\n1 2\n2 3\n", "a\n3 2\n0 1\n0 2\nb\n3 2\n0 1\n0 2\n"},
	asMatrix:     {";P;Q;R\nP;0;1;2\nQ;1;0;1\nR;2;1;0\n", "[[0 1 1]\n [1 0 1]\n [1 1 0]]", "Title,,,\n,,1,\n,1,,2\n,,2,", "A = [0 1 1; 1 0 1;\n 1 1 0];"},
	asUnweighted: {"[(1, 2, 0), (2, 3, 0), (2, 3, 1)]"},
	asAdjacency:  {"#\n0 1 2 3\n1 2\n2 3\n3\n", "A: B, C\nB: A\nC: A", "{0: [1, 2], 1: [2]}"},
	asNumbered:   {"\"from\" \"to\"\n\"1\" 2 3\n\"2\" 3 4\n", ",0,1\n0,5,6\n1,6,7"},
	asBothWays:   {"a b\nb a\nb c\nc b\n"},
	asNeighbours: {"% star\n4 3 0\n2 3 4\n1\n1\n1\n", "[ [ 2 ], [ 1, 3 ], [ 2 ], [ ] ]"},
	asJSON:       {`{"nodes": [{"id": 1, "dollars": 2, "pos": [0, 1]}, {"id": [2], "x": 1, "y": 2}], "links": [{"source": 1, "target": [2], "weight": 2}]}`},
}

// checkReading holds for any input: a chosen reading loads or is refused with a
// code, and one that Parse names does load.
func checkReading(t *testing.T, data []byte, reading Reading) {
	chosen, err := read(data, reading)
	if err != nil && fault.Of(err).Code == "" || err == nil && chosen.Board.Graph == nil {
		t.Fatalf("%q as %s: %v", data, reading, err)
	}
	if loaded, _ := read(data, ""); err != nil && slices.Contains(loaded.Readings, reading) {
		t.Fatalf("%q fits %s, but: %v", data, reading, err)
	}
}

func fuzzReading(f *testing.F, reading Reading) {
	for _, sample := range tableSamples[reading] {
		f.Add([]byte(sample))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkReading(t, data, reading) })
}

func FuzzEdges(f *testing.F)      { fuzzReading(f, asEdges) }
func FuzzCounted(f *testing.F)    { fuzzReading(f, asCounted) }
func FuzzMatrix(f *testing.F)     { fuzzReading(f, asMatrix) }
func FuzzUnweighted(f *testing.F) { fuzzReading(f, asUnweighted) }
func FuzzAdjacency(f *testing.F)  { fuzzReading(f, asAdjacency) }
func FuzzNumbered(f *testing.F)   { fuzzReading(f, asNumbered) }
func FuzzBothWays(f *testing.F)   { fuzzReading(f, asBothWays) }
func FuzzNeighbours(f *testing.F) { fuzzReading(f, asNeighbours) }
func FuzzNodeLink(f *testing.F)   { fuzzReading(f, asJSON) }

func TestMutatedTables(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for _, reading := range Readings() {
		for _, sample := range tableSamples[reading] {
			for range 100 {
				at, from := random.IntN(len(sample)), random.IntN(len(sample))
				checkReading(t, []byte(sample[:at]+sample[from:min(from+random.IntN(5), len(sample))]+sample[min(at+random.IntN(4), len(sample)):]), reading)
			}
		}
	}
}
