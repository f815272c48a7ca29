package shell

import (
	dollarscreen "dicedollars/app/internal/dollar/screen"
)

var dollarRoutes = []route{
	{"/dollar", "The Dollar Game", "Play", dollarscreen.OpenGame},
	{"/dollar/menu", "The Dollar Game", "Menu", dollarscreen.OpenMenu},
	{"/dollar/course", "The Dollar Game", "Course", dollarscreen.OpenCourse},
	{"/dollar/new", "The Dollar Game", "verb|Draw", dollarscreen.OpenEditor},
	{"/dollar/daily", "The Dollar Game", "", dollarscreen.OpenDaily},
	{"/dollar/calendar", "The Dollar Game", "", dollarscreen.OpenCalendar},
	{"/dollar/learn", "The Dollar Game", "", dollarscreen.OpenWorkedStep},
	{"/dollar/lab", "", "", dollarscreen.OpenLab},
}
