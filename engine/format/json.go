package format

import (
	"encoding/json"
	"fmt"
	"strings"

	"dicedollars/engine/dollar"
)

// JSON writes a divisor of the chipfiring package, or its graph for a board
// without dollars. The positions go under a key that the package ignores.
func JSON(b dollar.Board) string {
	labels := labelsOf(b, "")
	var edges, degrees, positions []string
	for s, p := range pointsOf(b) {
		labels[s] = jsonString(labels[s])
		positions = append(positions, fmt.Sprintf("%s: [%s, %s]", labels[s], writeCoordinate(p.X), writeCoordinate(p.Y)))
	}
	for _, l := range bundlesOf(b.Graph) {
		edges = append(edges, fmt.Sprintf("[%s, %s, %d]", labels[l.A], labels[l.B], l.count))
	}
	for s, dollars := range b.Dollars {
		degrees = append(degrees, fmt.Sprintf("%s: %d", labels[s], dollars))
	}
	members := []string{`"vertices": [` + strings.Join(labels, ", ") + "]", `"edges": ` + jsonBlock("[", edges, "]")}
	if b.Dollars != nil {
		members = []string{`"graph": ` + jsonBlock("{", members, "}"), `"degrees": ` + jsonBlock("{", degrees, "}")}
	}
	return jsonBlock("{", append(members, `"positions": `+jsonBlock("{", positions, "}")), "}") + "\n"
}

func jsonString(text string) string {
	quoted, _ := json.Marshal(text) // A string always encodes.
	return string(quoted)
}

func jsonBlock(opening string, items []string, closing string) string {
	if len(items) == 0 {
		return opening + closing
	}
	return opening + strings.ReplaceAll("\n"+strings.Join(items, ",\n"), "\n", "\n  ") + "\n" + closing
}
