package handin

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/document"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
)

var zipped = classroomtest.Zip

func codeOf(name string) string {
	a := classroomtest.Sample()
	return progress.ResultCode(a, progress.Progress{Name: name, Tasks: make([]progress.Work, len(a.Tasks))})
}

func fromFile(name string, data []byte) Reading {
	return FromFiles(document.File{Name: name, Data: data})
}

func clock(h HandIn) string {
	if h.Time == 0 {
		return ""
	}
	return time.UnixMilli(h.Time).Format("2006-01-02 15:04")
}

// sheets hold one row, as different programs save it.
func sheets(code string) map[string][]byte {
	rows := [][]string{{"Timestamp", "Username", "Your name", "Paste your RESULT1 code"}, {"2026/03/02 9:00:01 AM GMT+1", "Zoe@Example.org", "Zoë Lee", code}}
	wrapped := [][]string{{"Year 7 homework"}, {}, rows[0], {rows[1][0], rows[1][1], rows[1][2], code[:20] + "\n" + code[20:]}}
	forms := string(classroomtest.CSV(rows, ','))
	excel := func(shared string) []byte {
		return zipped("xl/theme/theme1.xml", `<a:theme name="Office"/>`, "xl/sharedStrings.xml", "<sst><si><t>Zoë Lee</t></si><si/><si>"+shared+"</si></sst>",
			"xl/worksheets/sheet1.xml", `<row><c r="A1"><v>46083.375</v></c><c r="C1" t="str"><f>A9</f><v>zoe@example.org</v></c>`+
				`<c r="D1" t="s"><v>0</v></c><c r="E1" t="s"><v>2</v></c></row>`)
	}
	return map[string][]byte{
		"forms.csv":      []byte(forms),
		"semicolons.csv": classroomtest.CSV(wrapped, ';'),
		"tabs.txt":       classroomtest.CSV(wrapped, '\t'),
		"zipped.zip":     zipped("Homework.csv", forms, "__MACOSX/._Homework.csv", "\x00\x05", "folder/", ""),
		"utf-16.csv":     []byte("\xff\xfe" + strings.ReplaceAll(strings.Join(strings.Split(forms, ""), "\x00"), "ë", "\xeb") + "\x00"),
		"windows.csv":    []byte(strings.ReplaceAll(forms, "ë", "\xeb")),
		"inline.xlsx":    classroomtest.Workbook(wrapped),
		"runs.xlsx":      excel("<r><t>" + code[:9] + "</t></r><r><rPr><b/></rPr><t>" + code[9:] + "</t></r><rPh><t>X</t></rPh>"),
		"entity.xlsx":    excel("<t>" + code[:20] + "&#10;" + code[20:] + "</t>"),
		"escape.xlsx":    excel("<t>" + code[:20] + "_x000D_\n" + code[20:] + "</t>"),
		"cdata.xlsx":     excel("<t><![CDATA[" + code + "]]></t>"),
		"calc.ods": zipped("Thumbnails/thumbnail.png", "\x89PNG\x01", "content.xml", `<table:table-row>`+
			`<table:table-cell office:date-value="2026-03-02T09:00:01"><text:p>02/03/26</text:p></table:table-cell>`+
			`<table:table-cell><text:p>Zoë<text:s/>Lee</text:p></table:table-cell><table:table-cell><text:p>zoe@example.org</text:p></table:table-cell>`+
			`<table:table-cell><text:p>`+code[:20]+`</text:p><text:p>`+code[20:]+`</text:p></table:table-cell>`+
			`<table:table-cell table:number-columns-repeated="16000"/></table:table-row>`),
		"page.html": []byte(`<!doctype html><meta charset=utf-8><table><tr><th>First name<th>Surname<th>Email<th>Started on<th>Code</tr>` +
			`<tr><td>Zoë<td>Lee<td>zoe@example.org<td>Monday, 2 March 2026, 9:00 AM<td>` + code[:20] + "<br>" + code[20:] + "</tr></table>"),
	}
}

func TestARowIsReadAlikeFromEverySheet(t *testing.T) {
	code := codeOf("Zoë")
	for _, given := range []string{code, code[:len(code)-6]} {
		for name, file := range sheets(given) {
			r := fromFile(name, file)
			if len(r.HandIns) != 1 || r.Unread != nil || r.NotUnicode != (name == "windows.csv") {
				t.Errorf("%s gives %+v", name, r)
				continue
			}
			h := r.HandIns[0]
			if h.Name != "Zoë Lee" || h.Address != "zoe@example.org" || clock(h) != "2026-03-02 09:00" {
				t.Errorf("%s gives the row %+v at %s", name, h, clock(h))
			}
			if sound := h.Code == code && h.Fault == ""; sound != (given == code) {
				t.Errorf("%s gives the code %+v", name, h)
			}
		}
	}
}

