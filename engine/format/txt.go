package format

import (
	"fmt"
	"strings"

	"dicedollars/engine/dollar"
)

// TXT writes a divisor in the chipfiring package's text form, or its graph for
// a board without dollars. The package ignores the POSITION rows, and the NAME
// rows that keep a name which its own rows cannot hold.
func TXT(b dollar.Board) string {
	labels, prefix := labelsOf(b, `,"`), ""
	if b.Dollars != nil {
		prefix = "GRAPH_"
	}
	text := fmt.Appendf(nil, "%sVERTICES: %s\n", prefix, strings.Join(labels, ", "))
	for _, l := range bundlesOf(b.Graph) {
		text = fmt.Appendf(text, "%sEDGE: %s, %s, %d\n", prefix, labels[l.A], labels[l.B], l.count)
	}
	for s, p := range pointsOf(b) {
		text = fmt.Appendf(text, "POSITION: %s, %s, %s\n", labels[s], writeCoordinate(p.X), writeCoordinate(p.Y))
	}
	for s, name := range b.Names {
		if name = cleanName(name); name != "" && name != labels[s] {
			text = fmt.Appendf(text, "NAME: %s, \"%s\"\n", labels[s], strings.ReplaceAll(name, `"`, `""`))
		}
	}
	if b.Dollars != nil {
		text = append(text, "---DEGREES---\n"...)
	}
	for s, dollars := range b.Dollars {
		text = fmt.Appendf(text, "DEGREE: %s, %d\n", labels[s], dollars)
	}
	return string(text)
}
