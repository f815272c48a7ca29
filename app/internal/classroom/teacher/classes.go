package teacher

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/markbook"
	"dicedollars/app/internal/classroom/roster"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

const classesLink = "#/teach/classes"

type classesPage struct {
	env     *page.Env
	classes []roster.Class
}

// OpenClasses lists the teacher's classes.
func OpenClasses(env *page.Env, _ page.Link) page.Screen {
	c := &classesPage{env: env}
	c.Reload(page.Restored)
	return c
}

func (c *classesPage) Reload(page.Change) {
	c.classes = roster.Classes{Store: c.env.Store}.List()
	sorting.By(c.classes, func(a, b roster.Class) int { return text.Compare(a.Name, b.Name) })
}

func (c *classesPage) Title() string { return text.T(title) }

func (c *classesPage) Render() *view.Node {
	list := view.E("ul.class-list")
	for _, class := range c.classes {
		list.Add(view.E("li", view.E("a.card",
			view.Icon("class"), view.E("b", view.Name(class.Name)), view.E("span.note").Text(countPupils(len(class.Pupils))),
		).Attr("href", c.env.Href(markbookLink(class.ID)))))
	}
	create := func() {
		id := store.NewID()
		editClass(c.env, roster.Class{ID: id}, func() { c.env.Go(markbookLink(id)) })
	}
	return view.E("div.sheet.teach",
		view.E("section.teach-hero",
			view.E("div",
				view.E("h2").Text(text.T("One markbook for the term")),
				view.P(text.T("Paste a class’s names once. Then drop your form’s sheet on it, and every code goes to its pupil. Names stay on this device.")),
			),
			view.Row(view.Button("plus", text.T("New class"), create).Class("big", true).Class("primary", true)),
		),
		view.If(len(c.classes) > 0, list),
		c.env.RecentlyDeleted(store.Class),
	)
}

// A classEditor is a class's name and list as they are being typed.
type classEditor struct {
	env        *page.Env
	id         string
	name, list string
	// unlisted is set once the names that came in have been asked for, and counts them.
	unlisted *int
	refusal  error
	saved    func()
}

// editClass opens the dialog for a class, which is new if it has no name.
func editClass(env *page.Env, class roster.Class, saved func()) {
	e := &classEditor{env: env, id: class.ID, name: class.Name, list: roster.WriteList(class.Pupils), saved: saved}
	heading := text.Message("Edit the class")
	if class.Name == "" {
		heading = "New class"
	}
	env.Ask(heading, func(func()) *view.Node { return e.render(class.Name != "") })
}

func (e *classEditor) save() {
	if e.refusal = (roster.Classes{Store: e.env.Store}).Save(e.id, e.name, e.list); e.refusal == nil {
		browser.Persist()
		e.env.CloseDialog()
		e.saved()
	}
}

func (e *classEditor) addUnlisted() {
	var added int
	e.list, added = markbook.WithUnlisted(e.env.Store, e.list)
	e.unlisted = &added
}

func (e *classEditor) delete() {
	binned := markbook.Delete(e.env.Store, e.id)
	e.env.CloseDialog()
	if binned != "" {
		e.env.Toast(text.T("Moved to Recently deleted."))
	}
	e.env.Go(classesLink)
}

func (e *classEditor) render(stored bool) *view.Node {
	var added string
	if e.unlisted != nil {
		added = text.N(*e.unlisted, "{n} name was added.", "{n} names were added.")
	}
	name := view.TextInput(e.name, func(typed string) { e.name = typed }).Enter(func() { view.Focus(".class-editor textarea") })
	list := view.TextArea(e.list, func(typed string) { e.list = typed }).Attr("rows", "8").Attr("spellcheck", "false").Attr("dir", "auto")
	return view.E("div.stack.class-editor",
		view.Field(text.T("Class name"), name.Attr("data-first", "true").Attr("dir", "auto").Int("maxlength", roster.MaxName)),
		view.Field(text.T("Pupils"), list),
		view.Note(text.T("One on each line. Add an email address after a name, and misspelt names will match too.")),
		view.Row(
			view.Button("plus", text.T("Add the names that came in"), e.addUnlisted).Class("quiet", true),
			view.Note(added).Attr("role", "status"),
		),
		view.Alert(e.refusal),
		view.Row(
			view.If(stored, view.Button("delete", text.T("Delete the class and its work"), e.delete).Class("danger", true)),
			view.Button("check", text.T("Save"), e.save).Class("primary", true),
		).Class("class-actions", true),
	)
}
