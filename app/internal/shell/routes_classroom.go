package shell

import (
	"dicedollars/app/internal/classroom/pupil"
	"dicedollars/app/internal/classroom/teacher"
)

var classroomRoutes = []route{
	{"/teach", "For teachers", "Activities", teacher.Open},
	{"/teach/classes", "For teachers", "Classes", teacher.OpenClasses},
	{"/teach/embed", "For teachers", "verb|Embed", teacher.OpenEmbedder},
	{"/teach/print", "For teachers", "verb|Print", teacher.OpenPrinter},
	{"/teach/notes", "For teachers", "Lessons", teacher.OpenLessons},
	{"/teach/discuss", "", "", teacher.OpenDiscussion},
	{"/teach/build", "", "", teacher.OpenBuilder},
	{"/teach/share", "", "", teacher.OpenHandout},
	{"/teach/scan", "", "", teacher.OpenScan},
	{"/teach/results", "", "", teacher.OpenResults},
	{"/teach/markbook", "", "", teacher.OpenMarkbook},
	{"/teach/pupil", "", "", teacher.OpenPupil},
	{"/activity", "", "", pupil.Open},
}
