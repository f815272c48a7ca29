package catalog

import "dicedollars/app/internal/text"

// A Tool is a control that the course brings in on a board where it helps.
type Tool int

// The tools, in the order that they arrive.
const (
	NoTool Tool = iota
	UndoTool
	HintTool
	ReviewTool
	PlanTool
	ExplainTool
)

var tools = [...]struct {
	// option names the tool in course.txt.
	option       string
	introduction text.Message
}{
	UndoTool:    {"undo", "New: Undo takes a move back."},
	HintTool:    {"hint", "New: Hint helps when you are stuck."},
	ReviewTool:  {"review", "New: after you win, Review looks back at your moves."},
	PlanTool:    {"plan", "New: Plan lets you try moves before you play them."},
	ExplainTool: {"explain", "New: Explain says why a board can be won, or not."},
}

// Introduction is the line that goes with the tool when it arrives.
func (t Tool) Introduction() text.Message { return tools[t].introduction }

func toolCalled(option string) Tool {
	for tool, known := range tools {
		if known.option == option {
			return Tool(tool)
		}
	}
	return NoTool
}
