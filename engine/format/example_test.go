package format_test

import (
	"fmt"

	"dicedollars/engine/format"
)

func ExampleParse() {
	loaded, _ := format.Parse([]byte("Try this: “2$–1$–100$0$1$100$0$1$1$2$0$”"))
	fmt.Println(loaded.Board.Dollars, format.Code(loaded.Board))

	_, err := format.Parse([]byte("2$-1$-100$0$1$100$0$1$1$7$0$"))
	fmt.Println(err)
	// Output:
	// [-1 1] 2$-1$-100$0$1$100$0$1$1$2$0$
	// line 1 joins spot 7, but the board has 2 spots
}

func ExampleTXT() {
	loaded, _ := format.Parse([]byte(`graph { Ann [dollars=-1, pos="-90,0!"]; Bo [dollars=1, pos="90,0!"]; Ann -- Bo }`))
	fmt.Print(format.TXT(loaded.Board))
	// Output:
	// GRAPH_VERTICES: Ann, Bo
	// GRAPH_EDGE: Ann, Bo, 1
	// POSITION: Ann, -90, 0
	// POSITION: Bo, 90, 0
	// ---DEGREES---
	// DEGREE: Ann, -1
	// DEGREE: Bo, 1
}
