package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strconv"

	"dicedollars/engine/fault"
)

// nodeLink is the JSON of NetworkX's node_link_data, and of D3.
type nodeLink struct {
	Directed     bool
	Graph        struct{ Borrow bool }
	Nodes        []struct{ ID, Name, Label, Dollars, Pos, X, Y jsonValue }
	Edges, Links []struct{ Source, Target, Weight jsonValue }
}

// A jsonValue is any value as text. NetworkX calls a spot of a grid [0,1].
type jsonValue string

func (v *jsonValue) UnmarshalJSON(data []byte) error {
	var compact bytes.Buffer
	err := json.Compact(&compact, data)
	if text := compact.String(); text != "null" {
		*v = jsonValue(jsonText(compact.Bytes()))
	}
	return err
}

// parseNodeLink reads weights as numbers of lines, as an edge list does, or
// leaves them out where they cannot be.
func parseNodeLink(whole json.RawMessage, chosen Reading) (Loaded, error) {
	var file nodeLink
	if json.Unmarshal(whole, &file) != nil || file.Nodes == nil || (file.Edges == nil) == (file.Links == nil) {
		return Loaded{}, fault.New("json-no-links",
			`the JSON is not a board: it needs a list of "nodes" and a list of "edges" or "links", each of objects in { }`)
	}
	if chosen != "" {
		return file.read(chosen == asJSON)
	}
	unweighted, err := file.read(false)
	if err != nil {
		return Loaded{}, err
	}
	if weighted, err := file.read(true); err == nil {
		return firstOf([]fit{{asJSON, weighted}, {asUnweighted, unweighted}}), nil
	}
	unweighted.notice("left-out", "The JSON's {key} is not part of a board, and was left out.", quote("weight"))
	return unweighted, nil
}

func (file nodeLink) read(weighted bool) (Loaded, error) {
	b := builder{ownUnits: true}
	b.Borrow = file.Graph.Borrow
	for i, node := range file.Nodes {
		// Without IDs, links give a node's place in the list.
		if err := b.declare(cmp.Or(string(node.ID), strconv.Itoa(i))); err != nil {
			return Loaded{}, underKey("nodes", err)
		}
		s := b.spots[i]
		s.name = cmp.Or(cleanName(string(cmp.Or(node.Name, node.Label))), s.name)
		err := checkName(s.name)
		if node.Dollars != "" {
			err = cmp.Or(err, b.setDollars(s, string(node.Dollars)))
		}
		// A position only decorates, so one in another notation is passed over.
		if place, _ := jsonCells([]byte(cmp.Or(node.Pos, "["+node.X+","+node.Y+"]"))); len(place) >= 2 {
			err = cmp.Or(err, s.setPoint(place[:2]))
		}
		if err != nil {
			return Loaded{}, underKey("nodes", err)
		}
	}
	for i, edge := range append(file.Edges, file.Links...) {
		cells := []string{string(edge.Source), string(edge.Target)}
		if weighted && edge.Weight != "" {
			cells = append(cells, string(edge.Weight))
		}
		if err := b.addEdge(cells, b.declared); err != nil {
			return Loaded{}, inEdge(i+1, err)
		}
	}
	if file.Directed {
		b.noticeArrows()
	}
	return b.finish()
}
