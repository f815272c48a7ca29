package teach

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
)

func (p *picker) drawPaste() *view.Node {
	return view.E("div.stack",
		view.Field("Game codes or links, one on each line", view.TextArea(p.pasted, func(text string) { p.pasted = text }).Attr("rows", "5").Class("code", true)),
		view.Row(
			view.Button("plus", "Add", p.addPasted),
			view.FileButton("open", "Open a file", func(file browser.File) {
				file.Read(format.MaxInput>>20, func(data []byte, err error) {
					view.Do(func() {
						if p.refusal = err; err == nil {
							p.read(data)
						}
					})
				})
			}),
		),
		view.P(p.outcome).Attr("role", "status"),
	)
}

func (p *picker) addPasted() {
	if p.read([]byte(p.pasted)); p.refusal == nil {
		p.pasted = ""
	}
}

// done first adds what was pasted, and stays open if that is refused.
func (p *picker) done() {
	if strings.TrimSpace(p.pasted) != "" {
		p.show(fromPaste)
		if p.addPasted(); p.refusal != nil {
			return
		}
	}
	p.closeDialog()
}

// read adds the boards of a text: one to a line, or else one in all.
func (p *picker) read(data []byte) {
	boards := boardsByLine(string(data))
	if p.outcome, p.refusal = "", nil; boards == nil {
		loaded, err := format.Parse(data)
		if p.refusal = err; err != nil {
			return
		}
		boards = append(boards, loaded)
	}
	for i, loaded := range boards {
		if loaded.Board.Dollars == nil {
			if loaded.Board.Dollars, p.refusal = dollar.Classic.Dollars(loaded.Board.Graph, rand.New(rand.NewPCG(rand.Uint64(), 0))); p.refusal != nil {
				return
			}
			loaded.Notices = append(loaded.Notices, "It had no dollars, so they were dealt.")
		}
		task := boardTask("Puzzle", loaded.Board, loaded.Borrow)
		// So a list can be added again, once its bad line is mended.
		if at := slices.Index(p.picked(), puzzle(task)); at >= 0 {
			p.outcome += "Already there as task " + strconv.Itoa(at+1) + ". "
			continue
		}
		if p.refusal = p.add(task); p.refusal != nil {
			if len(boards) > 1 {
				p.refusal = fmt.Errorf("board %d: %w", i+1, p.refusal)
			}
			return
		}
		p.outcome += "Added as task " + strconv.Itoa(len(p.Tasks)) + ". " + strings.Join(append(loaded.Notices, ""), " ")
	}
}

// boardsByLine gives nil unless every line is a whole board with its dollars.
func boardsByLine(text string) (boards []format.Loaded) {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		loaded, err := format.Parse([]byte(line))
		if err != nil || loaded.Board.Dollars == nil {
			return nil
		}
		boards = append(boards, loaded)
	}
	return boards
}
