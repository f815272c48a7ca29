package format

import (
	"regexp"
	"strings"

	"dicedollars/engine/fault"
)

// What programs print when asked for a graph's lines or its matrix.
var (
	prompt = pattern(`^\s*Out\[\d+\] ?[=:]`)
	// pairsInARow is a list as it is typed: 1-2, 2-3, 3-1.
	pairsInARow = pattern(`^\s*\w+ ?[-–] ?\w+(?:, *\w+ ?[-–] ?\w+){2,}\s*$`)
	pairList    = pattern(`^\s*(?:\w+ *= *|\w*View\()?[\[{]\s*[\[(]`)
	pairGap     = pattern(`(?:, None)?[\])]\s*[,;]\s*[\[(]|\]\s*\[`)
	pairListEnd = pattern(`(?:, None)?[\])]\s*,?\s*[\]}]\)?[\s;]*$`)
	listInWords = pattern(`^\s*((?:[^\[\]{\n]*\n){0,2}[^\[\]{\n]*[=:(\s])\[\s*[\[(]`)
	// A neighbourDict gives each spot a list: {0: [1, 2], 1: [2]}.
	dictStart     = pattern(`^\s*(?:\w+ *= *)?(?:Graph\()?\{\s*(?:-?\d+|'[^']*'|"[^"]*")\s*:\s*\[\s*[-\d'"\]]`)
	neighbourDict = pattern(`^\s*(?:\w+ *= *)?(?:Graph\()?\{((?:[^\[\]{}:]+:\s*\[[^\[\]{}]*\]\s*,?\s*)+)\}[\s;)]*$`)
	// braceLists are Mathematica's lists or Python's sets: {{1, 2}, {2, 3}}.
	braceLists = pattern(`^\s*\{\s*\{\s*\d|^\s*(?:\w+ *= *)?[\[{]?\s*\{\s*\w+\s*,[^:]*$`)
	// NetworkX calls a spot of a grid by its place: (0, 1).
	gridPlace = pattern(`\(-?\d+(?:, ?-?\d+)+\)`)
	gridRows  = pattern(`^\s*\([-\d, ]+\)[ \t]+\(`)
	placeGap  = pattern(`\)[ \t]+`)
	// flatMatrix is MATLAB's or Julia's, with all its rows in one pair of brackets: A = [0 1; 1 0].
	flatMatrix  = pattern(`^([^\[\](){}]*)[\[(]([-\d\s.,]*[;\n][-\d\s.,;]*\d[-\d\s.,;]*)([\])][\s;]*)?$`)
	flatRowEnd  = pattern(`;?[ \t]*(?:\.\.\.)?[ \t]*\n|;`)
	rowsInARow  = pattern(`^\s*\d+(?: +\d+)+(?: *; *\d+(?: +\d+)+)+[\s;]*$`)
	texMatrix   = pattern(`(?s)\\begin\{(?:[a-zA-Z]*matrix|array\}\{[^}]*)\}(.*)\\end\{`)
	rMatrixName = pattern(`\[,(\d+)\]|\[(\d+),\]`)
)

var errCutList = fault.New("cut-list", "the list stops early, before its closing bracket")

// An unrolled text has lost the brackets around it, and has each entry on a row of its own.
type unrolled struct {
	rows string
	// preface is any words before the brackets.
	preface string
	// entries counts those of a list of lists.
	entries int
}

// unroll takes apart what programs print, and a list that was typed in a single row.
func unroll(text string) (unrolled, error) {
	text = text[len(prompt().FindString(text)):]
	var rows string
	switch {
	case pairsInARow().MatchString(text):
		rows = strings.ReplaceAll(text, ",", "\n")
	case rowsInARow().MatchString(text):
		rows = strings.ReplaceAll(text, ";", "\n")
	case gridRows().MatchString(text):
		rows = quotePlaces(placeGap().ReplaceAllString(text, ")\t"))
	case holds(text, ":", neighbourDict):
		entries := strings.Join(strings.Fields(neighbourDict().FindStringSubmatch(text)[1]), " ")
		rows = strings.NewReplacer("],", "]\n", "'", `"`, ":[", ": [").Replace(entries)
	case holds(text, ":", dictStart):
		return unrolled{}, errCutList
	case holds(text, `\begin`, texMatrix):
		rows = strings.NewReplacer("&", " ", "\n", " ", `\\`, "\n").Replace(texMatrix().FindStringSubmatch(text)[1])
	case strings.Contains(text, "[,1]"):
		rows = rMatrixName().ReplaceAllString(text, "$1$2")
	case holds(text, "{", braceLists):
		return unrollLists(strings.NewReplacer("{", "[", "}", "]").Replace(text))
	case strings.ContainsAny(text, "[(") && flatMatrix().MatchString(text):
		return unrollFlat(text)
	default:
		return unrollLists(text)
	}
	return unrolled{rows: rows}, nil
}