func TestEveryMemberOfAZipIsReadOrNamed(t *testing.T) {
	word := func(code string) string {
		return string(zipped("word/document.xml", "<w:p><w:r><w:t>"+code[:9]+"</w:t></w:r><w:r><w:t>"+code[9:30]+"</w:t></w:r></w:p><w:p><w:t>"+code[30:]+"</w:t></w:p>"))
	}
	rich := codeOf("rtf")
	r := FromFiles(
		document.File{Name: "class.zip", Data: zipped(
			"a.docx", word(codeOf("docx")),
			"b.rtf", `{\rtf1\ansi{\fonttbl\f0 Arial;}\pard Zo\'eb: {\b `+rich[:12]+`}\fs24 `+rich[12:30]+"\\\n"+rich[30:]+`\par}`,
			"c.htm", "<script>if (1 < 2) {}</script><p>"+codeOf("htm")+"</p>",
			"d.xlsx", string(classroomtest.Workbook([][]string{{codeOf("xlsx")}})),
			"e.zip", string(zipped("mail.eml", "Subject: homework\n\n"+codeOf("eml"))),
			"Flo.pdf", "%PDF-1.7", "Gus.txt", "I forgot", "Hana.docx", word(codeOf("cut"))[:80], "Ivan.txt", codeOf("Ivan")[:30])},
		document.File{Name: "late.txt", Data: []byte(codeOf("txt"))},
		document.File{Name: "old.xls", Data: []byte("\xd0\xcf\x11\xe0\x01\x02" + codeOf("xls"))},
	)
	var got []string
	for _, h := range r.HandIns {
		_, owner := h.Owner()
		got = append(got, owner.Name+h.Name)
	}
	if want := []string{"docx", "rtf", "htm", "xlsx", "eml", "class.zip/Ivan.txt", "txt"}; !slices.Equal(got, want) {
		t.Errorf("read %q", got)
	}
	want := []Unread{
		{"class.zip/Flo.pdf", document.ErrNotText}, {"class.zip/Gus.txt", errNoneInFile},
		{"class.zip/Hana.docx", document.ErrDamaged}, {"old.xls", document.ErrNotText},
	}
	if !slices.Equal(r.Unread, want) {
		t.Errorf("not read: %v", r.Unread)
	}
}

func TestAPupilWhoGivesSomethingElseIsListed(t *testing.T) {
	own := "https://school.example/" + classroomtest.Sample().Link() + "&pupil=my2f17kspbm1"
	rows := [][]string{
		{"Name", "Email", "Code"}, {"Al", "al@school.example", "https://school.example/#/activity?ready=lending"},
		{"Ada", "", codeOf("Ada")}, {"Ben", "", own}, {"Cy", "", "I did it"}, {"Di", "", "-"}, {"Ed", "", ""},
	}
	for name, file := range map[string][]byte{"a.csv": classroomtest.CSV(rows, ','), "a.xlsx": classroomtest.Workbook(rows)} {
		var got []string
		for _, h := range fromFile(name, file).HandIns {
			got = append(got, h.Name+" "+string(h.Fault))
		}
		if want := []string{"Al " + string(errPageAddress), "Ada ", "Ben " + string(errPageAddress), "Cy " + string(errNoCode)}; !slices.Equal(got, want) {
			t.Errorf("%s gives %q", name, got)
		}
	}
	reply := "> Do this: https://school.example/#/activity?ready=par\nGus: https://school.example/#/activity?ready=par&pupil=my2f17kspbm1"
	if list := FromText(reply); len(list) != 1 || !strings.HasPrefix(list[0].Code, "Gus") {
		t.Errorf("an email gives %+v", list)
	}
}

func TestALongCodeIsPutTogetherFromAnLMSsColumns(t *testing.T) {
	a := classroomtest.EveryKind()
	p := progress.Progress{Name: "Ada", Tasks: make([]progress.Work, len(a.Tasks))}
	p.Tasks[6].Tries, p.Tasks[6].Best.Revision, p.Tasks[6].Best.Text = 1, 1, strings.Repeat("骰", 200)
	code := progress.ResultCode(a, p)
	rows := [][]string{slices.Concat([]string{"Ada", "92"}, codes.Pieces(code))}
	for name, file := range map[string][]byte{"a.txt": classroomtest.CSV(rows, '\t'), "a.xlsx": classroomtest.Workbook(rows)} {
		if list := fromFile(name, file).HandIns; len(list) != 1 || list[0].Code != code {
			t.Errorf("%s gives %+v", name, list)
		}
	}
}

