package marking

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/testkit/classroomtest"
)

func zipped(namesAndTexts ...string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i := 0; i < len(namesAndTexts); i += 2 {
		classroomtest.Must(classroomtest.Must(archive.Create(namesAndTexts[i])).Write([]byte(namesAndTexts[i+1])))
	}
	classroomtest.Must(archive, archive.Close())
	return file.Bytes()
}

func TestExportedSheetsAreReadAsTheyAre(t *testing.T) {
	s := finishedSample(t)
	code := progress.ResultCode(s.Activity, s.Progress)
	forms := "\"Timestamp\",\"Username\",\"Paste your RESULT1 code\"\n\"2026/03/02 9:15:01 AM GMT\",\"zoe@example.org\",\"" + code + "\"\n"
	for name, file := range map[string][]byte{
		"CSV":          []byte(forms),
		"zipped CSV":   zipped("Homework.csv", forms),
		"UTF-16":       []byte("\xff\xfe" + strings.Join(strings.Split(forms, ""), "\x00") + "\x00"),
		"Windows-1252": []byte("Zo\xeb;" + code),
		"Excel": zipped("xl/theme/theme1.xml", `<a:theme name="Office"/>`, "xl/worksheets/sheet1.xml", `<row><c r="A1" t="s"><v>0</v></c></row>`,
			"xl/sharedStrings.xml", "<sst><si><t>Zoë</t></si><si><r><t>"+code[:9]+"</t></r><r><rPr><b/></rPr><t>"+code[9:]+"</t></r></si></sst>"),
		"inline strings": zipped("xl/worksheets/sheet1.xml", `<row><c t="inlineStr"><is><t>`+code+`</t></is></c><c><v>46083</v></c></row>`),
		"OpenDocument":   zipped("content.xml", "<table:table-cell><text:p>"+code+"</text:p></table:table-cell>", "Thumbnails/thumbnail.png", "\x89PNG\x01"),
	} {
		found, notice, err := ReadFile(file)
		class := Collect(s.Activity, found)
		if err != nil || len(class.Pupils) != 1 || len(class.Notes) != 0 || (notice != nil) != (name == "Windows-1252") {
			t.Errorf("%s gives %+v, %v, %v", name, class, notice, err)
		}
	}
	for cause, file := range map[string][]byte{
		"damaged":         zipped("a.csv", forms)[:60],
		"no result code":  zipped("a.csv", "Ada,Ben"),
		"not a text file": []byte("\xd0\xcf\x11\xe0\x01\x02" + code),
	} {
		if _, _, err := ReadFile(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, not %q", err, cause)
		}
	}
	if _, _, err := ReadFile(zipped("a.csv", strings.Repeat(" ", 33<<20))); !errors.Is(err, ErrTooLong) {
		t.Errorf("a huge file gives %v", err)
	}
}
