package shell

import (
	racescreen "dicedollars/app/internal/race/screen"
)

var raceRoutes = []route{
	{"/race", "Dice Race", "noun|Race", racescreen.Open},
	{"/race/lab", "Dice Race", "Lab", racescreen.OpenLab},
}
