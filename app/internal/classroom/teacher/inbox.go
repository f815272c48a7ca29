package teacher

import (
	"errors"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/document"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
)

var readJob = worker.Define("teach-read", func(files []document.File, _ func(handin.Reading)) handin.Reading {
	return handin.FromFiles(files...)
})

// An inbox takes whatever a teacher pastes, types or drops on a page, and says what became of it.
type inbox struct {
	add func([]handin.HandIn) handin.Receipt
	// typed stays in the field until it holds a sound code, so that one can be typed or mended there.
	typed   string
	refusal error
	receipt *handin.Receipt
	// unread lists the files that gave nothing, and reading counts the drops under way.
	unread     []unreadFile
	notUnicode bool
	reading    int
}

type unreadFile struct {
	name string
	why  error
}

func newInbox(env *page.Env, add func([]handin.HandIn) handin.Receipt) *inbox {
	in := &inbox{add: add}
	env.WhenLeft(browser.Listen("dragover", browser.Event.Prevent))
	env.WhenLeft(browser.Listen("drop", func(e browser.Event) {
		if files := e.Files(); len(files) > 0 {
			e.Prevent()
			view.Do(func() { in.takeFiles(files) })
		}
	}))
	return in
}

func (in *inbox) forget() {
	in.refusal, in.receipt = nil, nil
	in.unread, in.notUnicode = nil, false
}

// takeText reports whether the text had a sound code, and so was taken.
func (in *inbox) takeText(words string) bool {
	in.forget()
	if len(words) > document.MaxTextMegabytes<<20 {
		in.refusal = document.ErrTooLong
		return false
	}
	list := handin.FromText(words)
	switch {
	case handin.Sound(list):
		in.take(list)
		return true
	case len(list) > 0:
		in.refusal = list[0].Fault
	case len(strings.TrimSpace(words)) > len(codes.Result)+2:
		in.refusal = text.Error("There is no result code in that text. A code begins with RESULT, and pupils get it under their list of tasks.")
	}
	return false
}

func (in *inbox) take(list []handin.HandIn) {
	browser.Persist()
	in.receipt = new(in.add(list))
}

// takeFiles goes on even if the page is left meanwhile, so that no drop is lost.
func (in *inbox) takeFiles(chosen []browser.File) {
	if in.reading == 0 {
		in.forget()
	}
	in.reading++
	var files []document.File
	var next func(rest []browser.File)
	next = func(rest []browser.File) {
		if len(rest) == 0 {
			readJob.Start(files, func(reading handin.Reading, _ bool) { in.takeReading(reading) })
			return
		}
		rest[0].Read(document.MaxFileMegabytes, func(data []byte, err error) {
			view.Do(func() {
				if err != nil {
					in.unread = append(in.unread, unreadFile{rest[0].Name(), err})
				} else {
					files = append(files, document.File{Name: rest[0].Name(), Data: data})
				}
				next(rest[1:])
			})
		})
	}
	next(chosen)
}

func (in *inbox) takeReading(reading handin.Reading) {
	in.reading--
	in.notUnicode = in.notUnicode || reading.NotUnicode
	for _, file := range reading.Unread {
		in.unread = append(in.unread, unreadFile{file.Name, file.Why})
	}
	if len(reading.HandIns) > 0 {
		in.take(reading.HandIns)
	}
}

func (in *inbox) drawField() *view.Node {
	field := view.E("textarea.code").Value(in.typed).Attr("rows", "2").Attr("spellcheck", "false").Attr("dir", "ltr").
		Attr("placeholder", text.T("Whole emails or a chat will do, or drop an exported sheet on this page. The codes are picked out for you."))
	// Taking a paste before the browser does spares it laying out a thousand lines, and leaves what was typed alone.
	field.On("paste", func(e browser.Event) {
		if in.takeText(e.Pasted()) || errors.Is(in.refusal, document.ErrTooLong) {
			e.Prevent()
		}
	})
	field.On("input", func(e browser.Event) {
		// A phone's keyboard pastes with an event for each line, and the first has taken them all.
		if e.Target().Value() == in.typed {
			return
		}
		if in.typed = e.Target().Value(); in.takeText(in.typed) {
			in.typed = ""
			e.Target().SetValue("")
		}
	})
	return view.Field(text.T("Paste your class’s result codes"), field)
}

// render draws the field and what became of the last lot. Names of files may be those of pupils, so they can be hidden.
func (in *inbox) render(marking, namesHidden bool) *view.Node {
	var notUnicode *view.Node
	if in.notUnicode {
		notUnicode = warning(text.T("The file is not Unicode, so it was read as Windows-1252. If names look wrong, save it again as UTF-8 (in Excel, as CSV UTF-8)."))
	}
	return view.E("div.stack.inbox",
		view.E("div.inbox-field", in.drawField(), view.FilesButton("open", text.T("Add a file"), in.takeFiles).Class("primary", true)),
		view.Alert(in.refusal), in.drawUnread(namesHidden), notUnicode,
		view.E("div", in.drawReceipt()).Attr("role", "status"),
		view.If(marking || in.reading > 0, view.Progress(text.T("Marking"), -1)),
	)
}

func (in *inbox) drawReceipt() *view.Node {
	r := in.receipt
	if r == nil {
		return nil
	}
	said := []string{text.N(r.New, "{n} new hand-in.", "{n} new hand-ins.")}
	if r.Known > 0 {
		said = append(said, text.N(r.Known, "{n} was here already.", "{n} were here already."))
	}
	if r.Faulty > 0 {
		said = append(said, text.N(r.Faulty, "{n} cannot be read.", "{n} cannot be read."))
	}
	return view.E("p.receipt", view.Icon("check"), view.E("span").Text(text.Sentences(said...)))
}

// drawUnread names every file, under each cause once.
func (in *inbox) drawUnread(namesHidden bool) *view.Node {
	var causes []string
	names := map[string][]string{}
	for _, file := range in.unread {
		cause := file.why.Error()
		if names[cause] == nil {
			causes = append(causes, cause)
		}
		names[cause] = append(names[cause], file.name)
	}
	list := view.E("div.stack.unread-files")
	for _, cause := range causes {
		files := view.E("span.file-names", view.Name(strings.Join(names[cause], "\n"))).Attr("tabindex", "0")
		list.Add(view.E("p.alert", view.Icon("warning"), view.E("span", view.If(!namesHidden, files), view.T(cause))).Attr("role", "alert"))
	}
	return view.If(len(causes) > 0, list)
}
