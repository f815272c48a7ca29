package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/fault"
)

// JSON writes a divisor of the chipfiring package, or its graph for a board
// without dollars. The positions go under a key that the package ignores.
func JSON(b dollar.Board) string { return writeJSON(b, dollar.LendOnly) }

func writeJSON(b dollar.Board, rule dollar.Rule) string {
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
	if rule == dollar.WithBorrowing {
		members = append(members, `"borrow": true`)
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

var (
	jsonKey     = pattern(`\{(?s:.*?)["“”](?:(?:vertices|edges|degrees|graph)["“”][\s\x{a0}]*:|nodes["“”]\s*:\s*\[\s*\{)`)
	jsonStart   = pattern(`\{[\s\x{a0}]*["“”]`)
	jsonOpening = pattern(`^[\s\[]*\{`)
	jsonGoesOn  = pattern(`^\s*,?\s*[{}\]]`)
)

// parseJSON reads the chipfiring package's graph or divisor, or node-link JSON.
func parseJSON(text string, chosen Reading) (Loaded, error) {
	start := strings.IndexByte(text, '{')
	if found := jsonStart().FindStringIndex(text); found != nil {
		start = found[0]
	}
	rowsAbove := rowAt(text, start) - 1
	text = straightenJSON(text[start:])
	decoder := json.NewDecoder(strings.NewReader(text))
	var whole json.RawMessage
	err := decoder.Decode(&whole)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Loaded{}, inRow(rowsAbove+rowAt(text, int(syntax.Offset)-1), syntaxError("the JSON is damaged: %v", err))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return Loaded{}, syntaxError("the JSON stops early, in row %d", rowsAbove+rowAt(text, len(strings.TrimSpace(text))))
	}
	if rest := text[decoder.InputOffset():]; jsonGoesOn().MatchString(rest) || jsonKey().MatchString(rest) {
		return Loaded{}, syntaxError("more follows the end of the JSON: %s", quote(strings.TrimSpace(rest)))
	}
	var keys struct {
		Nodes, Vertices json.RawMessage
		Graph           struct{ Vertices json.RawMessage }
	}
	_ = json.Unmarshal(whole, &keys) // Each reader reports a value of the wrong kind.
	if keys.Nodes != nil && keys.Vertices == nil && keys.Graph.Vertices == nil {
		return parseNodeLink(whole, chosen)
	}
	var b builder
	if err := b.readJSON(whole); err != nil {
		return Loaded{}, err
	}
	return b.finish()
}

// straightenJSON undoes a word processor's quotes, dashes and spaces, but
// leaves the inside of strings alone.
func straightenJSON(text string) string {
	var opening rune
	escaped := false
	return strings.Map(func(r rune) rune {
		switch straight := plainRune(r); {
		case escaped:
			escaped = false
		case opening == 0:
			if straight == '"' {
				opening = r
			}
			return straight
		case r == '"', straight == '"' && opening != '"':
			opening = 0
			return '"'
		default:
			escaped = r == '\\'
		}
		return r
	}, text)
}

// eachMember visits an object's members in order. Unlike Unmarshal, it refuses
// a key that comes twice instead of dropping a value.
func eachMember(what string, object json.RawMessage, visit func(key string, value json.RawMessage) error) error {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return syntaxError("%s must be a JSON object, in { }", what)
	}
	seen := map[string]bool{}
	for decoder.More() {
		var value json.RawMessage
		token, _ := decoder.Token() // The whole text was checked first.
		key, _ := token.(string)
		if err := decoder.Decode(&value); err != nil {
			return err
		}
		if seen[key] {
			return syntaxError("%s has %s twice", what, quote(key))
		}
		seen[key] = true
		if err := visit(key, value); err != nil {
			return err
		}
	}
	return nil
}

// jsonCells reads a list of strings and numbers as text.
func jsonCells(list json.RawMessage) ([]string, error) {
	var items []json.RawMessage
	if json.Unmarshal(list, &items) != nil {
		return nil, syntaxError("expected a list in [ ], not %s", quote(string(list)))
	}
	cells := make([]string, len(items))
	for i, item := range items {
		cells[i] = jsonText(item)
		if strings.ContainsRune("[{ntf", rune(item[0])) {
			return nil, syntaxError("expected a name or a number, not %s", quote(cells[i]))
		}
	}
	return cells, nil
}

func jsonText(value json.RawMessage) string {
	var text string
	if value[0] != '"' || json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}

func (b *builder) readJSON(whole json.RawMessage) error {
	members := map[string]json.RawMessage{}
	gather := func(key string, value json.RawMessage) error {
		switch key {
		case "graph", "vertices", "edges", "degrees", "positions", "borrow":
			if members[key] != nil {
				return syntaxError("the JSON has %s twice", quote(key))
			}
			members[key] = value
		default:
			if len(b.Warnings) == 0 {
				b.notice("left-out", "The JSON's {key} is not part of a board, and was left out.", quote(key))
			}
		}
		return nil
	}
	err := eachMember("the JSON", whole, gather)
	if err == nil && members["graph"] != nil {
		err = eachMember(`"graph"`, members["graph"], gather)
	}
	if err == nil {
		err = b.readJSONGraph(members["vertices"], members["edges"])
	}
	b.hasDollars = members["degrees"] != nil
	if err == nil && b.hasDollars {
		err = eachMember(`"degrees"`, members["degrees"], func(id string, value json.RawMessage) error {
			return underKey("degrees", b.addDollars(id, jsonText(value)))
		})
	}
	if err == nil && members["borrow"] != nil {
		err = b.setBorrow(jsonText(members["borrow"]))
	}
	if err == nil && members["positions"] != nil {
		err = eachMember(`"positions"`, members["positions"], func(id string, value json.RawMessage) error {
			coordinates, _ := jsonCells(value) // addPoint refuses all but two numbers.
			return underKey("positions", b.addPoint(id, coordinates))
		})
	}
	return err
}

func (b *builder) readJSONGraph(vertices, edges json.RawMessage) error {
	var list []json.RawMessage
	if vertices == nil || json.Unmarshal(edges, &list) != nil {
		return fault.New("json-no-board", `the JSON is not a board: it needs a list of "vertices" and a list of "edges"`)
	}
	ids, err := jsonCells(vertices)
	for i := 0; err == nil && i < len(ids); i++ {
		err = b.declare(ids[i])
	}
	if err != nil {
		return underKey("vertices", err)
	}
	for i, edge := range list {
		cells, err := jsonCells(edge)
		if err == nil {
			err = b.addEdge(cells, b.declared)
		}
		if err != nil {
			return inEdge(i+1, err)
		}
	}
	return nil
}
