package faults

import (
	"dicedollars/app/internal/text"
	"dicedollars/engine/format"
)

var readings = map[format.Reading]text.Message{
	"code":       "Game code",
	"edges":      "A list of lines",
	"counted":    "The numbers of spots and lines, then the lines",
	"matrix":     "An adjacency matrix",
	"unweighted": "Lines, without their keys or weights",
	"adjacency":  "An adjacency list: each spot, then its neighbours",
	"numbered":   "Row numbers, then lines",
	"both-ways":  "Lines that are listed in both directions",
	"neighbours": "A row of neighbours for each spot in turn (METIS, GAP)",
}

// messages holds each code's sentences. None agrees with a count that varies.
var messages = map[string]text.Message{
	// Places. The cause follows as a sentence of its own.
	"in-row":        "Something is wrong in row {row}.",
	"in-edge":       "Something is wrong with edge {edge}.",
	"in-step":       "Something is wrong with step {step} of this game.",
	"under-key":     "Something is wrong under {key}.",
	"at-spot":       "Something is wrong with spot {spot}.",
	"at-named-spot": "Something is wrong with the spot {name}.",

	// Limits.
	"too-long":           "That is larger than the limit of 1 MB.",
	"too-many-spots":     "The board has more than 200 spots, which is the limit.",
	"too-many-lines":     "The board has more than 2,000 lines, which is the limit.",
	"too-many-boards":    "There are too many boards in this text. The limit is {most}.",
	"long-name":          "The name {name} is longer than the limit of 100 characters.",
	"dollars-past-limit": "Its dollars are past the limit of ±9,999: {text}.",
	"start-past-limit":   "Spot {spot} starts with {dollars}, but the limit is ±9,999.",
	"too-many-moves":     "That is more moves than a game can hold.",

	// Named graphs.
	"no-such-graph": "No graph is named {name}.",
	"graph-size":    "That graph's size must be from {least} to {most}.",

	// Not a board.
	"empty":         "There is no code: the text is empty.",
	"no-board":      "There is no code or board in this text. Use a game code, a link or a board's file.",
	"maybe-graph6":  "There is no code or board in this text, unless it is damaged graph6.",
	"not-text":      "This is not a text file. Copy the text out of it, or save it as plain text or CSV.",
	"cut-character": "The file stops early, in the middle of its last character.",
	"foreign":       "This looks like {format}, which cannot be loaded. Export the graph as an edge list, DOT or graph6.",
	"sparse6":       "This is sparse6 or digraph6, which cannot be loaded. Convert it to graph6 or an edge list.",
	"json-no-board": "This JSON is not a board. It needs a list of \"vertices\" and a list of \"edges\".",
	"json-no-links": "This JSON is not a board. It needs a list of \"nodes\" and a list of \"edges\" or \"links\".",
	"no-fit":        "The text cannot be read in this way: {reading}.",
	"two-graphs":    "The text holds two graphs or more. Give one at a time.",
	"syntax":        "The file is damaged. The technical detail is: {detail}",

	// Game codes and links.
	"code-no-start":   "The start of the code is missing. It must begin with the number of spots.",
	"code-cut-count":  "The code stops early. Copy all of it, then try again.",
	"code-cut":        "The code stops early. Copy all of it, then try again.",
	"code-cut-spots":  "The code stops early, at spot {spot} of {count}. Copy all of it, then try again.",
	"code-cut-lines":  "The code stops early, at line {line} of {count}. Copy all of it, then try again.",
	"code-cut-length": "The code stops early, at character {has} of {length}. Copy all of it, then try again.",
	"code-cut-end":    "The code stops early: no $ follows its last number. Copy all of it, then try again.",
	"code-bad-count":  "The code is damaged: {text} stands where its number of spots or lines should be.",
	"code-bad-end":    "Line {line} joins {text}, which is not a spot's number.",
	"code-bad-start":  "The code does not start with {start}: {text}.",
	"code-damaged":    "The code is damaged: a character in it was changed, lost or added.",
	"code-newer":      "The code is damaged, or from a newer version of the game. Update, then try again.",
	"code-goes-on":    "More follows the end of the code: {text}.",
	"code-too-long":   "More follows the end of the code, which should stop at character {length}.",
	"two-boards":      "The text holds a second board. Paste one at a time.",
	"graph6-rows":     "The text holds a second board. Paste one at a time.",
	"link-damaged":    "The link stops early, or its code is damaged: {text}.",
	"link-no-code":    "There is no code in this link. A link to a board holds ?code=.",

	// Spots and lines.
	"no-spots":           "The board has no spots.",
	"no-lines":           "The board needs at least one line.",
	"no-name":            "A spot has no name.",
	"listed-twice":       "The spot {name} is listed twice.",
	"not-listed":         "{name} is not in the list of spots.",
	"unknown-end":        "Line {line} joins spot {spot}, but the board's last spot is {spots}.",
	"self-line":          "Line {line} joins spot {spot} to itself.",
	"named-self-line":    "A line joins {name} to itself.",
	"not-a-line":         "A line needs two spots and at most a count, not {text}.",
	"bad-line-count":     "The number of lines from {from} to {to} must be a whole number from 1 up, not {text}.",
	"dollars-mismatch":   "Not every spot has its dollars.",
	"dollars-twice":      "{name} is given dollars twice.",
	"dollars-not-number": "Its dollars are not a number: {text}.",
	"dollars-not-whole":  "Its dollars are not a whole number: {text}.",
	"bad-position":       "The position of {name} needs an x and a y.",
	"place-not-number":   "Its {axis} is not a number: {text}.",
	"place-far-off":      "Its {axis} is far off the board: {text}.",
	"half-headings":      "These headings need both a source and a target column.",
	"open-quote":         "Row {row} stops early, or its quote is never closed: {text}.",
	"wrong-count":        "Row {row} gives the number of lines as {count}, but the list has {has}.",
	"bad-matrix":         "The matrix must give the same whole number of lines from {from} to {to} and back, not {there} and {back}.",
	"not-a-matrix":       "An adjacency matrix needs a square of numbers with zeros down its diagonal, and the same names on its rows and columns.",
	"one-way":            "{from} and {to} do not list each other equally often, though other spots do.",
	"cut-list":           "The list stops early, before its closing bracket.",

	// Notices.
	"not-unicode":        "The file is not Unicode, so it was read as Windows-1252. If names look wrong, save it again as UTF-8 (in Excel, as CSV UTF-8).",
	"read-as":            "The text was read in this way: {reading}.",
	"also-fits":          "The text gives another board if it is read in this way: {reading}.",
	"maybe-counts":       "Row {row} was read as a line. If it holds the numbers of spots and lines, the list is cut short.",
	"resized":            "Some spots were off the board, so the drawing was resized to fit.",
	"laid-out":           "Not every spot has a position of its own, so the board was laid out afresh.",
	"no-genus":           "The code has no genus at its end. The board's genus is {genus}.",
	"wrong-genus":        "The code gives the genus as {text}, but it is {genus}.",
	"missing-dollars":    "Spots that are given no dollars start with 0: {names}.",
	"left-out":           "The JSON's {key} is not part of a board, and was left out.",
	"arrows":             "Each arrow was read as one line, and dollars move both ways along it.",
	"labels-are-dollars": "The labels are all numbers, so they were read as dollars.",
	"title":              "{text} was taken as a title.",
	"title-row":          "Row {row}, {text}, was taken as a title, not a line.",
	"maybe-headings":     "Row {row}, {text}, was read as a line. If it holds headings, change them to source and target.",
	"only-columns":       "Only these columns were read: {names}.",
	"third-column":       "The third column was read as the number of lines between the two spots.",
	"no-count":           "Row {row} gives no number of lines, so it was read as one line.",
	"repeated-line":      "Row {row} joins two spots that are already joined, so they have more than one line.",
	"similar-names":      "{first} and {second} were read as two different spots.",
	"mixed-names":        "Some spots are numbers and some are words, such as {name}. Each was read as a spot.",

	// Playing the Dollar Game.
	"already-won":  "The game is already won.",
	"no-move":      "There is no move to play.",
	"not-a-move":   "{text} is not a move.",
	"unknown-spot": "There is no spot {spot} on this board.",
	"no-borrowing": "Borrowing is not allowed in this game.",

	// The race.
	"race-over":        "The race is over.",
	"no-roll":          "There is no roll to keep yet.",
	"bad-roll":         "A roll must be from 1 to {most}.",
	"no-person":        "A race needs at least one person.",
	"bad-people":       "The number of people must be from 1 to {most}, not {count}.",
	"bad-computers":    "The number of computers must be from 0 to {most}, not {count}.",
	"bad-players":      "The number of players must be from 1 to {most}, not {count}.",
	"bad-player":       "Player {player} must be a person or a computer.",
	"bad-level":        "The level must be careless, thumb or expert, not {text}.",
	"bad-ending":       "The ending must be first or furthest.",
	"bad-finish":       "The finish must be a square from {least} to {most}, not {square}.",
	"bad-square":       "Player {player} must be on a square from 1 to {most}, not {square}.",
	"bad-keep-rule":    "A keep rule is two numbers from 1 to 7, such as 4,1, not {text}.",
	"long-player-name": "Player {player}'s name can have up to {most} letters.",
	"long-prize":       "The prize can have up to {most} letters.",
}