func unrollFlat(text string) (unrolled, error) {
	match := flatMatrix().FindStringSubmatch(text)
	preface, inside, closing := match[1], match[2], match[3]
	if closing == "" {
		return unrolled{}, errCutList
	}
	above := strings.Repeat("\n", strings.Count(preface, "\n")) // so that faults name the right row
	return unrolled{rows: above + flatRowEnd().ReplaceAllString(inside, "\n"), preface: strings.TrimSpace(preface)}, nil
}

// unrollLists leaves a text that is no list of lists as it is.
func unrollLists(text string) (unrolled, error) {
	var list unrolled
	opening := pairList().FindString(text)
	if match := listInWords().FindStringSubmatch(text); opening == "" && match != nil {
		opening, list.preface = match[0], match[1]
	}
	if opening == "" {
		return unrolled{rows: text}, nil
	}
	closing := pairListEnd().FindString(text[len(opening):])
	if closing == "" {
		return unrolled{}, errCutList
	}
	pairs := strings.Join(strings.Fields(text[len(opening):len(text)-len(closing)]), " ")
	if strings.HasPrefix(pairs, "(") {
		pairs = quotePlaces(pairs)
	}
	list.rows = strings.ReplaceAll(pairGap().ReplaceAllString(pairs, "\n"), "'", `"`)
	list.entries = 1 + strings.Count(list.rows, "\n")
	return list, nil
}

func quotePlaces(text string) string { return gridPlace().ReplaceAllString(text, `"$0"`) }

// foreignFormats would be misread as lists of lines. Each has a mark that is
// quick to look for, and then a pattern.
var foreignFormats = []struct {
	name, mark string
	start      func() *regexp.Regexp
}{
	{"GraphML or GEXF", "<", pattern(`(?i)<graphml\b|<gexf\b`)},
	{"SVG, HTML or XML", "<", pattern(`(?i)^\s*<(?:\?xml|svg|html|!doctype|table)\b`)},
	{"GML", "node", pattern(`(?i)\bgraph\s*\[`)},
	{"Pajek", "*", pattern(`(?im)^\s*\*(?:vertices|network)\b`)},
	{"Matrix Market", "%%", pattern(`(?i)^\s*%%MatrixMarket`)},
	{"UCINET DL", "=", pattern(`(?i)^\s*dl[\s,]+n[rc]?\s*=`)},
	{"DIMACS", "p ", pattern(`(?m)^p [a-z]+ +\d+ +\d+\s*$`)},
	{"LEDA", "LEDA", pattern(`(?m)^LEDA\.GRAPH`)},
	{"Tulip", "(tlp", pattern(`^\s*\(tlp `)},
	{"TGF", "\n#\n", pattern(`^(?:\d+(?: .*)?\n)+#\n\d+ \d`)},
	{"RTF", `\rtf`, pattern(`^\s*\{\\rtf`)},
	{"Mathematica", "{", pattern(`\{\s*"?\w+"?\s*(?:<?->|\\\[|\x{f3d4}|\x{f3d5})|\{\s*(?:Und|D)irectedEdge\[|\bSparseArray\[`)},
	{"Sage (Python)", "{", pattern(`^\s*(?:\w+ *= *)?(?:Graph\()?\{\s*(?:(?:-?\d+|'[^']*')\s*:\s*(?:[{(]|\[\s*\()|\([^)]*\)\s*:)`)},
	{"Sage (Python)", "raph on ", pattern(`^[^\n]*[Gg]raph on \d+ vertices\s*$`)},
	{"TikZ", `\begin`, pattern(`\\begin\{tikzpicture\}`)},
}

func refuseForeign(text string) error {
	for _, f := range foreignFormats {
		if holds(text, f.mark, f.start) {
			return fault.New("foreign", "this looks like {format}, which cannot be loaded: export the graph as an edge list, DOT or graph6",
				f.name)
		}
	}
	return nil
}