func TestADateIsNeverGuessed(t *testing.T) {
	for written, want := range map[string]string{
		"3/2/2026 14:05:00|3/13/2026 9:00:00":  "2026-03-02 14:05",
		"03/02/2026 14:05|13/02/2026 09:00":    "2026-02-03 14:05",
		"3/2/26 2:05 PM|3/13/26 9:00 AM":       "2026-03-02 14:05",
		"03.02.2026 14:05":                     "2026-02-03 14:05",
		"3/2/2026 14:05|4/2/2026 9:00":         "",
		"3/3/2026 12:05 AM":                    "2026-03-03 00:05",
		"March 2, 2026 12:05 PM":               "2026-03-02 12:05",
		"2026-02-30 14:05":                     "",
		"46083":                                "",
		"It has 3, then 13, then 2026 dollars": "",
	} {
		var rows [][]string
		for cell := range strings.SplitSeq(written, "|") {
			rows = append(rows, []string{cell, codeOf(cell)})
		}
		if got := clock(FromText(string(classroomtest.CSV(rows, ',')))[0]); got != want {
			t.Errorf("%s is read as %q", written, got)
		}
	}
}

func TestWhatIsNestedCountsAgainstOneLimit(t *testing.T) {
	const members = 8000
	var small []string
	for i := range members {
		small = append(small, fmt.Sprint(i, ".txt"), codeOf(fmt.Sprint(i)))
	}
	if r := fromFile("many.zip", zipped(small...)); len(r.HandIns) != members {
		t.Errorf("%d of %d members were read", len(r.HandIns), members)
	}
	large := string(zipped("a.png", strings.Repeat("\x01", 12<<20)))
	deep := codeOf("Ada")
	for range 6 {
		deep = string(zipped("a.zip", deep))
	}
	for name, file := range map[string][]byte{
		"large": zipped("a.csv", strings.Repeat(" ", 33<<20)),
		"text":  []byte(strings.Repeat("a", 5<<20)),
		"wide":  zipped("a.zip", large, "b.zip", large, "c.zip", large),
		"deep":  []byte(deep),
	} {
		if r := fromFile(name, file); len(r.Unread) == 0 || r.Unread[len(r.Unread)-1].Why != document.ErrTooLong {
			t.Errorf("%s gives %v", name, r.Unread)
		}
	}
}

func FuzzFromFiles(f *testing.F) {
	for name, file := range sheets(codeOf("Zoë")) {
		f.Add(name, file)
	}
	f.Add("a.rtf", []byte(`{\rtf1 \'e\pict \`))
	f.Add("a.xml", []byte(`<si/><row><c r="ZZZZZZZZZZZZZZ9" t="s"><v>7</v></c><c r="é"/></row>`))
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		// A zip's checksum would keep nearly every change away from the reader of its parts.
		inBook := zipped("xl/sharedStrings.xml", string(data), "xl/worksheets/sheet1.xml", string(data))
		for _, file := range [][]byte{data, inBook} {
			for _, h := range fromFile(name, file).HandIns {
				if h.Fault == "" && codes.ReadResult(h.Code).Err != nil {
					t.Errorf("%+v was taken for sound", h)
				}
			}
		}
		if r := fromFile(name, inBook); len(r.HandIns)+len(r.Unread) == 0 {
			t.Error("the workbook was neither read nor named")
		}
	})
}

func TestJoinHasNoOrderAndKeepsEachHandInOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func() (list []HandIn) {
		for range random.IntN(5) {
			pick := func(options ...string) string { return options[random.IntN(len(options))] }
			h := HandIn{Code: pick("a", "b", "c"), Name: pick("", "Al", "Bo"), Address: pick("", "x"), Time: random.Int64N(3), Added: random.Int64N(3)}
			h.Fault, h.Classes = codes.Fault(pick("", "", "cut")), strings.Fields(pick("", "7A", "7B"))
			list = append(list, h)
		}
		return Join(list, nil)
	}
	same := func(a, b []HandIn) bool { return fmt.Sprint(a) == fmt.Sprint(b) }
	for range 1000 {
		a, b, c := some(), some(), some()
		joined := Join(a, b)
		if !same(joined, Join(b, a)) || !same(joined, Join(joined, a)) || !same(Join(joined, c), Join(a, Join(b, c))) {
			t.Fatalf("%v and %v join as %v", a, b, joined)
		}
	}
}

func TestASheetCanBeDroppedAsOftenAsItGrows(t *testing.T) {
	files := Files{store.New(store.Config{})}
	sheet := "Ada," + codeOf("Ada") + "\nBen," + codeOf("Ben")[:30] + "\n"
	ids := []uint32{classroomtest.Sample().ID()}
	if r := files.Add(FromText(sheet), Drop{At: time.Now()}); !reflect.DeepEqual(r, Receipt{New: 1, Faulty: 1, Activities: ids}) {
		t.Errorf("the first drop gives %+v", r)
	}
	files.Dismiss(files.Faulty()[0])
	sheet += "Cy," + codeOf("Cy") + "\nAda," + strings.ToLower(codeOf("Ada"))
	if r := files.Add(FromText(sheet), Drop{At: time.Now()}); !reflect.DeepEqual(r, Receipt{New: 1, Known: 2, Activities: ids}) {
		t.Errorf("the second drop gives %+v", r)
	}
	if len(files.Of(ids...)) != 2 || len(files.Faulty()) != 0 {
		t.Errorf("it keeps %v and %v", files.Of(ids...), files.Faulty())
	}
}
