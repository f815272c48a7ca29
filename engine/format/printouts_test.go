package format

import "testing"

func TestWhatOtherProgramsPrint(t *testing.T) {
	const path, doubled, grid = "1 2 3 | 1-2 2-3", "1 2 3 | 1-2 1-2 2-3 ! third column", "(0, 0) (0, 1) (1, 1) | (0, 0)-(0, 1) (0, 1)-(1, 1)"
	wantBoards(t, map[string]string{
		"[(1, 2, None), (2, 3, None)]":                                    path,
		"{{1, 2}, {2, 3}}":                                                path,
		"[(1, 2, {'weight': 2}), (2, 3, {'weight': 1})]":                  doubled,
		"1 2 {\"weight\": 2}\n2 3 {\"weight\":1}":                         doubled,
		"1 2 {'colour': 'red', 'weight': 2.0}\n2 3 {'weight': 1, 'x': 4}": doubled,
		"[((0, 0), (0, 1)), ((0, 1), (1, 1))]":                            grid,
		"(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}":                              grid,
		"0 1 1\n1 2 1\n2 0 1":                                             "0 1 2 | 0-1 1-2 2-0",
		"[{1, 2}, {2, 3}]":                                                path,
		"Graph({1: [2], 2: [3]})":                                         path + " ! adjacency",
		"$x_1$,$x_2$\n$x_2$,$3$":                                          "$x_1$ $x_2$ $3$ | $x_1$-$x_2$ $x_2$-$3$",
	})
	wantRefusals(t, map[string]string{
		"Graph[{a <-> b, b <-> c}]":                                           "Mathematica",
		`{1 \[UndirectedEdge] 2}`:                                             "Mathematica",
		"{UndirectedEdge[1, 2]}":                                              "Mathematica",
		"{0: {1: None}, 1: {0: None}}":                                        "Sage",
		"Cycle graph: Graph on 5 vertices":                                    "Sage",
		"1 2 {'weight': -1}\n2 3 {}":                                          `not "-1"`,
		"%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2": "Matrix Market",
		"<?xml version=\"1.0\"?>\n<graphml>\n<node id=\"0\"/>\n</graphml>":    "GraphML",
		"graph [\n  node [\n    id 0\n  ]\n]":                                 "GML",
		"c a path\np edge 3 2\ne 1 2\ne 2 3":                                  "DIMACS",
		"1 Ann\n2 Bo\n#\n1 2":                                                 "TGF",
		"*Vertices 2\n1 a\n2 b\n*Edges\n1 2":                                  "Pajek",
	})
}
