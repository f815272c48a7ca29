package shell

import (
	racescreen "dicedollars/app/internal/race/screen"
)

var raceRoutes = []route{
	{"/race", "Dice Race", "noun|Race", racescreen.Open},
	{"/race/rivals", "Dice Race", "Rivals", racescreen.OpenRivals},
	{"/race/lab", "Dice Race", "Lab", racescreen.OpenLab},
}
