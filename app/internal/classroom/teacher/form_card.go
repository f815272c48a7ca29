package teacher

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/form"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A formCard takes the pre-filled link of the teacher's one form.
type formCard struct {
	library library.Library
	form    form.Form
	typed   string
	refusal error
}

func (c *formCard) load() { c.form = c.library.Form() }

func (c *formCard) keep() {
	parsed, err := form.Parse(c.typed)
	if c.refusal = err; err == nil {
		c.set(parsed)
		browser.Persist()
	}
}

// paste needs no Save, so that a teacher cannot paste a form and then hand out a link without it.
func (c *formCard) paste(e browser.Event) {
	if _, err := form.Parse(e.Pasted()); err == nil {
		e.Prevent()
		c.typed = e.Pasted()
		c.keep()
	}
}

// set leaves a form that is taken away in the field, from where one tap brings it back.
func (c *formCard) set(f form.Form) {
	c.typed = c.form.String()
	c.library.SetForm(f)
	c.load()
	view.Focus(".form-card :is(input, button)")
}

func (c *formCard) render() *view.Node {
	heading := text.T("One tap to hand in")
	if !c.form.IsZero() {
		return card("check", heading, view.E("div.card-head",
			view.P(text.T("Every link that you hand out now opens your form at {host}, with the pupil’s result filled in.",
				text.Str("host", c.form.Host()))),
			view.Button("", text.T("Remove the form"), func() { c.set(form.Form{}) }).Class("quiet", true),
		)).Class("form-card", true)
	}
	steps := view.E("ol.platform-steps")
	for _, step := range translated(
		"Make a Google or Microsoft form with one text question. It will serve all year.",
		"In its menu, ask for a pre-filled link, and type CODE as the answer.",
		"Paste that link here. Later, download the form’s responses and drop the file on your class.",
	) {
		steps.Add(view.E("li").Text(step))
	}
	field := view.TextInput(c.typed, func(typed string) { c.typed, c.refusal = typed, nil }).
		Attr("dir", "ltr").Attr("inputmode", "url").Attr("spellcheck", "false").Enter(c.keep).On("paste", c.paste)
	return card("check", heading, steps,
		view.E("div.inline-form", view.Field(text.T("Form link"), field), view.Button("", text.T("Save"), c.keep)),
		view.Alert(c.refusal),
	).Class("form-card", true)
}
