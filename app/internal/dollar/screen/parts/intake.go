package parts

import (
	"cmp"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
	"dicedollars/engine/format"
)

// TakeAndGo plays a board that was pasted, opened or dropped on another screen.
func TakeAndGo(env *page.Env) func(intake.Board) {
	return func(board intake.Board) {
		play.NewLibrary(env.Store).Bring(board.Game())
		env.Go(board.Link())
		if notice := PasteNotice(board); notice != "" {
			env.Toast(notice)
		}
		env.OnArrival(func() { offerReadings(env, board, TakeAndGo(env)) })
	}
}

// PasteNotice says what had to be assumed, repaired or left out of a pasted board.
func PasteNotice(board intake.Board) string {
	if board.BadBeat == nil {
		return board.Notice()
	}
	return text.Sentences(board.Notice(), board.BadBeat.Error())
}

// A reader reads one board at a time: the latest that it was given.
type reader struct {
	// bare is as in intake.Request.
	bare    bool
	run     *worker.Run
	stopped bool
}

func (r *reader) stop() {
	r.run.Stop()
	r.stopped = true
}

func (r *reader) read(env *page.Env, data []byte, take func(intake.Board), report func(error)) {
	r.run.Stop()
	done := func(boards []intake.Board, err error) {
		report(err)
		if err == nil {
			take(boards[0])
			offerReadings(env, boards[0], take)
		}
	}
	if r.bare {
		r.run = jobs.ReadGraph(data, done)
	} else {
		r.run = jobs.ReadBoards(env.Store, data, 1, done)
	}
}

func (r *reader) readFile(env *page.Env, file browser.File, take func(intake.Board), report func(error)) {
	file.Read(format.MaxInput>>20, func(data []byte, err error) {
		view.Do(func() {
			if err != nil {
				report(err)
			} else if !r.stopped {
				r.read(env, data, take, report)
			}
		})
	})
}

// AcceptBoards plays a board that is pasted or dropped on the page itself.
func AcceptBoards(env *page.Env) (stop func()) { return AcceptAnywhere(env, TakeAndGo(env)) }

// AcceptAnywhere gives take any board that is pasted or dropped on the page itself.
func AcceptAnywhere(env *page.Env, take func(intake.Board)) (stop func()) {
	return new(reader).accept(env, take)
}

// AcceptGraphs is AcceptAnywhere for the lab, whose graphs need no lines and are not dealt.
func AcceptGraphs(env *page.Env, take func(intake.Board)) (stop func()) {
	return (&reader{bare: true}).accept(env, take)
}

func (r *reader) accept(env *page.Env, take func(intake.Board)) (stop func()) {
	if env.Options.LockEditor {
		return func() {}
	}
	report := func(err error) {
		if err != nil {
			env.CloseDialog() // or it would cover the message
		}
		env.Fail(err)
	}
	receive := func(e browser.Event) {
		file, isFile := e.File()
		switch pasted := e.Pasted(); {
		case !isFile && (pasted == "" || e.Target().Is("input, textarea")):
			return
		case pasted == "":
			r.readFile(env, file, take, report)
		default:
			view.Do(func() { r.read(env, []byte(pasted), take, report) })
		}
		e.Prevent()
	}
	stops := []func(){
		r.stop,
		browser.Listen("paste", receive),
		browser.Listen("drop", receive),
		browser.Listen("dragover", browser.Event.Prevent),
	}
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// A PasteBox asks for a code or a file.
type PasteBox struct {
	Env  *page.Env
	Take func(intake.Board)
	// Action names the main button, if it is not to be Play.
	Action  text.Message
	reader  reader
	typed   string
	failure error
}

// GraphBox is a PasteBox for the lab, whose graphs need no lines and are not dealt.
func GraphBox(env *page.Env, take func(intake.Board)) *PasteBox {
	return &PasteBox{Env: env, Take: take, Action: "verb|Load", reader: reader{bare: true}}
}

// Render draws the field and its buttons.
func (p *PasteBox) Render() *view.Node {
	report := func(err error) { p.failure = err }
	submit := func() { p.reader.read(p.Env, []byte(p.typed), p.Take, report) }
	field := view.TextArea(p.typed, func(typed string) { p.typed, p.failure = typed, nil }).
		Class("code", true).Attr("dir", "ltr").Attr("rows", "2").Attr("spellcheck", "false").Attr("data-first", "true").
		Attr("placeholder", text.T("A game code, a link, JSON, DOT, an edge list…")).
		On("keydown", func(e browser.Event) {
			// Enter in a typed edge list starts its next line.
			if e.Key() == "Enter" && (e.Ctrl() || strings.ContainsAny(p.typed, "$#")) {
				e.Prevent()
				submit()
			}
		})
	return view.Mounted("paste", view.E("div.stack",
		view.Field(text.T("Paste a code"), field),
		view.Alert(p.failure),
		view.Row(
			view.Button("play", text.T(cmp.Or(p.Action, "Play")), submit).Class("primary", true),
			view.FileButton("open", text.T("Open a file"), func(file browser.File) { p.reader.readFile(p.Env, file, p.Take, report) }),
		),
		view.If(p.reader.run.Running(), view.Progress(text.T("Checking the board"), -1)),
	), func(browser.Element) func() { return p.reader.stop })
}
