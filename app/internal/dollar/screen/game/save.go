package game

import (
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
)

// saveBoard keeps a board among the saved games, and says how that went.
func saveBoard(env *page.Env, kept saves.Board) {
	saves.Boards.Keep(env.Store, kept)
	parts.ToastKept(env, "Saved. You will find it in the Menu.")
}
